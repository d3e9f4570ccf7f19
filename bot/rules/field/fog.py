"""What the party has seen of a field under fog."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.rules.field.doors import doors_beside
from bot.rules.field.measuring import distance, sees
from bot.rules.field.squares import base
from bot.rules.field.steps import steps_on
from bot.rules.field.terrain import layout_of, walls
from bot.rules.state.field import Block, Field, Layout, Point, Square
from bot.rules.state.figure import PARTY, Figure

if TYPE_CHECKING:
    from bot.rules.field.walls import Walls

FARTHEST = 24
"""Inches to which a figure's sight lifts the fog."""
_MOST_TRIED = 50
_FEWEST_EYES, _MOST_EYES, _MOST_WORK = 3, 12, 15_000
"""Squares that are looked out from at once. There are fewer where there are many walls."""


def in_the_open(field: Field, figure: Figure) -> bool:
    """Say whether the players may know where a figure stands: under fog, a foe must be in sight."""
    if figure.at is None or figure.hidden:
        return False
    if not field.fog or figure.side == PARTY or figure.run_by is not None:
        return True
    block = base(figure)
    if not any(map(field.shows, block.squares)):
        return False
    return not figure.standing or _watched(walls(field), field.eyes, block)


def in_sight_of(field: Field, eyes: tuple[Square, ...], figure: Figure) -> bool:
    """Say whether a figure is seen from any of these squares, as far as sight lifts the fog."""
    return _watched(walls(field), eyes, base(figure))


@lru_cache(maxsize=4096)
def _watched(blocking: "Walls | None", eyes: tuple[Square, ...], block: Block) -> bool:
    """Say whether a side has a place in sight. The nearest of it may see only a part."""
    nearest = sorted(eyes, key=partial(math.dist, block.first))[:_MOST_EYES]
    return _watched_from(blocking, tuple(nearest), block)


@lru_cache(maxsize=4096)
def _watched_from(blocking: "Walls | None", nearest: tuple[Square, ...], block: Block) -> bool:
    """This is remembered apart, since one step of a large side changes it for few places."""
    near = list(nearest)
    while near and distance(near[-1], block) > FARTHEST:
        near.pop()
    if not (near and blocking):
        return bool(near)
    if not all(blocking.stop([(each.centre, block.centre) for each in near])):
        return True
    return any(sees(blocking, base(each), block) for each in near[:_FEWEST_EYES])


def watched_by(field: Field, figures: Iterable[Figure]) -> Field:
    """Return the field as those of these figures who see for the party now keep watch on it."""
    eyes = tuple(eyes_of(figures).values())
    return field if eyes == field.eyes else replace(field, eyes=eyes)


def eyes_of(figures: Iterable[Figure]) -> dict[int, Square]:
    """Return by its id the square of each of these figures who sees for the party."""
    party = (each for each in figures if each.side == PARTY and each.standing and not each.hidden)
    return {each.id: each.at for each in party if each.at is not None}


def looked_from(field: Field, squares: Iterable[Square]) -> Field:
    """Return the field once the party has looked about from these squares.

    Whoever is beside an open door also looks from the doorway.
    """
    layout, blocking = layout_of(field), walls(field)
    seen = int.from_bytes(field.seen, "little")
    distinct = list(dict.fromkeys(squares))
    pieces = sum(map(len, layout.walls)) + 1
    most = min(max(_MOST_WORK // pieces, _FEWEST_EYES), _MOST_EYES)
    distinct = distinct[:: math.ceil(len(distinct) / most) or 1]
    doors = {door for each in distinct if field.opened for door in doors_beside(field, each)}
    doorways = [layout.doors[door].middle for door in field.opened if door in doors]
    for eye in (*(each.centre for each in distinct), *doorways[:_FEWEST_EYES]):
        seen |= _seen_from(layout, blocking, eye)
    bits = seen.to_bytes((seen.bit_length() + 7) // 8, "little")
    return field if bits == field.seen else replace(field, seen=bits)


def nearest_seen(field: Field, square: Square) -> Square | None:
    """Return the square nearest to this one that the party has seen, and could stand on."""
    whole = Block(Square(0, 0), Square(field.layout.columns - 1, field.layout.rows - 1))
    seen = sorted(filter(field.shows, whole.squares), key=lambda each: math.dist(each, square))
    return next(filter(steps_on(field).fits, seen[:_MOST_TRIED]), None)


@lru_cache(maxsize=512)
def _seen_from(layout: Layout, blocking: "Walls | None", eye: Point) -> int:
    """Return a bit for each square whose centre is in sight, and each wall square beside one."""
    column, row = int(eye[0]), int(eye[1])
    strips = {}
    for y in range(max(row - FARTHEST, 0), min(row + FARTHEST + 1, layout.rows)):
        half = math.isqrt(FARTHEST**2 - (y - row) ** 2)
        strips[y] = range(max(column - half, 0), min(column + half + 1, layout.columns))
    if blocking is None:
        return sum(
            (2 ** len(xs) - 1) << (y * layout.columns + xs.start) for y, xs in strips.items()
        )

    if near := [(x, y) for y, xs in strips.items() for x in xs]:
        met = blocking.stop_from(eye, near)
        near = [each for each, stopped in zip(near, met, strict=True) if not stopped]
        if solid := blocking.solid:
            ring = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
            near += solid & {(x + across, y + down) for x, y in near for across, down in ring}
    return sum(1 << (y * layout.columns + x) for x, y in set(near))
