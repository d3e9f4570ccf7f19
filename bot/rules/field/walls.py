"""Walls as lines that nothing may cross or touch. Only this file knows Shapely."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy
import shapely

from bot.rules.state.field import Layout, Point, Square

Line = tuple[Point, Point]


class Walls:
    """A layout's walls, its shut doors, and the edges of the squares that are marked solid."""

    def __init__(self, layout: Layout, solid: frozenset[Square], opened: Sequence[int]) -> None:
        self.layout = layout
        self.solid = solid
        self.open_doors = [door for place, door in enumerate(layout.doors) if place in opened]
        lines = [line for wall in layout.walls for line in pairwise(wall)]
        lines += [(d.start, d.end) for place, d in enumerate(layout.doors) if place not in opened]
        lines += _edges(solid)
        lines = [line for line in lines if line[0] != line[1]]
        self._shape = shapely.multilinestrings(_shapes(lines)) if lines else shapely.Point()
        shapely.prepare(self._shape)

    def stop(self, lines: Sequence[Line]) -> list[bool]:
        """Say of each line whether it meets a wall. One call for many is far the quickest."""
        return self._met(_shapes(lines)) if lines else []

    def stop_from(self, eye: Point, squares: Sequence[tuple[int, int]]) -> list[bool]:
        """Say of each square whether a wall lies between a point and its centre."""
        ends = numpy.empty((len(squares), 2, 2))
        ends[:, 0], ends[:, 1] = eye, numpy.array(squares) + 0.5
        return self._met(shapely.linestrings(ends))

    def under(self, points: Sequence[Point]) -> list[bool]:
        """Say of each point whether a wall runs through it."""
        return self._met(shapely.points(points))

    def _met(self, shapes: Any) -> list[bool]:
        met: list[bool] = numpy.asarray(shapely.intersects(self._shape, shapes)).tolist()
        return met


def _shapes(lines: Sequence[Line]) -> "numpy.typing.NDArray[numpy.object_]":
    flat = numpy.array([(*start, *end) for start, end in lines], dtype=float)
    return numpy.asarray(shapely.linestrings(flat.reshape(-1, 2, 2)))


def _edges(solid: frozenset[Square]) -> Iterator[Line]:
    for x, y in sorted(solid):
        if (x, y - 1) not in solid:
            yield (x, y), (x + 1, y)
        if (x, y + 1) not in solid:
            yield (x, y + 1), (x + 1, y + 1)
        if (x - 1, y) not in solid:
            yield (x, y), (x, y + 1)
        if (x + 1, y) not in solid:
            yield (x + 1, y), (x + 1, y + 1)
