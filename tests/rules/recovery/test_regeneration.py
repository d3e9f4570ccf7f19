import pytest

from bot.rules.basics.sheet import Sheet
from bot.rules.content.hooks import Hook
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.events import Checked
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Move
from bot.rules.recovery.aftermath import Aftermath, Fate
from bot.rules.recovery.natural_healing import NatureFact
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.figure import Health
from bot.rules.turns.initiative import Deal
from tests.rules.recovery.patients import down, wounds
from tests.rules.tabletop import Tabletop

FAST = ("Fast Regeneration", "Weakness (Fire)")
FIRE = ("fire",)


class Reach(Move, frozen=True):
    moment: Moment

    def apply(self, play):
        play.reach(self.moment, play.table.present)


ROUND, END = Reach(Moment.ROUND_BEGINS), Reach(Moment.FIGHT_ENDS)


def troll(abilities=FAST, wild=True, **fields):
    top = Tabletop()
    top.add("Troll", "vigor d12", abilities=abilities, wild=wild, **fields)
    return top


@pytest.mark.parametrize(("dice", "left"), [("6 1", 3), ("7 1", 2), ("11 1", 1), ("12 9 1", 1)])
def test_a_success_closes_one_wound_and_a_raise_one_more(dice, left):
    top = troll(wounds=wounds(3))
    top.do(ROUND, dice)
    assert len(top["Troll"].wounds) == left


def test_the_unhurt_do_not_roll():
    assert troll().do(ROUND) == []


@pytest.mark.parametrize("health", [Health.UNCONSCIOUS, Health.INCAPACITATED, Health.DEAD])
@pytest.mark.parametrize(("dice", "left"), [("7 1", 3), ("11 1", 2)])
def test_being_down_or_dead_is_lifted_before_any_wound(health, dice, left):
    top = troll(wounds=wounds(3), down=down(health))
    top.do(ROUND, dice)
    assert (top["Troll"].standing, len(top["Troll"].wounds)) == (True, left)


def test_it_comes_as_the_round_is_dealt_before_the_roll_for_the_dying():
    top = troll(wounds=wounds(3), down=down(Health.DYING))
    top.mid_fight(Troll="AS")
    top.do(Deal(), "7 1  1 1", cards="KS")
    assert top["Troll"].standing
    assert [each.reason for each in top.told(Checked)] == ["Fast Regeneration"]


def test_a_fallen_extra_gets_up():
    top = troll(wild=False, down=down())
    top.do(ROUND, "4")
    assert top["Troll"].standing


@pytest.mark.parametrize(
    "abilities",
    [
        FAST,
        ("Fast Regeneration", "Vulnerability: Flame hurts it."),
        ("Regeneration (Fast): It rolls every round, unless the Wound came from fire.",),
    ],
)
def test_what_its_weakness_did_is_left_to_natural_healing(abilities):
    top = troll(abilities, wounds=wounds(1) + wounds(1, kinds=FIRE))
    top.do(ROUND, "11 1")
    assert [wound.kinds for wound in top["Troll"].wounds] == [FIRE]
    assert top.do(ROUND) == []
    top.do(PassTime(days=5), "5 1")
    assert not top["Troll"].wounds


def test_put_down_by_its_weakness_it_stays_down():
    top = troll(wounds=wounds(3), down=down(kinds=FIRE))
    assert top.do(ROUND) == []


def test_burning_the_fallen_keeps_them_down():
    top = troll(wild=False, down=down())
    top.do(DealDamage("Troll", "12", kind="fire"))
    assert top.do(ROUND) == []


def test_fast_regeneration_adds_two_to_unshake():
    assert troll().stats("Troll").total(Hook.UNSHAKE) == 2
    assert troll(("Slow Regeneration",)).stats("Troll").total(Hook.UNSHAKE) == 0


def test_it_goes_on_between_fights():
    top = troll(wounds=wounds(2))
    top.do(PassTime(minutes=1), "2 2  6 1  5 1")
    assert not top["Troll"].wounds


def test_a_missing_vigor_is_asked_of_the_gm_and_does_not_stop_the_round():
    top = troll(sheet=Sheet("Troll", edges=FAST), wounds=wounds(1))
    top.do(ROUND)
    assert not PLAYERS.hears(top.told(NatureFact.NO_VIGOR)[0])


def test_slow_regeneration_is_natural_healing_daily_and_nothing_in_a_fight():
    top = troll(("Slow Regeneration",), wounds=wounds(3))
    assert top.do(ROUND) == []
    top.do(PassTime(hours=23, minutes=59))
    top.do(PassTime(days=1, minutes=1), "7 1  10 1")
    assert not top["Troll"].wounds
    assert {each.reason for each in top.told(Checked)} == {"Slow Regeneration"}


@pytest.mark.parametrize(
    ("edition", "fates"),
    [
        ("explorer", [Fate.DEAD, Fate.ALIVE, Fate.SCRATCHED]),
        ("swade", [Fate.DEAD, Fate.ALIVE, Fate.ALIVE]),
    ],
)
def test_aftermath(edition, fates):
    top = Tabletop(edition)
    for number in "123":
        top.add(f"Orc {number}", down=down())
    (told,) = top.do(END, "3  4  6 2")
    assert [each.fate for each in told.casualties] == fates
    assert top["Orc 1"].dead
    assert top["Orc 2"].down.health is Health.INCAPACITATED
    assert top["Orc 3"].standing == (edition == "explorer")


def test_aftermath_is_rolled_once_for_each_fall():
    top = Tabletop()
    top.add("Guard", down=down())
    top.do(END, "4")
    assert top.do(END) == []


def test_aftermath_passes_over_those_it_is_not_for():
    top = troll(wild=False, down=down())
    top.hero(wounds=wounds(3), down=down())
    top.add("Quick", sheet=Sheet("Quick", toughness=5), down=down())
    top.add("Stunned", down=down(Health.UNCONSCIOUS))
    top.add("Unhurt")
    top.do(END)
    assert not top.told(Aftermath)
