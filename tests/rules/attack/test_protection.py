import json

import pytest

from bot.rules.attack.attack import Attack
from bot.rules.basics.settings import Edition
from bot.rules.content.ruleset import ruleset
from bot.rules.damage.resolve import Damaged, Struck
from bot.rules.engine.stats import Stats
from bot.sheets import export, read_file, read_text, stat_block
from tests.rules.attack.duel import EDITIONS, PISTOL, SWORD, Duel

BOW = "Bow (12/24/48, 2d6)"
MAGNUM = "Magnum (12/24/48, 2d6, AP 2)"
SHIELD = "medium shield (+2 Parry, -2 Cover)"


def sheet_of(gear, numbers="", edition="swade", strength="d8"):
    text = (
        f"Guard Attributes: Agility d6, Smarts d4, Spirit d6, Strength {strength}, Vigor d8 "
        f"Skills: Fighting d6, Notice d6, Shooting d6 {numbers} Gear: {gear}"
    )
    return read_text(text, rules=ruleset(Edition(edition)))[0].sheet


def against(edition, weapon, gear, numbers=""):
    duel = Duel(edition, weapon)
    duel.add("Guard", sheet=sheet_of(gear, numbers, edition))
    return duel


def stats_of(duel, name="Guard"):
    return Stats(duel[name], duel.table)


def least_to_shake(duel, **options):
    duel.do(Attack("Guard", **options), "7 1 1 1" if "mod" in options else "5 1 1 1")
    defence = duel.told(Struck)[0].defence
    return next(damage for damage in range(30) if defence.against(damage, shaken=False).shakes)


@pytest.mark.parametrize(
    ("gear", "situation", "penalty"),
    [
        (SHIELD, "", -2),
        ("large shield", "", -4),
        ("buckler", "", 0),
        ("shield (+1 Parry, +2 Armor vs. ranged)", "", -2),
        (SHIELD, "medium cover", -4),
        (SHIELD, "past the shield", 0),
        (SHIELD, "adjacent", 0),
        ("medium shield (stowed)", "", 0),
    ],
)
def test_a_shield_is_cover_in_adventure_edition(gear, situation, penalty):
    duel = against("swade", PISTOL, gear, "Parry: 7")
    duel.do(Attack("Guard", situation=situation), "3 2")
    assert sum(duel.mods.values()) == penalty


@pytest.mark.parametrize(
    ("edition", "weapon", "gear", "least"),
    [
        ("explorer", BOW, "medium shield", 8),
        ("explorer", BOW, SHIELD, 8),
        ("explorer", MAGNUM, "medium shield", 6),
        ("explorer", BOW, "small shield", 6),
        ("swade", PISTOL, "Kevlar vest", 12),
        ("swade", MAGNUM, "Kevlar vest", 10),
        ("swade", BOW, "Kevlar vest", 8),
        ("swade", "Laser (12/24/48, 2d6)", "Kevlar vest", 8),
        ("explorer", MAGNUM, "Kevlar vest", 10),
        ("explorer", "Rifle (24/48/96, 2d8, AP 5)", "Kevlar (+4/+8)", 13),
        ("explorer", BOW, "Kevlar vest", 8),
    ],
)
def test_what_a_shot_must_beat(edition, weapon, gear, least):
    assert least_to_shake(against(edition, weapon, gear)) == least


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("gear", "numbers", "called", "least"),
    [
        ("Breastplate (+4, torso only)", "Toughness: 10 (4)", "leg", 6),
        ("Breastplate (+4)", "Toughness: 10 (4)", "guts", 10),
        ("Breastplate (+4), greaves (+2)", "Toughness: 10 (4)", "leg", 8),
        ("Mail (+3)", "Toughness: 9 (3)", "arm", 9),
        ("Mail (+3, all but the head)", "Toughness: 9 (3)", "head", 6),
        ("Mail (+2), helm (+3)", "Toughness: 8 (2)", "head", 9),
        ("Vest (+2)", "Toughness: 9 (3) Special Abilities: • Armor +1: Hide.", "leg", 7),
        ("Vest (+2)", "Toughness: 8 (2) Special Abilities: • Armor +2: Hide.", "leg", 8),
        ("Jerkin, helm (+3)", "Toughness: 7 (1)", "head", 9),
        ("Kevlar vest (+2)", "Toughness: 8 (2)", "arm", 6),
    ],
)
def test_a_called_shot_meets_the_armor_of_its_part(edition, gear, numbers, called, least):
    duel = against(edition, PISTOL, gear, numbers)
    assert least_to_shake(duel, called=called, mod=0 if called in ("arm", "leg") else 2) == least


@pytest.mark.parametrize(
    ("gear", "numbers", "strength", "parry"),
    [
        (SHIELD, "", "d8", 7),
        (SHIELD, "Parry: 7", "d8", 7),
        ("rapier, buckler", "", "d8", 7),
        ("great axe, buckler", "", "d10", 4),
        ("Glaive (Str+d8, Parry +1)", "", "d6", 5),
    ],
)
def test_gear_is_counted_in_parry_once(gear, numbers, strength, parry):
    duel = Duel("swade")
    duel.add("Guard", sheet=sheet_of(gear, numbers, strength=strength))
    assert stats_of(duel).parry == parry


@pytest.mark.parametrize(
    ("weapon", "printed", "number"),
    [
        (SWORD, 7, 7),
        ("Flail (Str+d6, ignores shields)", 7, 5),
        ("Flail (Str+d6, ignores shields)", 5, 5),
    ],
)
def test_a_flail_goes_round_a_shield(weapon, printed, number):
    duel = against("swade", weapon, f"mace, {SHIELD}", f"Parry: {printed}")
    duel.do(Attack("Guard"), "3 2")
    assert duel.results == [("Guard", 3, number, 0)]


@pytest.mark.parametrize(
    ("edition", "edges", "penalty"),
    [("explorer", "Brawny", -2), ("swade", "", -2), ("swade", "Soldier", -1)],
)
def test_a_weak_shooter_loses_one_for_each_step(edition, edges, penalty):
    rifle = "Rifle (24/48/96, 2d8, Min Str d8)"
    duel = Duel(edition, rifle, edges, traits="strength d4, shooting d8")
    duel.do(Attack("Orc"), "3 2")
    assert duel.mods == {"Min Str": penalty}


def test_a_weak_runner_with_a_snapfire_rifle_is_at_six_less():
    rifle = "Rifle (24/48/96, 2d8, Min Str d8, Snapfire)"
    duel = Duel("swade", rifle, traits="strength d4, shooting d8")
    duel.do(Attack("Orc", situation="running"), "3 2")
    assert sum(duel.mods.values()) == -6


@pytest.mark.parametrize(
    ("edition", "numbers", "penalty", "pace"),
    [
        ("swade", "", -3, 3),
        ("swade", "Pace: 3", -3, 3),
        ("swade", "Edges: Soldier", -1, 5),
        ("swade", "Hindrances: Obese", -5, 1),
        ("swade", "Toughness: 6", -1, 5),
        ("explorer", "", 0, 6),
    ],
)
def test_heavy_armor_slows_the_weak(edition, numbers, penalty, pace):
    gear = "Mace (Str+d6), Plate (+4, Min Str d10), shield (+3 Parry, Min Str d8)"
    duel = Duel(edition)
    duel.add("Guard", sheet=sheet_of(gear, numbers, edition, "d6"))
    duel.do(Attack("Orc", who="Guard"), "2")
    assert (duel.mods.get("Min Str (worn)", 0), stats_of(duel).pace) == (penalty, pace)


@pytest.mark.parametrize(("edition", "armor", "burden"), [("swade", 4, 1), ("explorer", 3, 0)])
def test_a_second_layer_adds_half_and_weighs_more(edition, armor, burden):
    stats = stats_of(against(edition, SWORD, "Mail (+3, Min Str d8), Leather (+2, Min Str d6)"))
    assert (stats.armor, stats.burden) == (armor, burden)


@pytest.mark.parametrize(("edges", "dice"), [("", (6, 6)), ("Brawny", (6, 8))])
def test_brawny_swings_a_heavier_weapon(edges, dice):
    duel = Duel("swade", "Maul (Str+d10)", edges, traits="strength d6, fighting d8")
    duel.do(Attack("Orc"), "7 1 1 1")
    assert duel.told(Damaged)[0].roll.plan.dice == dice


def test_what_is_worn_survives_export_and_editing():
    sheet = sheet_of("Kevlar vest, helmet (+3), large shield")
    for again in (read_file(export(sheet)), read_text(stat_block(sheet))):
        assert (again[0].sheet.worn, again[0].sheet.shield) == (sheet.worn, sheet.shield)
    assert [piece.name for piece in sheet.worn] == ["Kevlar vest", "helmet"]


def test_foundry_says_what_is_worn_and_where():
    def item(kind, name, status, **system):
        return {"type": kind, "name": name, "system": {"equipStatus": status, **system}}

    actor = {
        "type": "npc",
        "name": "Guard",
        "system": {
            "attributes": {"vigor": {"die": {"sides": 8}}},
            "details": {"autoCalcToughness": True},
        },
        "items": [
            item("armor", "Coat", 3, armor=3, minStr="d8", locations={"torso": True, "arms": True}),
            item("shield", "Large Shield", 1, parry=3, cover=-4),
            item("shield", "Medium Shield", 3, parry=2, cover=-2),
        ],
    }
    sheet = read_text(json.dumps(actor))[0].sheet
    (coat,) = sheet.worn
    assert (coat.parts, coat.counted, str(coat.min_strength)) == (("torso", "arms"), 3, "d8")
    assert (sheet.toughness, sheet.shield.cover) == (9, 2)
