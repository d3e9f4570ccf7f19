"""What numbers may be. Checked before rolling where they are fixed, and while rolling where not."""

from collections.abc import Mapping
from itertools import repeat
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from grammar import collisions, limits
from grammar.core import Bracket, Chain, Dice, Label, Negative, Pick, Term, Trait
from grammar.errors import NotationError, Span

Shape = TypeVar("Shape", bound=Dice | Trait)


def calculate(left: int, operator: str, right: int, span: Span) -> int:
    if operator == "+":
        value = left + right
    elif operator == "-":
        value = left - right
    elif operator == "*":
        value = left * right
    elif not right:
        raise NotationError("arithmetic", "This divides by zero.", span)
    elif operator == "//":
        value = left // right
    else:
        quotient = abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
        value = quotient if operator == "/" else left - quotient * right
    return value if -limits.VALUE <= value <= limits.VALUE else bounded(value, span)


def bounded(value: int, span: Span | None) -> int:
    if abs(value) > limits.VALUE:
        raise limits.exceeded("A value along the way is too large", limits.VALUE, span)
    return value


def clamp(value: int, low: int | None, high: int | None, span: Span) -> int:
    if low is not None and high is not None and low > high:
        reason = f"No total is at least {low} and at most {high}. Write `[{high}:{low}]`."
        raise NotationError("bad-value", reason, span)
    if low is not None and value < low:
        return low
    return high if high is not None and value > high else value


def fixed(term: Term | None) -> int | None:
    """The value of a term that is only arithmetic on numbers."""
    match term:
        case int():
            return term
        case Dice() | Trait():
            return None
        case Bracket() | Label():
            return fixed(term.term)
        case Negative():
            value = fixed(term.term)
            return None if value is None else -value
        case Chain():
            value = fixed(term.first)
            for operator, operand, span in term.steps:
                if value is None or (right := fixed(operand)) is None:
                    return None
                value = calculate(value, operator, right, span)
            return value
        case _:
            return None


def swapped(node: Any, old: Term, new: Term) -> Any:
    """A term with one of its parts exchanged."""
    if node is old:
        return new
    if isinstance(node, tuple):
        return tuple(map(swapped, node, repeat(old), repeat(new)))
    if isinstance(node, Struct):
        return type(node)(*map(swapped, astuple(node), repeat(old), repeat(new)))
    return node


def settled(shape: Shape, numbers: Mapping[str, int]) -> Shape:
    """Dice with their numbers filled in and found possible."""
    dice = replace(shape, **numbers) if numbers else shape
    if dice.sides < 1:
        raise NotationError("bad-value", "A die needs at least one side, as in `d6`.", dice.span)
    if isinstance(dice, Dice):
        _check_dice(dice)
    elif isinstance(dice, Trait):
        _check_trait(dice)
    if dice.thrown > limits.DICE:
        raise limits.too_many_dice(dice.span)
    return dice


def _check_dice(dice: Dice) -> None:
    if dice.count < 0:
        raise NotationError("bad-value", "The number of dice cannot be negative.", dice.span)
    if dice.top is not None and dice.top != dice.sides:
        reason = (
            f"Dice ace only on their top face. Write `d{dice.sides}!` to ace, "
            f"`d{dice.sides}!t{dice.top}` for a target, or `d{dice.sides}*{dice.top}` to multiply."
        )
        raise NotationError("ambiguous", reason, dice.span)
    if dice.aces and dice.sides == 1:
        raise _always_aces(dice.span)
    if dice.reroll == "rr" and len(dice.rerolled) == dice.sides:
        reason = "Every face would be rerolled, so this would never stop. `ro` rerolls only once."
        raise NotationError("endless", reason, dice.span)
    if dice.pick:
        check_pick(dice.pick, dice.count, dice.picked, dice.span)


def _check_trait(trait: Trait) -> None:
    if trait.count < 1:
        reason = "A trait roll needs at least one die, as in `s8` or `3s8`."
        raise NotationError("bad-value", reason, trait.span)
    if trait.wild is not None and trait.wild < 1:
        raise NotationError("bad-value", "A Wild Die needs two sides or more.", trait.span)
    if 1 in (trait.sides, trait.wild):
        raise _always_aces(trait.span)


def _always_aces(span: Span) -> NotationError:
    reason = "A one-sided die always aces, so this would never stop. It needs two sides or more."
    return NotationError("endless", reason, span)


def check_pick(pick: Pick, count: int, picked: int, span: Span | None) -> None:
    if picked < 0:
        raise NotationError("bad-value", "The number of dice cannot be negative.", span)
    keeps_from_none = picked and not count and pick.keeps
    if pick.kept(count, picked) < 1 and not keeps_from_none:
        reason = "Keeping or dropping must leave a die, as in `4d6k3` or `4d6dl1`."
        raise NotationError("bad-value", reason, span)


def check_times(times: int) -> int:
    if times < 1:
        raise NotationError("bad-value", f"A roll cannot be made {times} times; the least is 1.")
    if times > limits.REPEATS:
        raise limits.exceeded("Too many repeats", limits.REPEATS)
    return times


def check_step(step: int, span: Span | None) -> int:
    if step < 1:
        raise NotationError("bad-value", "A raise step is at least 1, as in `s8r3`.", span)
    return step


def misplaced(code: str, span: Span) -> NotationError:
    """The refusal for a suffix on something that cannot take it."""
    if code in ("x", "x="):
        return collisions.times_or_repeat(span)
    if code == "w":
        reason = "Only a Wild Card's roll has a Wild Die, as in `s8w10`."
    elif code in ("!", "!!", "e", "ie"):
        reason = "An ace mark must follow the dice that ace, as in `2d6!+1`."
    else:
        reason = f"`{code}` must follow a set of `d` dice, as in `4d6k3+1`."
    return NotationError("syntax", reason, span)
