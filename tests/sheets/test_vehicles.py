import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Medium, Vehicle
from bot.rules.content.ruleset import ruleset
from bot.sheets import export, read_file, read_text, stat_block
from bot.sheets.packs.starters import starter_like

VAN = "Van: Size 5 (Large), Handling -1, Top Speed 90 MPH, Toughness 12 (2), Crew 1+7, Cost $30K"
SCOUT = """Scout Car
A light car for looking ahead.
Acc/Top Speed: 10/36; Toughness: 16/14/12 (5/3/2); Crew: 2+2
Notes: Heavy Armor, Night Vision, air bags
Weapons: Autocannon (Range 50/100/200, Damage 2d12, RoF 3, AP 4, Heavy Weapon), Smoke launcher
"""


def numbers(sheet):
    return sheet.name, sheet.size, sheet.toughness, sheet.armor, sheet.vehicle


@pytest.mark.parametrize(
    "text",
    [
        VAN,
        "Van 5 (Large) −1 90 12 (2) 1+7 $30K",
        "Van\t5 (Large)\t–1\t90\t12(2)\t1 + 7\t$30,000",
        "Vehicle Size Handling Top Speed (MPH) Toughness Crew Cost\nVan 5 -1 90 12 (2) 1+7 $30K",
        "| Van | 5 (Large) | -1 | 90 | 12 (2) | 1+7 |",
        "**Van**\r\nSize: 5\r\nHandling: -1\r\nTop Speed: 90\r\nToughness: 12 (2)\r\nCrew: 1+7",
        "Van\nSize 5; Handling -1; Top Speed 145 km/h; Toughness 12 (2); Crew 1+7.",
        "Van\nSize 5; Handling -1; Top Speed 9 (90 MPH); Toughness 12 (2); Crew 1+7.",
    ],
)
def test_the_ways_in_which_a_vehicle_is_printed(text):
    (reading,) = read_text(text)
    assert numbers(reading.sheet) == ("Van", 5, 12, 2, Vehicle(90, -1, 1, 7))
    assert not reading.unread


def test_an_explorers_block_with_notes_and_weapons():
    (reading,) = read_text(SCOUT)
    sheet = reading.sheet
    assert numbers(sheet) == ("Scout Car", 4, 12, 2, Vehicle(108, 0, 2, 2, belts=True))
    assert (sheet.heavy_armor, sheet.gear) == (True, ("Night Vision",))
    assert [(each.name, each.ap, each.heavy) for each in sheet.weapons] == [("Autocannon", 4, True)]
    for word in ("No Size", "weakest side", "Smoke launcher"):
        assert any(word in note for note in reading.unread)


def test_several_in_one_paste():
    rows = "Race Boat 4 +2 110 9 (1) 1+1\nNotes: Sonar\nCourier Jet 6 0 1,200 12 (2) 1+3\n"
    sheets = [each.sheet for each in read_text(f"{SCOUT}\n{VAN}\n{rows}")]
    assert [(each.name, each.vehicle.mph, each.vehicle.medium, each.gear) for each in sheets] == [
        ("Scout Car", 108, Medium.LAND, ("Night Vision",)),
        ("Van", 90, Medium.LAND, ()),
        ("Race Boat", 110, Medium.WATER, ("Sonar",)),
        ("Courier Jet", 1200, Medium.AIR, ()),
    ]


def test_it_is_read_back_as_it_is_written():
    sheet = read_text(SCOUT + "Skill: Boating")[0].sheet
    assert sheet.vehicle.medium is Medium.WATER
    assert read_text(stat_block(sheet))[0].sheet == sheet
    assert read_file(export(sheet))[0].sheet == sheet


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Toughness 12 (2), ", "", "“Van” has no Toughness"),
        ("Top Speed 90 MPH, ", "", "“Van” has no Top Speed"),
        ("Top Speed 90 MPH", "Top Speed: fast", "“fast” as the Top Speed"),
        ("90 MPH", "0", "Top Speed must be from 1"),
        ("Handling -1", "Handling -9", "Handling must be from -4 to 4"),
        ("1+7", "1+lots", "“1.lots” as the Crew"),
        ("12 (2)", "2 (12)", "less than its armor"),
    ],
)
def test_a_bad_line_is_refused(old, new, cause):
    with pytest.raises(Refusal, match=cause):
        read_text(VAN.replace(old, new))


def test_too_many_are_refused():
    with pytest.raises(Refusal, match="more than 50"):
        read_text(f"{VAN}\n" * 51)


def test_a_creature_with_a_top_speed_is_still_a_creature():
    text = "Cheetah\nAttributes: Vigor d6\nPace: 12; Toughness: 5\nSpecial Abilities: Top Speed 70"
    assert read_text(text)[0].sheet.vehicle is None


@pytest.mark.parametrize(
    ("name", "size", "handling", "mph", "toughness", "medium"),
    [
        ("Carriage", 3, -2, 16, (6, 0), Medium.HARNESS),
        ("Motorcycle", 1, 1, 120, (8, 0), Medium.LAND),
        ("Sports car", 4, 2, 160, (10, 2), Medium.LAND),
        ("Speedboat", 4, 1, 90, (10, 1), Medium.WATER),
        ("Helicopter", 7, 0, 130, (12, 2), Medium.AIR),
        ("Galleon", 14, -2, 9, (20, 4), Medium.WATER),
        ("Tank", 8, -1, 30, (24, 8), Medium.LAND),
    ],
)
def test_the_starters(name, size, handling, mph, toughness, medium):
    sheet = starter_like(name, ruleset(Edition.SWADE))
    built = sheet.vehicle
    assert (sheet.size, built.handling, built.mph, built.medium) == (size, handling, mph, medium)
    assert (sheet.toughness, sheet.armor) == toughness


@pytest.mark.parametrize(
    ("name", "medium"),
    [
        ("Overland Stage", Medium.HARNESS),
        ("Stage Coach", Medium.HARNESS),
        ("Buckboard", Medium.HARNESS),
        ("Ox cart", Medium.HARNESS),
        ("Golf cart", Medium.LAND),
        ("Two-stage crawler", Medium.LAND),
    ],
)
def test_what_is_drawn_by_animals_is_known_by_its_name(name, medium):
    text = f"{name}: Size 3, Handling -1, Top Speed 16 MPH, Toughness 12 (2), Crew 1+8"
    assert read_text(text)[0].sheet.vehicle.medium is medium
