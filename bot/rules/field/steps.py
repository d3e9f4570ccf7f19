"""Where a figure can stand, and which single steps the walls allow it."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, permutations
from typing import TYPE_CHECKING

from bot.rules.field.squares import block_at
from bot.rules.field.terrain import layout_of, walls
from bot.rules.state.field import Door, Field, Layout, Point, Square

if TYPE_CHECKING:
    from bot.rules.field.walls import Walls

Step = tuple[int, int]
"""Columns and rows."""
STEPS: tuple[Step, ...] = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_EVERY_STEP = 2 ** len(STEPS) - 1
_UNSTOPPED = [
    tuple(step for place, step in enumerate(STEPS) if not stopped >> place & 1)
    for stopped in range(_EVERY_STEP + 1)
]
"""The steps that are left, by a bit for each that is stopped."""
_THRESHOLD = 1.2
"""A step may bend through a door from a centre that is within so many inches of its middle."""
_PATCH = 8
"""Steps are worked out for so many squares each way at once, as a search comes to them."""


class Steps:
    def __init__(self, layout: Layout, blocking: "Walls | None") -> None:
        self._layout = layout
        self._walls = blocking
        self._known: dict[tuple[int, int], tuple[Step, ...] | None] = {}
        """None for a square that nobody can stand on."""
        self._roomy: dict[tuple[Square, int], bool] = {}

    def fits(self, square: Square, wide: int = 1) -> bool:
        """Say whether a figure so many squares wide can stand here, with no wall through it."""
        if wide == 1:
            return self._single(square) is not None
        if (square, wide) not in self._roomy:
            self._roomy[square, wide] = self._has_room(square, wide)
        return self._roomy[square, wide]

    def _has_room(self, square: Square, wide: int) -> bool:
        left, top = square
        for across, down, inner in _joints(wide):
            steps = self._single(Square(left + across, top + down))
            if steps is None or not inner.issubset(steps):
                return False
        return True

    def out_of(self, square: Square, wide: int = 1) -> tuple[Step, ...]:
        if wide == 1:
            return self._single(square) or ()
        each = [self._single(part) or () for part in block_at(square, wide).squares]
        return tuple(
            step
            for step in STEPS
            if all(step in steps for steps in each)
            and (
                not self._walls or self.fits(Square(square[0] + step[0], square[1] + step[1]), wide)
            )
        )

    def _single(self, square: Square) -> tuple[Step, ...] | None:
        if square not in self._known:
            if not self._layout.holds(square):
                return None
            self._survey(Square(square[0] - square[0] % _PATCH, square[1] - square[1] % _PATCH))
        return self._known[square]

    def _survey(self, corner: Square) -> None:
        layout, blocking = self._layout, self._walls
        patch, cut = block_at(corner, _PATCH), set[Square]()
        met = blocking.stop_steps(patch, STEPS) if blocking else [0] * _PATCH**2
        stopped = {s: bits for s, bits in zip(patch.squares, met, strict=True) if layout.holds(s)}
        if blocking:
            # Every step meets a wall that runs through the centre that it starts from.
            hemmed = [each for each, bits in stopped.items() if bits == _EVERY_STEP]
            cut = set(compress(hemmed, blocking.under([each.centre for each in hemmed])))
            for start, end in _doorways_near(blocking, corner):
                if start in stopped:
                    stopped[start] &= ~(1 << STEPS.index((end[0] - start[0], end[1] - start[1])))
        for each, bits in stopped.items():
            if not (0 < each[0] < layout.columns - 1 and 0 < each[1] < layout.rows - 1):
                bits |= sum(
                    1 << n for n, s in enumerate(STEPS) if not layout.holds(_after(each, s))
                )
            solid = each in cut or (blocking and each in blocking.solid)
            self._known[each] = None if solid else _UNSTOPPED[bits]


@lru_cache(maxsize=8)
def _joints(wide: int) -> list[tuple[int, int, frozenset[Step]]]:
    """Return each square of a base, with the straight steps from it that stay within the base."""
    block = block_at(Square(0, 0), wide)
    return [
        (*each, frozenset(step for step in STEPS[:4] if block.holds(_after(each, step))))
        for each in block.squares
    ]


def _doorways_near(blocking: "Walls", corner: Square) -> Iterator[tuple[Square, Square]]:
    for door in blocking.open_doors:
        x, y = door.middle
        if -2 < x - corner.column < _PATCH + 2 and -2 < y - corner.row < _PATCH + 2:
            yield from _doorway(blocking, door)


def _after(square: Square, step: Step) -> Square:
    return Square(square[0] + step[0], square[1] + step[1])


def steps_on(field: Field) -> Steps:
    return _steps(layout_of(field), walls(field))


@lru_cache(maxsize=16)
def _steps(layout: Layout, blocking: "Walls | None") -> Steps:
    return Steps(layout, blocking)


@lru_cache(maxsize=512)
def _doorway(blocking: "Walls", door: Door) -> list[tuple[Square, Square]]:
    """Return the steps that bend through the middle of an open door, if no straight one will do.

    A door that straddles two squares, or stands at a slant, may be on no line between two centres.
    """
    x, y = middle = door.middle
    around = block_at(Square(math.floor(x) - 1, math.floor(y) - 1), 3).squares
    near = [each for each in around if math.dist(each.centre, middle) < _THRESHOLD]
    near = [each for each in near if each.centre != middle]
    met = blocking.stop([(each.centre, middle) for each in near])
    clear = [each for each, stopped in zip(near, met, strict=True) if not stopped]
    across = [
        (one, other)
        for one, other in permutations(clear, 2)
        if math.dist(one, other) < 2 and _side(door, one.centre) * _side(door, other.centre) < 0
    ]
    return across if all(blocking.stop([(a.centre, b.centre) for a, b in across])) else []


def _side(door: Door, point: Point) -> float:
    """Return a number whose sign tells the two sides of a door apart."""
    (x, y), (end_x, end_y) = door.start, door.end
    return (end_x - x) * (point[1] - y) - (end_y - y) * (point[0] - x)
