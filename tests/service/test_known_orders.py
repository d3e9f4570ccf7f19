import importlib
import pkgutil

import pytest

import bot.rules
import bot.service
from bot.rules.engine.play import Move
from bot.rules.turns.initiative import EndTurn
from bot.service.known_orders import ORDERS
from bot.service.orders import OrderRegistry, Request, encode


def is_only_a_base(kind):
    action, base = ("apply", Move) if issubclass(kind, Move) else ("run", Request)
    untagged = kind.__struct_config__.tag == base.__struct_config__.tag
    return kind.__subclasses__() and (untagged or getattr(kind, action) is getattr(base, action))


def test_every_order_is_listed():
    for package in (bot.rules, bot.service):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    kinds = [Move, Request]
    for kind in kinds:
        kinds += [each for each in kind.__subclasses__() if each.__module__.startswith("bot.")]
    assert {kind for kind in kinds if not is_only_a_base(kind)} == set(ORDERS.by_tag.values())


def test_a_second_order_with_one_tag_is_refused():
    class NextLeg(Move, frozen=True, tag="Next"):
        pass

    with pytest.raises(ValueError, match=r"NextLeg has the same tag as"):
        OrderRegistry(EndTurn, NextLeg)


def test_an_order_without_a_tag_of_its_own_is_refused():
    class Chase(Move, frozen=True):
        pass

    with pytest.raises(ValueError, match="Chase needs a tag"):
        OrderRegistry(Chase)


def test_an_order_is_stored_under_its_tag():
    assert encode(EndTurn()) == '{"_":"Next"}'
    assert ORDERS.decode('{"_":"Next"}') == ORDERS.tagged("Next") == EndTurn()


@pytest.mark.parametrize("text", ['{"_":"Gone"}', '{"_":"Soak","take":3}', "{}", "{"])
def test_an_unknown_or_damaged_order_reads_as_none(text):
    assert ORDERS.decode(text) is None
