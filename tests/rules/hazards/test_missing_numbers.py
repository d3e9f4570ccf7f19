"""What falls due unasked for one who lacks a number is left out whole, and the table is told."""

import pytest

from bot.rules.basics.clock import HOUR, ROUND
from bot.rules.basics.sheet import Sheet
from bot.rules.content.hazards import Form, Hazard
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.engine.left_out import LeftOutFact
from bot.rules.figures.benny_awards import ResetBennies
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.figure import Fatigue
from bot.rules.state.ordeal import Ordeal, Stage
from bot.rules.turns.initiative import EndTurn
from tests.rules.tabletop import Tabletop

BOTH = pytest.mark.parametrize("edition", ["explorer", "swade"])


def blank(edition, *ordeals, fight=True):
    top = Tabletop(edition)
    top.add("Orc")
    top.hero(sheet=Sheet("Ana"), ordeals=ordeals)
    if fight:
        top.mid_fight(Orc="AS", Ana="2C")
    return top


def left_out(top):
    return [tuple(each.values.values()) for each in top.told(LeftOutFact.LACKS)]


@BOTH
def test_a_roll_that_is_left_out_does_not_make_the_next_one_harder(edition):
    top = blank(edition, Ordeal(Hazard.SLEEP, HOUR, HOUR), fight=False)
    top.do(PassTime(hours=3))
    assert [lacking for _, lacking in left_out(top)] == ["Vigor"]
    assert top["Ana"].ordeals == (Ordeal(Hazard.SLEEP, 4 * HOUR, HOUR),)


@BOTH
def test_nobody_half_drowns(edition):
    top = blank(edition, Ordeal(Hazard.DROWNING, 0, ROUND, form=Form.UNDERWATER))
    top["Ana"].fatigue = (Fatigue(),) * 2
    top.do(EndTurn())
    assert left_out(top) == [("Drowning", "Vigor")]
    assert (len(top["Ana"].fatigue), top["Ana"].ordeals[0].stage) == (2, Stage.ENDURING)


def test_a_lethal_disease():
    top = blank("swade", Ordeal(Hazard.DISEASE, 0, ROUND, form=Form.LETHAL))
    top.do(EndTurn())
    assert left_out(top) == [("Disease", "Vigor")]


def test_a_chronic_disease():
    top = blank("swade", Ordeal(Hazard.DISEASE, form=Form.CHRONIC), fight=False)
    top.do(ResetBennies())
    assert left_out(top) == [("Disease", "Vigor")]


@pytest.mark.parametrize(
    ("condition", "dice", "told"),
    [("Burning", "2", ("Fire damage", "Toughness")), ("Stunned", "", ("Stunned", "Vigor"))],
)
def test_what_a_condition_begins_a_turn_with(condition, dice, told):
    top = blank("swade")
    top.do(SetCondition(condition, "Ana"))
    top.do(EndTurn(), dice)
    assert left_out(top) == [told]
