"""Walls as lines that nothing may cross or touch. Only this file knows Shapely."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import Any, cast

import numpy
import shapely

from bot.rules.state.field import Block, Layout, Point, Square

Line = tuple[Point, Point]
_PIECE = 4
_SPECK = 1e-6
"""Shapely has an index for lines but not for points, so a point is tested as a line this long."""


class Walls:
    """A layout's walls, its shut doors, and the edges of the squares that are marked solid."""

    def __init__(self, layout: Layout, solid: frozenset[Square], opened: Sequence[int]) -> None:
        self.solid = solid
        self.open_doors = [door for place, door in enumerate(layout.doors) if place in opened]
        shut = [(d.start, d.end) for place, d in enumerate(layout.doors) if place not in opened]
        parts = _fixed(layout), _marked(solid), _prepared(shut)
        self._parts = [part for part in parts if part is not None]

    def stop(self, lines: Sequence[Line]) -> list[bool]:
        """Say of each line whether it meets a wall. One call for many is far the quickest."""
        flat = numpy.array([(*start, *end) for start, end in lines], dtype=float)
        return self._met(flat.reshape(-1, 2, 2))

    def stop_from(self, eye: Point, squares: Sequence[tuple[int, int]]) -> list[bool]:
        """Say of each square whether a wall lies between a point and its centre."""
        ends = numpy.empty((len(squares), 2, 2))
        corners = numpy.fromiter(chain.from_iterable(squares), float).reshape(-1, 2)
        ends[:, 0], ends[:, 1] = eye, corners + 0.5
        return self._met(ends)

    def stop_steps(self, patch: Block, steps: tuple[tuple[int, int], ...]) -> list[int]:
        """Return for each square of a patch a bit for each step from it that meets a wall."""
        ends, places = _lines_of_steps(patch.width, steps)
        met = numpy.array(self._met(ends + patch.first))[places]
        bits: list[int] = (met << numpy.arange(len(steps))).sum(axis=1).tolist()
        return bits

    def under(self, points: Sequence[Point]) -> list[bool]:
        """Say of each point whether a wall runs through it."""
        across, down = _SPECK, _SPECK / 3
        return self.stop([((x - across, y - down), (x + across, y + down)) for x, y in points])

    def in_view(self, eye: Point, shape: Sequence[Point]) -> list[Point]:
        """Return what is left of a convex polygon when the shadows of the walls are taken off."""
        whole, far = shapely.Polygon(shape), 2 * max(math.dist(eye, each) for each in shape)
        around = shapely.MultiPoint([eye, *shape]).convex_hull
        pieces = (line for part in self._parts for line in shapely.get_parts(part))
        shadows = [_shadow(eye, each.coords, far) for each in pieces if around.intersects(each)]
        left = shapely.get_parts(whole.difference(shapely.union_all(shadows)))
        largest = max(left, key=lambda each: each.area, default=None)
        return [] if largest is None or not largest.area else list(largest.exterior.coords)[:-1]

    def _met(self, ends: Any) -> list[bool]:
        met = numpy.zeros(len(ends), dtype=bool)
        if len(ends):
            lines = shapely.linestrings(ends)
            for part in self._parts:
                shapely.intersects(part, lines, out=met, where=~met)
        found: list[bool] = met.tolist()
        return found


def _shadow(eye: Point, wall: Iterable[Sequence[float]], far: float) -> shapely.Geometry:
    ends = numpy.array(list(wall))
    headings = numpy.arctan2(*(ends - eye).T[::-1])
    sweep = (headings[1] - headings[0] + math.pi) % math.tau - math.pi
    turns = headings[0] + sweep * numpy.array([0, 0.5, 1])
    beyond = eye + far * numpy.stack([numpy.cos(turns), numpy.sin(turns)], axis=1)
    # The hair's width closes the cracks between the shadows of pieces that join.
    return shapely.MultiPoint([*ends, *beyond]).convex_hull.buffer(_SPECK, join_style="bevel")


@lru_cache(maxsize=16)
def _fixed(layout: Layout) -> shapely.Geometry | None:
    return _prepared(layout.walls)


@lru_cache(maxsize=16)
def _marked(solid: frozenset[Square]) -> shapely.Geometry | None:
    return _prepared(list(_edges(solid)))


def _prepared(walls: Sequence[Sequence[Point]]) -> shapely.Geometry | None:
    """Index walls in short pieces, since a long slanting one is near to every line."""
    lines = (a + b for wall in walls for a, b in pairwise(wall) if a != b)
    ends = numpy.fromiter(chain.from_iterable(lines), float).reshape(-1, 2, 2)
    if not len(ends):
        return None
    lengths = numpy.hypot(*(ends[:, 1] - ends[:, 0]).T)
    counts = numpy.ceil(lengths / _PIECE).astype(int)
    starts, stops = numpy.repeat(ends, counts, axis=0).transpose(1, 0, 2)
    places = numpy.arange(counts.sum()) - numpy.repeat(counts.cumsum() - counts, counts)
    shares = (numpy.stack([places, places + 1]) / numpy.repeat(counts, counts))[:, :, None]
    cuts = numpy.where(shares == 1, stops, starts + (stops - starts) * shares)
    shape = _as_one(cuts.transpose(1, 0, 2))
    shapely.prepare(shape)
    return shape


def _as_one(ends: Any) -> shapely.Geometry:
    """Make many lines into one shape, with no object for each."""
    points, kind = ends.reshape(-1, 2), shapely.GeometryType.MULTILINESTRING
    offsets = numpy.arange(0, len(points) + 1, 2), numpy.array([0, len(ends)])
    return cast(shapely.Geometry, shapely.from_ragged_array(kind, points, offsets)[0])


@lru_cache(maxsize=1)
def _lines_of_steps(wide: int, steps: tuple[tuple[int, int], ...]) -> tuple[Any, Any]:
    """Return the lines of a patch at the origin, and which of them each step of each square is.

    A step and the step back are one line, which is then tested once.
    """
    squares = [(x, y) for y in range(wide) for x in range(wide)]
    lines = [frozenset([(x, y), (x + dx, y + dy)]) for x, y in squares for dx, dy in steps]
    places = {line: place for place, line in enumerate(set(lines))}
    ends = numpy.array([list(line) for line in places]) + 0.5
    return ends, numpy.array([places[line] for line in lines]).reshape(-1, len(steps))


def _edges(solid: frozenset[Square]) -> Iterator[Line]:
    for x, y in solid:
        if (x, y - 1) not in solid:
            yield (x, y), (x + 1, y)
        if (x, y + 1) not in solid:
            yield (x, y + 1), (x + 1, y + 1)
        if (x - 1, y) not in solid:
            yield (x, y), (x, y + 1)
        if (x + 1, y) not in solid:
            yield (x + 1, y), (x + 1, y + 1)
