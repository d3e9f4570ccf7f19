"""Lengths of time in words."""

import math

from bot.render.markup import counted
from bot.rules.basics.clock import DAY, HOUR, MINUTE, ROUND

ROUNDS_COUNTED = 20
"""A longer time is told in minutes or hours."""
_UNITS = (("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1))


def span(seconds: int) -> str:
    """A length of time in its largest unit, and the next if there is any: “1 day 4 hours”."""
    parts: list[str] = []
    for unit, size in _UNITS:
        count, seconds = divmod(seconds, size)
        if count or parts:
            parts.append(counted(count, unit) if count else "")
    return " ".join(parts[:2]).strip() or "no time"


def uncounted(time: str) -> str:
    """A time as it follows “every” or “another”: “hour” for 1 hour, and any other as it is."""
    return time.removeprefix("1 ") if time.count(" ") == 1 else time


def every(period: int) -> str:
    return "every round" if period == ROUND else f"every {uncounted(span(period))}"


def duration(seconds: int) -> str:
    """A length of time, in whole rounds if it is short enough for a fight."""
    rounds = math.ceil(seconds / ROUND)
    return counted(rounds, "round") if rounds <= ROUNDS_COUNTED else span(seconds)


def time_of(clock: int) -> str:
    """What a table's clock reads, as in “day 2, 14:05”."""
    return f"day {clock // DAY + 1}, {clock % DAY // HOUR}:{clock % HOUR // MINUTE:02}"
