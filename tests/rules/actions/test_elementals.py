import pytest

from bot.rules.actions.shoving import PushFact
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.actions.water_and_flame import ElementFact
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.resolve import Damaged, Struck
from bot.rules.state.effect import ActiveCondition, Tie
from bot.rules.status.links import linked
from tests.rules.actions.scenes import EDITIONS, act, conditions, duel, mods, refused, rolled

ONLY_WATER = "Invulnerability: Harmed only by magic, or by dousing with water."
ONLY_FIRE = "Invulnerability: Immune to all but magic and fire."


def windy(edition="explorer"):
    return duel(edition, "strength d8", "strength d8", "Push, Whirlwind")


def against(*abilities):
    top = duel()
    top.add("Spirit", abilities=abilities, card_group=top["Orc"].card_group)
    return top


@pytest.mark.parametrize(
    ("faces", "inches"), [("6 3 1", [6]), ("5 4 1", [4]), ("5 8 1 1", [3]), ("1 8 1 1", [])]
)
def test_a_push_loses_an_inch_for_each_success_and_raise(faces, inches):
    top = windy()
    act(top, "push", faces, who="Orc", target="Ana")
    assert [each.number for each in top.told(PushFact.PUSHED)] == inches


def test_a_whirlwind_needs_the_ability():
    refused(windy(), "whirlwind", "Ana does not have the Whirlwind ability", target="Orc")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_whirlwind_holds_both_until_its_foe_wins_free(edition):
    top = windy(edition)
    act(top, "whirlwind", "5 4 1", who="Orc", target="Ana")
    top.do(RollTrait("vigor", "Ana"), "4 1")
    assert mods(rolled(top)) == {"Whirlwind": -2}
    assert top.stats("Ana").total(Hook.DAMAGE) == -2
    assert "Whirling" in conditions(top, "Orc")

    act(top, "escape", "7 1 5")
    assert "Whirlwind" in conditions(top, "Ana")
    act(top, "escape", "7 1 4")
    assert not conditions(top, "Ana")
    assert "Whirling" not in conditions(top, "Orc")


def test_the_elemental_cannot_move_on_later_turns_while_it_holds_anyone():
    top = windy()
    top["Ana"].effects = (linked(Condition.WHIRLWIND, Tie.HELD_BY, top["Orc"]),)
    top.do(RollTrait("vigor", "Ana"), "4 1")
    assert top.stats("Orc").has(Hook.NO_MOVE)
    act(top, "release", who="Orc")
    assert not top.stats("Orc").has(Hook.NO_MOVE)


def test_a_whirlwind_takes_the_turns_movement_even_on_a_tie():
    top = windy()
    act(top, "whirlwind", "4 4 1", who="Orc", target="Ana")
    assert not conditions(top, "Ana")
    assert top.stats("Orc").has(Hook.NO_MOVE)


def test_no_whirlwind_after_running():
    top = windy()
    top["Orc"].effects = (ActiveCondition(Condition.RUNNING),)
    refused(top, "whirlwind", "has run this turn", who="Orc", target="Ana")


@pytest.mark.parametrize("ability", [ONLY_WATER, "Weakness (Water): It dissolves."])
@pytest.mark.parametrize(("gallons", "damage"), [(None, 5), (2, 7), (3, 9)])
def test_dousing_is_a_d6_and_two_for_each_further_gallon(ability, gallons, damage):
    top = against(ability)
    act(top, "douse", "5", target="Spirit", gallons=gallons)
    assert top.told(Damaged)[0].roll.total == damage
    assert top["Spirit"].shaken is (damage < 9)
    assert top["Spirit"].standing is (damage < 9)


def test_water_only_wets_anyone_else():
    top = duel()
    act(top, "douse", target="Orc", gallons=50)
    assert top.told(ElementFact.ONLY_WET)
    refused(top, "douse", "1 to 1000 gallons", target="Orc", gallons=0)


def test_one_who_burns_douses_herself():
    top = duel(effects=(ActiveCondition(Condition.BURNING),))
    act(top, "douse")
    assert not conditions(top, "Ana")


@pytest.mark.parametrize(("ability", "shaken"), [(ONLY_FIRE, True), (ONLY_WATER, False)])
def test_a_torch_is_a_d6_of_fire(ability, shaken):
    top = against(ability)
    act(top, "torch", "5", target="Spirit")
    assert top.told(Struck)[0].blow.kinds == ("fire",)
    assert top["Spirit"].shaken is shaken
