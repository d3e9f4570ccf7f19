"""What puts a rider out of the saddle, and whom he is offered as a mount."""

import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.content.conditions import Condition
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.damage.resolve import Struck
from bot.rules.engine.view import View
from bot.rules.movement.running import ChangeGait, Gait
from bot.rules.options.questions import questions
from bot.rules.powers.casting import CastPower
from bot.rules.powers.resisting import Resist
from bot.rules.state.turn import Action
from bot.rules.status.effects import EffectFact, condition
from tests.rules.attack.mapped import lay_out
from tests.rules.powers.casters import circle
from tests.rules.tabletop import GM


def mounted(rider="Orc", edition="swade", **horse):
    """The rider and his Horse are at H5, and Ana, who casts, at C5."""
    top = circle(edition)
    top.add("Horse", side=top[rider].side, **horse)
    lay_out(top, f"Ana C5, {rider} H5, Horse H5")
    top.do(TakeAction(Action.MOUNT, rider, "Horse"))
    return top


@pytest.mark.parametrize(
    ("edition", "name"), [("swade", "Stunned"), ("swade", "Prone"), ("explorer", "Prone")]
)
@pytest.mark.parametrize("who", ["Orc", "Horse"])
def test_a_rider_is_out_of_the_saddle_when_he_or_his_mount_falls_prone(edition, name, who):
    top = mounted(edition=edition)
    top.do(SetCondition(name, who))
    assert top[who].has(Condition.PRONE) and not top["Orc"].has(Condition.MOUNTED)
    assert [each.who.name for each in top.told(EffectFact.ENDED)] == ["Orc"]
    assert top["Orc"].at != top["Horse"].at


def test_a_mount_that_lies_down_carries_nobody():
    top = mounted()
    top.do(ChangeGait(Gait.PRONE, "Horse"))
    assert not top["Orc"].has(Condition.MOUNTED)


def test_one_who_is_put_in_the_saddle_is_no_longer_prone():
    top = circle()
    top.do(SetCondition("Prone", "Orc"))
    top.do(SetCondition("Mounted", "Orc"))
    assert not top["Orc"].has(Condition.PRONE)


@pytest.mark.parametrize(
    ("dice", "orc", "horse"),
    [("3 3 3  3 1 2", "N5", "K5"), ("3 3 3  4", "N5", "H5"), ("4  3 1 2", "H5", "K5")],
)
def test_havoc_throws_a_rider_and_his_mount_each_by_its_own_roll(dice, orc, horse):
    top = mounted()
    top.do(CastPower("Havoc", "G5", "Ana"), f"5 2  {dice}")
    assert (top["Orc"].at.name, top["Horse"].at.name) == (orc, horse)
    assert not top["Orc"].has(Condition.MOUNTED)


def test_a_pair_who_both_withstand_havoc_stay_together():
    top = mounted()
    top.do(CastPower("Havoc", "G5", "Ana"), "5 2  4  4")
    assert top["Orc"].has(Condition.MOUNTED)


def test_a_hero_who_resists_havoc_later_has_not_gone_with_his_mount():
    top = mounted("Bo")
    top.do(CastPower("Havoc", "G5", "Ana"), "5 2  3 3 3")
    top.do(Resist("Bo"), "3 2  1 2")
    assert (top["Bo"].at.name, top["Horse"].at.name) == ("K5", "N5")


@pytest.mark.parametrize(("centre", "dice"), [("G5", "3 3 3  4"), ("J5", "4  3 1 1")])
def test_a_large_mount_and_its_rider_are_not_in_each_others_way(centre, dice):
    top = lay_out(mounted(size=4), "Ana I9")
    top.do(CastPower("Havoc", centre, "Ana"), f"5 2  {dice}")
    assert not top.told(Struck)


def test_a_pair_who_are_both_named_teleport_only_once():
    top = mounted("Bo")
    top.do(CastPower("Teleport", "Bo, Horse, AB5", "Ana"), "5 2")
    assert (top["Bo"].at.name, top["Horse"].at.name) == ("T5", "T5")


def offered(top, what, name):
    move = TakeAction(what, (top[name].id,))
    _, (whom,) = questions(View(top.table, GM), move)
    return [each.figure.name for each in whom.answers if each.figure]


def test_the_mounts_on_offer_are_neither_oneself_nor_riders():
    top = mounted()
    top.add("Goblin")
    assert offered(top, Action.MOUNT, "Goblin") == ["Horse"]
    assert offered(top, Action.MOUNT, "Horse") == []


def test_nobody_is_offered_as_his_own_patient():
    top = circle()
    top["Orc"].effects = top["Bo"].effects = (condition(Condition.HEART_ATTACK),)
    assert offered(top, Action.RESUSCITATE, "Orc") == ["Bo"]
