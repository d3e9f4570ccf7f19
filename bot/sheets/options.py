"""Reads what is typed into a command's options.

A typed line is short and easy to send again, so any part that cannot be read refuses the whole.
"""

import re

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import NAMELESS, Damage, Die, Sheet, Weapon
from bot.rules.content.ruleset import Ruleset
from bot.sheets.limits import MAX_OPTION, check
from bot.sheets.parts.common_gear import outfit
from bot.sheets.parts.gear import gear
from bot.sheets.parts.handling import handled
from bot.sheets.parts.traits import traits
from bot.sheets.reading import Unread
from bot.sheets.text.lists import items, split
from bot.sheets.text.pasting import one_line

_MISTYPED = re.compile(r"(?:ap|rof)\b:? ?\S*|range:? ?[0-9/ -]*|[-+*/x] ?d?[0-9]+", re.I)
_TRAITS = Hint("sheet new", name="Orc", traits="vigor d8, fighting d6")
_WEAPONS = Hint("sheet new", name="Orc", weapon="Sabre (Str+d6), Pistol (12/24/48, 2d6, AP 1)")
_EDGES = Hint("sheet new", name="Orc", edges="Quick, Hard to Kill")


def read_traits(text: str) -> tuple[dict[str, Die], dict[str, Die]]:
    """The attributes and the skills of “vigor d8, fighting d6”."""
    unread = Unread()
    attributes, skills = traits(_line(text, _TRAITS), "Traits", unread)
    if unread.notes:
        raise Refusal(f"{unread.notes[0]} Give each trait a name and one die.", _TRAITS)
    _check(Sheet("That", attributes=attributes, skills=skills), _TRAITS)
    return attributes, skills


def read_weapons(text: str, rules: Ruleset | None = None) -> tuple[Weapon, ...]:
    line = _line(text, _WEAPONS)
    if line.isascii() and line.isdigit() and len(line) < 4:
        return (Weapon(NAMELESS, Damage.read(line)),)
    arms, rest = gear(line, Unread())
    named, rest, _ = outfit(rest, rules)
    arms += named
    if rest:
        raise Refusal(
            f"No damage could be read in {quoted(rest[0])}. Write it as Str+d6 or 2d6+1.", _WEAPONS
        )
    for weapon in arms:
        if slip := next(filter(_MISTYPED.fullmatch, split(weapon.notes)), None):
            raise Refusal(
                f"Could not read {quoted(slip)}. Write range 12/24/48, AP 1 or RoF 3.", _WEAPONS
            )
    _check(Sheet("That", weapons=tuple(arms)), _WEAPONS)
    return tuple(map(handled, arms))


def read_list(text: str) -> tuple[str, ...]:
    """The items of “Quick, Arcane Background (Magic, Fire)”. “none” is an empty list."""
    names = tuple(items(_line(text, _EDGES)))
    _check(Sheet("That", edges=names), _EDGES)
    return names


def _line(text: str, example: Hint) -> str:
    if len(text) > MAX_OPTION:
        raise Refusal(f"An option is limited to {MAX_OPTION:,} characters.", example)
    return one_line(text)


def _check(sheet: Sheet, example: Hint) -> None:
    try:
        check(sheet)
    except Refusal as refusal:
        raise Refusal(refusal.cause, example) from None
