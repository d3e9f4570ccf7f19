"""What is typed as an amount of damage: a sum of dice and numbers, or its outcome."""

import re
from collections.abc import Iterator

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.roll_plans import DamagePlan, Keep
from bot.rules.basics.sheet import MAX_DAMAGE_DICE, Damage
from grammar import NotationError, core, parse

MOST_WOUNDS = 20
MOST_SIDES = 999
MOST_ADDED = 9999

_OUTCOME = re.compile(r"(?:shaken(?: and|,| ?\+)? ?)?(?:([0-9]{1,9}|a) ?)?(?:wounds?|w)")
_EXAMPLE = Hint("damage", target="Orc", amount="d8+d6")


def read_outcome(text: str) -> int | None:
    """The Wounds in “2 wounds”, 0 for “shaken”, and None for anything else."""
    words = " ".join(text.lower().split())
    if words == "shaken":
        return 0
    found = _OUTCOME.fullmatch(words.removesuffix(" and shaken"))
    if found is None:
        return None
    wounds = 1 if found[1] in (None, "a") else int(found[1])
    if not 1 <= wounds <= MOST_WOUNDS:
        raise Refusal(f"Give from 1 to {MOST_WOUNDS} Wounds, or write “shaken”.")
    return wounds


def read_damage(text: str) -> DamagePlan:
    """Read dice, all of which ace.

    A weapon's damage code comes first, since there “d66” is one die and “2 d 6” is allowed.
    """
    try:
        code = Damage.read(text)
    except Refusal:
        return _from_notation(text)
    if code.strength:
        raise Refusal("Write the Strength die in place of Str.", _EXAMPLE)
    return DamagePlan(code.dice, code.bonus)


def _from_notation(text: str) -> DamagePlan:
    try:
        script = parse(text)
    except NotationError as error:
        if error.cause == "no-roll":
            raise _unreadable(text) from error
        raise Refusal(f"{quoted(text)} is not damage. {error.reason.replace('`', '')}") from error
    line, *others = script.lines
    if others or line.words or script.words or script.comment:
        raise _unreadable(text)
    if not isinstance(line.item, core.Roll) or line.item.target:
        raise _unreadable(text)

    dice: list[int] = []
    keeps, bonus = [], 0
    for sign, term in _addends(line.item.term, 1):
        if isinstance(term, int):
            bonus += sign * term
        elif sign > 0 and isinstance(term, core.Dice) and _is_plain(term):
            if len(dice) + term.thrown > MAX_DAMAGE_DICE:
                raise Refusal(f"Damage is limited to {MAX_DAMAGE_DICE} dice.")
            if term.pick:
                kept = term.pick.kept(term.count, term.picked)
                keeps.append(Keep(len(dice), term.thrown, kept, term.pick.keeps_high))
            dice += [term.sides] * term.thrown
        else:
            raise _unreadable(text)
    if abs(bonus) > MOST_ADDED:
        raise Refusal(f"Damage is limited to a number of {MOST_ADDED:,}.")
    return DamagePlan(tuple(dice), bonus, keeps=tuple(keeps))


def _addends(term: core.Term, sign: int) -> Iterator[tuple[int, core.Term]]:
    match term:
        case core.Bracket():
            yield from _addends(term.term, sign)
        case core.Negative():
            yield from _addends(term.term, -sign)
        case core.Chain() if all(operator in ("+", "-") for operator, _, _ in term.steps):
            yield from _addends(term.first, sign)
            for operator, added, _ in term.steps:
                yield from _addends(added, sign if operator == "+" else -sign)
        case _:
            yield sign, term


def _is_plain(dice: core.Dice) -> bool:
    special = dice.fate or dice.reroll or dice.success is not None
    return not special and dice.count > 0 and 2 <= dice.sides <= MOST_SIDES


def _unreadable(text: str) -> Refusal:
    return Refusal(
        f"{quoted(text)} is not damage. Write a number, a sum of dice such as 2d6+1 or 3d6kh2, "
        "“2 wounds” or “shaken”. For anything else, use /roll and give the total."
    )
