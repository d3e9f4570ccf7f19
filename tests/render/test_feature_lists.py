"""How a sheet sorts its features, and how many of the common ones are left to the GM.

`feature-counts.tsv` says how often each name was used in a collection of stat blocks.
"""

import csv
from collections import Counter
from pathlib import Path

import pytest

from bot.render.views.feature_lists import feature_lists
from bot.render.views.sheets import show_sheet
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Ability, Sheet
from bot.rules.content.features import Kind
from bot.rules.content.packs import read_pack
from bot.rules.content.ruleset import ruleset

COUNTS = Path(__file__).with_name("feature-counts.tsv")


def uses():
    with COUNTS.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [row for row in rows if row["kind"] != "power" and row["name"] not in ("Size", "Armor")]


def left_to_the_gm(edition):
    """The uses of each name that, given alone, is in no list but the last."""
    left = Counter()
    for row in uses():
        name = row["name"]
        listed = {"abilities": (Ability(name),)} if row["kind"] == "ability" else {"edges": (name,)}
        lists = feature_lists(Sheet("Ana", **listed), ruleset(edition))
        if lists.pop(Kind.YOURS) and not any(lists.values()):
            left[name] += int(row["uses"])
    return left


@pytest.mark.parametrize("edition", Edition)
def test_under_15_percent_of_all_uses_are_left_to_the_gm(edition):
    total = sum(int(row["uses"]) for row in uses())
    assert left_to_the_gm(edition).total() / total < 0.15


def test_a_sheet_has_four_lists():
    edges = ("Alertness", "McGyver", "Charismatic", "Rich", "Owl Friend", "Scholar")
    sheet = Sheet("Ana", edges=edges, hindrances=("Outsider", "Vow (Major)", "Habit (Major)"))
    assert show_sheet(sheet, Edition.SWADE)[-4:] == [
        "**The bot applies (Adventure Edition):** Alertness, McGyver, Habit (Major)",
        "**Offered at the roll:** Charismatic, Outsider",
        "**No numbers:** Rich, Vow (Major)",
        "**Yours to apply:** McGyver (keeping track of the device), Owl Friend, Scholar",
    ]


def test_a_tables_own_edge_is_applied_there():
    pack = read_pack('name = "P"\nedge = [{ name = "Owl Friend", bonus = [{ on = "notice" }] }]')
    shown = show_sheet(Sheet("Ana", edges=("Owl Friend",)), Edition.SWADE, (pack,))
    assert shown[-1] == "**The bot applies (Adventure Edition):** Owl Friend"


@pytest.mark.parametrize(
    ("text", "kind"), [("Pace 8.", Kind.STORY), ("It has +2 to Stealth in water.", Kind.YOURS)]
)
def test_an_ability_whose_own_words_give_numbers_is_not_said_to_have_none(text, kind):
    lists = feature_lists(
        Sheet("Eel", abilities=(Ability("Aquatic", text),)), ruleset(Edition.SWADE)
    )
    assert lists[kind] == ["Aquatic"]
