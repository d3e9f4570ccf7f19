"""Gives gear that is listed only by a common name the numbers of its row in a pack."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.basics.sheet import Weapon
from bot.rules.content.ruleset import Ruleset
from bot.sheets.limits import MAX_LABEL
from bot.sheets.parts import weapons
from bot.sheets.reading import Unread
from bot.sheets.text.lists import split

_ITEM = re.compile(r"(?:(?:an?|the) )?([^()]+?) ?(?:\(([^()]*)\))?\.?", re.I)
_TRIMMINGS = re.compile(
    r"^(?:(?:[0-9]{1,2} ?[x×]?|two|three|four|pair of|brace of|sticks? of|old|rusty|battered"
    r"|crude|fine|ornate|steel|iron|bronze|wooden|silver(?:ed)?|magic(?:al)?|enchanted) )+"
    r"| [x×] ?[0-9]{1,2}$| (?:with|and) (?:[0-9]+ )?(?:arrows|bolts|rounds|shells|bullets|stones)$",
    re.I,
)
"""Words that leave a thing what it is. Any other may not: a laser pistol is no pistol."""
_OWN_ARMOR = re.compile(r"(?:^|, ?)(?:armou?r:? ?)?\+?[0-9]+(?: armou?r)?(?:$|[,;/*])", re.I)


class Outfit(NamedTuple):
    weapons: list[Weapon]
    gear: list[str]
    usual: list[str]
    """The pieces of `gear` that were given numbers."""


def outfit(items: Iterable[str], rules: Ruleset | None, armed: Iterable[Weapon] = ()) -> Outfit:
    """Sort items that gave no damage. One that is among the `armed` already is left as it is."""
    found = Outfit([], [], [])
    typed_rows = [_usual(weapon.name, rules) for weapon in armed] if rules else []
    for item in items:
        parts = _ITEM.fullmatch(item) if rules and len(item) <= MAX_LABEL else None
        usual = _usual(parts[1], rules) if parts and rules else ""
        if not (parts and usual) or usual in typed_rows:
            found.gear.append(item)
            continue
        name, typed = parts[1], parts[2] or ""
        if weapon := _weapon(name, typed, usual):
            # Damage that was typed and could not be read is not for a row to replace.
            is_plain = not weapons.hints_at_weapon(re.sub(weapons.RANGE, "", typed))
            found.weapons.extend([weapon] if is_plain else [])
            found.gear.extend([] if is_plain else [item])
        elif _OWN_ARMOR.search(typed) or not (missing := _unsaid(usual, typed)):
            found.gear.append(item)
        else:
            found.gear.append(f"{name} ({', '.join([*missing, *split(typed)])})")
            found.usual.append(found.gear[-1])
    return found


def _usual(name: str, rules: Ruleset) -> str:
    """The statistics of the row for a name, or nothing."""
    row = rules.gear_named(name) or rules.gear_named(_TRIMMINGS.sub("", name))
    return row.text.partition("(")[2].strip().removesuffix(")") if row else ""


def _weapon(name: str, typed: str, usual: str) -> Weapon | None:
    row = weapons.weapon(name, usual, Unread())
    own = row and weapons.weapon(name, f"Damage {row.damage}, {typed}", Unread())
    if not (row and own):
        return None
    return replace(
        own,
        ap=own.ap if re.search(r"\bap\b", typed, re.I) else row.ap,
        rof=own.rof or row.rof,
        range=own.range or row.range,
        to_hit=own.to_hit or row.to_hit,
        heavy=own.heavy or row.heavy,
        two_hands=own.two_hands or row.two_hands,
        nonlethal=own.nonlethal or row.nonlethal,
        notes=", ".join([*split(own.notes), *_unsaid(row.notes, own.notes)]),
        usual=True,
    )


def _unsaid(usual: str, typed: str) -> list[str]:
    """The usual statistics on which the typed ones are silent."""
    said = {_topic(each) for each in split(typed)}
    return [each for each in split(usual) if _topic(each) not in said]


def _topic(statistic: str) -> str:
    found = re.search(r"parry|cover|armou?r|shots|reload|reach|min", statistic.lower())
    word = found[0] if found else statistic.lower()
    return "cover" if word.startswith("armo") else word
