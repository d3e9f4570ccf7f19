import json

import pytest
from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Ability, Damage, Die, Power, Sheet, Weapon
from bot.sheets import MAX_BYTES, check, export, read_file, read_text
from bot.sheets.reading import tokens

ORC = Sheet("Orc", toughness=8)
BLOCK = "Orc\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8\n"
AXE = Weapon("Axe", Damage((6,)))


def test_a_file_may_fill_the_size_limit_but_not_pass_it():
    full = export(ORC).ljust(MAX_BYTES)
    assert read_file(full)[0].sheet == ORC
    with pytest.raises(Refusal, match="2 MB"):
        read_file(full + b" ")


@pytest.mark.parametrize("one", [BLOCK + "\n", export(ORC).decode()], ids=["text", "json"])
def test_fifty_sheets_can_come_at_once(one):
    assert len(read_text(one * 50)) == 50
    with pytest.raises(Refusal, match="50 sheets"):
        read_text(one * 51)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BLOCK + "a" * 100_000, "100,000 characters"),
        (BLOCK + "\ufdfa" * 6_000, "100,000 characters"),
        (BLOCK + "a\n" * 4_000, "4,000 lines"),
        (BLOCK + "Edges: " + "Quick, " * 201, "201 Edges"),
        ('{"a":' * 100_000, "nested"),
        ('{"a": ' + "9" * 5_000 + "}", "number"),
        (json.dumps({"a": [{}] * 15_000}), "15,000 objects"),
    ],
    ids=range(7),
)
def test_too_much_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_text(text)


def test_a_flood_of_faults_gives_twenty_notes():
    [reading] = read_text(BLOCK + "Skills: " + ", ".join(f"s{n}" for n in range(100)))
    assert len(reading.unread) == 20
    assert reading.unread[-1].startswith("81 more")


def test_long_prose_is_cut_and_named():
    [reading] = read_text(BLOCK + "Special Abilities:\n• Tale: " + "x" * 3_000)
    assert reading.sheet.abilities == (Ability("Tale", "x" * 2_000),)
    assert "cut to 2,000" in reading.unread[0]


def test_too_long_a_given_name_is_refused():
    with pytest.raises(Refusal, match="60 characters"):
        read_text(BLOCK, "x" * 61)


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"PK\x03\x04", "Word"),
        (b"\x89PNG", "picture"),
        (b"ELF\0\1\2" * 9, "not text"),
    ],
)
def test_a_file_that_is_not_text_is_refused_by_kind(data, kind):
    with pytest.raises(Refusal, match=kind):
        read_file(data)


@pytest.mark.parametrize(
    "fields",
    [
        {"name": " "},
        {"name": "Orc\nChief"},
        {"attributes": {"luck": Die(6)}},
        {"skills": {"Fighting": Die(6)}},
        {"skills": {"fighting": Die(20)}},
        {"skills": {"fighting": Die(6, 100)}},
        {"pace": -1},
        {"toughness": 1_000},
        {"armor": 9},
        {"size": 100},
        {"bennies": 100},
        {"gear": ("Rope",) * 201},
        {"gear": ("x" * 2_000,) * 31},
        {"edges": ("x" * 201,)},
        {"abilities": (Ability("Tale", "x" * 2_001),)},
        {"weapons": (replace(AXE, range=(1, 2)),)},
        {"weapons": (replace(AXE, rof=21),)},
        {"weapons": (replace(AXE, damage=Damage((1,))),)},
        {"powers": (Power("Bolt", damage=Damage((6,) * 51)),)},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_a_sheet_past_a_limit_is_refused(fields):
    check(replace(ORC, weapons=(AXE,)))
    with pytest.raises(Refusal):
        check(replace(ORC, **fields))


def test_a_long_run_of_digits_is_not_searched_again_from_each_of_them():
    # Tried from each digit in turn, this would take hours.
    assert tokens("7" * 2_000_000 + "d d6 12") == {"d6", "12"}
