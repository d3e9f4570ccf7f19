"""A sheet's own names and costs for its powers, however they are written."""

import json
from pathlib import Path

import pytest

from bot.render.views.sheets import show_sheet
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Sheet
from bot.rules.content.damage_kinds import kinds_in
from bot.rules.content.ruleset import ruleset
from bot.rules.powers.repertoire import listed_powers, power_on
from bot.sheets import read_file, read_text, stat_block

SAMPLE = Path(__file__).parent / "samples" / "16_savagedus_caster.json"
RULES = ruleset(Edition.SWADE)


def mage(powers):
    return read_text(f"Mira\nAttributes: Smarts d8\nPowers: {powers}\nPower Points: 10")[0].sheet


def cast_as(sheet: Sheet):
    rules = [power_on(RULES, sheet, each.name) for each in listed_powers(RULES, sheet)]
    return [(each.name, each.like, each.cost) for each in rules]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("bolt (fire)", [("Bolt (fire)", "Bolt", 1)]),
        ("Bolt (ice, 2 PP), smite (3 PP)", [("Bolt (ice)", "Bolt", 2), ("Smite", "Smite", 3)]),
        ("Fire Dart (as bolt, cost 2)", [("Fire Dart (as bolt)", "Bolt", 2)]),
        ("Bolt (light)", [("Bolt (light)", "Bolt", 1)]),
        ("Armour", [("Protection", "Protection", 1)]),
        (
            "boost/lower trait (cost 2)",
            [("Boost Trait", "Boost Trait", 2), ("Lower Trait", "Lower Trait", 2)],
        ),
        ("Thornwall", [("Thornwall", "", None)]),
        ("Fire and Brimstone", [("Fire and Brimstone", "", None)]),
    ],
)
def test_a_stat_block_keeps_its_own_name_and_cost(written, expected):
    sheet = mage(written)
    assert cast_as(sheet) == expected
    assert read_text(stat_block(sheet))[0].sheet.powers == sheet.powers


def test_a_renamed_power_of_an_export_is_still_the_books():
    power = {
        "name": "Bolt",
        "customName": "Ember",
        "bookPowerName": "Bolt",
        "trappings": "A dart of flame",
        "powerPoints": "2",
        "damage": "2d6",
    }
    export = json.loads(SAMPLE.read_text(encoding="utf-8"))
    export["abs"][0]["powers"] = [power]
    sheet = read_file(json.dumps(export).encode())[0].sheet
    assert cast_as(sheet) == [("Ember (Bolt, fire)", "Bolt", 2)]
    assert kinds_in(sheet.powers[0].name) == ("fire",)


def test_a_sheet_says_which_powers_the_bot_does_not_know():
    shown = "\n".join(show_sheet(mage("Bolt, Thornwall, Hex (cost 2)"), Edition.SWADE))
    assert "asked for once: Thornwall." in shown and "yours to apply: Hex." in shown


@pytest.mark.parametrize(
    ("swid", "like"), [("boost-trait", "Boost Trait"), ("bolt", "Bolt"), ("new-power", "")]
)
def test_a_power_renamed_in_foundry_is_known_by_its_id(swid, like):
    export = json.loads(SAMPLE.with_name("18_foundry_system_layout.json").read_text("utf-8"))
    (power,) = (each for each in export["items"] if each["type"] == "power")
    power["name"] = "Ember"
    power["system"] |= {"swid": swid, "pp": 4}
    ((name, *known),) = cast_as(read_file(json.dumps(export).encode())[0].sheet)
    assert name.startswith("Ember") and known == [like, 4]
