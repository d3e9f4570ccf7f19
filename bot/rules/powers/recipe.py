"""From a power's name and a command's options to the numbers of this one casting."""

import re
from dataclasses import replace

from bot.rules import names
from bot.rules.attack.intent import Template
from bot.rules.features import condition_named
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.marks import CONDITION_NAMES, SHAKEN, changeable
from bot.rules.play import Move, Play
from bot.rules.powers.arcana import arcana
from bot.rules.powers.catalogue import RECIPES, SYNONYMS, TRAIT_DIE, Recipe
from bot.rules.powers.running import MAX_ROUNDS, cast_by
from bot.rules.refusal import Refusal
from bot.rules.sheet import ATTRIBUTES, Damage, Power

MAX_COST = 100
_BOTH_WAYS = re.compile(r"boost ?(?:/|or|&) ?lower", re.I)
_OWN_POWER = Hint("power cast", name="Wall of Thorns", cost=2, rounds=3)


class Casting(Move, frozen=True):
    """A casting as it was asked for. None leaves a number to the sheet or the catalogue."""

    name: str
    target: str | None = None
    who: str | None = None
    mod: int = 0
    trait: str | None = None
    cost: int | None = None
    rounds: int | None = None
    upkeep: int | None = None
    bonus: int | None = None
    on: str | None = None
    condition: str | None = None
    resist: str | None = None
    damage: str | None = None
    template: Template | None = None
    bolts: int | None = None
    kind: str | None = None
    situation: str | None = None
    skill: str | None = None


def power_names(play: Play) -> list[str]:
    """What the caller might cast or drop: what is running, their own powers, then the usual."""
    try:
        own = names.actors(play, None)[:1]
    except Refusal:
        own = []
    running = play.table.powers if play.actor.gm else [p for f in own for p in cast_by(play, f)]
    known = [power.name for figure in own for power in figure.sheet.powers]
    if any(map(_BOTH_WAYS.search, known)):
        known = ["Boost Trait", "Lower Trait", *(n for n in known if not _BOTH_WAYS.search(n))]
    usual = (recipe.name for recipe in RECIPES[play.book.edition])
    distinct: dict[str, str] = {}
    for name in (*(power.name for power in running), *known, *usual):
        distinct.setdefault(names.plain(name), name)
    return list(distinct.values())


def _same(one: str, other: str) -> bool:
    """Whether two names are of one power, whatever trapping follows in brackets."""
    both = {names.plain(name.partition("(")[0]) for name in (one, other)}
    return len(both) == 1 or any(both <= synonyms for synonyms in SYNONYMS)


def _first(*numbers: int | None) -> int | None:
    return next((number for number in numbers if number is not None), None)


def _printed(caster: Figure, name: str) -> Power | None:
    powers = sorted(caster.sheet.powers, key=lambda p: names.plain(p.name) != names.plain(name))
    return next((power for power in powers if _same(power.name, name)), None)


def _look_up(play: Play, caster: Figure, asked: Casting) -> Recipe:
    name, usual = names.tidy(asked.name), RECIPES[play.book.edition]
    if _BOTH_WAYS.search(name):
        raise Refusal("Say which way.", Hint("power cast", name="Boost Trait", trait="fighting"))
    known = [power.name for power in caster.sheet.powers] + [recipe.name for recipe in usual]
    described = (asked.cost, asked.rounds, asked.damage) != (None, None, None)
    if not (described or any(_same(each, name) for each in known)):
        name = names.pick("power", name, known, _OWN_POWER)

    recipe = next((each for each in usual if _same(each.name, name)), Recipe(name))
    printed = _printed(caster, name) or Power(name)
    marks = asked.bonus or asked.condition
    unwritten = recipe.rounds or (
        arcana(play).usual_rounds if marks and not recipe.conditions else 0
    )
    return replace(
        recipe,
        name=_titled(printed.name) if "(" in printed.name else _titled(recipe.name),
        cost=_first(printed.cost, recipe.cost),
        rounds=_first(asked.rounds, printed.rounds, unwritten) or 0,
        upkeep=_first(asked.upkeep, recipe.upkeep) or 0,
        damage=Damage.read(asked.damage) if asked.damage else printed.damage or recipe.damage,
        template=asked.template or recipe.template,
    )


def _titled(name: str) -> str:
    return name[0].upper() + name[1:]


def recipe_for(play: Play, caster: Figure, asked: Casting) -> Recipe:
    recipe = _look_up(play, caster, asked)
    if not all(0 <= (points or 0) <= MAX_COST for points in (asked.cost, asked.upkeep)):
        raise Refusal(f"A cost is from 0 to {MAX_COST} Power Points.", _OWN_POWER)
    if not 0 <= recipe.rounds <= MAX_ROUNDS:
        raise Refusal(f"A power lasts from 0 rounds to a day, which is {MAX_ROUNDS}.", _OWN_POWER)
    if _first(asked.cost, recipe.cost) is None and caster.sheet.power_points is not None:
        example = Hint("power cast", name=recipe.name, cost=2, rounds=3)
        raise Refusal(f"Say what {recipe.name} costs, and how long it lasts if it does.", example)
    _require_one_kind(recipe, asked)

    if asked.condition:
        recipe = replace(recipe, conditions=(_condition(play, asked.condition),) * 2)
    if asked.resist:
        recipe = replace(recipe, resisted=names.pick("attribute", asked.resist, ATTRIBUTES))
    return _with_modifier(play, recipe, asked)


def _require_one_kind(recipe: Recipe, asked: Casting) -> None:
    """A power attacks, heals or leaves a mark. An option that it would ignore is refused."""
    to_attack = ("damage", "template", "bolts", "kind", "situation")
    to_mark = ("trait", "rounds", "upkeep", "bonus", "on", "condition", "resist")
    idle = (*to_attack, *to_mark) if recipe.heals else to_mark if recipe.damage else to_attack
    if given := [option for option in idle if getattr(asked, option)]:
        does = "heals" if recipe.heals else "deals damage" if recipe.damage else "deals no damage"
        raise Refusal(f"{recipe.name} {does}, so it has no use for {given[0]}.")


def _condition(play: Play, typed: str) -> str:
    name = names.pick("condition", typed, CONDITION_NAMES)
    known = condition_named(name, play.book.edition)
    return known.name if known else SHAKEN


def _with_modifier(play: Play, recipe: Recipe, asked: Casting) -> Recipe:
    amounts = recipe.amounts if asked.bonus is None else (asked.bonus, asked.bonus)
    typed = asked.on or asked.trait
    example = Hint("power cast", name=recipe.name)
    if recipe.on == TRAIT_DIE:
        example = example.plus(trait="fighting")
        if typed is None:
            raise Refusal(f"Say which trait {recipe.name} changes.", example)
        dice = [each for each in changeable(names.visible(play)) if each.endswith(" die")]
        traits = [each.removesuffix(" die") for each in dice]
        on = names.pick("trait", typed.removesuffix(" die"), traits, example) + " die"
    elif typed:
        example = example.plus(bonus=2, on="attacks", rounds=3)
        if not any(amounts):
            raise Refusal(f"Say by how much it changes {typed[:40]}.", example)
        on = names.pick("trait or number", typed, changeable(names.visible(play)), example)
    else:
        on = recipe.on or Hook.TRAITS
    if any(amounts) and not recipe.rounds:
        raise Refusal("A modifier needs at least one round to last.", _OWN_POWER.plus(bonus=2))
    return replace(recipe, on=on if any(amounts) else "", amounts=amounts)
