"""No row is called applied for nothing: each of its bonuses reaches a roll, a number or a rule."""

import re
from functools import cache
from pathlib import Path

import pytest

import bot.rules
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.basics.settings import Edition
from bot.rules.content.features import NAMED_TRAIT, Kind, Occasion
from bot.rules.content.hooks import Hook
from bot.rules.content.ruleset import ruleset
from bot.rules.engine.events import Checked
from bot.rules.rolls.bennies import starting_bennies
from tests.rules.tabletop import Tabletop

NUMBERS = {
    Hook.PARRY: "parry",
    Hook.TOUGHNESS: "toughness",
    Hook.SIZE: "toughness",
    Hook.ARMOR: "armor",
    Hook.PACE: "pace",
    Hook.RUN_DIE: "run_die",
    Hook.RUNNING: "run_die",
    Hook.CHARISMA: "charisma",
    Hook.HERO_WOUNDS: "wound_limit",
}


def bonuses(wanted):
    return [
        pytest.param(edition, row, bonus, id=f"{edition}-{row.name}-{bonus.on}")
        for edition in Edition
        for row in ruleset(edition).features
        for bonus in row.bonus
        if wanted(bonus)
    ]


def table(edition, listed, trait="fighting"):
    top = Tabletop(edition)
    top.hero("Ana", f"{trait} d8", edges=listed, weapon="Sword (Str+d6)")
    top.hero("Bo", f"{trait} d8", weapon="Sword (Str+d6)")
    return top


def total(top, who, trait):
    top.do(RollTrait(trait, who), "5 2")
    return top.told(Checked)[0].roll.total


@pytest.mark.parametrize(
    ("edition", "row", "bonus"), bonuses(lambda each: each.plain and each.on not in list(Hook))
)
def test_a_bonus_to_a_trait_changes_its_roll(edition, row, bonus):
    named = bonus.on == NAMED_TRAIT
    trait = "notice" if named else bonus.on.removesuffix(" die")
    top = table(edition, f"{row.name} (Notice)" if named else row.name, trait)
    if bonus.on.endswith(" die"):
        assert top.stats("Ana").die(trait) == top.stats("Bo").die(trait).stepped(bonus.amount)
    else:
        assert total(top, "Ana", trait) - total(top, "Bo", trait) == bonus.amount != 0


@pytest.mark.parametrize(
    ("edition", "row", "bonus"), bonuses(lambda each: each.plain and each.on in NUMBERS)
)
def test_a_bonus_to_a_number_changes_one_that_the_sheet_leaves_out(edition, row, bonus):
    top = table(edition, row.name)
    has, lacks = (getattr(top.stats(who), NUMBERS[bonus.on]) for who in ("Ana", "Bo"))
    assert has != lacks


@pytest.mark.parametrize(("edition", "row", "bonus"), bonuses(lambda each: each.on == Hook.BENNIES))
def test_a_bonus_to_bennies_changes_what_a_hero_starts_with(edition, row, bonus):
    top = table(edition, row.name)
    total(top, "Ana", "fighting")
    assert starting_bennies(top.play, top["Ana"]) == 3 + bonus.amount


@cache
def hooks_asked_for():
    """The hooks that some rule reads. What each then does is tested with that rule."""
    files = (path for path in Path(bot.rules.__file__).parent.rglob("*.py"))
    source = "".join(path.read_text("utf-8") for path in files if path.name != "hooks.py")
    return {Hook[name] for name in re.findall(r"\bHook\.([A-Z_]+)\b", source)}


@pytest.mark.parametrize(
    ("edition", "row", "bonus"), bonuses(lambda each: each.plain and each.on in list(Hook))
)
def test_a_bonus_to_a_hook_reaches_a_rule_that_asks_for_it(edition, row, bonus):
    top = table(edition, row.name)
    assert top.stats("Ana").has(bonus.on) and not top.stats("Bo").has(bonus.on)
    assert bonus.on in hooks_asked_for()


@pytest.mark.parametrize(("edition", "row", "bonus"), bonuses(lambda each: each.ask))
def test_what_the_bot_cannot_know_is_named_and_never_added(edition, row, bonus):
    top = table(edition, row.name)
    stats, occasion = top.stats("Ana"), Occasion(frozenset(bonus.needs), "Sword")
    named = top.unknowable("Ana", [bonus.on], occasion=occasion)
    assert (row.name, bonus.amount, bonus.ask) in named
    certain = (each for each in row.bonus if not each.ask and set(each.needs) <= occasion.holds)
    known = sum(each.amount for each in certain if each.on == bonus.on)
    assert sum(mod.amount for mod in stats.mods(bonus.on, occasion=occasion)) == known


@pytest.mark.parametrize("edition", Edition)
def test_a_row_with_no_numbers_has_none_and_every_name_finds_its_row(edition):
    rules = ruleset(edition)
    for row in rules.features:
        if row.kind in (Kind.STORY, Kind.YOURS):
            assert not (row.bonus or row.use or row.free_reroll), row.name
        assert rules.row_named(row.name) is row
