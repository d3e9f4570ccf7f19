"""A form's field for each kind of number, and the reading of what is typed into it."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Die, Sheet
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.content.ruleset import Ruleset
from bot.rules.gm.lacks import is_skill
from bot.service.reply import Field
from bot.sheets import read_traits, read_weapons

_EXAMPLES = {"parry": "5", "toughness": "8 (1)", "weapon": "Sword (Str+d6)"}


def field_for(number: str, *, first: bool, needed: bool, filled: str = "") -> Field:
    """Only the first is required, so that whoever knows one number can give it."""
    example = "d6, or none if unskilled" if is_skill(number) else _EXAMPLES.get(number, "d6")
    return Field(number.title(), example + " · can wait" * (not needed), False, filled, first)


def read_answers(
    typed: Mapping[str, str], sheet: Sheet, rules: Ruleset
) -> tuple[Numbers, dict[str, str]]:
    """Return the numbers on a form, and what is wrong with each that the sheet cannot take."""
    numbers, faults = Numbers(), {}
    for number, text in typed.items():
        try:
            if text:
                numbers = with_answer(numbers, number, text, rules)
                numbers.onto(sheet)
        except Refusal as refusal:
            faults[number], numbers = refusal.cause, Numbers()
    return numbers, faults


def with_answer(numbers: Numbers, number: str, text: str, rules: Ruleset | None = None) -> Numbers:
    """The numbers with one more. A refusal names the field, and no command."""
    try:
        if number == "weapon":
            return replace(numbers, weapons=read_weapons(text, rules))
        if number in _EXAMPLES:
            return _with_statistic(numbers, number, text)
        attributes, skills = read_traits(f"{number} {_die(number, text)}")
    except Refusal as refusal:
        raise Refusal(f"{number.title()}: {refusal.cause}") from refusal
    attributes, skills = numbers.attributes | attributes, numbers.skills | skills
    return replace(numbers, attributes=attributes, skills=skills)


def _die(trait: str, text: str) -> Die:
    if is_skill(trait) and text.lower() in ("none", "unskilled"):
        return Die(4, -2)
    return Die.read(f"d{text}" if text.isdecimal() else text)


def _with_statistic(numbers: Numbers, number: str, text: str) -> Numbers:
    parts = text.replace("(", " ").replace(")", " ").split()
    most = 1 if number == "parry" else 2
    if not 0 < len(parts) <= most or not all(p.isdecimal() and len(p) < 4 for p in parts):
        raise Refusal(f"It is written like this: {_EXAMPLES[number]}")
    first, *armor = map(int, parts)
    if number == "parry":
        return replace(numbers, parry=first)
    return replace(numbers, toughness=first, armor=armor[0] if armor else None)
