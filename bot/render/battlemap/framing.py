"""Which part of a map is drawn: as much of the action as a phone can show."""

import math
from collections.abc import Collection, Iterable, Sequence

from bot.rules.state.field import Block, Point, Square

LEAST = 14, 10
MOST = 24, 22
"""Columns and rows. Past these, a token's label cannot be read on a phone."""
_MARGIN = 2


def frame(
    field: Block,
    figures: Sequence[tuple[Block, bool, bool]],
    traces: Sequence[Point],
    seen: Collection[Square],
    *,
    whole: bool,
) -> Block:
    """Choose a window. Each figure comes with whether it is up, and whether it has fallen.

    Whoever is up is always in it, then those nearest, the last move and template, and the fallen.
    """
    if whole or not figures:
        return (
            _grown(_around(seen), field, (field.last.column + 1, field.last.row + 1))
            if seen
            else field
        )
    first = next((block for block, up, _ in figures if up), figures[0][0])
    traced = [Square(math.floor(x), math.floor(y)) for x, y in traces]
    wanted = [(0 if up else 3 if fallen else 1, block) for block, up, fallen in figures]
    wanted += [(2, Block(each, each)) for each in traced if field.holds(each)]
    held = first
    for _, block in sorted(wanted, key=lambda e: (e[0], math.dist(e[1].centre, first.centre))):
        wider = _around((*held, *block))
        if all(size <= most - 2 for size, most in zip(extent(wider), MOST, strict=True)):
            held = wider
    return _grown(held, field, MOST)


def extent(block: Block) -> tuple[int, int]:
    (left, top), (right, bottom) = block
    return right - left + 1, bottom - top + 1


def _around(squares: Iterable[Square]) -> Block:
    columns, rows = zip(*squares, strict=True)
    return Block(Square(min(columns), min(rows)), Square(max(columns), max(rows)))


def _grown(block: Block, field: Block, most: tuple[int, int]) -> Block:
    """Give a block its margin and its least size, and slide it onto the field."""
    ends = []
    for axis, size in enumerate(extent(block)):
        room = field.last[axis] + 1
        grown = min(max(size + 2 * _MARGIN, LEAST[axis]), most[axis], room)
        if room <= min(grown + 3, most[axis]):
            grown = room
        start = min(max(block.first[axis] - (grown - size) // 2, 0), room - grown)
        ends.append((start, start + grown - 1))
    (left, right), (top, bottom) = ends
    return Block(Square(left, top), Square(right, bottom))
