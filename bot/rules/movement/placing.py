"""Putting figures on the map: around a square, in two lines, and as they join.

Those in sight are placed as if the hidden were not there, so that no gap gives one away.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import chain, islice, takewhile, tee

from bot.rules.engine.view import View
from bot.rules.field.doors import thrown_open
from bot.rules.field.paths import Effort, Walker, explore
from bot.rules.field.squares import base, block_at, span
from bot.rules.field.steps import steps_on
from bot.rules.state.field import Block, Field, Point, Square
from bot.rules.state.figure import PARTY, Figure
from bot.rules.status.links import carrier_of

_FILE = 8
"""The most figures in one line, with the rest behind them."""
_MOST_TRIED = 6
"""Doors from which a map is searched for the part that is meant to be played on."""
_ROOMY = 800
"""Squares. A part of a map with so many is large enough to play on, and is searched no farther."""
_MANY_WALLS = 2000
"""Among more, each step is slow to test, and only `_ROOMY` squares set two sides apart."""
_SPARE_SPOTS = 500
"""Squares that are tried for figures, beyond those that they and all the others would take."""


def carrier_on_map(view: View, figure: Figure) -> Figure | None:
    """Return the mount or the vehicle that carries a figure, if that is on the map."""
    mount = carrier_of(view, figure)
    return mount if mount and mount.at is not None and not mount.benched else None


def taken_squares(view: View, *, but: Sequence[Figure] = (), hidden: bool = False) -> set[Square]:
    """Return the squares that standing figures take. Anyone may stand over the fallen."""
    ids = {figure.id for figure in but}
    return {
        square
        for each in view.table.pieces
        if each.at is not None and each.standing and each.id not in ids
        if (hidden or not each.hidden) and not carrier_on_map(view, each)
        for square in base(each).squares
    }


def around(field: Field, square: Square) -> Iterator[Square]:
    """Yield the squares that can be walked to from one, the nearest first."""
    steps = steps_on(field)
    near = block_at(Square(square.column - 3, square.row - 3), 7).squares
    near.sort(key=lambda each: math.dist(each, square))
    for start in islice(filter(steps.fits, near), 1):
        yield from (way.square for way in explore(field, start, Walker(slowed=False), Effort()))


def put(
    view: View, field: Field, figures: Sequence[Figure], spots: Iterable[Square]
) -> list[Figure]:
    """Stand each figure on the first free spot that it fits. Return those that found none."""
    bases = sum(span(each) ** 2 for each in view.table.pieces if each.at is not None)
    bases += sum(span(each) ** 2 for each in figures if each.at is None)
    steps, left = steps_on(field), []
    (unread,) = tee(islice(spots, _SPARE_SPOTS + bases + bases // 4), 1)
    for hidden in (False, True):
        group = [figure for figure in figures if figure.hidden == hidden]
        if not group:
            continue
        taken = taken_squares(view, but=group, hidden=hidden)
        # A spot that would not do for one figure will not do for the next of its width.
        searches: dict[int, Iterator[Square]] = {}
        for figure in group:
            wide = span(figure)
            free = (
                spot
                for spot in searches.setdefault(wide, copy(unread))
                if spot not in taken
                and steps.fits(spot, wide)
                and taken.isdisjoint(block_at(spot, wide).squares)
            )
            if (spot := next(free, None)) is None:
                left.append(figure)
            else:
                figure.at = spot
                taken.update(base(figure).squares)
    return left


def line_up(view: View, field: Field, figures: Sequence[Figure]) -> list[Figure]:
    """Place figures with their own side, or else `field.apart` inches from the other.

    Return those for whom there is no room.
    """
    left, first = [], _first_side(view)
    for party in (True, False):
        if side := [each for each in figures if (each.side == first) == party]:
            left += put(view, field, side, _spots(view, field, side, party=party))
    return left


def _first_side(view: View) -> str:
    """Return the side that takes the left: the party, or with none the first of several others."""
    sides = list(dict.fromkeys(each.side for each in view.table.pieces if not each.hidden))
    return PARTY if PARTY in sides or len(sides) < 2 else sides[0]


def _spots(view: View, field: Field, side: Sequence[Figure], *, party: bool) -> Iterator[Square]:
    layout, first = field.layout, _first_side(view)
    placed = [f for f in view.table.pieces if f.at is not None and f.standing and not f.hidden]
    friends = [base(each) for each in placed if (each.side == first) == party]
    foes = [base(each) for each in placed if (each.side == first) != party]
    shown = [each for each in side if not each.hidden]
    heads = sum(map(span, shown))
    back = -1 if party else 1
    if friends:
        near = around(field, friends[-1].first)
        if layout.walls or layout.doors or not any(each.unit for each in shown):
            return near
        if foes:
            back = -1 if friends[0].first.column < foes[0].first.column else 1
        return chain(_ranks(_alongside(field, friends, back, heads), back, heads), near)

    middle = (layout.rows - 1) // 2
    column = max((layout.columns - 1 - field.apart) // 2, 0)
    wanted = Square(column if party else min(column + field.apart, layout.columns - 1), middle)
    if foes:
        wanted, back = _facing(field, foes, back)
    if layout.walls or layout.doors:
        return around(field, _indoors(field, wanted.centre, foes))
    return chain(_ranks(wanted, back, heads), around(field, wanted))


def _alongside(field: Field, friends: Sequence[Block], back: int, heads: int) -> Square:
    """Return the middle of a unit's front: on a flank of its friends, or else behind them."""
    columns = [end.column for each in friends for end in (each.first, each.last)]
    rows = [end.row for each in friends for end in (each.first, each.last)]
    front, rear = sorted((min(columns), max(columns)), reverse=back < 0)
    long = _frontage(heads)
    for top in (max(rows) + 2, min(rows) - 1 - long):
        if 0 <= top <= field.layout.rows - long:
            return Square(front, top + (long - 1) // 2)
    return Square(rear + 2 * back, (min(rows) + max(rows)) // 2)


def _frontage(heads: int) -> int:
    return min(max(heads, 1), max(_FILE, math.isqrt(2 * heads)))


def _facing(field: Field, foes: Sequence[Block], back: int) -> tuple[Square, int]:
    """Return a square that is `apart` from the foes, on the usual side if there is room there."""
    last, row = field.layout.columns - 1, sum(each.first.row for each in foes) // len(foes)
    ends = {
        1: max(each.last.column for each in foes) + field.apart,
        -1: min(each.first.column for each in foes) - field.apart,
    }
    back = min((back, -back), key=lambda way: max(-ends[way], ends[way] - last, 0))
    return Square(min(max(ends[back], 0), last), row), back


def _ranks(front: Square, back: int, heads: int) -> Iterator[Square]:
    """Yield a line down the field through a square, and the lines behind it."""
    long = _frontage(heads)
    top = front.row - (long - 1) // 2
    for rank in range(heads // long + 4):
        # Each rank begins where the last one ended, which keeps a unit's cells together.
        files = range(long)[:: -1 if rank % 2 else 1]
        yield from (Square(front.column + back * rank, top + file) for file in files)


def _indoors(field: Field, wanted: Point, foes: Sequence[Block]) -> Square:
    """Return a square of the rooms, and not of the rock or the sky that a file's walls shut out."""
    whole, layout = thrown_open(field), field.layout
    if foes:
        most = _ROOMY if len(layout.walls) > _MANY_WALLS else None
        coming = islice(around(whole, foes[0].first), most)
        rooms = list(takewhile(lambda each: math.dist(each, foes[0].first) < field.apart, coming))
        rooms += islice(coming, _ROOMY // 2)
        taken = {square for foe in foes for square in foe.squares}
        apart = [each for each in rooms if each not in taken] or rooms
        return min(
            apart or [foes[0].first],
            key=lambda each: (
                round(abs(math.dist(each, foes[0].first) - field.apart)),
                math.dist(each.centre, wanted),
            ),
        )
    doors = [door.square for door in layout.doors]
    middle = Square(layout.columns // 2, layout.rows // 2)
    rooms = []
    for start in [*filter(layout.holds, doors)][:_MOST_TRIED] or [middle]:
        if start not in rooms:
            rooms = max(rooms, list(islice(around(whole, start), _ROOMY)), key=len)
            if len(rooms) > layout.columns * layout.rows / 4 or len(rooms) == _ROOMY:
                break
    return min(rooms or [middle], key=lambda each: math.dist(each.centre, wanted))
