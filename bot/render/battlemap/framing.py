"""Which part of a map is drawn: as much of the action as a phone can show."""

import math
from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

from bot.rules.state.field import Block, Point, Square

_LEAST = 14, 10
_MOST = (24, 22), (42, 32)
"""Columns and rows. The first can be read on a phone, and the second is to show a far enemy."""
_MARGIN = 2


class Subject(NamedTuple):
    block: Block
    side: int
    up: bool
    fallen: bool


def frame(
    field: Block,
    subjects: Sequence[Subject],
    traces: Sequence[Point],
    seen: Collection[Square],
    *,
    whole: bool,
) -> Block:
    """Choose a window, which always holds whoever is up.

    Then come the nearest figures, the last move and template, and the fallen, as far as they fit.
    """
    if whole or not subjects:
        return _grown(Block.around(seen), field, extent(field)) if seen else field
    first = next((each for each in subjects if each.up), subjects[0])
    traced = [Square(math.floor(x), math.floor(y)) for x, y in traces]
    wanted = [(0 if each.up else 3 if each.fallen else 1, each.block) for each in subjects]
    wanted += [(2, Block(each, each)) for each in traced if field.holds(each)]
    wanted.sort(key=lambda each: (each[0], math.dist(each[1].centre, first.block.centre)))
    enemies = [each.block for each in subjects if each.side != first.side and not each.fallen]

    windows = (_holding([first.block, *(b for _, b in wanted)], field, most) for most in _MOST)
    close = next(windows)
    with_an_enemy = (
        each for each in chain([close], windows) if any(each.holds(e.first) for e in enemies)
    )
    return next(with_an_enemy, close)


def _holding(blocks: Sequence[Block], field: Block, most: tuple[int, int]) -> Block:
    held = blocks[0]
    for block in blocks:
        wider = Block.around((*held, *block))
        if all(size <= limit - 2 for size, limit in zip(extent(wider), most, strict=True)):
            held = wider
    return _grown(held, field, most)


def extent(block: Block) -> tuple[int, int]:
    (left, top), (right, bottom) = block
    return right - left + 1, bottom - top + 1


def _grown(block: Block, field: Block, most: tuple[int, int]) -> Block:
    """Give a block its margin and its least size, and slide it onto the field."""
    ends = []
    for axis, size in enumerate(extent(block)):
        room = field.last[axis] + 1
        grown = min(max(size + 2 * _MARGIN, _LEAST[axis]), most[axis], room)
        if room <= min(grown + 3, most[axis]):
            grown = room
        start = min(max(block.first[axis] - (grown - size) // 2, 0), room - grown)
        ends.append((start, start + grown - 1))
    (left, right), (top, bottom) = ends
    return Block(Square(left, top), Square(right, bottom))
