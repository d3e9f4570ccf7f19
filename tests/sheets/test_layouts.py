"""Stat blocks as they come from spreadsheets, wikis, cards and a GM's notes."""

import pytest

from bot.rules.basics.sheet import Note
from bot.sheets import read_text, summary

ATTRIBUTES = "Attributes: Agility d8, Smarts d4, Spirit d6, Strength d10, Vigor d8"
HEAD = f"Lurker\n{ATTRIBUTES}\nSkills: Fighting d8\nPace: 6; Parry: 6; Toughness: 8 (2)\n"
DICE = {"agility": "d8", "smarts": "d4", "spirit": "d6", "strength": "d10", "vigor": "d8"}
GRID = """Lurker
Agility|Smarts|Spirit|Strength|Vigor
d8|d4 (A)|d6|d10|d8
Pace|Parry|Toughness
6|6|8 (2)
Skills: Fighting d8
Special Abilities:
Claws: Str+d6
Hardy"""

LAYOUTS = {
    "spreadsheet cells": GRID.replace("|", "\t"),
    "columns out of a PDF": GRID.replace("|", "   "),
    "bars between cells only": GRID.replace("|", " | "),
    "shorthand": """Lurker
        Ag d8, Sm d4, Sp d6, St d10, Vi d8
        Fighting d8
        Pace 6, Parry 6, Tough 8 (2)
        Claws: Str+d6
        Hardy""",
    "a card": """LURKER\nATTRIBUTES\nAGILITY d8\nSMARTS d4\nSPIRIT d6\nSTRENGTH d10\nVIGOR d8
        SKILLS\nFIGHTING d8\nPACE 6 | PARRY 6 | TOUGHNESS 8 (2)
        SPECIAL ABILITIES\nClaws. Str+d6.\nHardy. A second Shaken does nothing.""",
    "wiki template": """{{Creature\n|name = Lurker\n|agility = d8\n|smarts = d4 (A)\n|spirit = d6
        |strength = d10\n|vigor = d8\n|skills = Fighting d8\n|pace = 6\n|parry = 6
        |toughness = 8 (2)\n|special_abilities =\n* Claws: Str+d6\n* Hardy\n}}""",
    "yaml": """name: Lurker\nattributes:\n  agility: d8\n  smarts: d4\n  spirit: d6
        strength: d10\n  vigor: d8\nskills:\n  fighting: d8\npace: 6\nparry: 6\ntoughness: 8 (2)
        special abilities:\n  - "Claws: Str+d6"\n  - "Hardy"\n""",
    "tabs for spaces": (HEAD + "Special Abilities:\n- Claws: Str+d6\n- Hardy").replace(" ", "\t"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_lurker(layout):
    [reading] = read_text(LAYOUTS[layout])
    found = summary(reading.sheet)
    assert found["name"].title() == "Lurker"
    assert (found["attributes"], found["skills"]) == (DICE, {"fighting": "d8"})
    assert [found[key] for key in ("pace", "parry", "toughness", "armor")] == [6, 6, 8, 2]
    assert found["abilities"] == ["Claws", "Hardy"]
    assert found["weapons"] == [{"name": "Claws", "damage": "Str+d6"}]
    assert reading.unread == ()


TABLE = "Weapon|Range|Damage|AP|Notes\nCutlass|—|Str+d6|—|\nLong Gun|5/10/20|2d6+1|2|Reload 2"


@pytest.mark.parametrize(
    "lines",
    [
        "Weapons:\nCutlass – Str+d6\nLong Gun – 5/10/20, 2d6+1, AP 2, Reload 2",
        "Weapons: Cutlass Str+d6\nLong Gun Range 5/10/20,\nDamage 2d6+1, AP 2, Reload 2",
        TABLE.replace("|", "\t"),
        TABLE.replace("|", " | "),
        "Weapons\n"
        + "\n".join(f"|{row}|" for row in TABLE.replace("\n", "\n-|-\n", 1).split("\n")),
    ],
)
def test_weapons_on_lines_of_their_own_keep_their_own_statistics(lines):
    [reading] = read_text(f"{HEAD}{lines}\nEdges: Quick")
    assert summary(reading.sheet)["weapons"] == [
        {"name": "Cutlass", "damage": "Str+d6"},
        {"name": "Long Gun", "damage": "2d6+1", "ap": 2, "range": "5/10/20"},
    ]
    assert (reading.sheet.edges, reading.unread) == (("Quick",), ())


def test_dice_under_a_strange_label_are_no_attack():
    [reading] = read_text(HEAD + "Number Appearing: 2d6")
    assert reading.sheet.weapons == ()
    assert reading.sheet.notes == (Note("Number Appearing", "2d6"),)


def test_a_wrapped_weapon_is_still_one_weapon():
    [reading] = read_text(HEAD + "Gear: Axe (Str+d8), Long\nBow (Range 15/30/60,\nDamage 2d6)")
    assert [weapon.name for weapon in reading.sheet.weapons] == ["Axe", "Long Bow"]


def test_dice_above_unrecognised_attributes_are_named():
    [reading] = read_text("Lurker\nDex d8, Wits d4\nPace: 6; Parry: 6; Toughness: 8")
    assert any("Dex d8" in note for note in reading.unread)


def test_names_that_differ_only_in_accents_or_spaces_do_not_replace_each_other():
    readings = read_text("\n".join(HEAD.replace("Lurker", n) for n in ("Sea Hag", "Séahag")))
    assert [reading.sheet.name for reading in readings] == ["Sea Hag", "Séahag (2)"]
