"""The budget of one input."""

from grammar.errors import NotationError, Span

LENGTH = 2_000
DEPTH = 50
DICE = 10_000
THROWS = 50_000
REPEATS = 100
TOTALS = 500
NUMBER = 1_000_000_000
VALUE = 10**15


def exceeded(what: str, limit: int, span: Span | None = None) -> NotationError:
    return NotationError("limit", f"{what}: the limit is {limit:,}.", span)


def too_deep(span: Span | None) -> NotationError:
    return exceeded("Brackets and signs are nested too deeply", DEPTH, span)


def too_many_dice(span: Span | None) -> NotationError:
    return exceeded("Too many dice", DICE, span)


def too_many_totals() -> NotationError:
    return exceeded("Too many totals for one reply", TOTALS)
