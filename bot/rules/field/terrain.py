"""What a field's marks, walls and doors come to. It is worked out once, and remembered."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from bot.rules.state.field import MAX_SIDE, Field, Ground, Layout, Mark, Square

if TYPE_CHECKING:
    from bot.rules.field.walls import Walls

_T = TypeVar("_T")


class Terrain(NamedTuple):
    solid: frozenset[Square]
    cover: Mapping[Square, int]
    """Each square's level, from 0 for light."""
    difficult: frozenset[Square]
    dark: frozenset[Square]


class _ThatVery(Generic[_T]):
    """A cache's key that stands for one object, and so is never compared part by part."""

    def __init__(self, value: _T) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ThatVery) and other.value is self.value


def layout_of(field: Field) -> Layout:
    """Return one object for all equal layouts, which caches then find without comparing walls."""
    return _layout_of(_ThatVery(field.layout))


@lru_cache(maxsize=16)
def _layout_of(key: _ThatVery[Layout]) -> Layout:
    return _first_like(key.value)


@lru_cache(maxsize=16)
def _first_like(layout: Layout) -> Layout:
    return layout


def terrain(field: Field) -> Terrain:
    return _terrain_of(_ThatVery(field.marks)) if field.marks else _terrain(())


@lru_cache(maxsize=32)
def _terrain_of(key: _ThatVery[tuple[Mark, ...]]) -> Terrain:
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
                columns = (column for column in range(left, right + 1) if new >> column & 1)
                found[mark.ground] |= {Square(column, row): mark.level for column in columns}
    return Terrain(
        frozenset(found[Ground.WALL]),
        found[Ground.COVER],
        frozenset(found[Ground.DIFFICULT]),
        frozenset(found[Ground.DARK]),
    )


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
