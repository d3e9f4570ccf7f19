"""Edges that change an attack or a defence."""

import pytest

from bot.render.roll_breakdown import damage_working, trait_working
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import AttackFact
from bot.rules.basics.plan_odds import chance_of_reaching
from bot.rules.content.features import Occasion, When
from bot.rules.content.hooks import Hook
from bot.rules.damage.resolve import Damaged
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import View
from bot.rules.rolls.trait_rolls import plan_trait
from tests.rules.attack.duel import EDITIONS, PISTOL, SWORD, Duel
from tests.rules.tabletop import GM

both = pytest.mark.parametrize("edition", EDITIONS)


def against(edition, edges, weapon=SWORD):
    duel = Duel(edition, weapon)
    duel.foe("Knight", edges=edges, parry=20)
    return duel


def asked(duel, *hooks, weapon=""):
    occasion = Occasion(frozenset({When.MELEE}), weapon)
    return [each.amount for each in duel.unknowable("Ana", hooks, occasion=occasion)]


@pytest.mark.parametrize(
    ("edition", "edge", "gang_up", "left"),
    [
        ("swade", "Block", 2, 1),
        ("swade", "Improved Block", 3, 1),
        ("swade", "Improved Block", 1, 0),
        ("swade", "Block", 0, 0),
        ("explorer", "Block", 2, 2),
        ("explorer", "Florentine", 2, 1),
    ],
)
def test_edges_that_lower_gang_up(edition, edge, gang_up, left):
    duel = against(edition, edge)
    duel.do(Attack("Knight", situation=f"gang up {gang_up}"), "3 2")
    assert duel.roll.total == 3 + left


@pytest.mark.parametrize(
    ("edition", "edge", "parry", "toughness"),
    [
        ("swade", "Brawler", 0, 1),
        ("swade", "Brawler, Bruiser", 0, 2),
        ("swade", "Trademark Weapon (Sword)", 1, 0),
        ("swade", "Improved Trademark Weapon (Sword)", 2, 0),
        ("explorer", "Trademark Weapon (Sword)", 0, 0),
        *((edition, "Weapon Master", 1, 0) for edition in EDITIONS),
        *((edition, "Weapon Master, Master of Arms", 2, 0) for edition in EDITIONS),
        ("explorer", "Tough as Nails", 0, 1),
        ("explorer", "Improved Tough as Nails", 0, 2),
    ],
)
def test_edges_add_only_to_numbers_that_a_sheet_leaves_out(edition, edge, parry, toughness):
    duel = Duel(edition, edges=edge)
    duel.foe("Knight", edges=edge)
    assert (duel.stats("Ana").parry, duel.stats("Ana").toughness) == (6 + parry, 5 + toughness)
    assert (duel.stats("Knight").parry, duel.stats("Knight").toughness) == (6, 8)


@pytest.mark.parametrize(
    ("edges", "weapon", "to_hit", "dice"),
    [
        ("", "", 0, (8,)),
        ("Brawler", "", 0, (8, 4)),
        ("Bruiser", "", 0, (8, 6)),
        ("Martial Artist", "", 1, (8, 4)),
        ("Martial Artist, Martial Warrior", "", 2, (8, 6)),
        ("Bruiser, Martial Warrior", "", 2, (8, 10)),
        ("Martial Artist", "Unarmed (Str+d4)", 1, (8, 4)),
        ("Brawler", "Fists (Str)", 0, (8, 4)),
        ("Brawler, Martial Artist", SWORD, 0, (8, 6)),
    ],
)
def test_training_adds_to_bare_hands_unless_it_is_printed(edges, weapon, to_hit, dice):
    duel = Duel("swade", weapon, edges)
    duel.do(Attack("Orc"), "6 2" + " 1" * len(dice))
    assert duel.roll.total == 6 + to_hit
    assert duel.told(Damaged)[0].roll.plan.sides == dice


@pytest.mark.parametrize(
    ("edges", "weapon", "bonus"),
    [
        ("Brawler", "", 2),
        ("Brawler", "Unarmed (Str+d4)", 2),
        ("Martial Artist", "", 0),
        ("", "Claws (Str+d4)", 0),
    ],
)
def test_who_is_an_unarmed_defender(edges, weapon, bonus):
    duel = Duel("swade")
    duel.foe("Monk", edges=edges, weapon=weapon)
    duel.do(Attack("Monk"), "3 2")
    assert duel.roll.total == 3 + bonus


@pytest.mark.parametrize(("edge", "bonus"), [("Brawler", 0), ("Martial Artist", 2)])
def test_only_a_martial_artists_hands_are_weapons_against_the_unarmed(edge, bonus):
    duel = Duel("swade", "", edge)
    duel.foe("Clerk", weapon="")
    duel.do(Attack("Clerk"), "2 2")
    assert duel.mods.get("Unarmed defender", 0) == bonus


@both
@pytest.mark.parametrize(("edge", "bonus"), [("Trademark", 1), ("Improved Trademark", 2)])
@pytest.mark.parametrize(("weapon", "counts"), [("Sword", True), ("Axe", False)])
def test_a_trademark_weapon_is_the_one_named(edition, edge, bonus, weapon, counts):
    duel = Duel(edition, f"{SWORD}, Axe (Str+d6)", f"{edge} Weapon (sword)")
    duel.do(Attack("Orc", weapon=weapon), "3 2")
    assert duel.roll.total == 3 + bonus * counts
    assert asked(duel, Hook.ATTACK, weapon=weapon) == []


@pytest.mark.parametrize(
    ("edition", "edge", "hook", "amount"),
    [
        *((edition, "Trademark Weapon", Hook.ATTACK, 1) for edition in EDITIONS),
        *((edition, "Improved Trademark Weapon (Bess)", Hook.ATTACK, 2) for edition in EDITIONS),
        *((edition, "Champion", Hook.DAMAGE, 2) for edition in EDITIONS),
        ("explorer", "Florentine", Hook.ATTACK, 1),
        ("explorer", "Gore", Hook.MELEE_DAMAGE, 4),
        ("swade", "Horns", Hook.MELEE_DAMAGE, 4),
        ("explorer", "Pounce", Hook.ATTACK, 4),
        ("explorer", "Pounce", Hook.MELEE_DAMAGE, 4),
    ],
)
def test_what_the_bot_cannot_know_is_offered_and_not_added(edition, edge, hook, amount):
    duel = Duel(edition, edges=edge)
    duel.do(Attack("Orc"), "6 2  1 1")
    assert (duel.roll.total, duel.damage) == (6, [2])
    assert asked(duel, hook, weapon="Sword") == [amount]


@pytest.mark.parametrize(
    ("edition", "edge", "sides"),
    [("swade", "Weapon Master", 8), ("swade", "Master of Arms", 10)],
)
def test_a_masters_raise_die_is_larger(edition, edge, sides):
    duel = Duel(edition, edges=edge)
    duel.do(Attack("Orc"), f"8 2 2  1 1 {sides - 1}")
    assert f"raise d{sides} [{sides - 1}]" in damage_working(duel.told(Damaged)[0].roll)


@pytest.mark.parametrize(("edition", "weapon"), [("explorer", SWORD), ("swade", PISTOL)])
def test_the_raise_die_is_larger_only_in_adventure_editions_melee(edition, weapon):
    duel = Duel(edition, weapon, "Master of Arms")
    duel.do(Attack("Orc"), "8 2 2  1 1 1")
    assert duel.told(Damaged)[0].roll.plan.sides[-1] == 6


@both
@pytest.mark.parametrize(("size", "dice", "damage"), [(2, "1 1", 2), (3, "1 1 6 2", 10)])
def test_giant_killer_adds_an_acing_d6_from_three_sizes_up(edition, size, dice, damage):
    duel = Duel(edition, edges="Giant Killer")
    duel.foe("Ogre", size=size, toughness=12)
    duel.do(Attack("Ogre"), f"6 2 {dice}")
    assert duel.damage == [damage]
    assert ("Giant Killer [6+2]" in damage_working(duel.told(Damaged)[0].roll)) == (size == 3)


@pytest.mark.parametrize(
    ("vulnerable", "drop", "bonus"),
    [(False, False, 0), (True, False, 2), (False, True, 2), (True, True, 2)],
)
def test_assassin_counts_once_for_either_opening(vulnerable, drop, bonus):
    duel = Duel("swade", edges="Assassin")
    duel.foe("Knight", toughness=20)
    if vulnerable:
        duel.mark("Knight", "Vulnerable")
    duel.do(Attack("Knight", situation="the drop" * drop), f"{3 if drop else 6} 2  1 1")
    assert duel.damage_mods.get("Assassin", 0) == bonus


@pytest.mark.parametrize(
    ("edition", "edge", "penalty"),
    [("swade", "Dodge", -2), ("explorer", "Dodge", -1), ("swade", "Combat Acrobat", -1)],
)
def test_the_surprised_do_not_dodge(edition, edge, penalty):
    duel = against(edition, edge, PISTOL)
    duel.do(Attack("Knight"), "3 2")
    assert duel.roll.total == 3 + penalty
    duel = against(edition, edge, PISTOL)
    duel.do(Attack("Knight", situation="the drop"), "3 2  1 1")
    assert duel.roll.total == 7


def test_a_combat_acrobat_must_be_free_to_move():
    duel = against("swade", "Combat Acrobat")
    duel.mark("Knight", "Entangled")
    duel.do(Attack("Knight"), "3 2")
    assert duel.mods == {"Vulnerable": 2}


@pytest.mark.parametrize(("edge", "face"), [("Dodge", 5), ("Improved Dodge", 4)])
def test_explorers_dodge_helps_to_get_out_of_a_cone(edge, face):
    duel = against("explorer", edge, "Flamer (2d6, Cone Template)")
    duel.do(Attack("Knight"), f"5 2  {face}")
    assert [e.verdict for e in duel.play.events if hasattr(e, "verdict")] == [AttackFact.EVADES]


@pytest.mark.parametrize(
    ("edition", "edge", "total"),
    [("swade", "", 3), ("explorer", "", 4), ("swade", "Improvisational Fighter", 5)],
)
def test_an_improvised_weapon(edition, edge, total):
    duel = Duel(edition, edges=edge)
    duel.do(Attack("Orc", situation="improvised"), "5 2")
    assert duel.roll.total == total


@both
def test_a_masters_wild_die_is_a_d10_for_one_trait(edition):
    duel = Duel(edition, edges="Master (Fighting)")
    view = View(duel.table, GM)
    fighting, shooting = (plan_trait(view, duel["Ana"], each) for each in ("fighting", "shooting"))
    assert chance_of_reaching(fighting, 1) == pytest.approx(1 - 3 / 8 * 3 / 10)
    assert chance_of_reaching(shooting, 1) == pytest.approx(1 - 3 / 8 * 3 / 6)
    duel.do(Attack("Orc"), "2 9  1 1")
    assert trait_working(duel.roll) == "Fighting d8 [2] · Wild d10 [9] = 9"


@pytest.mark.parametrize(("edition", "toughness"), [("explorer", 7), ("swade", 5)])
def test_explorers_champion_is_tougher_where_evil_is_ruled_to_strike(edition, toughness):
    duel = Duel(edition, edges="Champion")
    assert duel.stats("Ana").toughness == 5
    assert Stats(duel["Ana"], duel.table, lambda figure, bonus: True).toughness == toughness


@pytest.mark.parametrize(
    ("edition", "build", "size", "extra"),
    [("swade", "Small", 2, True), ("swade", "Brawny", 3, False), ("explorer", "Small", 2, False)],
)
def test_giant_killer_counts_the_size_that_an_edge_gives(edition, build, size, extra):
    duel = Duel(edition, edges=f"Giant Killer, {build}")
    duel.foe("Ogre", size=size, toughness=12)
    duel.do(Attack("Ogre"), "6 2 1 1" + " 3" * extra)
    assert duel.damage == [2 + 3 * extra]
