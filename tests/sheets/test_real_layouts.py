"""Other ways in which real stat blocks show the faults of the r-samples."""

import pytest

from bot.render.views.sheets import show_reading
from bot.rules.basics.sheet import Note, Sheet
from bot.sheets import read_text, summary
from bot.sheets.reading import Unread
from bot.sheets.stat_blocks.accounts import audit
from bot.sheets.stat_blocks.sections import Section

ATTRIBUTES = "Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8"
HEAD = f"Beast\n{ATTRIBUTES}\nSkills: Fighting d6\nPace: 6; Parry: 5; Toughness: 8 (2)"
STAMP = "47\nPat Example (Order #1234567)"


def beast(rest):
    [reading] = read_text(f"{HEAD}\n{rest}")
    return reading


def with_ability(entry):
    return beast(f"Special Abilities:\n• {entry}")


@pytest.mark.parametrize(
    ("opening", "name", "wild_card"),
    [
        ("Bog Hag These crones live in mud. ", "Bog Hag", None),
        ("GIANT NEWT Found in wells, it eats frogs. ", "GIANT NEWT", None),
        ("Mire Hound Mire hounds hunt in packs ", "Mire Hound", None),
        ("Lord Ashby of Crake Ashby rules the fen. ", "Lord Ashby of Crake", None),
        ("Old Tom (WC) Nobody owns this cat. ", "Old Tom", True),
        ("18.6. Old Tom (WC)\n", "Old Tom", True),
        ("W Old Tom\n", "Old Tom", True),
        ("W\nOld Tom\n", "Old Tom", True),
        ("WOLD TOM\nOld Tom is a cat.\n", "OLD TOM", True),
        ("WOLF\nIt howls.\n", "WOLF", None),
        ("![](art/cat.png) Old Tom\n", "Old Tom", None),
        (f"Shaft Jay\nThey nest in mines.\n\n{STAMP}\nBestiary\n", "Shaft Jay", None),
        (f"The Almanac\n{STAMP}\n\nShaft Jay\nBirds.\n", "Shaft Jay", None),
        ("Shaft Jay\nThey nest in\n48 The Warden's Almanac\nmines.\n", "Shaft Jay", None),
    ],
)
def test_the_name_is_found(opening, name, wild_card):
    [reading] = read_text(opening + ATTRIBUTES)
    assert (reading.sheet.name, reading.sheet.wild_card, reading.unread) == (name, wild_card, ())


@pytest.mark.parametrize("name", ["SOld Tom", "† Old Tom", "Old Tom W"])
def test_what_may_be_an_emblem_is_queried(name):
    assert "emblem" in read_text(f"{name}\n{ATTRIBUTES}")[0].unread[0]


@pytest.mark.parametrize(
    "rest",
    [
        "Bite: Str+d4. Hardy: Tough. Size +2: Big.",
        "• Bite (Str+d4)\n• Hardy\n• Size +2",
        "Bite: Str+d4\nHardy: Tough.\nSize +2: Big.\nHabitat: Caves",
        "Special Abilities\nBite: Str+d4\nPowers: bolt, fear\nHardy\nSize +2",
        "Special Abilities\nBite: Str+d4\nTactics: Flees.\nHardy: Tough.\nSize +2: Big.",
        "Special Abilities —\nBite--Str+d4\nHardy -- it is tough\nSize +2 – big",
        f"Special Abilities:\n• Bite: Str+d4\n\n{STAMP}\nThe Almanac\n• Hardy\n• Size +2",
        "Abilities\n**Bite.** Str+d4.\n**Hardy.** Tough.\n**Size +2**\n\n"
        "![](n.png)\n*A newt at rest*",
        "== Special Abilities ==\n  * **Bite:** Str+d4\\\\\n  * Hardy\n  * Size +2\n{{tag>beast}}",
        "|Ability|Effect|\n|-|-|\n|Bite|Str+d4|\n|Hardy|Tough|\n|Size +2|Big|",
        "<h3>Special Abilities</h3><ul><li><b>Bite</b>: [[/r @str+d4]]</li>"
        "<li>@UUID[Item.a1]{Hardy}</li><li>Size +2</li></ul>",
    ],
)
def test_no_ability_is_lost(rest):
    reading = beast(rest)
    found = summary(reading.sheet)
    assert [name.split(" (")[0] for name in found["abilities"]] == ["Bite", "Hardy", "Size +2"]
    assert (found["weapons"], found["size"]) == ([{"name": "Bite", "damage": "Str+d4"}], 2)
    assert reading.unread == ()


@pytest.mark.parametrize(
    ("entry", "heavy", "warned"),
    [
        ("Armor +3: Thick. This is Heavy Armor, and only Heavy Weapons pierce it.", True, False),
        ("Armor +3: Scales (Heavy Armor).", True, False),
        ("Huge: Big as a barn, and its hide counts as heavy armor.", True, False),
        ("Gargantuan: Counts as having Heavy Armour and Heavy Weapons.", True, False),
        ("Gargantuan: Has Heavy Armor, +4 to be hit.", True, False),
        ("Gargantuan: It is not Heavy Armor, just fat.", False, False),
        ("Gargantuan: Despite its size it doesn't have Heavy Armor.", False, False),
        ("Armor +4: Heavy armor plates.", False, False),
        ("Acid: It eats through Heavy Armor.", False, False),
        ("Heavy Armor: No.", False, False),
        ("Shell: When withdrawn it has Heavy Armor.", False, True),
        ("Armor +4: Heavy Armor against arrows only.", False, True),
        ("Armor +4: Heavy Armor, but only from the front.", False, True),
        ("Heavy Armor: Only on its front.", True, True),
    ],
)
def test_heavy_armor_is_applied_only_where_it_is_plain(entry, heavy, warned):
    reading = with_ability(entry)
    assert (reading.sheet.heavy_armor, bool(reading.unread)) == (heavy, warned)


@pytest.mark.parametrize(
    ("entry", "damage", "heavy"),
    [
        ("Maul: The beast attacks for Str+d6 damage, AP 2.", "Str+d6", False),
        ("Breath: Everyone in a Cone Template must dodge or suffer 2d10 damage.", "2d10", False),
        ("Stomp: Its damage is Str+d10.", "Str+d10", False),
        ("Bite: Str+d6. This is treated as a Heavy Weapon.", "Str+d6", True),
        ("Ram: Str+d8, not a Heavy Weapon.", "Str+d8", False),
        ("Aura: Anyone adjacent suffers 2d6 damage each round.", None, False),
        ("Charge: Adds +1d6 damage after a run.", None, False),
        ("Burst: When slain, it explodes for 3d6 damage.", None, False),
        ("Sun Shy: Gloom eels suffer 2d6 damage in daylight.", None, False),
        ("Weakness (Water): 2d6 damage from a bucket.", None, False),
        ("Fleet-Footed: d10", None, False),
    ],
)
def test_an_attack_in_prose_is_a_weapon_and_other_damage_is_not(entry, damage, heavy):
    reading = with_ability(entry)
    found = [(str(weapon.damage), weapon.heavy) for weapon in reading.sheet.weapons]
    assert (found, reading.unread) == ([(damage, heavy)] if damage else [], ())


@pytest.mark.parametrize("gap", ["\n", f"\n\n{STAMP}\n\nThe Almanac\n", "\n\n47\n\n"])
def test_a_page_number_is_not_taken_for_a_statistic(gap):
    [reading] = read_text(f"Beast\n{ATTRIBUTES}\nToughness:{gap}8\nEdges: Quick")
    assert (reading.sheet.toughness, reading.unread) == (8, ())


def test_gear_in_sentences_gives_its_nouns():
    sheet = beast(
        "Gear: Armed with a rusty sword (Str+d6) and a short bow (12/24/48, 2d6); some have "
        "spears (Str+d6). Their chief wields a huge axe (Str+d10)."
    ).sheet
    assert [w.name for w in sheet.weapons] == ["rusty sword", "short bow", "spears", "huge axe"]


def test_a_label_inside_brackets_is_no_label():
    edges = ("Arcane Background (Miracles: sun)", "Knack (Special Abilities)", "Block")
    assert beast(f"Edges: {', '.join(edges)}").sheet.edges == edges


def test_the_reply_accounts_for_what_is_no_statistic():
    text = HEAD.replace("\n", "\nIt lurks.\n", 1) + "\nTreasure: 2d6 pearls"
    [reading] = read_text(text)
    assert reading.sheet.notes == (Note("Treasure", "2d6 pearls"),)
    assert show_reading(reading).split("\n")[-3:] == [
        "**Kept as notes:** Treasure",
        "-# Passed over, as no statistic: “It lurks.”",
        "Every other part was read.",
    ]


def test_the_reply_parts_what_is_applied_from_what_is_left():
    shown = show_reading(with_ability("Immunities: Fire and sleep.\n• Weakness (Salt): It flees."))
    assert "Immunities (fire)\n**Yours to apply:** Immunities (sleep), Weakness (Salt)" in shown


def test_whatever_a_step_drops_is_found_by_the_audit():
    unread = Unread()
    audit(
        [Section("gear", "Gear", "rope\nlance d8\nblue ribbon")],
        Sheet("Orc", gear=("rope",)),
        unread,
    )
    assert unread.notes == ("Gear: could not read “lance d8”.",)
    assert unread.passed_over == ("“blue ribbon”",)
