"""Leadership Edges, which reach those on the leader's card."""

import pytest

from bot.rules.attack.attack import Attack
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.shaken import Unshake
from bot.rules.engine.view import View
from bot.rules.figures.benny_awards import GiveBennies
from bot.rules.rolls.trait_rolls import plan_trait
from tests.rules.attack.duel import EDITIONS, PISTOL, Duel
from tests.rules.recovery.patients import down
from tests.rules.tabletop import ANA, GM

both = pytest.mark.parametrize("edition", EDITIONS)


def led_by(edition, edges, **chief):
    duel = Duel(edition)
    duel.foe("Chief", edges=edges, **{"wild": True, "card_group": 99} | chief)
    duel.foe("Target", toughness=20)
    return duel


@both
@pytest.mark.parametrize(
    ("chief", "bonus"),
    [
        ({}, 1),
        ({"card_group": 98}, 0),
        ({"down": down()}, 0),
        ({"hidden": True}, 0),
        ({"side": "captors"}, 0),
    ],
)
def test_fervor_needs_an_ally_on_the_card_who_stands_in_sight(edition, chief, bonus):
    duel = led_by(edition, "Fervor", **chief)
    duel.do(Attack("Target", who="Orc"), "6  2 2")
    assert duel.damage == [4 + bonus]


@both
def test_fervor_is_not_for_the_leader_nor_for_shots_nor_counted_twice(edition):
    duel = led_by(edition, "Fervor")
    duel.foe("Second", edges="Fervor", wild=True, card_group=99)
    duel.foe("Gunner", "shooting d8", weapon=PISTOL, card_group=99)
    for who, roll, damage in (("Chief", "6 2", 4), ("Gunner", "6", 4), ("Orc", "6", 5)):
        duel.do(Attack("Target", who=who), f"{roll}  2 2")
        assert duel.damage == [damage]


@both
@pytest.mark.parametrize(("dice", "shaken"), [("4 4", False), ("5 4", True)])
def test_hold_the_line_adds_one_to_toughness(edition, dice, shaken):
    duel = led_by(edition, "Hold the Line!")
    duel.do(Attack("Orc"), f"6 2  {dice}")
    assert duel["Orc"].shaken == shaken


def test_explorers_inspire_adds_one_to_spirit_alone():
    duel = led_by("explorer", "Inspire")
    view = View(duel.table, GM)
    assert [plan_trait(view, duel["Orc"], each).bonus for each in ("spirit", "vigor")] == [1, 0]


@pytest.mark.parametrize(
    ("edges", "shaken"), [("Command", True), ("Command, Natural Leader", False)]
)
def test_a_natural_leader_commands_wild_cards(edges, shaken):
    duel = led_by("swade", edges)
    duel.foe("Second", wild=True, card_group=99, shaken=True)
    duel.do(Unshake("Second"), "3 2")
    assert duel["Second"].shaken == shaken


def test_explorers_natural_leader_gives_bennies_to_troops_alone():
    duel = Duel("explorer", edges="Natural Leader")
    duel["Ana"].bennies = 2
    duel.add("Squire", card_group=duel["Ana"].card_group, side=duel["Ana"].side)
    duel.do(GiveBennies("Squire"), by=ANA)
    assert (duel["Ana"].bennies, duel["Squire"].bennies) == (1, 1)
    with pytest.raises(Refusal, match="not one of Ana's troops"):
        duel.do(GiveBennies("Orc"), by=ANA)
