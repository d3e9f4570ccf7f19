"""Distance, adjacency, sight, cover and darkness, between figures or squares.

A figure that is given to these must be on the map, which `on_map` says. They keep no secrets: it
is for the caller to leave out the hidden.
"""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from bot.rules.field.squares import WIDEST, base, gaps, span
from bot.rules.field.terrain import terrain, walls
from bot.rules.state.field import Block, Field, Point, Square
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

if TYPE_CHECKING:
    from bot.rules.field.walls import Walls

Place = Figure | Square | Block

TOTAL_COVER = 4
"""One more than near total cover: walls hide all of the target."""
_POINTS_FOR_ONE = 20
"""So many points of wall are as much work as one visit."""
_SLICES = 12
"""A base is looked at in so many slices, across its width."""
_HIDDEN_FOR = (3, 6, 9, 11, 12)
"""The slices that must be hidden for each level: a quarter of them for light cover."""


def on_map(table: Table, *figures: Figure) -> Field | None:
    """Return the table's field, if it has one and all of these figures stand on it."""
    field = table.field
    return field if field and all(figure.at is not None for figure in figures) else None


def distance(one: Place, other: Place) -> float:
    """Return the inches from centre to centre, by the nearest squares of large figures."""
    return math.hypot(*gaps(base(one), base(other)))


def adjacent(field: Field, one: Place, other: Place, reach: int = 0) -> bool:
    """Say whether their squares touch, or come within Reach, with no wall wholly between."""
    here, there = base(one), base(other)
    if max(gaps(here, there)) > 1 + reach or _aloft(one) != _aloft(other):
        return False
    return in_sight(field, here, there)


def _aloft(place: Place) -> bool:
    return isinstance(place, Figure) and place.aloft


def beside(field: Field, place: Place, figures: Iterable[Figure], reach: int = 0) -> list[Figure]:
    """Return those of the figures that are on the map and adjacent, other than itself."""
    (left, top), (right, bottom) = base(place)
    near = 1 + reach
    farthest = near + WIDEST - 1
    return [
        each
        for each in figures
        if (at := each.at) is not None
        and left - farthest <= at[0] <= right + near
        and top - farthest <= at[1] <= bottom + near
        and ((left - near <= at[0] and top - near <= at[1]) or span(each) > 1)
        and each is not place
        and adjacent(field, place, each, reach)
    ]


def in_sight(field: Field, one: Place, other: Place) -> bool:
    """Say whether either can see any of the other. Darkness does not come into it."""
    blocking = walls(field)
    return blocking is None or sees(blocking, base(one), base(other))


def sees(blocking: "Walls", here: Block, there: Block) -> bool:
    return _hidden(blocking, here, there) < _SLICES or _hidden(blocking, there, here) < _SLICES


def cover(field: Field, shooter: Place, target: Place) -> int | None:
    """Return the best cover that lies between: None, 0 for light up to 3, or `TOTAL_COVER`.

    It is total only where neither sees the other, so whoever can be shot at can shoot back.
    """
    here, there = base(shooter), base(target)
    level = -1
    if blocking := walls(field):
        hidden = _hidden(blocking, here, there)
        level = sum(hidden >= least for least in _HIDDEN_FOR) - 1
        if level == TOTAL_COVER and in_sight(field, here, there):
            level -= 1
    if (marked := terrain(field).cover) and not _aloft(target):
        for square in _crossed(here.centre, there.centre):
            if square in marked and not there.holds(square) and max(gaps(here, base(square))) > 1:
                level = max(level, marked[square])
    return level if level >= 0 else None


def in_darkness(field: Field, place: Place) -> bool:
    """Say whether every square that it takes is marked dark."""
    dark = terrain(field).dark
    return bool(dark) and dark.issuperset(base(place).squares)


def exposed_to(field: Field, point: Point, target: Place) -> bool:
    """Say whether any of a figure's base can be seen from a point, such as a blast's centre."""
    blocking = walls(field)
    return blocking is None or _hidden_from(blocking, point, base(target)) < _SLICES


def work_of_a_look(field: Field) -> int:
    """Return what it adds to `Play.work` to find out what one figure has in sight."""
    return sum(map(len, field.layout.walls)) // _POINTS_FOR_ONE


def _hidden(blocking: "Walls", eye: Block, target: Block) -> int:
    return _hidden_from(blocking, eye.centre, target)


@lru_cache(maxsize=8192)
def _hidden_from(blocking: "Walls", eye: Point, target: Block) -> int:
    """Return how many of a base's slices are hidden.

    A wall may cut through a square. The part of the base beyond it is not the figure, and so is
    neither seen nor hidden.
    """
    x, y = centre = target.centre
    far = math.dist(eye, centre)
    if far == 0:
        return 0
    width = target.width
    across, down = (eye[1] - y) / far * width, (x - eye[0]) / far * width
    shares = [(place + 0.5) / _SLICES - 0.5 for place in range(_SLICES)]
    points = [(x + across * share, y + down * share) for share in shares]
    across_it = [(centre, points[0]), (centre, points[-1])]
    *hidden, one_end, other_end = blocking.stop([(eye, point) for point in points] + across_it)
    if one_end or other_end:
        cuts = blocking.stop([(centre, point) for point in points])
        hidden = [hid for hid, cut in zip(hidden, cuts, strict=True) if not cut]
    return sum(hidden) * _SLICES // len(hidden) if hidden else _SLICES


def _crossed(start: Point, end: Point) -> Iterator[Square]:
    """Yield the squares that a line passes through, and not those whose corner it only touches."""
    across, down = end[0] - start[0], end[1] - start[1]
    cuts = {0.0, 1.0}
    for first, length in ((start[0], across), (start[1], down)):
        low, high = sorted((first, first + length))
        edges = range(math.floor(low) + 1, math.ceil(high))
        cuts.update(round((edge - first) / length, 9) for edge in edges)
    for before, after in pairwise(sorted(cuts)):
        share = (before + after) / 2
        yield Square(math.floor(start[0] + across * share), math.floor(start[1] + down * share))
