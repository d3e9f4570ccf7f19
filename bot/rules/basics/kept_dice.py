"""Dice that a refused command threw. They wait for the same roll, so no refusal is a free retry."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from bot.rules.basics.cards import DECK, Card
from bot.rules.basics.chance import Chance, Loaded
from bot.rules.basics.refusal import Refusal

_T = TypeVar("_T")


class Slot(NamedTuple):
    """One kind of die in one roll. It has the clock, so no die is saved for a later round."""

    clock: int
    roll: str
    sides: int


Kept = tuple[tuple[Slot, tuple[int, ...]], ...]
"""The faces that are waiting in each slot. A card is its place in an unshuffled deck."""


class Keeping:
    """One command's dice: those kept for a roll come first, and then new ones."""

    def __init__(self, chance: Chance, kept: Kept = ()) -> None:
        self._chance = chance
        self._faces: dict[Slot, list[int]] = {}
        self._used: dict[Slot, int] = defaultdict(int)
        self.add(kept)

    def add(self, kept: Iterable[tuple[Slot, Sequence[int]]]) -> None:
        for slot, faces in kept:
            self._faces.setdefault(slot, list(faces))

    @contextmanager
    def attempt(self, kept: Kept) -> Iterator[None]:
        """Settle one of a command's several moves by itself, lending it dice that were put by."""
        lent = [slot for slot, _ in kept if slot not in self._faces]
        self.add(kept)
        made = False
        try:
            yield
            made = True
        finally:
            for slot in lent:
                if not self._used[slot]:
                    self._faces.pop(slot, None)
            self._faces = {slot: list(faces) for slot, faces in self.left(refused=not made)}
            self._used.clear()

    def face(self, sides: int) -> int:
        """Throw a die that is not kept.

        A roll that is no move is never kept, or a formula could be made to save its best.
        """
        return self._chance.face(sides)

    def card(self, left: Sequence[Card]) -> Card:
        return self._chance.card(left)

    def face_in(self, slot: Slot) -> int:
        face, again = self._next(slot, self._chance.face, slot.sides)
        if again and isinstance(self._chance, Loaded):
            _spend(self._chance.faces, lambda fixed: fixed == face)
        return face

    def card_at(self, clock: int, left: Sequence[Card]) -> Card:
        slot = Slot(clock, "card", len(DECK))
        waiting, used = self._faces.get(slot, []), self._used[slot]
        waiting[used:] = [place for place in waiting[used:] if DECK[place] in left]
        place, again = self._next(slot, self._draw, left)
        if again and isinstance(self._chance, Loaded):
            _spend(self._chance.cards, lambda fixed: DECK[place] in fixed)
        return DECK[place]

    def left(self, *, refused: bool) -> Kept:
        """What is kept after the command. One that is refused uses nothing up."""
        rest = ((s, faces[0 if refused else self._used[s] :]) for s, faces in self._faces.items())
        return tuple((slot, tuple(faces)) for slot, faces in rest if faces)

    def _draw(self, left: Sequence[Card]) -> int:
        return DECK.index(self._chance.card(left))

    def _next(self, slot: Slot, throw: Callable[[_T], int], of: _T) -> tuple[int, bool]:
        """The slot's next face, and whether it was a kept one."""
        faces, place = self._faces.setdefault(slot, []), self._used[slot]
        again = place < len(faces)
        if not again:
            try:
                faces.append(throw(of))
            except Refusal:
                # The fixed faces do not fit the dice, so whoever fixed them starts afresh.
                self._faces.clear()
                raise
        self._used[slot] = place + 1
        return faces[place], again


def _spend(fixed: deque[_T], matches: Callable[[_T], bool]) -> None:
    """A script gets its fixed dice back after a refusal, and must not use them twice."""
    if fixed and matches(fixed[0]):
        fixed.popleft()
