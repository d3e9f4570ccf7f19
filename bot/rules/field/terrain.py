"""What a field's marks, walls and doors come to. It is worked out once, and remembered."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from bot.rules.basics.memo import ThatVery
from bot.rules.state.field import MAX_SIDE, Field, Ground, Layout, Mark, Square

if TYPE_CHECKING:
    from bot.rules.field.walls import Walls


class Terrain(NamedTuple):
    solid: frozenset[Square]
    cover: Mapping[Square, int]
    """Each square's level, from 0 for light."""
    difficult: frozenset[Square]
    dark: frozenset[Square]


def layout_of(field: Field) -> Layout:
    """Return one object for all equal layouts, which caches then find without comparing walls."""
    return _layout_of(ThatVery(field.layout))


@lru_cache(maxsize=16)
def _layout_of(key: ThatVery[Layout]) -> Layout:
    return _first_like(key.value)


@lru_cache(maxsize=16)
def _first_like(layout: Layout) -> Layout:
    return layout


def terrain(field: Field) -> Terrain:
    return _terrain_of(ThatVery(field.marks)) if field.marks else _terrain(())


@lru_cache(maxsize=32)
def _terrain_of(key: ThatVery[tuple[Mark, ...]]) -> Terrain:
    return _terrain(key.value)


@lru_cache(maxsize=32)
def _terrain(marks: tuple[Mark, ...]) -> Terrain:
    found: dict[Ground, dict[Square, int]] = {ground: {} for ground in Ground}
    # A bit for each square that a later mark has settled, so that no square is visited twice.
    settled = {ground: [0] * MAX_SIDE for ground in Ground}
    for mark in reversed(marks):
        (left, top), (right, bottom) = mark.block
        strip, rows = (1 << right + 1) - (1 << left), settled[mark.ground]
        for row in range(top, bottom + 1):
            if new := strip & ~rows[row] & ~settled[Ground.CLEAR][row]:
                rows[row] |= new
                squares = (each for each in _row(row)[left : right + 1] if new >> each[0] & 1)
                found[mark.ground] |= dict.fromkeys(squares, mark.level)
    return Terrain(
        frozenset(found[Ground.WALL]),
        found[Ground.COVER],
        frozenset(found[Ground.DIFFICULT]),
        frozenset(found[Ground.DARK]),
    )


@lru_cache(maxsize=MAX_SIDE)
def _row(row: int) -> tuple[Square, ...]:
    """Return a row's squares, which every kind of ground and every field then share."""
    return tuple(Square(column, row) for column in range(MAX_SIDE))


def walls(field: Field) -> "Walls | None":
    """Return all that blocks sight and movement, or None on an open field."""
    layout, solid = field.layout, terrain(field).solid
    if not (layout.walls or layout.doors or solid):
        return None
    return _walls(layout_of(field), solid, field.opened)


@lru_cache(maxsize=16)
def _walls(layout: Layout, solid: frozenset[Square], opened: tuple[int, ...]) -> "Walls":
    # Shapely brings NumPy, which a bot whose tables have no walls need never load.
    from bot.rules.field.walls import Walls

    return Walls(layout, solid, opened)
