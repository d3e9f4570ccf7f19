"""Each instant power's success and raise. Ana casts with Faith d12: 5 is a success, 9 a raise."""

import pytest

from bot.rules.basics.clock import DAY, HOUR
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Die
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import Damaged
from bot.rules.engine.view import View
from bot.rules.hazards.fear import Frightened
from bot.rules.hazards.poisoning import take_hold
from bot.rules.powers.affecting import AffectFact
from bot.rules.powers.casting import CastPower
from bot.rules.powers.flinging import FlingFact
from bot.rules.powers.saving import recipe
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.figure import Down, Fatigue, Health, Injury, Lasts, Wound
from bot.rules.state.venom import Bane, Venom
from bot.rules.status.effects import add_effect, condition
from tests.rules.powers.casters import circle, running
from tests.rules.tabletop import ANA, GM

SWEX, SWADE = "explorer", "swade"


def cast(top, name, target, dice, **options):
    top.do(CastPower(name, target, "Ana", **options), dice)
    return top["Ana"].points_spent


@pytest.mark.parametrize(
    ("edition", "name", "modifiers", "dice", "cost", "sides"),
    [
        (SWADE, "Bolt", None, "5 2", 1, (6, 6)),
        (SWADE, "Bolt", None, "9 2", 1, (6, 6, 6)),
        (SWADE, "Bolt", "damage", "9 2", 3, (6, 6, 6, 6)),
        (SWADE, "Blast", None, "5 2", 3, (6, 6)),
        (SWADE, "Blast", "small", "9 2", 3, (6, 6, 6)),
        (SWADE, "Blast", "large, damage", "5 2", 6, (6, 6, 6)),
        (SWADE, "Burst", None, "5 2", 2, (6, 6)),
        (SWADE, "Burst", "stream", "9 2", 2, (6, 6, 6)),
        (SWADE, "Elemental Manipulation", "attack", "5 2", 1, (4, 4)),
        (SWADE, "Elemental Manipulation", "attack", "9 2", 1, (4, 4, 4)),
        (SWEX, "Bolt", None, "5 2", 1, (6, 6)),
        (SWEX, "Bolt", "damage", "9 2", 2, (6, 6, 6, 6)),
        (SWEX, "Blast", None, "9 2", 2, (6, 6)),
        (SWEX, "Blast", "large", "5 2", 4, (6, 6)),
        (SWEX, "Blast", "damage, large", "5 2", 6, (6, 6, 6)),
        (SWEX, "Burst", None, "5 2  2", 2, (10, 10)),
        (SWEX, "Burst", None, "9 2  2", 2, (10, 10)),
    ],
)
def test_damage(edition, name, modifiers, dice, cost, sides):
    top = circle(edition)
    assert cast(top, name, "Orc", dice + " 1" * len(sides), modifiers=modifiers) == cost
    assert top.told(Damaged)[0].roll.plan.sides == sides


def test_elemental_manipulation_is_used_again_for_nothing_and_can_push():
    top = circle(SWADE)
    cast(top, "Elemental Manipulation", None, "9 2")
    assert "Strength d8" in top.told(AffectFact.STORY)[0].values["story"]
    assert recipe(View(top.table, GM), top["Ana"], CastPower("Elemental Manipulation")).cost == 0
    assert cast(top, "Elemental Manipulation", "Orc", "5 2  4  3", modifiers="push") == 1
    assert running(top) == ["Elemental Manipulation"] and top["Orc"].has(Condition.PRONE)


@pytest.mark.parametrize(
    ("dice", "stunned"),
    [("5 2  4", False), ("5 2  3", True), ("9 2  5", True), ("9 2  6 1", False)],
)
@pytest.mark.parametrize("edition", [SWEX, SWADE])
def test_stun_is_a_plain_vigor_roll_at_two_less_after_a_raise(edition, dice, stunned):
    top = circle(edition)
    assert cast(top, "Stun", "Orc", dice) == 2
    orc = top["Orc"]
    assert (orc.has(Condition.STUNNED), orc.shaken) == (
        stunned and edition == SWADE,
        stunned and edition == SWEX,
    )


def test_explorers_stun_has_range_bands():
    top = circle()
    cast(top, "Stun", "Orc", "5 2", situation="13 inches")
    assert not top["Orc"].shaken


@pytest.mark.parametrize(
    ("dice", "shaken", "wounds"),
    [("5 2  5 1", False, 0), ("5 2  4 1", True, 0), ("11 2  3 1", True, 2)],
)
def test_banish_shakes_and_wounds_for_each_raise_over_spirit(dice, shaken, wounds):
    top = circle(SWADE)
    top.add("Imp", wild=True)
    assert cast(top, "Banish", "Imp", dice) == 3
    assert (top["Imp"].shaken, len(top["Imp"].wounds)) == (shaken, wounds)


@pytest.mark.parametrize(("dice", "mod"), [("5 2  3 1  5", 0), ("9 2  5 1  5", 2)])
@pytest.mark.parametrize("edition", [SWEX, SWADE])
def test_fear_sends_a_wild_card_to_the_table_at_two_more_after_a_raise(edition, dice, mod):
    top = circle(edition)
    top.add("Hag", "guts d6", wild=True)
    assert cast(top, "Fear", "Hag", dice) == 2
    assert sum(each.amount for each in top.told(Frightened)[0].mods) == mod


def test_fear_panics_an_extra_and_passes_over_the_fearless():
    top = circle(SWADE)
    top.add("Ghoul", abilities=["Fearless"])
    assert cast(top, "Fear", "Ghoul, Orc", "5 2  3  4", modifiers="medium") == 4
    assert (top["Orc"].shaken, top["Ghoul"].shaken) == (True, False)


@pytest.mark.parametrize(
    ("dice", "modifiers", "thrown"),
    [
        ("5 2  4", None, []),
        ("5 2  3  2 5", None, [7]),
        ("9 2  5  1 2", "cone", [3]),
        ("5 2  5  6 6", "strong", [12]),
    ],
)
def test_havoc_distracts_all_and_throws_those_who_fail_strength(dice, modifiers, thrown):
    top = circle(SWADE)
    assert cast(top, "Havoc", "Orc", dice, modifiers=modifiers) == 2 + (modifiers == "strong")
    assert top["Orc"].has(Condition.DISTRACTED)
    assert [each.number for each in top.told(FlingFact.THROWN)] == thrown


def warded(edition, skill="faith"):
    top = circle(edition)
    top.add("Hag", f"{skill} d8", power_points=10)
    top.do(CastPower("Smite", "Orc", "Hag"), "4")
    top.do(CastPower("Armor", "Orc", "Hag"), "4")
    return top


@pytest.mark.parametrize(
    ("edition", "skill", "dice", "left", "distracted"),
    [
        (SWADE, "faith", "5 2  5", 2, False),
        (SWADE, "faith", "5 2  4", 1, False),
        (SWADE, "faith", "9 2  5", 1, True),
        (SWADE, "spellcasting", "7 2  5", 2, False),
        (SWEX, "faith", "5 2  4", 1, False),
        (SWEX, "faith", "9 2  5", 1, False),
    ],
)
def test_dispel_is_opposed_by_the_powers_caster(edition, skill, dice, left, distracted):
    top = warded(edition, skill)
    assert cast(top, "Dispel", "Orc", dice) == (1 if edition == SWADE else 3)
    assert (len(running(top)), top["Orc"].has(Condition.DISTRACTED)) == (left, distracted)


def test_dispel_takes_the_power_named_or_all_of_them():
    top = warded(SWADE)
    cast(top, "Dispel", "Orc", "5 2  4", on="smite")
    assert running(top) == ["Protection"]
    top = warded(SWADE)
    assert (cast(top, "Dispel", "Orc", "5 2  4", modifiers="all"), running(top)) == (4, [])
    with pytest.raises(Refusal, match="no running power"):
        cast(top, "Dispel", "Orc", "")


@pytest.mark.parametrize(("dice", "own"), [("5 2  4  6", 2), ("9 2  4  6", -4)])
def test_drain_takes_a_die_of_points_and_a_raise_keeps_them_past_the_maximum(dice, own):
    top = circle(SWADE)
    top.add("Hag", "faith d8", power_points=10)
    assert (cast(top, "Drain Power Points", "Hag", dice), top["Hag"].points_spent) == (own, 6)
    top.do(PassTime(hours=1))
    assert top["Ana"].points_spent == min(own, 0)


@pytest.mark.parametrize(
    ("edition", "name", "modifiers", "dice", "cost", "left"),
    [
        (SWADE, "Healing", "any age", "5 2", 13, 1),
        (SWADE, "Healing", "any age", "9 2", 13, 0),
        (SWEX, "Greater Healing", None, "6 2", 10, 1),
        (SWEX, "Greater Healing", None, "10 2", 10, 0),
    ],
)
def test_greater_healing_reaches_old_wounds(edition, name, modifiers, dice, cost, left):
    top = circle(edition, points=30)
    top["Bo"].wounds = (Wound(at=-DAY),) * 2
    assert (cast(top, name, "Bo", dice, modifiers=modifiers), len(top["Bo"].wounds)) == (cost, left)


def test_difficult_healing_gives_greater_healing_one_try():
    top = circle(points=30, difficult_healing=True)
    top["Bo"].wounds = (Wound(at=-DAY),)
    cast(top, "Greater Healing", "Bo", "2 2")
    with pytest.raises(Refusal, match="one try"):
        cast(top, "Greater Healing", "Bo", "")


@pytest.mark.parametrize(("dice", "cured"), [("5 2", False), ("6 2", True)])
def test_healing_cures_poison_at_the_poisons_modifier(dice, cured):
    top = circle(SWADE)
    take_hold(top["Bo"], Venom(Bane.LETHAL, -2), dies=HOUR)
    spent = cast(top, "Healing", "Bo", dice, modifiers="poison")
    assert (top["Bo"].has(Condition.POISONED), spent) == (not cured, 4 if cured else 1)


def test_healing_a_disease_lifts_its_fatigue_alone():
    top = circle(SWADE)
    top["Bo"].fatigue = (Fatigue("disease"), Fatigue("cold"))
    assert cast(top, "Healing", "Bo", "5 2", modifiers="disease") == 4
    assert top["Bo"].fatigue == (Fatigue("cold"),)


@pytest.mark.parametrize(
    ("edition", "name", "dice", "cost", "tired"),
    [(SWADE, "Healing", "5 2", 23, 2), (SWEX, "Greater Healing", "8 2", 20, 0)],
)
def test_a_permanent_injury_can_be_mended(edition, name, dice, cost, tired):
    top = circle(edition, points=30)
    top["Bo"].injuries = (Injury("Battered", Lasts.PERMANENT, lowers="vigor"),)
    assert cast(top, name, "Bo", dice, modifiers="injury") == cost
    top.do(PassTime(hours=23))
    assert (top.stats("Bo").die("vigor"), len(top["Bo"].fatigue)) == (Die(6), tired)


@pytest.mark.parametrize(("dice", "distracted"), [("5 2", True), ("9 2", False)])
def test_relief_lifts_one_setback_or_two(dice, distracted):
    top = circle(SWADE)
    top["Bo"].shaken = True
    add_effect(top["Bo"], condition(Condition.DISTRACTED))
    assert cast(top, "Relief", "Bo", dice) == 1
    assert (top["Bo"].shaken, top["Bo"].has(Condition.DISTRACTED)) == (False, distracted)


@pytest.mark.parametrize(("dice", "penalty"), [("5 2", 2), ("9 2", 1)])
def test_relief_numbs_wounds_and_fatigue_for_an_hour(dice, penalty):
    top = circle(SWADE)
    top["Bo"].wounds, top["Bo"].fatigue = (Wound(),), (Fatigue(),) * 2
    cast(top, "Relief", "Bo", dice, modifiers="numb")
    assert top.stats("Bo").wound_penalty + top.stats("Bo").fatigue_penalty == penalty
    top.do(PassTime(hours=1, resting=False))
    assert top.stats("Bo").wound_penalty == 1


@pytest.mark.parametrize(("dice", "wounds"), [("12 1 2", 3), ("12 4 2", 0)])
def test_resurrection_is_at_eight_less_and_leaves_the_patient_exhausted(dice, wounds):
    top = circle(SWADE, points=30)
    top["Bo"].down = Down(Health.DEAD)
    assert cast(top, "Resurrection", "Bo", dice) == 30
    assert (top["Bo"].standing, len(top["Bo"].wounds), len(top["Bo"].fatigue)) == (True, wounds, 2)


@pytest.mark.parametrize(
    ("edition", "target", "modifiers", "dice", "cost", "inches", "tired"),
    [
        (SWADE, None, None, "5 2", 2, 12, 0),
        (SWADE, "Ana, Bo", None, "9 2", 3, 24, 0),
        (SWEX, None, None, "5 2", 3, 10, 0),
        (SWEX, "Bo", "far", "9 2", 6, 30, 1),
    ],
)
def test_teleport(edition, target, modifiers, dice, cost, inches, tired):
    top = circle(edition)
    assert cast(top, "Teleport", target, dice, modifiers=modifiers) == cost
    assert (top.told(FlingFact.TELEPORTS)[0].number, len(top["Ana"].fatigue)) == (inches, tired)


@pytest.mark.parametrize(
    ("edition", "name", "target", "cost", "rounds", "words"),
    [
        (SWADE, "Divination", None, 5, 50, ("answers.", "tries to help")),
        (SWADE, "Illusion", None, 3, 5, ("rolls Smarts.", "at −2")),
        (SWADE, "Mind Reading", "Orc", 2, 0, ("is noticed", "unnoticed")),
        (SWADE, "Mind Wipe", "Orc", 3, 0, ("30 minutes", "hours")),
        (SWADE, "Object Reading", None, 2, 0, ("dimly", "clearly")),
        (SWADE, "Speak Language", None, 1, 100, ("known.", "dialects")),
        (SWEX, "Speak Language", None, 1, 100, ("language", "language")),
        (SWEX, "Elemental Manipulation", None, 1, 3, ("trick", "trick")),
    ],
)
def test_a_power_of_story_is_paid_for_timed_and_told(edition, name, target, cost, rounds, words):
    for dice, expected in zip(("5 2", "9 2"), words, strict=True):
        top = circle(edition)
        top.do(CastPower(name, target), dice + "  4" * bool(target), by=ANA)
        (told,) = top.told(AffectFact.STORY) + top.told(AffectFact.STORY_ON)
        assert expected in told.values["story"] and top["Ana"].points_spent == cost
        assert [each.until // 6 for each in top.table.powers] == [rounds] * bool(rounds)
