"""How much can be read at once, and how much a sheet can hold."""

import re
from collections.abc import Sized

import msgspec
from msgspec.structs import asdict, replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import (
    ATTRIBUTES,
    DIE_TYPES,
    MAX_DAMAGE_DICE,
    MAX_NAME,
    MAX_SAVED,
    MAX_SAVED_TEXT,
    Damage,
    Die,
    Saved,
    Sheet,
    Vehicle,
    Weapon,
)
from bot.rules.powers.maintaining import MAX_ROUNDS

MAX_BYTES = 2_000_000
MAX_TEXT = 100_000
"""Characters of stat blocks. Only JSON, which is mostly padding, needs the rest of `MAX_BYTES`."""
MAX_LINES = 4_000
MAX_OBJECTS = 15_000
"""JSON objects in one file. A real character has a few hundred."""
MAX_OPTION = 6_000
MAX_SHEETS = 50
MAX_ENTRIES = 200
MAX_LABEL = 200
MAX_PROSE = 2_000
MAX_NUMBER = 999
MAX_RANGE = 99_999
MAX_SHEET_BYTES = 60_000

_EXAMPLE = Hint(
    "sheet new", name="Orc", traits="vigor d8, fighting d6", parry=5, toughness=8, armor=1
)
_SAVED_NUMBERS = {"bonus": (-50, 50), "rounds": (0, MAX_ROUNDS), "bolts": (1, 5)}
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def check_count(sheets: int) -> None:
    if sheets > MAX_SHEETS:
        raise Refusal(
            f"That holds more than {MAX_SHEETS} sheets. Bring them in smaller batches.",
            Hint("sheet import", file="orcs.txt"),
        )


def check(sheet: Sheet) -> None:
    """Refuse a sheet that would be unsafe to store, show or roll."""
    _label("A name", sheet.name, MAX_NAME)
    _lists(sheet)
    _traits(sheet)
    _numbers(sheet)
    if sheet.vehicle:
        _vehicle(sheet, sheet.vehicle)
    for text in (*sheet.edges, *sheet.hindrances):
        _label("An Edge or Hindrance", text)
    for text in (*sheet.gear, *sheet.usual):
        _label("A piece of gear", text, MAX_PROSE)
    for ability in sheet.abilities:
        _label("An ability's name", ability.name)
        _text(f"The text of {quoted(ability.name)}", ability.text, MAX_PROSE)
    for note in sheet.notes:
        _label("A note's label", note.label)
        _text(f"The note {quoted(note.label)}", note.text, MAX_PROSE)
    for weapon in sheet.weapons:
        check_weapon(weapon)
    for power in sheet.powers:
        _label("A power's name", power.name)
        _number(f"The cost of {quoted(power.name)}", power.cost)
        _number(f"The duration of {quoted(power.name)}", power.rounds)
        if power.damage is not None:
            _damage(power.name, power.damage)
    _castings(sheet.castings)
    _text("The portrait's key", sheet.portrait, MAX_LABEL)
    _text("The arcane skill", sheet.arcane_skill, MAX_LABEL)
    if len(msgspec.json.encode(replace(sheet, castings=()))) > MAX_SHEET_BYTES:
        raise Refusal(
            f"{quoted(sheet.name)} holds more than {MAX_SHEET_BYTES // 1000} KB. Trim its prose.",
            _EXAMPLE,
        )


def _castings(castings: tuple[Saved, ...]) -> None:
    """Check only sizes. What a casting says is checked by the rules, each time it is used."""
    if len(castings) > MAX_SAVED:
        raise Refusal(f"A sheet keeps {MAX_SAVED} saved castings at most.")
    for saved in castings:
        _label("A saved casting's name", saved.name, MAX_NAME)
        for key, value in asdict(saved).items():
            what = f"The {key} of {quoted(saved.name)}"
            if isinstance(value, str):
                _text(what, value, MAX_SAVED_TEXT)
            elif isinstance(value, int):
                _number(what, value, *_SAVED_NUMBERS.get(key, (0, 100)))


def check_weapon(weapon: Weapon) -> None:
    _label("A weapon's name", weapon.name)
    name = quoted(weapon.name)
    _damage(weapon.name, weapon.damage)
    _number(f"The AP of {name}", weapon.ap)
    _number(f"The rate of fire of {name}", weapon.rof, most=20)
    _number(f"The bonus to hit of {name}", weapon.to_hit, -99, 99)
    _text(f"The notes on {name}", weapon.notes, MAX_PROSE)
    if len(weapon.range) not in (0, 3):
        raise Refusal(f"The range of {name} needs three numbers, such as 12/24/48.", _EXAMPLE)
    for inches in weapon.range:
        _number(f"The range of {name}", inches, most=MAX_RANGE)


def _lists(sheet: Sheet) -> None:
    lists: dict[str, Sized] = {
        "skills": sheet.skills,
        "Edges": sheet.edges,
        "Hindrances": sheet.hindrances,
        "abilities": sheet.abilities,
        "weapons": sheet.weapons,
        "pieces of gear": max(sheet.gear, sheet.usual, key=len),
        "pieces of armor": sheet.worn,
        "powers": sheet.powers,
        "notes": sheet.notes,
    }
    for what, entries in lists.items():
        if len(entries) > MAX_ENTRIES:
            raise Refusal(
                f"{quoted(sheet.name)} has {len(entries):,} {what}. The limit is {MAX_ENTRIES}.",
                _EXAMPLE,
            )


def _traits(sheet: Sheet) -> None:
    for name, die in sheet.attributes.items():
        if name not in ATTRIBUTES:
            raise Refusal(f"{quoted(name)} is not one of {', '.join(ATTRIBUTES)}.", _EXAMPLE)
        _die(name, die)
    for name, die in sheet.skills.items():
        _label("A skill's name", name)
        if name != name.lower():
            raise Refusal(f"The skill {quoted(name)} must be in lower case.", _EXAMPLE)
        _die(name, die)
    if sheet.run_die is not None:
        _die("running", sheet.run_die)


def _numbers(sheet: Sheet) -> None:
    _number("Pace", sheet.pace)
    _number("Parry", sheet.parry)
    _number("Toughness", sheet.toughness)
    _number("Armor", sheet.armor)
    for piece in sheet.worn:
        _label("A piece of armor", piece.name)
        for amount in (piece.armor, piece.counted, piece.against_bullets):
            _number("Armor", amount)
    if shield := sheet.shield:
        _label("A shield", shield.name)
        for amount in (shield.parry, shield.cover, shield.armor):
            _number("A shield's bonus", amount)
    _number("Size", sheet.size, -99, 99)
    _number("Charisma", sheet.charisma, -99, 99)
    _number("Bennies", sheet.bennies, most=99)
    _number("Power Points", sheet.power_points)
    if sheet.toughness is not None and sheet.armor > sheet.toughness:
        raise Refusal(
            f"Toughness {sheet.toughness} is less than its armor of {sheet.armor}. "
            "Give Toughness with the armor included.",
            _EXAMPLE,
        )


def _vehicle(sheet: Sheet, built: Vehicle) -> None:
    _number("Handling", built.handling, -4, 4)
    _number("Top Speed", built.mph, 1, MAX_RANGE)
    _number("The crew", built.crew, most=MAX_RANGE)
    _number("The number of passengers", built.passengers, most=MAX_RANGE)
    if sheet.toughness is None:
        raise Refusal(f"{quoted(sheet.name)} is a vehicle, and needs a Toughness.")
    if sheet.wild_card or sheet.attributes or sheet.skills or sheet.powers:
        raise Refusal(f"{quoted(sheet.name)} is a vehicle: no Wild Card, with no traits or powers.")


def _die(name: str, die: Die) -> None:
    if die.sides not in DIE_TYPES:
        raise Refusal(f"The die for {quoted(name)} must be d4, d6, d8, d10 or d12.", _EXAMPLE)
    _number(f"The modifier of {quoted(name)}", die.bonus, -99, 99)


def _damage(name: str, damage: Damage) -> None:
    _number(f"The number of dice for {quoted(name)}", len(damage.dice), most=MAX_DAMAGE_DICE)
    _number(f"The damage bonus of {quoted(name)}", damage.bonus, -MAX_NUMBER)
    for sides in damage.dice:
        _number(f"The sides of a die for {quoted(name)}", sides, 2, 100)


def _number(what: str, value: int | None, least: int = 0, most: int = MAX_NUMBER) -> None:
    if value is not None and not least <= value <= most:
        raise Refusal(f"{what} must be from {least} to {most:,}.", _EXAMPLE)


def _label(what: str, text: str, limit: int = MAX_LABEL) -> None:
    if not text.strip():
        raise Refusal(f"{what} cannot be empty.", _EXAMPLE)
    _text(what, text, limit)


def _text(what: str, text: str, limit: int) -> None:
    if len(text) > limit:
        raise Refusal(f"{what} is limited to {limit:,} characters: {quoted(text)}.", _EXAMPLE)
    if UNPRINTABLE.search(text):
        raise Refusal(f"{what} cannot hold line breaks or control characters.", _EXAMPLE)
