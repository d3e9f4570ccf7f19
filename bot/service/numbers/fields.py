"""A form's field for each kind of number, and the reading of what is typed into it."""

from collections.abc import Container, Iterator, Mapping, Sequence

from msgspec.structs import replace

from bot.render.markup import MESSAGE_LIMIT, escape, shorten
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Die, Sheet
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.content.ruleset import Ruleset
from bot.rules.gm.lacks import is_skill
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.reply import MOST_FIELDS, Field, Reply, refused
from bot.sheets import read_traits, read_weapons

_LONGEST_FAULT = MESSAGE_LIMIT // MOST_FIELDS - 1
_EXAMPLES = {"parry": "5", "toughness": "8 (1)", "weapon": "Sword (Str+d6)"}


def fields_for(
    numbers: Sequence[str], needed: Container[str], drafts: Mapping[str, str]
) -> Iterator[Field]:
    """Yield a field for each. Only the first is required, so whoever knows one can give it."""
    for number in numbers:
        example = "d6, or none if unskilled" if is_skill(number) else _EXAMPLES.get(number, "d6")
        example += " · can wait" * (number not in needed)
        yield Field(number.title(), example, False, drafts.get(number, ""), number == numbers[0])


def typed_into(fields: Sequence[str], answers: Sequence[str]) -> dict[str, str]:
    """Return a form's answers by their numbers, or refuse one that is all blank."""
    typed = dict(zip(fields, map(str.strip, answers), strict=False))
    if not any(typed.values()):
        raise Refusal(f"Nothing was typed. Give at least {fields[0].title()}.")
    return typed


def sent_back(
    context: Context, order: Request, typed: Mapping[str, str], faults: Mapping[str, str]
) -> Reply:
    """Say what is wrong, with a button that opens the order's form on what could be read."""
    drafts = tuple("" if number in faults else text for number, text in typed.items())
    order = replace(order, drafts=drafts, answers=None)
    again = context.button(f"Give {next(iter(faults)).title()}", order, primary=True)
    causes = (shorten(escape(each), _LONGEST_FAULT) for each in faults.values())
    return refused("\n".join(causes), again)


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
