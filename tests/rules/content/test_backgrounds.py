"""Background Edges, Hindrances and racial abilities, with values from the rules."""

import pytest

from bot.rules.actions.trait_roll import RollTrait
from bot.rules.basics.sheet import Die
from bot.rules.content.hooks import Hook
from bot.rules.engine.events import Checked, Contested
from bot.rules.powers.casting import CastPower
from bot.rules.powers.points import ChangePoints
from bot.rules.recovery.altitude import Altitude
from bot.rules.recovery.passing_time import PassTime
from bot.rules.rolls.bennies import starting_bennies
from tests.rules.actions.scenes import act
from tests.rules.powers.casters import circle
from tests.rules.tabletop import ANA, BO, Tabletop


def hero(edition, listed, traits="fighting d8", **fields):
    top = Tabletop(edition)
    top.hero("Ana", traits, edges=listed, **fields)
    return top


def rolled(top, trait, dice="5 2", **options):
    top.do(RollTrait(trait, "Ana", **options), dice)
    return top.told(Checked)[0].roll.total


@pytest.mark.parametrize(
    ("listed", "trait", "explorer", "swade"),
    [
        ("Alertness", "notice", 2, 2),
        ("Mr. Fix It", "repair", 2, 2),
        ("Healer", "healing", 2, 2),
        ("Ace", "driving", 2, 0),
        ("Investigator", "investigation", 2, 0),
        ("Investigator", "research", 0, 2),
        ("Thief", "lockpicking", 2, 0),
        ("Thief", "thievery", 0, 1),
        ("Thief", "stealth", 0, 0),
        ("Woodsman", "survival", 0, 2),
        ("Scholar (Occult)", "occult", 2, 2),
        ("Scholar (Occult)", "science", 0, 0),
        ("Scholar (History & Law)", "knowledge (law)", 2, 2),
        ("Menacing", "intimidation", 0, 2),
        ("Attractive, Very Attractive", "persuasion", 4, 0),
        ("Charismatic, Noble", "streetwise", 4, 0),
        ("Mean", "persuasion", -2, -1),
        ("Habit (Minor: hums)", "persuasion", -1, 0),
        ("Habit (Major: drink)", "persuasion", 0, 0),
        ("All Thumbs", "repair", -2, 0),
        ("Clueless", "common knowledge", -2, -1),
        ("Clueless", "notice", 0, -1),
        ("Clumsy", "stealth", 0, -2),
        ("Mild-Mannered", "intimidation", 0, -2),
        ("Tongue Tied", "taunt", 0, -1),
        ("Elderly", "vigor", 0, -1),
        ("Elderly", "fighting", 0, 0),
        ("Skill Bonus (Notice +2)", "notice", 2, 2),
        ("Attribute Penalty (Smarts)", "smarts", -1, -1),
    ],
)
def test_a_constant_bonus(listed, trait, explorer, swade):
    found = [rolled(hero(each, listed, f"{trait} d8"), trait) for each in ("explorer", "swade")]
    assert found == [5 + explorer, 5 + swade]


@pytest.mark.parametrize(
    ("edition", "listed", "parry", "toughness", "pace", "run"),
    [
        ("explorer", "Brawny, Acrobat", 7, 6, 6, "d6"),
        ("swade", "Brawny, Acrobat", 6, 6, 6, "d6"),
        ("explorer", "Fleet Footed", 6, 5, 8, "d10"),
        ("swade", "Fleet Footed", 6, 5, 8, "d8"),
        ("explorer", "Obese", 6, 6, 5, "d4"),
        ("swade", "Obese", 6, 6, 5, "d4"),
        ("explorer", "Elderly, Small", 6, 4, 5, "d6"),
        ("swade", "Elderly, Small", 6, 4, 5, "d6-1"),
        ("explorer", "Reduced Pace, Frail", 6, 4, 5, "d6"),
        ("swade", "Reduced Pace, Frail", 6, 4, 5, "d4"),
        ("swade", "Parry +2, Toughness +1", 8, 6, 6, "d6"),
        ("swade", "Poor Parry, Young (Major)", 5, 4, 6, "d6"),
    ],
)
def test_numbers_that_a_sheet_leaves_out(edition, listed, parry, toughness, pace, run):
    stats = hero(edition, listed).stats("Ana")
    assert (stats.parry, stats.toughness, stats.pace) == (parry, toughness, pace)
    assert stats.run_die == Die.read(run)


@pytest.mark.parametrize(
    ("edition", "listed", "bennies"),
    [("explorer", "Young", 4), ("swade", "Young, Luck", 5), ("swade", "Very Young, Great Luck", 7)],
)
def test_the_young_have_more_bennies(edition, listed, bennies):
    top = hero(edition, listed)
    rolled(top, "fighting")
    assert starting_bennies(top.play, top["Ana"]) == bennies


@pytest.mark.parametrize(
    ("edition", "listed", "trait", "named"),
    [
        ("explorer", "Woodsman", "tracking", [2]),
        ("swade", "Thief", "stealth", [1]),
        ("swade", "Attractive, Very Attractive, Outsider", "persuasion", [2, -2]),
        ("explorer", "Phobia (Major - spiders)", Hook.TRAITS, [-4]),
        ("swade", "Phobia (heights)", Hook.TRAITS, [-1]),
        ("explorer", "Hard of Hearing", "notice", [-2]),
        ("swade", "Hard of Hearing", "notice", [-4]),
        ("explorer", "Racial Enemy", "persuasion", [-4]),
        ("swade", "Racial Enemy (orcs)", "persuasion", [-2]),
    ],
)
def test_what_only_the_table_knows(edition, listed, trait, named):
    found = hero(edition, listed).unknowable("Ana", [trait])
    assert [each.amount for each in found] == named


@pytest.mark.parametrize(
    ("listed", "skill", "change"),
    [
        ("Yellow", "intimidation", -2),
        ("Timid", "taunt", 0),
        ("Thin Skinned", "taunt", -2),
        ("Thin Skinned (Major)", "taunt", -4),
        ("Thin Skinned (Major)", "intimidation", 0),
        ("Strong Willed, Iron Will", "taunt", 2),
    ],
)
def test_resisting_a_test_of_will(listed, skill, change):
    top = hero("swade", listed)
    top.add("Orc", f"{skill} d8")
    top.do(RollTrait(skill, "Orc", against="Ana"), "7  5 2")
    (contest,) = top.told(Contested)
    assert contest.resisted.total == 5 + change


@pytest.mark.parametrize(("trait", "mod", "total"), [("piloting", -3, 4), ("notice", -3, 2)])
def test_an_ace_ignores_two_points_of_penalties_at_the_controls(trait, mod, total):
    assert rolled(hero("swade", "Ace", f"{trait} d8"), trait, mod=mod) == total


@pytest.mark.parametrize(("trait", "total"), [("repair", 3), ("riding", 1)])
def test_a_jack_of_all_trades_is_never_unskilled_in_a_smarts_skill(trait, total):
    assert rolled(hero("explorer", "Jack-of-all-Trades"), trait, "3 2") == total


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_the_anemic_tire_more_easily(edition):
    top = hero(edition, "Anemic")
    top.do(Altitude("6000"), "5 2")
    assert len(top["Ana"].fatigue) == 1
    assert rolled(hero(edition, "Anemic"), "vigor") == 5


def test_the_suspicious_are_hard_to_help():
    top = hero("swade", "", "notice d8")
    top.hero("Bo", player=BO.user, edges="Suspicious (Major)")
    top.mid_fight()
    act(top, "support", "5 2", target="Bo", trait="notice")
    assert top.told(Checked)[0].roll.total == 3


@pytest.mark.parametrize(
    ("edition", "listed", "rate"),
    [
        ("explorer", "Improved Rapid Recharge", 4),
        ("swade", "Improved Rapid Recharge", 20),
        ("swade", "Rapid Recharge, Rapid Recharge (Imp)", 20),
    ],
)
def test_improved_rapid_recharge(edition, listed, rate):
    top = circle(edition, edges=listed, points=30)
    top.do(ChangePoints(change=-25), by=ANA)
    top.do(PassTime(60))
    assert top["Ana"].points_spent == 25 - rate


def test_iron_will_resists_a_power():
    top = circle("swade")
    top.add("Monk", edges="Iron Will")
    top.do(CastPower("Puppet", "Monk"), "6 2  5", by=ANA)
    assert top.told(Checked)[-1].roll.total == 7
