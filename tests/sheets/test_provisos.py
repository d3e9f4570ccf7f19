"""An ability's own words may narrow it or deny it, though they mostly restate its rule."""

import pytest

from bot.render.views.sheets import show_reading
from bot.rules.basics.settings import Edition, Settings
from bot.rules.basics.sheet import Note
from bot.rules.content.prose.defences import resistance_of
from bot.rules.engine.stats import Stats
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.sheets import read_text, stat_block
from tests.sheets.test_real_layouts import ATTRIBUTES, beast, with_ability


def features(reading):
    figure = Figure(0, "Beast", reading.sheet, 0)
    return [each.name for each in Stats(figure, Table(Settings(Edition.SWADE))).features]


def yours(reading):
    return show_reading(reading, Edition.SWADE).partition("**Yours to apply:** ")[2].split("\n")[0]


@pytest.mark.parametrize(
    "entry",
    [
        "Undead: +2 when recovering from being Shaken; does not breathe; immune to poison.",
        "Fearless: It never makes Fear checks, though it can be Taunted.",
        "Hardy: If it is already Shaken, another Shaken result does not cause a Wound.",
        "Hardy: A second Shaken result while it is Shaken does nothing.",
        "Resilient: It can take one Wound before it is Incapacitated.",
        "Unstoppable: Takes only one Wound from a blow, unless the attacker holds a Joker.",
        "Fast Regeneration: If its roll succeeds it heals. In a few minutes lost limbs grow back.",
        "Slow Regeneration: Makes a natural Healing roll once per day.",
        "Construct: Wounds are mended with Repair, not Healing.",
        "Heavy Armor: Only Heavy Weapons can harm it.",
        "Dodge: Ranged attacks are at -1 unless it is surprised.",
        "Quick: If dealt a 5 or lower, it draws again until it has better.",
        "Berserk: When wounded it makes a Smarts roll. While berserk its Parry is 2 lower.",
        "Size 2: Nine feet tall when upright, and only a little lighter than a horse.",
        "Armor +2: Scraps of mail from a lost age.",
    ],
)
def test_the_usual_text_is_applied_without_a_word(entry):
    reading = with_ability(entry)
    assert (yours(reading), reading.unread) == ("", ())
    assert "The bot applies" in show_reading(reading, Edition.SWADE)


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ("Hardy: only while airborne.", "Hardy (only while airborne)"),
        ("Hardy: In summer.", "Hardy (in summer)"),
        ("Hardy: The bull has this; cows do not.", "Hardy (cows do not)"),
        ("Fearless: Only while its master lives.", "Fearless (only while its master lives)"),
        ("Fearless: When wound up.", "Fearless (when wound up)"),
        ("Resilient: Pack leaders only.", "Resilient (pack leaders only)"),
        ("Unstoppable: Does not apply against iron.", "Unstoppable (does not apply against iron)"),
        ("Elemental: Made of glass, but it has vital organs.", "Elemental (it has vital organs)"),
        ("Armor +4: Front only; its back has no armor.", "(front only; its back has no armor)"),
        ("Armor +2: Shells cover her back but not her belly.", "Armor +2 (not her belly)"),
        ("Size 6: Half that in winter.", "Size 6 (half that in winter)"),
        ("Weakness (Fire): Takes +4 damage from fire, but only when dry.", "(only when dry)"),
        ("Weakness (Fire): Takes +4 damage from fire when dry.", "from fire when dry)"),
        ("Fast Regeneration: Does not work in daylight.", "(does not work in daylight)"),
        ("Fast Regeneration: Except for Wounds from fire or jade.", "from fire or jade)"),
        ("Slow Regeneration: Fire damage is never healed.", "(fire damage is never healed)"),
    ],
)
def test_a_condition_or_exception_is_named(entry, named):
    reading = with_ability(entry)
    assert yours(reading).endswith(named)
    assert "The bot applies" in show_reading(reading, Edition.SWADE)
    assert not reading.unread


@pytest.mark.parametrize(
    "edge", ["Quick (lost if wounded)", "Quick: lost if wounded", "Quick (with a pistol)"]
)
def test_a_condition_on_an_edge_is_named(edge):
    reading = beast(f"Edges: {edge}")
    assert features(reading) == ["Quick"]
    assert yours(reading) == f"Quick ({edge[7:].rstrip(')')})"


@pytest.mark.parametrize(
    "entry",
    [
        "Undead: Despite appearances, it is not undead, and gains none of those benefits.",
        "Undead: These wretches are still alive, whatever the villagers say.",
        "Construct: It only looks like one; a man sits inside.",
        "Hardy: Ghouls aren't really hardy.",
        "Fearless (No): They bolt at a shout.",
        "Heavy Armor: It does not have Heavy Armor.",
    ],
)
def test_a_denied_ability_is_named_and_not_applied(entry):
    reading = with_ability(entry)
    assert (features(reading), reading.sheet.heavy_armor) == ([], False)
    assert not resistance_of(reading.sheet).ignores(["poison"])
    assert yours(reading).startswith(entry[:5])


@pytest.mark.parametrize(
    ("text", "stoppers"),
    [
        ("Except for wounds caused by fire.", {"fire"}),
        ("It rolls even while Incapacitated, unless hurt by fire or acid.", {"fire", "acid"}),
    ],
)
def test_a_certain_exception_stops_regeneration(text, stoppers):
    reading = with_ability(f"Regeneration (Fast): {text}")
    assert resistance_of(reading.sheet).unhealed == stoppers
    assert f"stopped by {' or '.join(sorted(stoppers))}" in show_reading(reading)
    assert yours(reading) == ""


def test_where_it_regenerates_is_neither_a_weakness_nor_a_speed():
    reading = with_ability("Regeneration: Only in water, and never in daylight.")
    assert features(reading) == ["Fast Regeneration"]
    assert not resistance_of(reading.sheet).unhealed


@pytest.mark.parametrize(
    ("rest", "kept"),
    [
        (", Swim 6", "Swim 6"),
        (" (10 swimming)", "10 swimming"),
        ("/12 flying", "12 flying"),
        (" (d10), burrow 2", "burrow 2"),
        (" (Flight 12, Climb 2)", "Flight 12, Climb 2"),
    ],
)
def test_another_pace_is_kept_as_a_note(rest, kept):
    [reading] = read_text(f"Toad\n{ATTRIBUTES}\nPace: 4{rest}; Parry: 5; Toughness: 7")
    sheet = reading.sheet
    assert (sheet.pace, sheet.notes, reading.unread) == (4, (Note("Also Moves", kept),), ())
    assert read_text(stat_block(sheet))[0].sheet == sheet
