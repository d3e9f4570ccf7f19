"""Which powers a caster has, and which row and numbers a name stands for."""

import re

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Power
from bot.rules.content.power_rules import AttackPart, PowerRule
from bot.rules.engine import figure_lookup
from bot.rules.engine.view import View
from bot.rules.powers.casting_options import Casting
from bot.rules.state.active_power import ARCANE_SKILLS
from bot.rules.state.figure import Figure

_BOTH_WAYS = re.compile(r"boost ?(?:/|or|&) ?lower", re.I)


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
    """The power that was named, with the sheet's own name and numbers, before any option.

    Its `like` is the name of the row that it came from, and empty if the bot knows of none.
    """
    name, rows = figure_lookup.tidy(asked.name), view.rules.powers.values()
    if _BOTH_WAYS.search(name):
        raise Refusal("Say which way.", Hint("power cast", name="Boost Trait", trait="fighting"))
    known = [power.name for power in caster.sheet.powers] + [rule.name for rule in rows]
    described = (asked.cost, asked.rounds, asked.damage) != (None, None, None)
    if not (described or any(_same(view, each, name) for each in known)):
        try:
            name = figure_lookup.pick("power", name, known)
        except Refusal as unknown:
            advice = "For any other power, add cost: and rounds: from your book."
            raise Refusal(f"{unknown.cause} {advice}") from None

    usual = usual_power(view, name)
    rule = replace(usual, like=usual.like or usual.name) if usual else PowerRule(name)
    printed = _printed(view, caster, name) or Power(name)
    if printed.damage:
        rule = replace(
            rule, attack=replace(rule.attack or AttackPart(), damage=str(printed.damage))
        )
    return replace(
        rule,
        name=_titled(printed.name) if "(" in printed.name else _titled(rule.name),
        cost=_first(printed.cost, rule.cost),
        rounds=_first(printed.rounds, rule.rounds) or 0,
    )


def _titled(name: str) -> str:
    return name[0].upper() + name[1:]
