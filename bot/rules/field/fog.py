"""What the party has seen of a field under fog."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.rules.field.squares import base
from bot.rules.field.terrain import walls
from bot.rules.state.field import Field, Layout, Square
from bot.rules.state.figure import PARTY, Figure

if TYPE_CHECKING:
    from bot.rules.field.walls import Walls

FARTHEST = 24
"""Inches to which a figure's sight lifts the fog."""
_FEWEST_EYES, _MOST_EYES, _MOST_WORK = 3, 12, 15_000
"""Squares that are looked out from at once. There are fewer where there are many walls."""


def in_the_open(field: Field, figure: Figure) -> bool:
    """Say whether the players may know where a figure stands."""
    if figure.at is None or figure.hidden:
        return False
    if not field.fog or figure.side == PARTY or figure.run_by is not None:
        return True
    return any(map(field.shows, base(figure).squares))


def eyes_of(figures: Iterable[Figure]) -> dict[int, Square]:
    """Return by its id the square of each of these figures who sees for the party."""
    party = (each for each in figures if each.side == PARTY and each.standing and not each.hidden)
    return {each.id: each.at for each in party if each.at is not None}


def looked_from(field: Field, eyes: Iterable[Square]) -> Field:
    """Return the field once the party has looked about from these squares."""
    layout, blocking, seen = field.layout, walls(field), int.from_bytes(field.seen, "little")
    distinct = list(dict.fromkeys(eyes))
    pieces = sum(map(len, layout.walls)) + 1
    most = min(max(_MOST_WORK // pieces, _FEWEST_EYES), _MOST_EYES)
    for eye in distinct[:: math.ceil(len(distinct) / most) or 1]:
        seen |= _seen_from(layout, blocking, eye)
    bits = seen.to_bytes((seen.bit_length() + 7) // 8, "little")
    return field if bits == field.seen else replace(field, seen=bits)


@lru_cache(maxsize=512)
def _seen_from(layout: Layout, blocking: "Walls | None", eye: Square) -> int:
    """Return a bit for each square whose centre is in sight, and each wall square beside one."""
    columns = range(max(eye.column - FARTHEST, 0), min(eye.column + FARTHEST + 1, layout.columns))
    rows = range(max(eye.row - FARTHEST, 0), min(eye.row + FARTHEST + 1, layout.rows))
    near = [
        (x, y)
        for y in rows
        for x in columns
        if (x - eye[0]) ** 2 + (y - eye[1]) ** 2 <= FARTHEST**2
    ]
    if blocking:
        met = blocking.stop_from(eye.centre, near)
        near = [eye, *(each for each, stopped in zip(near, met, strict=True) if not stopped)]
        if solid := blocking.solid:
            ring = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
            near += solid & {(x + across, y + down) for x, y in near for across, down in ring}
    return sum(1 << (y * layout.columns + x) for x, y in set(near))
