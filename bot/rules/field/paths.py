"""The cheapest ways across the field."""

import math
from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from bot.rules.basics.refusal import Refusal
from bot.rules.field.squares import block_at, gaps
from bot.rules.field.steps import steps_on
from bot.rules.field.terrain import terrain
from bot.rules.state.field import Block, Field, Square

STRAIGHT, DIAGONAL = 1.0, 1.5
MOST_SEARCHED = 3000
"""Squares, in one search."""
MOST_EFFORT = 4000
"""Squares, in all the searches of one move."""
_PATIENCE, _WORN_PATIENCE = 1000, 60
_STAKE = 4
"""A search that is getting no nearer may use up one part in so many of what is left."""


class TooMuchGround(Refusal):
    def __init__(self) -> None:
        super().__init__("That is too much ground to search in one command. Name fewer figures.")


class Effort:
    """What is left of one move's budget for searching."""

    def __init__(self, squares: int = MOST_EFFORT) -> None:
        self.left = self._given = squares
        self.patience = _PATIENCE
        """A search gives up after so many squares that bring it no nearer to its goal."""

    @property
    def spent(self) -> int:
        return self._given - self.left

    def lose_heart(self) -> None:
        """Keep the rest of a group from searching at length where the first has found no way."""
        self.patience = _WORN_PATIENCE

    def spend(self, squares: int) -> None:
        self.left -= squares
        if self.left < 0:
            raise TooMuchGround


class Way(NamedTuple):
    """A square that can be reached, and how."""

    square: Square
    inches: float
    before: "Way | None" = None

    @property
    def stops(self) -> list["Way"]:
        """Each square of it, from the start."""
        found = [self]
        while (before := found[-1].before) is not None:
            found.append(before)
        return found[::-1]


class Walker(NamedTuple):
    """Whoever a search is for."""

    wide: int = 1
    slowed: bool = True
    """Whether Difficult Ground doubles its steps."""
    barred: Container[Square] = ()
    """Where its top left square cannot go."""
    toll: Callable[[Square, Square], float] | None = None
    """Inches of detour that it would take to avoid a step."""


def step_cost(field: Field, walker: Walker, start: Square, end: Square) -> float:
    inches = DIAGONAL if start.column != end.column and start.row != end.row else STRAIGHT
    rough = walker.slowed and _is_rough(terrain(field).difficult, end, walker.wide)
    return inches * 2 if rough else inches


def _is_rough(difficult: frozenset[Square], square: Square, wide: int) -> bool:
    if wide == 1:
        return square in difficult
    return not difficult.isdisjoint(block_at(square, wide).squares)


def crow_flies(one: Block, other: Block) -> float:
    """Return what the way between two blocks would cost with nothing in it."""
    return _open_way(*gaps(one, other))


def _open_way(across: int, down: int) -> float:
    shorter, longer = (across, down) if across < down else (down, across)
    return shorter * DIAGONAL + (longer - shorter) * STRAIGHT


def explore(
    field: Field,
    start: Square,
    walker: Walker,
    effort: Effort,
    *,
    goal: Block | None = None,
    within: float = math.inf,
) -> Iterator[Way]:
    """Yield the best way to each square, the cheapest first. A `goal` draws the search to it."""
    steps, (wide, slowed, barred, toll) = steps_on(field), walker
    difficult = terrain(field).difficult if slowed else None
    heap: list[tuple[float, float, int, float, Way]] = [(0, 0, 0, 0, Way(start, 0))]
    best: dict[tuple[int, int], float] = {start: 0}
    done, count = set[tuple[int, int]](), 0
    (left, top), (right, bottom) = goal or block_at(start)
    left, top = left - wide + 1, top - wide + 1
    nearest, last = math.inf, MOST_SEARCHED
    patience = min(effort.patience, max(effort.left // (_STAKE * wide**2), _WORN_PATIENCE))
    while heap and len(done) < last:
        _, ahead, _, price, way = heappop(heap)
        here = way.square
        if here in done:
            continue
        done.add(here)
        if goal and way.before and ahead < nearest:
            nearest, last = ahead, min(len(done) + patience, MOST_SEARCHED)
        effort.spend(wide * wide)
        yield way
        for across, down in steps.out_of(here, wide):
            x, y = place = here[0] + across, here[1] + down
            inches = DIAGONAL if across and down else STRAIGHT
            if place in done or price + inches >= best.get(place, math.inf):
                continue
            if (there := Square(x, y)) in barred:
                continue
            if difficult and _is_rough(difficult, there, wide):
                inches *= 2
            asked = price + inches + (toll(here, there) if toll else 0)
            if way.inches + inches <= within and asked < best.get(there, math.inf):
                best[there], count = asked, count + 1
                gap = max(left - x, x - right, 0), max(top - y, y - bottom, 0)
                ahead = _open_way(*gap) if goal else 0
                onward = Way(there, way.inches + inches, way)
                heappush(heap, (asked + ahead, ahead, count, asked, onward))
