"""From a power's name and a command's options to the numbers of this one casting."""

import re

from msgspec.structs import replace

from bot.rules.attack.intent import Called
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import ATTRIBUTES, Power
from bot.rules.basics.templates import Template
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import TRAIT_DIE, PowerRule
from bot.rules.damage.manual_conditions import changeable, condition_names
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.powers.maintaining import MAX_ROUNDS
from bot.rules.state.active_power import ARCANE_SKILLS
from bot.rules.state.figure import Figure
from bot.rules.state.recollection import Bearing

MAX_COST = 100
_BOTH_WAYS = re.compile(r"boost ?(?:/|or|&) ?lower", re.I)
_OWN_POWER = Hint("power cast", name="Wall of Thorns", cost=2, rounds=3)


class Casting(Move, frozen=True):
    """A casting as it was asked for. None leaves a number to the sheet or the catalogue."""

    name: str
    target: Ref | None = None
    who: Ref | None = None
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
    note: str | None = None
    bearings: dict[int, Bearing] = {}
    called: Called | None = None


def is_caster(figure: Figure) -> bool:
    sheet = figure.sheet
    skilled = sheet.arcane_skill or any(skill in sheet.skills for skill in ARCANE_SKILLS)
    return bool(sheet.powers or sheet.power_points or skilled)


def known_powers(view: View, figure: Figure) -> list[Power]:
    """The powers on its sheet, each with its cost where that is known. Boost/Lower is two.

    A caster whose sheet lists none may have any of the table's.
    """
    known: dict[str, Power] = {}
    usual_ones = view.rules.powers.values() if is_caster(figure) else ()
    for power in figure.sheet.powers or [Power(row.name) for row in usual_ones]:
        for name in (
            ("Boost Trait", "Lower Trait") if _BOTH_WAYS.search(power.name) else [power.name]
        ):
            usual = usual_power(view, name)
            known.setdefault(name, Power(name, _first(power.cost, usual.cost if usual else None)))
    return list(known.values())


def _bare(name: str) -> str:
    """A power's name without the trapping that follows it in brackets."""
    return figure_lookup.plain(name.partition("(")[0])


def usual_power(view: View, name: str) -> PowerRule | None:
    """The table's row for the power that goes by this name."""
    rows = view.rules.powers.values()
    return next((row for row in rows if _bare(name) in map(_bare, (row.name, *row.also))), None)


def _same(view: View, one: str, other: str) -> bool:
    usual = usual_power(view, one)
    return _bare(one) == _bare(other) or (usual is not None and usual is usual_power(view, other))


def _first(*numbers: int | None) -> int | None:
    return next((number for number in numbers if number is not None), None)


def _printed(view: View, caster: Figure, name: str) -> Power | None:
    powers = sorted(
        caster.sheet.powers, key=lambda p: figure_lookup.plain(p.name) != figure_lookup.plain(name)
    )
    return next((power for power in powers if _same(view, power.name, name)), None)


def look_up(view: View, caster: Figure, asked: Casting) -> PowerRule:
    name, usual = figure_lookup.tidy(asked.name), view.rules.powers.values()
    if _BOTH_WAYS.search(name):
        raise Refusal("Say which way.", Hint("power cast", name="Boost Trait", trait="fighting"))
    known = [power.name for power in caster.sheet.powers] + [rule.name for rule in usual]
    described = (asked.cost, asked.rounds, asked.damage) != (None, None, None)
    if not (described or any(_same(view, each, name) for each in known)):
        try:
            name = figure_lookup.pick("power", name, known)
        except Refusal as unknown:
            advice = "For any other power, add cost: and rounds: from your book."
            raise Refusal(f"{unknown.cause} {advice}") from None

    rule = usual_power(view, name) or PowerRule(name)
    printed = _printed(view, caster, name) or Power(name)
    marks = asked.bonus or asked.condition
    unwritten = rule.rounds or (
        view.book.arcana.usual_rounds if marks and not rule.conditions else 0
    )
    return replace(
        rule,
        name=_titled(printed.name) if "(" in printed.name else _titled(rule.name),
        cost=_first(printed.cost, rule.cost),
        rounds=_first(asked.rounds, printed.rounds, unwritten) or 0,
        upkeep=_first(asked.upkeep, rule.upkeep) or 0,
        damage=asked.damage or str(printed.damage or rule.damage),
        template=asked.template or rule.template,
    )


def _titled(name: str) -> str:
    return name[0].upper() + name[1:]


def power_rule_for(view: View, caster: Figure, asked: Casting) -> PowerRule:
    rule = look_up(view, caster, asked)
    if not all(0 <= (points or 0) <= MAX_COST for points in (asked.cost, asked.upkeep)):
        raise Refusal(f"A cost is from 0 to {MAX_COST} Power Points.", _OWN_POWER)
    if not 0 <= rule.rounds <= MAX_ROUNDS:
        raise Refusal(f"A power lasts from 0 rounds to a day, which is {MAX_ROUNDS}.", _OWN_POWER)
    if _first(asked.cost, rule.cost) is None and caster.sheet.power_points is not None:
        # Any example would hold numbers, which a player would take for the rule.
        raise Refusal(
            f"Say what {rule.name} costs: the bot does not know that power. Cast it again with "
            "cost: from your book, and with rounds: if it lasts."
        )
    _require_one_kind(rule, asked)

    if asked.condition:
        typed = figure_lookup.pick("condition", asked.condition, condition_names(view))
        known = view.rules.condition_named(typed)
        rule = replace(rule, conditions=(known, known) if known else None, shakes=not known)
    if asked.resist:
        rule = replace(rule, resisted=figure_lookup.pick("attribute", asked.resist, ATTRIBUTES))
    return _with_modifier(view, rule, asked)


def _require_one_kind(rule: PowerRule, asked: Casting) -> None:
    """Refuse an option that the power would ignore: it either attacks, heals or leaves a mark."""
    to_attack = ("damage", "template", "bolts", "kind", "situation", "called")
    to_mark = ("trait", "rounds", "upkeep", "bonus", "on", "condition", "resist")
    idle = (*to_attack, *to_mark) if rule.heals else to_mark if rule.damage else to_attack
    if given := [option for option in idle if getattr(asked, option)]:
        does = "heals" if rule.heals else "deals damage" if rule.damage else "deals no damage"
        raise Refusal(f"{rule.name} {does}, so it has no use for {given[0]}.")


def _with_modifier(view: View, rule: PowerRule, asked: Casting) -> PowerRule:
    amounts = rule.amounts if asked.bonus is None else (asked.bonus, asked.bonus)
    typed = asked.on or asked.trait
    example = Hint("power cast", name=rule.name)
    if rule.on == TRAIT_DIE:
        example = example.plus(trait="fighting")
        if typed is None:
            raise Refusal(f"Say which trait {rule.name} changes.", example)
        dice = [each for each in changeable(figure_lookup.visible(view)) if each.endswith(" die")]
        traits = [each.removesuffix(" die") for each in dice]
        on = figure_lookup.pick("trait", typed.removesuffix(" die"), traits, example) + " die"
    elif typed:
        example = example.plus(bonus=2, on="attacks", rounds=3)
        if not any(amounts):
            raise Refusal(f"Say by how much it changes {typed[:40]}.", example)
        on = figure_lookup.pick(
            "trait or number", typed, changeable(figure_lookup.visible(view)), example
        )
    else:
        on = rule.on or Hook.TRAITS
    if any(amounts) and not rule.rounds:
        raise Refusal("A modifier needs at least one round to last.", _OWN_POWER.plus(bonus=2))
    return replace(rule, on=on if any(amounts) else "", amounts=amounts)
