"""No row is called applied or offered for nothing: each part of it changes a result.

A scene is played at a table that has the row, and at one whose pack takes that part out of it.
"""

import pytest
from msgspec.structs import replace

from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.basics.settings import Edition
from bot.rules.content.features import NAMED_TRAIT, AttackEdge, Bonus, Feature, Kind, Occasion, When
from bot.rules.content.hooks import Hook
from bot.rules.content.packs import Pack
from bot.rules.content.ruleset import ruleset
from bot.rules.engine.bonuses import Unknowable
from bot.rules.engine.events import Checked
from bot.rules.recovery.passing_time import PassTime
from tests.rules.content.scenes import SCENES, Stage, attacks, gained, rolls
from tests.rules.tabletop import Tabletop


def as_listed(row, bonus):
    if bonus.on == NAMED_TRAIT or When.ITS_TRAIT in bonus.needs:
        return f"{row.name} (Notice)"
    return f"{row.name} (Sword)" if When.ITS_WEAPON in bonus.needs else row.name


def scenes_for(on):
    if on not in list(Hook):
        return [rolls("notice" if on == NAMED_TRAIT else on.removesuffix(" die"))]
    assert on in SCENES, f"Add a scene for {Hook(on)!r} to tests/rules/content/scenes.py."
    return SCENES[on]


def with_free_rerolls(scene):
    """The scene, with each free reroll that a move offers taken, on better dice."""

    def play(stage):
        make = stage.make

        def remake(move, face=3, cards=""):
            before = stage.table
            make(move, face, cards)
            if free := {each.key: 0 for each in stage.play.retakes if each.free}:
                stage.table, faces = before, stage.play.tape.faces
                del stage.results[:]
                make(move, face + 1, cards, free=free, faces=faces)

        stage.make = remake
        scene(stage)

    return play


def parts(row):
    """Each part of a row, with the row that lacks it and the scenes that could show it."""

    def without(all, one):
        return tuple(each for each in all if each is not one)

    for bonus in row.bonus:
        yield bonus, replace(row, bonus=without(row.bonus, bonus)), scenes_for(bonus.on)
    for step in row.steps:
        yield step, replace(row, steps=without(row.steps, step)), [gained]
    for on in row.free_reroll:
        lesser = replace(row, free_reroll=without(row.free_reroll, on))
        yield Bonus(on), lesser, map(with_free_rerolls, scenes_for(on))
    if use := row.use:
        fight = {} if use.edge is AttackEdge.CHARGE_IN else None
        scenes = [attacks(weapon, fight=fight, edge=use.edge) for weapon in ("Sword", "Maul")]
        yield Bonus(use.edge), replace(row, use=None), scenes
        for bonus in use.bonus:
            yield bonus, replace(row, use=replace(use, bonus=without(use.bonus, bonus))), scenes


def results(scene, edition, row, bonus, *packs):
    ruled = [Unknowable(row.name, bonus.amount, bonus.ask).name] if bonus.ask else []
    stage = Stage(edition, as_listed(row, bonus), packs, ruled)
    scene(stage)
    return stage.results


def is_plain_trait(bonus):
    """Whether it is one whose exact amount another test here checks."""
    return bonus.plain and bonus.on not in list(Hook)


def idle_parts(edition, row, *packs):
    """The parts of a row that make no difference to any of their scenes."""
    return [
        bonus
        for bonus, lesser, scenes in parts(row)
        if not (bonus in row.bonus and is_plain_trait(bonus))
        and all(
            results(scene, edition, row, bonus, *packs)
            == results(scene, edition, row, bonus, Pack("Less", edge=(lesser,)))
            for scene in scenes
        )
    ]


@pytest.mark.parametrize(
    ("edition", "row"),
    [
        pytest.param(edition, row, id=f"{edition}-{row.name}")
        for edition in Edition
        for row in ruleset(edition).features
        if row.kind in (Kind.APPLIED, Kind.OFFERED)
    ],
)
def test_every_part_of_a_row_changes_a_result(edition, row):
    assert list(parts(row)), "A row with no rule is “story” or “yours”."
    assert idle_parts(edition, row) == []


def test_a_part_that_changes_nothing_is_found():
    never = Bonus("notice", 2, When.WILD_ATTACK)
    row = Feature("Idle", (Bonus("notice", 1), never))
    assert idle_parts(Edition.SWADE, row, Pack("Own", edge=(row,))) == [never]


@pytest.mark.parametrize("edition", Edition)
def test_a_packs_free_reroll_of_damage_keeps_the_better_and_costs_no_benny(edition):
    row = Feature("Savage", free_reroll=("damage",))
    stage = Stage(edition, row.name, (Pack("Own", edge=(row,)),))
    stage.set("Orc", parry=2, toughness=30)
    with_free_rerolls(lambda stage: stage.make(Attack("Orc", "Ana", "Sword"), 3))(stage)
    assert [roll.total for roll in stage.play.rolls] == [3, 8]
    assert not stage.play.retakes


def test_a_soldier_rerolls_hunger_for_nothing():
    stage = Stage(Edition.SWADE, "Soldier")
    with_free_rerolls(lambda stage: stage.make(PassTime(days=1, fed=False), 3))(stage)
    plain = Stage(Edition.SWADE, "Brave")
    plain.make(PassTime(days=1, fed=False), 3)
    soldier, other = (
        [r.total for r in each.play.rolls if r.who.name == "Ana"] for each in (stage, plain)
    )
    assert soldier[-1] == other[-1] + 1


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


@pytest.mark.parametrize(("edition", "row", "bonus"), bonuses(is_plain_trait))
def test_a_bonus_to_a_trait_changes_its_roll(edition, row, bonus):
    named = bonus.on == NAMED_TRAIT
    trait = "notice" if named else bonus.on.removesuffix(" die")
    top = table(edition, f"{row.name} (Notice)" if named else row.name, trait)
    if bonus.on.endswith(" die"):
        assert top.stats("Ana").die(trait) == top.stats("Bo").die(trait).stepped(bonus.amount)
    else:
        assert total(top, "Ana", trait) - total(top, "Bo", trait) == bonus.amount != 0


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
            assert not (row.bonus or row.use or row.free_reroll or row.steps), row.name
        assert rules.row_named(row.name) is row
