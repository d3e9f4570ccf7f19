import pytest

from bot.rules.apply import apply
from bot.rules.basics.chance import Fair
from bot.rules.basics.clock import DAY, HOUR
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.rules.content.conditions import Condition
from bot.rules.damage.fatigue import ChangeFatigue
from bot.rules.damage.wounds import Healed
from bot.rules.engine.events import Checked
from bot.rules.recovery.natural_healing import HealNaturally, NatureFact
from bot.rules.recovery.passing_time import MAX_DAYS, Elapsed, PassTime, TimeFact
from bot.rules.state.effect import ActiveCondition, Ends, Modifier, Span
from bot.rules.state.figure import Health, Injury, Lasts, Timer
from bot.rules.status.effects import condition
from tests.rules.recovery.patients import down, fatigue, wounds
from tests.rules.tabletop import ANA, GM, Tabletop


def camp(edition="explorer", **hero):
    top = Tabletop(edition)
    top.hero(**hero)
    return top


def test_minutes_hours_and_days_add_up():
    top = camp()
    top.do(PassTime(1, 2, 3))
    assert top.table.clock == 60 + 2 * HOUR + 3 * DAY


@pytest.mark.parametrize(
    "move", [PassTime(), PassTime(hours=2, minutes=-1), PassTime(days=MAX_DAYS, minutes=1)]
)
def test_time_is_limited(move):
    with pytest.raises(Refusal, match="from 1 minute to 90 days"):
        camp().do(move)


def test_only_the_gm_moves_the_clock():
    with pytest.raises(Refusal, match="GM"):
        camp().do(PassTime(1), by=ANA)


def test_a_sleeper_wakes_and_the_hour_closes_at_exactly_one_hour():
    top = camp(wounds=wounds(3), down=down(Health.UNCONSCIOUS, wakes=HOUR))
    top.do(PassTime(59))
    assert top["Ana"].down and not top.told(NatureFact.HOUR_CLOSES)
    top.do(PassTime(1))
    assert top["Ana"].standing and top.told(NatureFact.HOUR_CLOSES)
    top.do(PassTime(hours=1))
    assert not top.told(NatureFact.HOUR_CLOSES)


def test_the_stable_stay_unconscious_until_healed():
    top = camp(wounds=wounds(3), down=down(Health.UNCONSCIOUS))
    top.do(PassTime(days=4))
    assert top["Ana"].down
    top.do(PassTime(days=1), "6 1 1")
    assert (top["Ana"].standing, len(top["Ana"].wounds)) == (True, 2)


def test_all_is_told_in_the_order_it_happened():
    blessed = Modifier("Blessed", "vigor", 1, span=Span(Ends.CLOCK, 1800))
    top = camp(fatigue=fatigue(2), effects=(blessed,))
    top.do(PassTime(hours=8))
    assert [each.seconds for each in top.told(Elapsed)] == [1800, HOUR, 2 * HOUR]
    assert (top["Ana"].fatigue, top["Ana"].effects) == ((), ())


@pytest.mark.parametrize(
    ("edition", "cause", "left"),
    [("explorer", "", 2), ("swade", "", 1), ("swade", "altitude", 2)],
)
def test_fatigue_without_rest(edition, cause, left):
    top = camp(edition, fatigue=fatigue(2, cause))
    top.do(PassTime(hours=1, resting=False))
    assert len(top["Ana"].fatigue) == left


def test_an_adventure_collapse_lasts_2d6_hours():
    top = camp("swade", fatigue=fatigue(2))
    top.do(ChangeFatigue("Ana"))
    top.do(PassTime(59, 4), "2 3")
    assert top["Ana"].down
    top.do(PassTime(1))
    assert top["Ana"].standing


def test_rest_adds_up_unless_it_is_broken():
    top = camp(fatigue=fatigue(2))
    top.do(PassTime(30))
    top.do(PassTime(30))
    assert len(top["Ana"].fatigue) == 1
    top.do(PassTime(30))
    top.do(PassTime(5, resting=False))
    top.do(PassTime(59))
    assert len(top["Ana"].fatigue) == 1


def test_shaken_and_passing_conditions_wear_off():
    top = camp(
        shaken=True, effects=(condition(Condition.DISTRACTED), ActiveCondition(Condition.BOUND))
    )
    top.do(PassTime(1))
    assert top.stats("Ana").conditions == ["Bound", "Distracted", "Vulnerable"]
    assert [effect.label for effect in top["Ana"].effects] == ["Bound"]


def test_a_day_long_injury_ends_after_exactly_a_day():
    top = camp("swade", wounds=wounds(2), injuries=(Injury("Groin", Lasts.DAY),))
    top.do(PassTime(59, 23))
    assert top["Ana"].injuries
    top.do(PassTime(1))
    assert not top["Ana"].injuries


def test_bleeding_out_rolls_each_minute_until_it_ends():
    top = camp("swade", traits="vigor d12", wounds=wounds(3), down=down(Health.BLEEDING_OUT))
    top.do(PassTime(10), "7 1  8 1  11 1")
    assert [each.seconds for each in top.told(Elapsed)] == [60, 120, 180]
    assert top["Ana"].down.health is Health.INCAPACITATED


def test_a_heart_attack_kills_before_its_victim_can_come_round():
    top = camp(
        "swade",
        down=down(),
        effects=(ActiveCondition(Condition.HEART_ATTACK),),
        timers={Timer.HEART_ATTACK: 42},
    )
    top.do(PassTime(days=5))
    assert top["Ana"].dead


def test_the_dying_roll_at_once():
    top = camp(wounds=wounds(3), down=down(Health.DYING))
    top.do(PassTime(1), "5 2")
    assert top["Ana"].dead


def test_the_clock_stops_for_a_benny_that_could_save_a_life():
    top = camp("swade", wounds=wounds(3), down=down(Health.BLEEDING_OUT), bennies=1)
    top.do(PassTime(hours=1), "2 2")
    assert (top.table.clock, top["Ana"].dead) == (60, False)
    assert top.told(TimeFact.HALTED_BY_CHOICE)
    with pytest.raises(Refusal, match="Ana has a choice"):
        top.do(PassTime(1))


def test_in_adventure_the_stable_roll_daily_to_come_round():
    top = camp("swade", wounds=wounds(3), down=down())
    top.do(PassTime(days=3), "5 5  6 1 1")
    assert (top["Ana"].standing, len(top["Ana"].wounds)) == (True, 3)


@pytest.mark.parametrize("edition", ["explorer", "swade"])
@pytest.mark.parametrize(("dice", "left"), [("5 1", 2), ("6 1", 1), ("10 1", 0), ("1 1", 3)])
def test_natural_healing_comes_on_the_fifth_day(edition, dice, left):
    top = camp(edition, traits="vigor d12", wounds=wounds(2))
    top.do(PassTime(59, 23, 4))
    top.do(PassTime(1), dice)
    assert len(top["Ana"].wounds) == left


@pytest.mark.parametrize(("edition", "days"), [("explorer", 5), ("swade", 3)])
def test_fast_healer(edition, days):
    top = camp(edition, edges="Fast Healer", wounds=wounds(1))
    top.do(PassTime(days=days - 1))
    top.do(PassTime(days=1), "3 1")
    assert not top["Ana"].wounds


def test_care_changes_natural_healing():
    top = camp(wounds=wounds(1))
    top.do(PassTime(days=5, care=-4), "5 1")
    assert top.told(Checked)[0].roll.total == 0


def test_a_roll_made_by_hand_starts_the_five_days_again():
    top = camp(wounds=wounds(1))
    top.do(PassTime(days=4))
    top.do(HealNaturally("Ana"), "2 2")
    top.do(PassTime(days=4))
    assert not top.told(Checked)


def test_a_missing_vigor_is_asked_for_once_and_time_goes_on():
    top = camp(sheet=Sheet("Ana"), wounds=wounds(1))
    top.do(PassTime(days=30))
    assert (len(top.told(NatureFact.NO_VIGOR)), top.table.clock) == (1, 30 * DAY)


def test_a_long_report_keeps_the_outcomes_and_drops_the_dice():
    top = camp(edges="Slow Regeneration", wounds=wounds(1))
    top.do(PassTime(days=30), "2 2 " * 20 + "5 1")
    assert top.told(TimeFact.ROLLS_UNTOLD)[0].number == 21
    assert top.told(Healed) and not top.told(Checked)


def test_a_rule_that_never_settles_cannot_run_for_ever():
    cursed = Modifier("Cursed", "vigor", -99)
    top = camp(edges="Fast Regeneration", wounds=wounds(1), effects=(cursed,))
    play = apply(top.table, PassTime(days=MAX_DAYS), GM, Fair(1), 1)
    assert TimeFact.HALTED_BY_LIMIT in [getattr(event, "fact", None) for event in play.events]
