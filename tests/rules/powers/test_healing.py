import pytest

from bot.rules.basics.clock import HOUR
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.powers.casting import CastPower
from bot.rules.recovery.healing_skill import Heal
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.figure import Health
from tests.rules.powers.casters import circle
from tests.rules.recovery.patients import down, wounds

HEAL = CastPower("healing", "Bo", "Ana")


def hurt(count, edition="swade", edges="", **settings):
    top = circle(edition, edges=edges, points=30, **settings)
    top["Bo"].wounds = wounds(count)
    return top


@pytest.mark.parametrize(
    ("edition", "dice", "left"),
    [
        ("swade", "3 2", 3),
        ("swade", "4 2", 2),
        ("swade", "12 4 2", 1),
        ("explorer", "6 2", 3),
        ("explorer", "7 2", 2),
        ("explorer", "11 2", 1),
    ],
)
def test_the_power_heals_one_or_two_less_the_patients_wounds_in_explorers(edition, dice, left):
    top = hurt(3, edition)
    top.do(HEAL, dice)
    assert len(top["Bo"].wounds) == left


def test_it_costs_three_points_may_be_recast_and_gains_from_healer():
    top = hurt(2, edges="Healer")
    top.do(HEAL, "2 2")
    top.do(HEAL, "2 2")
    assert (top["Bo"].wounds, top["Ana"].points_spent) == ((), 6)


def test_a_healed_wound_ends_bleeding_out():
    top = hurt(3)
    top["Bo"].down = down(Health.BLEEDING_OUT)
    top.do(HEAL, "4 2")
    assert (top["Bo"].standing, len(top["Bo"].wounds)) == (True, 2)


def test_the_dying_who_are_healed_still_take_their_injury():
    top = hurt(3, "explorer")
    top["Bo"].down = down(Health.DYING)
    top.do(HEAL, "7 2  5 5")
    assert (top["Bo"].standing, [each.name for each in top["Bo"].injuries]) == (True, ["Leg"])


def test_the_core_rule_needs_a_wound_under_an_hour_old():
    top = hurt(1)
    top.do(PassTime(60))
    with pytest.raises(Refusal, match="golden hour"):
        top.do(HEAL)


def test_difficult_healing_bars_only_a_wound_more_than_an_hour_old():
    top = hurt(2, difficult_healing=True)
    top.table.clock = HOUR + 1
    with pytest.raises(Refusal, match="Difficult Healing"):
        top.do(HEAL)
    top.table.clock = HOUR
    top.do(HEAL, "4 2")
    assert len(top["Bo"].wounds) == 1


@pytest.mark.parametrize("edition", ["explorer", "swade"])
@pytest.mark.parametrize("dice", ["2 2", "7 2"])
def test_one_try_covers_every_eligible_wound_healed_or_not(edition, dice):
    top = hurt(3, edition, difficult_healing=True)
    top.do(HEAL, dice)
    with pytest.raises(Refusal, match="Difficult Healing: Ana has had one try"):
        top.do(HEAL)


def test_a_new_wound_may_be_tried_and_a_raise_does_not_reach_the_spent_one():
    top = hurt(1, difficult_healing=True)
    top.do(HEAL, "2 2")
    top.do(DealDamage("Bo", "9"))
    top.do(HEAL, "11 2")
    assert [wound.cast_on_by for wound in top["Bo"].wounds] == [(top["Ana"].id,)]


def test_tries_are_counted_for_each_caster_and_leave_the_skill_alone():
    top = hurt(2, difficult_healing=True)
    top.add("Priest", "faith d8")
    top.do(HEAL, "2 2")
    top.do(CastPower("Healing", "Bo", "Priest"), "4")
    top.do(Heal("Bo", "Ana"), "2 6 1")
    assert not top["Bo"].wounds


def test_a_fallen_extra_is_tried_once_too():
    top = hurt(0, difficult_healing=True)
    top["Orc"].down = down()
    top.do(CastPower("Healing", "Orc", "Ana"), "2 2")
    with pytest.raises(Refusal, match="one try"):
        top.do(CastPower("Healing", "Orc", "Ana"))
