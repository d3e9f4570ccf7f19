"""The shape of one answer to `/rule`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.render.markup import rating
from bot.rules.basics.settings import Edition, Settings
from bot.rules.content.book import Book
from bot.rules.content.editions import BOOKS

Line = str | Callable[[Settings], str]
"""One that comes to nothing under these settings is left out."""


class Ruling(NamedTuple):
    name: str
    lines: tuple[Line, ...]
    switch: str = ""
    """The setting that turns it on and off."""
    also: tuple[str, ...] = ()
    """Other names that it is looked up by."""


def either(explorer: str, swade: str) -> Line:
    return lambda settings: explorer if settings.edition is Edition.EXPLORER else swade


def from_book(words: Callable[[Book], str]) -> Line:
    return lambda settings: words(BOOKS[settings.edition])


def steps(modifiers: Iterable[int]) -> str:
    return " / ".join(map(rating, modifiers))
