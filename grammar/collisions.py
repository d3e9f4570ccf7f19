"""Refusals for input that other dice tools read in different ways. Each gives both spellings."""

from grammar.errors import NotationError, Span


def _ambiguous(reason: str, span: Span | None) -> NotationError:
    return NotationError("ambiguous", reason, span)


def times_or_repeat(span: Span | None) -> NotationError:
    return _ambiguous(
        "This `x` could multiply, repeat or ace. Write `2d6*10` to multiply, `10x2d6` to repeat, "
        "or `2d6!` to ace.",
        span,
    )


def ace_threshold(span: Span) -> NotationError:
    return _ambiguous(
        "Dice ace only on their top face. Write `d6!` to ace, or `d6!t5` for a target of 5.", span
    )


def strict_comparison(span: Span) -> NotationError:
    return _ambiguous(
        "This could count dice or judge their sum. Write `6d10s7` to count dice of 7 or more, "
        "or `6d10>=7` (or `<=`) to judge the total.",
        span,
    )


def step_or_reroll(span: Span) -> NotationError:
    return _ambiguous(
        "`r` could be a reroll or a raise step. Write `d10ro1` to reroll once, `d10rr1` to keep "
        "rerolling, or `d10t4r1` for a raise step.",
        span,
    )


def ace_or_extra(dice: str, sides: str, span: Span) -> NotationError:
    return _ambiguous(
        f"This could be acing dice or two rolls. Write `{dice}!` to ace, "
        f"or `{dice}; e{sides}` for an Extra's roll as well.",
        span,
    )


def number_before(number: str, roll: str, span: Span) -> NotationError:
    joined = f"`{number}{roll}` for that many dice, " if roll[0] in "dse" else ""
    return _ambiguous(
        f"A number stands next to a roll. Write `{number}x{roll}` to repeat it, {joined}"
        f'or `"{number}"` if it is text.',
        span,
    )


def comma_in_number(span: Span) -> NotationError:
    return _ambiguous(
        "This comma could be part of a number or stand between rolls. Write whole numbers "
        "without one, as in `d1000`, and part rolls with `;`.",
        span,
    )


def number_after(number: str, roll: str, span: Span) -> NotationError:
    joined = f"`{roll}{number}` if they belong together, " if roll[-1] in "khlvs" else ""
    return _ambiguous(
        f"A number stands next to a roll. Write {joined}`{roll}+{number}` to add it, "
        f"or `{roll} t{number}` for a target.",
        span,
    )


def lone_bound(span: Span) -> NotationError:
    return _ambiguous(
        "Square brackets could clamp or label here. Write `2d6[3:]` for at least 3, `2d6[:3]` for "
        "at most 3, or words for a label, as in `2d6[fire]`.",
        span,
    )


def lone_member(span: Span) -> NotationError:
    return _ambiguous(
        "A group keeps or drops whole members, and this has only one. "
        "Write `4d6k3` to keep dice, or `{2d6,d12}kh1` to keep members.",
        span,
    )


def whose_advantage(span: Span) -> NotationError:
    return _ambiguous(
        "This roll has several sets of dice. Put the word on the one you mean: "
        "`d20adv+d4` or `d20+d4adv`.",
        span,
    )
