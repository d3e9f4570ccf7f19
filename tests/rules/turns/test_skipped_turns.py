"""A table that only deals: Ana has the lower card, so each deal skips her turn."""

import pytest

from bot.rules.basics.clock import ROUND
from bot.rules.content.conditions import Condition
from bot.rules.content.hazards import Hazard
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.damage.resolve import Damaged
from bot.rules.state.ordeal import Ordeal
from bot.rules.turns.initiative import Deal, EndTurn
from tests.rules.tabletop import Tabletop
from tests.rules.vehicles.garage import park

BOTH = pytest.mark.parametrize("edition", ["explorer", "swade"])


def second_up(edition="swade", card="2C"):
    top = Tabletop(edition)
    top.add("Orc")
    top.hero()
    top.mid_fight(Orc="AS", Ana=card)
    return top


def deal(top, dice=""):
    top.do(Deal(), dice, "AH 2D")


def burnt(top):
    return [(each.who.name, each.roll.total) for each in top.told(Damaged)]


@pytest.mark.parametrize(("dice", "stunned"), [("5 2", True), ("6 1 2", False)])
def test_the_stunned_roll_vigor_while_distracted(dice, stunned):
    top = second_up()
    top.do(SetCondition("Stunned", "Ana"))
    deal(top, dice)
    assert top["Ana"].has(Condition.STUNNED) is stunned


def test_one_who_was_dealt_no_card_has_no_roll_to_come_round():
    top = second_up(card=None)
    top.do(SetCondition("Stunned", "Ana"))
    deal(top)
    assert top["Ana"].has(Condition.STUNNED)


def test_the_roll_to_unshake_is_left_to_its_command():
    top = second_up()
    top["Orc"].shaken, top.table.fight.hands[0].begun = True, False
    top.do(Deal(), cards="2D AH")
    assert top["Orc"].shaken


@BOTH
def test_fire_burns(edition):
    top = second_up(edition)
    top.do(SetCondition("Burning", "Ana"))
    deal(top, "3 2")
    assert burnt(top) == [("Ana", 3)]


def test_fire_burns_only_once_in_a_turn_that_had_begun():
    top = second_up()
    top.do(SetCondition("Burning", "Ana"))
    top.do(EndTurn(), "3 2")
    deal(top)
    assert burnt(top) == []


@BOTH
def test_the_vehicle_that_one_drives_burns(edition):
    top = second_up(edition)
    park(top, "Car", "Ana")
    top.do(SetCondition("Burning", "Car"))
    deal(top, "3 2")
    assert burnt(top) == [("Car", 3)]


@BOTH
def test_a_hazard_that_counts_in_rounds_goes_on(edition):
    top = second_up(edition)
    top["Ana"].ordeals = (Ordeal(Hazard.SMOKE, top.table.clock, ROUND),)
    deal(top, "3 2")
    assert len(top["Ana"].fatigue) == 1
