"""Where dice and cards come from. Rules are handed a source and never make their own."""

import os
import random
from array import array
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from bot.rules.basics.cards import Card, cards_called
from bot.rules.basics.refusal import Refusal

_WORDS = 2**64


class Dice(Protocol):
    def face(self, sides: int) -> int:
        """One throw of a die, from 1 to `sides`."""


class Chance(Dice, Protocol):
    def card(self, left: Sequence[Card]) -> Card:
        """The next card, given those left in the deck."""


def _system_words() -> Iterator[int]:
    """Endless random 64-bit words from the operating system.

    They are read in blocks, since a system call for each die would be most of a roll's cost.
    """
    while True:
        yield from array("Q", os.urandom(1024))


class Fair:
    """The operating system's generator, or a repeatable one when given a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self._seeded = None if seed is None else random.Random(seed)
        self._words = _system_words()

    def face(self, sides: int) -> int:
        if self._seeded:
            return self._seeded.randrange(sides) + 1
        # Words past the last whole multiple of `sides` would favour the low faces.
        unbiased = _WORDS - _WORDS % sides
        while (word := next(self._words)) >= unbiased:
            pass
        return word % sides + 1

    def card(self, left: Sequence[Card]) -> Card:
        return left[self.face(len(left)) - 1]


class Loaded:
    """Faces and cards fixed in advance, for scripts and tests; then those of `after`."""

    def __init__(self, after: Chance) -> None:
        self._after = after
        self.faces: deque[int] = deque()
        self.cards: deque[tuple[Card, ...]] = deque()

    def fix_faces(self, faces: Iterable[int]) -> None:
        self.faces = deque(faces)

    def fix_cards(self, names: Iterable[str]) -> None:
        self.cards = deque([cards_called(name) for name in names])

    def face(self, sides: int) -> int:
        if not self.faces:
            return self._after.face(sides)
        face = self.faces.popleft()
        if not 1 <= face <= sides:
            raise Refusal(f"The next fixed face is {face}, which a d{sides} cannot show.")
        return face

    def card(self, left: Sequence[Card]) -> Card:
        if not self.cards:
            return self._after.card(left)
        wanted = self.cards.popleft()
        return next((card for card in wanted if card in left), wanted[0])
