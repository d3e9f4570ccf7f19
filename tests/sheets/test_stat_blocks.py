"""Stat blocks in layouts that the samples do not have."""

import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Ability, Damage, Die, Handling, Power, Tag, Weapon
from bot.rules.basics.templates import Template
from bot.sheets import read_text

ATTRIBUTES = "Attributes: Agility d8, Smarts d4, Spirit d6, Strength d10, Vigor d8"
NUMBERS = "Pace: 6; Parry: 5; Toughness: 7 (1)"
DICE = {"agility": Die(8), "smarts": Die(4), "spirit": Die(6), "strength": Die(10), "vigor": Die(8)}


def orc(*lines):
    [reading] = read_text("\n".join(["Orc", ATTRIBUTES, *lines]))
    return reading


def names(text, name=None):
    return [reading.sheet.name for reading in read_text(text, name)]


LAYOUTS = {
    "no labels": """Orc
        Agility d8, Smarts d4(A), Spirit d6, Strength d10, Vigor d8
        Fighting d6
        Pace 6, Parry 5, Toughness 7 (1)
        Edges: Quick, Level Headed
        Special Abilities: Hardy, Size +1""",
    "a line each": """Name: Orc
        Agi: d8\nSma: d4\nSpi: d6\nStr: d10\nVig: d8
        Skills\nFighting: d6
        Pace: 6\nParry: 5\nToughness: 7(1)
        Edges\nQuick\nLevel Headed
        Special Abilities\nHardy\nSize +1""",
    "tables": """# Orc
        | Agility | Smarts | Spirit | Strength | Vigor |
        |---|---|---|---|---|
        | d8 | d4 | d6 | d10 | d8 |

        | Pace | Parry | Toughness |
        |---|---|---|
        | 6 | 5 | 7 (1) |
        ### Skills
        - Fighting d6
        ### Edges
        - **Quick:** Draws a low card again.
        - Level Headed
        ### Special Abilities
        - **Hardy** – Shrugs it off.
        - *Size +1*""",
    "html": f"""<h2>Orc</h2><p>{ATTRIBUTES}</p><p><b>Skills:</b> Fighting&nbsp;d6<br>{NUMBERS}</p>
        <p>Edges: Quick, Level Headed</p><h3>Special Abilities</h3>
        <ul><li>Hardy</li><li>Size +1</li></ul>""",
    "code fence, numbers first": f"""```\nOrc\n{NUMBERS}\n{ATTRIBUTES}\nEdges: Quick; Level Headed
        Special Abilities:\n\uf0b7 Hardy\n\uf0b7 Size +1\nSkills: Fighting d6\n```""",
    "one line, dashes": f"Orc {ATTRIBUTES} Skills: Fighting d6 {NUMBERS} Special Abilities: "
    "- Hardy - Size +1: Big. Edges: Quick, Level Headed",
    "one line, bare": f"Orc {ATTRIBUTES} Skills: Fighting d6 {NUMBERS} Edges: Quick, Level Headed "
    "Special Abilities Hardy Size +1: Big.",
    "terminal colours": f"Orc\n{ATTRIBUTES}\n\x1b[32mSkills: Fighting d6\x1b[0m\n{NUMBERS}\n"
    "Edges: Quick, Level\nHeaded Special\nAbilities: ● Hardy ● Size +1",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_orc(layout):
    [reading] = read_text(LAYOUTS[layout])
    sheet = reading.sheet
    assert (sheet.name, sheet.attributes, sheet.skills) == ("Orc", DICE, {"fighting": Die(6)})
    assert (sheet.pace, sheet.parry, sheet.toughness, sheet.armor, sheet.size) == (6, 5, 7, 1, 1)
    assert sheet.edges == ("Quick", "Level Headed")
    assert [ability.name for ability in sheet.abilities] == ["Hardy", "Size +1"]
    assert reading.unread == ()


@pytest.mark.parametrize(
    ("heading", "wild_card"),
    [
        ("Orc", None),
        ("Orc (WC)", True),
        ("[Wild Card] Orc", True),
        ("Orc - Wild Card", True),
        ("Wild Card: Orc", True),
        ("Wild Card\nOrc", True),
        ("Orc\nWild Card", True),
        ("★ Orc", True),
        ("Orc (Extra)", False),
    ],
)
def test_a_mark_is_read_and_is_no_part_of_the_name(heading, wild_card):
    first, second = read_text(f"Rat\n{ATTRIBUTES}\n\n{heading}\n{ATTRIBUTES}")
    assert (second.sheet.name, second.sheet.wild_card) == ("Orc", wild_card)
    assert first.sheet.wild_card is None


def test_blocks_with_no_gap_keep_their_own_last_lines():
    orc, rat = read_text(
        f"Orc\n{ATTRIBUTES}\nEdges: Level\nHeaded\nRat\nSmall and sly\n{ATTRIBUTES}"
    )
    assert (orc.sheet.edges, rat.sheet.name) == (("Level Headed",), "Rat")


def test_several_blocks_on_one_line_are_parted():
    text = (
        f"Orc {ATTRIBUTES} Gear: Axe (Str+d8). Rat (WC) {ATTRIBUTES} {NUMBERS} Troll {ATTRIBUTES}"
    )
    assert names(text) == ["Orc", "Rat", "Troll"]


def test_a_name_in_capitals_may_be_wrapped():
    assert names(f"THE WIDOW OF\nSALT LANE\nShe drifts.\n{ATTRIBUTES}") == [
        "THE WIDOW OF SALT LANE"
    ]


def test_a_name_is_not_guessed_out_of_a_description():
    [reading] = read_text(f"Orc Big and mean, they live in the hills. {ATTRIBUTES}")
    assert reading.sheet.name == "Unnamed"
    assert "No name" in reading.unread[0]


def test_a_given_name_renames_one_block_and_fills_a_gap_among_several():
    assert names(f"Orc\n{ATTRIBUTES}", "Grub") == ["Grub"]
    assert names(f"{ATTRIBUTES}\n\nOrc\n{ATTRIBUTES}", "Grub") == ["Grub", "Orc"]


def test_blocks_of_one_name_do_not_replace_each_other():
    assert names(f"Orc\n{ATTRIBUTES}\n\nORC\n{ATTRIBUTES}") == ["Orc", "ORC (2)"]


def test_numbers_that_are_not_printed_are_not_made_up():
    sheet = orc("Skills: Fighting d8").sheet
    assert (sheet.pace, sheet.parry, sheet.toughness) == (None, None, None)


def test_the_pace_line_holds_charisma_the_run_die_and_heavy_armor():
    sheet = orc("Charisma: –2; Pace: 8 (d10); Parry: 7 (1); Toughness: 14 (6 Heavy)").sheet
    assert (sheet.charisma, sheet.pace, sheet.run_die, sheet.parry) == (-2, 8, Die(10), 7)
    assert (sheet.toughness, sheet.armor, sheet.heavy_armor) == (14, 6, True)


@pytest.mark.parametrize(
    ("lines", "armor"),
    [
        (["Toughness: 10", "Special Abilities:", "• Armor +4: Scales."], 4),
        (["Toughness: 8", "Gear: mail (+2), pot helm (+3)"], 2),
        (["Toughness: 6", "Gear: mail (+2)"], 0),
        (["Toughness: 9 (1)", "Gear: mail (+2)"], 1),
    ],
)
def test_armor_is_a_share_of_the_printed_toughness(lines, armor):
    assert orc(*lines).sheet.armor == armor


def test_labels_inside_names_and_abilities_open_no_section():
    sheet = orc(
        NUMBERS,
        "Edges: Arcane Background: Magic, Trademark Weapon: Axe, New\nPowers\n, Power Points",
        "Gear: staff (Str+d4,\nParry: +1)",
        "Special Abilities:\nFlight: Pace: 24\nArmor: +1 hide",
    ).sheet
    assert sheet.edges == (
        "Arcane Background: Magic",
        "Trademark Weapon: Axe",
        "New Powers",
        "Power Points",
    )
    assert (sheet.pace, sheet.parry, sheet.weapons[0].notes) == (6, 5, "Parry: +1")
    assert sheet.abilities == (Ability("Flight", "Pace: 24"), Ability("Armor", "+1 hide"))


def test_a_ligature_split_by_a_space_is_joined():
    assert orc("Edges: Combat Reﬂ exes, Refl ection").sheet.edges == (
        "Combat Reflexes",
        "Reflection",
    )


def test_an_unclosed_bracket_does_not_swallow_the_list():
    sheet = orc("Hindrances: Quirk (minor, Hums (badly), Loyal", "Edges: Quick").sheet
    assert (sheet.hindrances, sheet.edges) == (("Quirk (minor, Hums (badly)", "Loyal"), ("Quick",))


def test_an_ability_keeps_its_wrapped_text():
    sheet = orc(
        "Special Abilities", "Invulnerability: Only hurt by", "Magic Weapons.", "Hardy"
    ).sheet
    assert sheet.abilities == (
        Ability("Invulnerability", "Only hurt by Magic Weapons."),
        Ability("Hardy"),
    )


def test_abilities_that_open_with_damage_are_natural_weapons():
    sheet = orc(
        "Special Abilities:",
        "• Claws: Str+d6 (AP 2). It has AP 4 in a long dive.",
        "• Tail (Str+d4, Reach 1)",
        "• Spit: Cone Template, 2d10 damage.",
        "• Regeneration: d6 rounds later it gets up.",
        "• Mighty: Strength rolls gain +2.",
    ).sheet
    assert sheet.weapons == (
        Weapon(
            "Claws",
            Damage((6,), 0, True),
            2,
            natural=True,
            notes="It has AP 4 in a long dive",
            handling=Handling((Tag.CLAWS,)),
        ),
        Weapon(
            "Tail", Damage((4,), 0, True), natural=True, notes="Reach 1", handling=Handling(reach=1)
        ),
        Weapon(
            "Spit",
            Damage((10, 10)),
            natural=True,
            notes="Cone Template",
            handling=Handling(template=Template.CONE),
        ),
    )


def test_only_gear_with_damage_is_a_weapon():
    sheet = orc(
        "Gear: sword, long (Str+d8) or spear (Str+d6 +1 Parry), pouch (2d6 coins), 2d6 gold,",
        "musket (10/20/40, Min Str d6, 2d8), shield (+1 Parry), potion of strength, $1,200",
    ).sheet
    assert [(weapon.name, str(weapon.damage), weapon.notes) for weapon in sheet.weapons] == [
        ("sword, long", "Str+d8", ""),
        ("spear", "Str+d6", "+1 Parry"),
        ("musket", "2d8", "Min Str d6"),
    ]
    assert sheet.gear == (
        "pouch (2d6 coins)",
        "2d6 gold",
        "shield (+1 Parry)",
        "potion of strength",
        "$1,200",
    )


@pytest.mark.parametrize(
    "lines",
    [
        "Powers: Bolt, fear. Power Points: 15",
        "Powers: Bolt, fear; 15 PP",
        "Powers (15 PP): Bolt, fear",
        "Special Abilities:\n• Magic: Power Points: 15; Powers: Bolt (Homebrew p4), fear",
        "Special Abilities:\n• Spells: She has 15 Power Points and knows Bolt, and fear.",
    ],
)
def test_powers_and_their_points_are_found(lines):
    sheet = orc("Skills: Faith d8", lines).sheet
    assert sheet.powers == (Power("Bolt"), Power("fear"))
    assert (sheet.power_points, sheet.arcane_skill) == (15, "faith")


def test_only_savaged_text_has_its_bonuses_counted():
    weapons = "Weapons: Unarmed (Range Melee, Damage Str)"
    [hero] = read_text(f"Ana\nNovice Female Human, Scout\n{ATTRIBUTES}\n{weapons}")
    assert (hero.sheet.bonuses_counted, hero.sheet.wild_card, hero.player_character) == (True,) * 3
    assert (orc().sheet.bonuses_counted, orc().player_character) == (False, None)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("Skills: Notice d7, Fighting d6", "Notice d7"),
        ("Skills: Guts, Fighting d6", "Guts"),
        ("Skills: Fighting d8 (+2 with swords)", "+2 with swords"),
        ("Skills: Notice d6, Notice d8", "d8"),
        ("Skills: Notice d6\nSkills: Taunt d8", "Taunt d8"),
        ("Parry: five", "five"),
        ("Toughness: 5 (9)", "(9)"),
        ("Pace: 6 (12 at night)", "12 at night"),
        ("Edqes: Quick", "Edqes"),
        ("Mood Today: Foul, Fighting d10", "Mood Today"),
        ("Edges: Quick\n\nChiefs have Fighting d10.", "Fighting d10"),
        ("Edges: Quick\n\nLevel Headed", "Level Headed"),
        ("Gear: long sword, rope, two pistols", "long sword, two pistols"),
        ("Gear: battle suit (+8, Heavy Armor)", "Heavy Armor"),
        ("Edges: Iron Sto\ufffdach", "Letters were lost"),
        ("Gear: net (3/6/12)", "net"),
        ("Gear: pick (Str+d6, AP 1 vs rigid armor)", "AP 1 vs rigid"),
        ("Gear: axe (Str+d8, knife (Str+d4)", "brackets"),
        ("Weapons: Lasso", "Lasso"),
        ("Special Abilities:\n• Breath: It does 2d10 damage, or 2d6 damage far off.", "Breath"),
        ("Special Abilities:\n• Size: Enormous", "Enormous"),
    ],
)
def test_a_part_that_is_not_read_is_named(line, named):
    [note] = orc(line).unread
    assert named in note


def test_a_missing_attribute_is_named():
    [reading] = read_text("Orc\nAttributes: Agility d6, Spirit d6, Strength d6, Vigor d6")
    assert "Smarts" in reading.unread[0]


@pytest.mark.parametrize(
    "text", ["", " \n", "Orcs have many skills.", "Ork\nAttribute: Verstand W4"]
)
def test_text_with_no_statistics_is_refused_with_an_example_that_works(text):
    with pytest.raises(Refusal) as refused:
        read_text(text)
    assert names(refused.value.hint.options["text"]) == ["Orc"]
