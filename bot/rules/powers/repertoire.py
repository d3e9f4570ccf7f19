"""Which powers a caster has, and which row and numbers a name stands for."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import capitalised, pick, plain, tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Power, Saved, Sheet
from bot.rules.content.damage_kinds import kinds_in
from bot.rules.content.power_rules import AttackPart, PowerRule
from bot.rules.content.ruleset import Ruleset
from bot.rules.engine.view import View
from bot.rules.powers.casting_options import Casting
from bot.rules.state.active_power import ARCANE_SKILLS
from bot.rules.state.figure import Figure

_EITHER = re.compile(r" ?[/&] ?| (?:or|and) ", re.I)
_DETAILS = re.compile(r"[():;,]| [-–—] ")
_AS = re.compile(r"^\s*(?:as|like)(?: per)?(?: the)? | (?:power|spell)\s*$", re.I)


class UnknownPower(Refusal):
    """The bot has no numbers for a power, and the caster can give them."""

    def __init__(self, cause: str, caster: Figure, name: str) -> None:
        super().__init__(cause)
        self.caster = caster.id
        self.name = name


def is_caster(figure: Figure) -> bool:
    sheet = figure.sheet
    skilled = sheet.arcane_skill or any(skill in sheet.skills for skill in ARCANE_SKILLS)
    return bool(sheet.powers or sheet.castings or sheet.power_points or skilled)


def _bare(name: str) -> str:
    """A power's name without the trapping that follows it, or its spaces."""
    return re.sub(r"[\W_]", "", plain(_DETAILS.split(name)[0]))


@lru_cache(maxsize=256)
def _rows(rules: Ruleset) -> dict[str, PowerRule]:
    rows = rules.powers.values()
    aliases = {_bare(name): row for row in rows for name in row.also}
    return aliases | {_bare(row.name): row for row in rows}


def usual_power(rules: Ruleset, name: str) -> PowerRule | None:
    """The row for a power by this name, or the one that it names, as “Fire Dart (bolt)” does."""
    own, *details = _DETAILS.split(name)
    rows = _rows(rules)
    named = [rows.get(_bare(_AS.sub("", each))) for each in details if each.strip()]
    # “Fire Dart (light, bolt)” is an attack, whatever else its trappings share a name with.
    borrowed = sorted(filter(None, named), key=lambda row: row.attack is None)
    return rows.get(_bare(own)) or next(iter(borrowed), None)


def sides_of(rules: Ruleset, name: str) -> list[str]:
    """The two powers in a name such as “boost/lower trait”. Any other name has none."""
    if usual_power(rules, name):
        return []
    return next(filter(None, (_sides(rules, each) for each in _DETAILS.split(name))), [])


def _sides(rules: Ruleset, name: str) -> list[str]:
    parts = _EITHER.split(name.strip())
    if len(parts) != 2 or not all(parts):
        return []
    shared = parts[1].partition(" ")[2]
    rows = [
        _rows(rules).get(_bare(f"{each} {shared}")) or usual_power(rules, each) for each in parts
    ]
    names = [row.name if row else part.title() for row, part in zip(rows, parts, strict=True)]
    return names if any(rows) else []


def listed_powers(rules: Ruleset, sheet: Sheet) -> Iterator[Power]:
    """The powers on a sheet. The two sides of one share its cost, but not its duration."""
    for power in sheet.powers:
        yield from [Power(side, power.cost) for side in sides_of(rules, power.name)] or [power]


def known_powers(view: View, figure: Figure) -> list[str]:
    """The names that a caster casts by: the saved ones, and then those on the sheet.

    A caster whose sheet lists none may have any of the table's.
    """
    listed = [power.name for power in listed_powers(view.rules, figure.sheet)]
    if not listed and is_caster(figure):
        listed = sorted(row.name for row in view.rules.powers.values())
    names: dict[str, str] = {}
    for name in (*(each.name for each in figure.sheet.castings), *listed):
        names.setdefault(plain(name), capitalised(name))
    return list(names.values())


def saved_as(sheet: Sheet, name: str) -> Saved | None:
    return next((each for each in sheet.castings if plain(each.name) == plain(name)), None)


def printed_power(rules: Ruleset, sheet: Sheet, name: str) -> Power | None:
    """The sheet's entry for a name: by all of it, by its start, or by the row that it means."""
    powers, usual = list(listed_powers(rules, sheet)), usual_power(rules, name)
    found = (
        *(each for each in powers if plain(each.name) == plain(name)),
        *(each for each in powers if _bare(each.name) == _bare(name)),
        *(each for each in powers if usual and usual_power(rules, each.name) is usual),
    )
    return found[0] if found else None


def meant(view: View, caster: Figure, asked: Casting) -> str:
    """The whole name of the power that was asked for, of which the start is enough."""
    name, rules, sheet = tidy(asked.name), view.rules, caster.sheet
    if saved := saved_as(sheet, name):
        return saved.name
    if sides := sides_of(rules, name):
        first = usual_power(rules, sides[0])
        example = Hint("power cast", name=sides[0])
        example = example.plus(trait="fighting") if first and first.names_a_trait else example
        raise Refusal(f"Say which way: {' or '.join(sides)}.", example)
    if (asked.cost, asked.rounds, asked.damage) != (None, None, None) or usual_power(rules, name):
        return name
    if printed := printed_power(rules, sheet, name):
        return printed.name
    own = known_powers(view, caster)
    if len(begun := [each for each in own if plain(each).startswith(plain(name))]) == 1:
        return begun[0]
    try:
        return pick("power", name, [*own, *(row.name for row in rules.powers.values())])
    except Refusal as unknown:
        advice = "For any other power, add cost: and rounds: from your book."
        raise UnknownPower(f"{unknown.cause} {advice}", caster, name) from None


def look_up(view: View, caster: Figure, asked: Casting) -> PowerRule:
    """The power that was named, with the sheet's own name and numbers, before any option.

    Its `like` is the name of the row that it came from, and empty if the bot knows of none.
    """
    return power_on(view.rules, caster.sheet, meant(view, caster, asked))


def power_on(rules: Ruleset, sheet: Sheet, name: str) -> PowerRule:
    saved = saved_as(sheet, name)
    if saved is None:
        return _as_printed(rules, sheet, name)
    rule = _as_printed(rules, sheet, saved.like or name)
    kind = ", ".join(filter(None, (rule.kind, *kinds_in(rule.name)))) if rule.attack else ""
    own = (each.cost for each in sheet.powers if plain(each.name) == plain(name))
    cost = next((each for each in (saved.cost, *own, rule.cost) if each is not None), None)
    return replace(rule, name=capitalised(saved.name), cost=cost, kind=kind)


def _as_printed(rules: Ruleset, sheet: Sheet, name: str) -> PowerRule:
    printed = printed_power(rules, sheet, name) or Power(name)
    usual = usual_power(rules, printed.name)
    rule = replace(usual, like=usual.like or usual.name) if usual else PowerRule(printed.name)
    # Exports give damage to powers that are no attack, such as Havoc.
    if printed.damage and (rule.attack or not usual):
        attack = replace(rule.attack or AttackPart(), damage=str(printed.damage))
        rule = replace(rule, attack=attack)
    return replace(
        rule,
        name=capitalised(printed.name if _DETAILS.search(printed.name) else rule.name),
        cost=rule.cost if printed.cost is None else printed.cost,
        rounds=rule.rounds if printed.rounds is None else printed.rounds,
    )
