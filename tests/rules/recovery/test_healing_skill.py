import pytest

from bot.rules.basics.clock import HOUR
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.engine.events import Checked
from bot.rules.recovery.healing_skill import Heal, HealFact
from bot.rules.recovery.natural_healing import HealNaturally
from bot.rules.state.damage_steps import Blow, Wounding
from bot.rules.state.effect import ActiveCondition
from bot.rules.state.figure import Down, Health, Injury, Lasts
from tests.rules.recovery.patients import BLOW, down, fatigue, wounds
from tests.rules.tabletop import ANA, BO, Tabletop

TREAT = Heal("Ana", "Doc")


def ward(edition="explorer", edges="", **patient):
    top = Tabletop(edition)
    top.hero(**patient)
    top.add("Doc", "healing d12", edges)
    return top


def total(top):
    return top.told(Checked)[0].roll.total


@pytest.mark.parametrize(("dice", "left"), [("6", 3), ("7", 2), ("10", 2), ("11", 1), ("12 11", 1)])
def test_explorer_healing_is_lowered_by_the_patients_wounds_and_heals_two_at_most(dice, left):
    top = ward(wounds=wounds(3))
    top.do(TREAT, dice)
    assert len(top["Ana"].wounds) == left


@pytest.mark.parametrize(("dice", "left"), [("3", 3), ("4", 2), ("8", 1), ("12 11", 1)])
def test_adventure_healing_ignores_the_patients_wounds(dice, left):
    top = ward("swade", wounds=wounds(3))
    top.do(TREAT, dice)
    assert len(top["Ana"].wounds) == left


@pytest.mark.parametrize(("edition", "expected"), [("explorer", 3), ("swade", 5)])
def test_treating_oneself_counts_the_wounds_twice_only_in_explorers(edition, expected):
    top = ward(edition, traits="healing d8", wounds=wounds(2))
    top.do(Heal("Ana"), "7 2", by=ANA)
    assert total(top) == expected


@pytest.mark.parametrize(("edition", "expected"), [("explorer", 8 - 1 - 2), ("swade", 8 - 1)])
def test_no_supplies(edition, expected):
    top = ward(edition, wounds=wounds(1))
    top.do(Heal("Ana", "Doc", supplies=False), "8")
    assert total(top) == expected


def test_the_healer_edge_adds_two():
    top = ward("swade", "Healer", wounds=wounds(1))
    top.do(TREAT, "2")
    assert not top["Ana"].wounds


@pytest.mark.parametrize(("edition", "minutes"), [("explorer", 10), ("swade", 30)])
def test_the_time_it_takes_is_told_and_the_clock_is_left_to_the_gm(edition, minutes):
    top = ward(edition, wounds=wounds(3))
    top.do(TREAT, "2")
    assert top.told(HealFact.TREATS)[0].number == minutes
    assert top.table.clock == 0


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_the_golden_hour_ends_at_exactly_one_hour(edition):
    top = ward(edition, wounds=wounds(2))
    top.table.clock = HOUR
    with pytest.raises(Refusal, match="golden hour"):
        top.do(TREAT)
    top.table.clock = HOUR - 1
    top.do(TREAT, "6")
    assert len(top["Ana"].wounds) == 1


def test_a_raise_leaves_an_old_wound_alone():
    top = ward("swade", wounds=wounds(1) + wounds(1, at=HOUR))
    top.table.clock = HOUR
    top.do(TREAT, "9")
    assert [wound.at for wound in top["Ana"].wounds] == [0]


def test_explorer_allows_retries():
    top = ward(wounds=wounds(1))
    top.do(TREAT, "2")
    top.do(TREAT, "5")
    assert not top["Ana"].wounds


def test_adventure_allows_each_healer_one_try():
    top = ward("swade", wounds=wounds(2))
    top.add("Nurse", "healing d6")
    top.do(TREAT, "4")
    with pytest.raises(Refusal, match="One try per healer"):
        top.do(TREAT)
    top.do(Heal("Ana", "Nurse"), "4")
    assert not top["Ana"].wounds


def test_a_critical_failure_adds_a_wound_in_adventure_and_is_that_healers_try():
    top = ward("swade", wounds=wounds(1))
    top.do(TREAT, "1 1")
    assert (len(top["Ana"].wounds), top["Ana"].shaken) == (2, False)
    with pytest.raises(Refusal, match="One try"):
        top.do(TREAT)


def test_a_fourth_wound_from_the_healer_incapacitates():
    top = ward("swade", wounds=wounds(3))
    top.do(TREAT, "1 1  6 1 1  1 1")
    assert top["Ana"].down.health is Health.INCAPACITATED


def test_in_explorers_one_roll_wakes_and_the_wounds_need_another():
    top = ward(wounds=wounds(3), down=down(Health.UNCONSCIOUS, wakes=HOUR))
    top.do(TREAT, "11")
    assert (top["Ana"].standing, len(top["Ana"].wounds)) == (True, 3)
    top.do(TREAT, "7")
    assert len(top["Ana"].wounds) == 2


def test_a_stable_hero_can_be_woken_after_the_hour():
    top = ward(wounds=wounds(3), down=down(Health.UNCONSCIOUS))
    top.table.clock = 5 * HOUR
    top.do(TREAT, "7")
    assert top["Ana"].standing


def test_in_adventure_healing_one_wound_ends_incapacitation():
    top = ward("swade", wounds=wounds(3), down=down())
    top.do(TREAT, "4")
    assert (top["Ana"].standing, len(top["Ana"].wounds)) == (True, 2)


def test_healing_makes_the_dying_stable_and_only_then_is_the_injury_rolled():
    top = ward(wounds=wounds(3), down=down(Health.DYING))
    top.do(TREAT, "6")
    assert (top["Ana"].down.health, top["Ana"].injuries) == (Health.DYING, ())
    top.do(TREAT, "7  5 5")
    ana = top["Ana"]
    assert (ana.down.health, ana.down.wakes, len(ana.wounds)) == (Health.UNCONSCIOUS, None, 3)
    assert [(each.name, each.lasts) for each in ana.injuries] == [("Leg", Lasts.PERMANENT)]


def test_stopping_the_bleeding_is_not_the_healers_one_try():
    top = ward("swade", wounds=wounds(3), down=down(Health.BLEEDING_OUT))
    top.do(TREAT, "9")
    assert (top["Ana"].down.health, len(top["Ana"].wounds)) == (Health.INCAPACITATED, 3)
    top.do(TREAT, "4")
    assert top["Ana"].standing


def test_an_injury_ends_with_the_wounds_of_its_own_attack():
    injury = Injury("Battered", Lasts.WOUNDS, "vigor", blow=BLOW)
    top = ward(wounds=wounds(1, blow=1) + wounds(2), injuries=(injury,))
    top.do(TREAT, "7")
    assert top["Ana"].injuries
    top.do(TREAT, "6")
    assert (top["Ana"].injuries, len(top["Ana"].wounds)) == ((), 1)


def test_a_fallen_extra_gets_one_try_too():
    top = ward("swade")
    top.add("Guard", down=down())
    top.do(Heal("Guard", "Doc"), "3")
    with pytest.raises(Refusal, match="One try"):
        top.do(Heal("Guard", "Doc"))
    top.do(Heal("Guard", "Ana"), "2 6 1")
    assert top["Guard"].standing


@pytest.mark.parametrize(
    ("patient", "cause"),
    [
        ({}, "no Wounds"),
        ({"down": down(), "effects": (ActiveCondition(Condition.HEART_ATTACK),)}, "heart attack"),
        ({"wounds": wounds(3), "down": down(Health.DEAD)}, "dead"),
        ({"fatigue": fatigue(3), "down": Down(Health.INCAPACITATED, by_fatigue=True)}, "rest"),
        ({"wounds": wounds(1), "queue": (Wounding(Blow(), 1, asked=1),)}, "waiting"),
    ],
)
def test_those_whom_healing_cannot_help(patient, cause):
    with pytest.raises(Refusal, match=cause):
        ward(**patient).do(TREAT)


def test_a_player_heals_anyone_but_only_with_their_own_figure():
    top = ward(wounds=wounds(1))
    top.hero("Bo", "healing d6", BO.user)
    with pytest.raises(Refusal, match="not yours"):
        top.do(TREAT, by=BO)
    with pytest.raises(Refusal, match="not yours"):
        top.do(HealNaturally("Ana"), by=BO)
    top.do(Heal("Ana"), "5 1", by=BO)
    assert not top["Ana"].wounds
