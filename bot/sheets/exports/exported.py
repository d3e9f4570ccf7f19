"""What savaged.us and Foundry write alike: a weapon's damage and a power's cost as loose text."""

import re

from msgspec.structs import replace

from bot.rules.basics.names import letters
from bot.rules.basics.refusal import quoted
from bot.rules.basics.sheet import Power, Weapon
from bot.rules.content.damage_kinds import kinds_named_in
from bot.rules.content.ruleset import Ruleset
from bot.sheets.exports.fields import Field
from bot.sheets.parts import weapons
from bot.sheets.parts.common_gear import outfit
from bot.sheets.parts.powers import trapped
from bot.sheets.reading import Reading, Unread
from bot.sheets.text.lists import is_nothing

_ROUNDS = re.compile(r"([0-9]{1,3})(?: rounds?)?(?: ?\(.*)?", re.I)
_NO_DAMAGE = "it has no damage"


def armed(name: str, code: str, reach: str, notes: str, unread: Unread) -> Weapon | None:
    """A weapon from its damage, range and notes, or None and a note that it is kept as gear."""
    doubts = Unread()
    bare = weapons.weapon(name, f"Damage {code}", doubts)
    if not bare or (bare.notes and not bare.notes.endswith("by range")):
        problem = _NO_DAMAGE if is_nothing(code) else f"could not read {quoted(code)}"
        unread.note(_kept_as_gear(name, problem))
        return None
    melee = is_nothing(reach) or reach.lower() in ("melee", "touch", "0")
    return weapons.weapon(
        name, f"Damage {code}, {'' if melee else 'Range ' + reach}, {notes}", unread
    )


def _kept_as_gear(name: str, problem: str) -> str:
    return f"{quoted(name)} was kept as gear: {problem}."


def with_usual_weapons(reading: Reading, rules: Ruleset | None) -> Reading:
    """The export, with the usual numbers for each common weapon that it gives no damage."""
    sheet, notes = reading.sheet, list(reading.unread)
    for name in reading.sheet.gear:
        note = _kept_as_gear(name, _NO_DAMAGE)
        if note in notes and (found := outfit([name], rules).weapons):
            notes.remove(note)
            gear = tuple(each for each in sheet.gear if each != name)
            sheet = replace(sheet, weapons=(*sheet.weapons, *found), gear=gear)
    return replace(reading, sheet=sheet, unread=tuple(notes))


def magazine(item: Field, notes: str) -> str:
    """A weapon's Shots as a stat block would note them, or nothing if its notes have them."""
    shots = item["shots"].text()
    counted = shots.isascii() and shots.isdigit() and len(shots) <= 3 and int(shots)
    said = re.search(r"\bshots:? ?[0-9]", notes, re.I)
    return f"Shots {int(shots)}" if counted and not said else ""


def power(
    name: str, cost: Field, duration: Field, code: str, trapping: str, in_the_book: str = ""
) -> Power:
    """A power from its cost, duration and damage.

    Its name gains the book's name for it, and the kinds of damage that its trapping speaks of.

    A cost such as “2/4” or a duration such as “1 hour” is left for the caster to give.
    """
    points = re.fullmatch(r"[0-9]{1,3}", cost.text())
    rounds = _ROUNDS.fullmatch(duration.text())
    attack = weapons.weapon(name, f"Damage {code}", Unread())
    if not (attack or is_nothing(code)):
        cost.unread.part(f"The damage of {quoted(name)}", code)
    details = [in_the_book] * (letters(in_the_book) not in letters(name))
    details += kinds_named_in(trapping.lower()) if attack else ()
    return Power(
        trapped(name, [each for each in details if each != "magic"]),
        int(points[0]) if points else None,
        int(rounds[1]) if rounds else None,
        attack.damage if attack else None,
    )


def least_strength(item: Field) -> str:
    """An item's Minimum Strength as a stat block would note it, or nothing."""
    least = weapons.minimum_strength(f"Min Str {item['minStr'].text()}")
    return f"Min Str {least}" if least else ""
