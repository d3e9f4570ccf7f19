"""What a Benny may roll again, and which attempt then stands, at the table and in `/roll` alike."""

from typing import Protocol

from bot.rules.content.book import Book


class Attempt(Protocol):
    @property
    def critical(self) -> bool: ...

    @property
    def rank(self) -> tuple[int, ...]:
        """The better of two attempts has the higher rank."""


def is_final(attempt: Attempt, book: Book) -> bool:
    return attempt.critical and book.criticals_are_final


def replaces(again: Attempt, best: Attempt, book: Book) -> bool:
    """Whether a new attempt stands: it is better, or it is a critical failure that is final."""
    return is_final(again, book) or again.rank > best.rank
