"""Finding the doors beside a figure or a square."""

import math
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from bot.rules.field.measuring import Place
from bot.rules.field.squares import base
from bot.rules.field.terrain import walls
from bot.rules.state.field import Field, Layout, Point, Square

DOOR_REACH = 1.2
"""Inches from a square's centre to the nearest part of a door that is beside it."""
_SHORT = 0.9
"""A line to a shut door stops at this share of the way, so that the door itself is no obstacle."""


def doors_beside(field: Field, place: Place) -> list[int]:
    """Return the places in the layout of the doors within arm's length, the nearest first."""
    if (blocking := walls(field)) is None:
        return []
    block, found = base(place), dict[int, float]()
    for number, door in enumerate(field.layout.doors):
        nearest = _nearest_part(door.start, door.end, block.centre)
        if math.dist(block.centre, nearest) > block.width + DOOR_REACH:
            continue
        for square in block.squares:
            (x, y) = centre = square.centre
            handle = _nearest_part(door.start, door.end, centre)
            if (far := math.dist(centre, handle)) > DOOR_REACH:
                continue
            short = x + (handle[0] - x) * _SHORT, y + (handle[1] - y) * _SHORT
            if far < 0.05 or not blocking.stop([(centre, short)])[0]:
                found[number] = min(far, found.get(number, far))
    return sorted(found, key=found.__getitem__)


def thresholds(field: Field) -> dict[Square, int]:
    """Return the squares that face the middle of a shut door, each with that door."""
    every = _thresholds(field.layout)
    return {square: door for square, door in every if door not in field.opened}


@lru_cache(maxsize=32)
def _thresholds(layout: Layout) -> tuple[tuple[Square, int], ...]:
    found = []
    for number, door in enumerate(layout.doors):
        (x, y), wide = door.middle, math.dist(door.start, door.end) or 1
        out = (door.start[1] - door.end[1]) / wide, (door.end[0] - door.start[0]) / wide
        for ahead, aside in product((-0.7, 0.7), (-0.25, 0.25)):
            across, down = out[0] * ahead + out[1] * aside, out[1] * ahead - out[0] * aside
            if 0 <= x + across < layout.columns and 0 <= y + down < layout.rows:
                found.append((Square(int(x + across), int(y + down)), number))
    return tuple(found)


def _nearest_part(start: Point, end: Point, point: Point) -> Point:
    """Return the nearest point of a door, keeping clear of its ends, where the wall is."""
    across, down = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * across + (point[1] - start[1]) * down
    share = min(max(along / (across**2 + down**2 or 1), 0.2), 0.8)
    return start[0] + across * share, start[1] + down * share


def bearing(field: Field, number: int, square: Square) -> str:
    """Return where a door lies from a square, such as “north”. North is up."""
    (x, y), (door_x, door_y) = square.centre, field.layout.doors[number].middle
    if abs(door_x - x) > abs(door_y - y):
        return "east" if door_x > x else "west"
    return "south" if door_y > y else "north"


def swung(field: Field, number: int, *, opened: bool) -> Field:
    others = set(field.opened) - {number}
    return replace(field, opened=tuple(sorted(others | {number} if opened else others)))


def thrown_open(field: Field) -> Field:
    """Return the field as it would be with every door open."""
    return replace(field, opened=tuple(range(len(field.layout.doors))))
