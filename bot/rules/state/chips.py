"""Coloured Bennies: the chips, and what a table remembers of its pot."""

from collections.abc import Iterable
from enum import StrEnum

from bot.rules.basics.record import Record


class Chip(StrEnum):
    """The colours, from the cheapest to the dearest."""

    WHITE = "white"
    RED = "red"
    BLUE = "blue"
    LEGEND = "legend"

    @property
    def colour(self) -> str:
        return "Legend" if self is Chip.LEGEND else self.value


Chips = tuple[Chip, ...]
"""The cheapest come first."""


def in_order(chips: Iterable[Chip]) -> Chips:
    return tuple(sorted(chips, key=list(Chip).index))


class Pot(Record):
    """The pot from which coloured Bennies are drawn.

    Its white, red and blue chips are not stored: they are all those that nobody holds.
    """

    seed: int = 0
    """With `draws` it fixes each holder's next draw, so that no undo can buy another."""
    draws: dict[int, int] = {}
    """How many chips each figure has drawn, by its id. The GM's pool is 0."""
    legends: int = 0
    """The Legend chips that wait in it."""
    pool: Chips = ()
    """The colours of the GM's pool."""
