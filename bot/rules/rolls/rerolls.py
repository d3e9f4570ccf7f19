"""What a Benny may roll again, and which attempt then stands, at the table and in `/roll` alike."""

from typing import Protocol

from bot.rules.basics.settings import Settings
from bot.rules.content.editions import BOOKS


class Attempt(Protocol):
    @property
    def critical(self) -> bool: ...

    @property
    def lucky(self) -> bool:
        """Whether it is the one reroll that Dumb Luck allows a critical failure."""

    @property
    def rank(self) -> tuple[int, ...]:
        """The better of two attempts has the higher rank."""


def _criticals_bind(settings: Settings) -> bool:
    by_the_book = BOOKS[settings.edition].criticals_are_final
    return by_the_book or settings.critical_failures or settings.dumb_luck


def is_final(attempt: Attempt, settings: Settings) -> bool:
    """Whether no Benny can buy another attempt."""
    if attempt.lucky:
        return True
    return attempt.critical and _criticals_bind(settings) and not settings.dumb_luck


def why_final(attempt: Attempt, settings: Settings) -> str:
    if attempt.lucky:
        return "Dumb Luck allows a critical failure only one Benny."
    book = BOOKS[settings.edition]
    where = f"in {book.title}" if book.criticals_are_final else "at this table"
    return f"A critical failure cannot be rerolled {where}."


def takes_luck(attempt: Attempt, settings: Settings) -> bool:
    """Whether it is Dumb Luck that would allow a reroll."""
    return settings.dumb_luck and attempt.critical


def replaces(again: Attempt, best: Attempt, settings: Settings) -> bool:
    """Whether a new attempt stands: it is better, or it counts however it falls."""
    return again.lucky or (again.critical and _criticals_bind(settings)) or again.rank > best.rank
