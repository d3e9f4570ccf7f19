"""One sample for each kind of fault that real stat blocks showed, with how its creature behaves."""

import json
from pathlib import Path

import pytest

from bot.render.views.sheets import show_reading
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import Struck
from bot.sheets import export, read_file, read_text, stat_block, summary
from tests.rules.tabletop import Tabletop

SAMPLES = Path(__file__).parent / "samples"
INPUTS = sorted(p for p in SAMPLES.glob("r[0-9]*") if ".expected" not in p.name)
KINDS = ("magic", "fire", "silver", "poison")
each = pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)


def expected_of(path):
    return json.loads(path.with_suffix(".expected.json").read_bytes())


def test_all_eighteen_are_here():
    assert len(INPUTS) == 18


@each
def test_a_sample_gives_its_expected_values(path):
    [reading] = read_file(path.read_bytes())
    expected = expected_of(path)
    warned = expected.pop("rules", {}).get("warned", False)
    found = summary(reading.sheet)
    assert {key: found.get(key) for key in expected} == expected
    assert ("Not read, or worth a check" in show_reading(reading)) == warned, reading.unread


@each
def test_a_sample_survives_an_export_and_a_stat_block(path):
    sheet = read_file(path.read_bytes())[0].sheet
    assert read_file(export(sheet))[0].sheet == sheet
    assert read_text(stat_block(sheet))[0].sheet == sheet


def wounded(sheet, **blow):
    top = Tabletop()
    top.add(sheet.name, sheet=sheet)
    top.do(DealDamage(sheet.name, "200", **blow))
    return top.told(Struck)[0].impact.wounds > 0


@each
def test_a_sample_is_harmed_as_expected(path):
    sheet, rules = read_file(path.read_bytes())[0].sheet, expected_of(path).get("rules", {})
    heavy = rules.get("heavy_armor", False)
    harmful = set(rules.get("harmed_by", KINDS)) - set(rules.get("immune_to", ()))
    assert wounded(sheet) == (not (heavy or rules.get("invulnerable")))
    if "harmed_by" in rules or "immune_to" in rules or heavy:
        assert {kind for kind in KINDS if wounded(sheet, kind=kind, heavy=heavy)} == harmful
