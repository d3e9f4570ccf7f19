"""Squares by name, and the squares that a figure takes."""

import re

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.state.field import MAX_SIDE, Block, Field, Square
from bot.rules.state.figure import Figure

_SQUARE = r"([a-z]{1,2})([0-9]{1,3})"
_BLOCK = re.compile(rf"{_SQUARE}(?: ?[:–-] ?{_SQUARE})?", re.IGNORECASE | re.ASCII)
_SIZE = re.compile(r"([0-9]{1,6}) ?(?:[x×*,]|by) ?([0-9]{1,6})", re.IGNORECASE)
_SPANS = ((12, 4), (8, 3), (4, 2))
"""The least Size that takes so many squares each way."""
WIDEST = _SPANS[0][1]


def block_named(field: Field, text: str) -> Block | None:
    """Read “C3” or “C3:F5”. It is None for other text, and refused if it is off the field.

    The centre of a block such as C3:D4 is a corner, which is how a template is put on one.
    """
    found = _BLOCK.fullmatch(text.strip())
    if found is None:
        return None
    ends = [_square(*found.group(n, n + 1)) for n in (1, 3) if found[n]]
    if not all(map(field.layout.holds, ends)):
        last = Square(field.layout.columns - 1, field.layout.rows - 1)
        raise Refusal(f"{text.strip().upper()} is off the map, which runs from A1 to {last.name}.")
    return Block.around(ends)


def size_named(text: str) -> tuple[int, int]:
    """Read “30x20” as columns and rows."""
    found = _SIZE.fullmatch(text.strip())
    if not (found and all(2 <= int(side) <= MAX_SIDE for side in found.groups())):
        cause = f"A map's size is its squares across and down, each from 2 to {MAX_SIDE}."
        raise Refusal(cause, Hint("map new", size="30x20"))
    return int(found[1]), int(found[2])


def _square(letters: str, number: str) -> Square:
    column = 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return Square(column - 1, int(number) - 1)


def span(figure: Figure) -> int:
    """Return how many squares a figure takes each way."""
    size = figure.size
    return 1 if size < _SPANS[-1][0] else next(wide for least, wide in _SPANS if size >= least)


def block_at(square: Square, wide: int = 1) -> Block:
    if wide == 1:
        return Block(square, square)
    return Block(square, Square(square.column + wide - 1, square.row + wide - 1))


def base(place: Figure | Square | Block) -> Block:
    """Return the squares that a figure on the map takes. Its `at` is the top left one."""
    if isinstance(place, Block):
        return place
    if isinstance(place, Square):
        return Block(place, place)
    if place.at is None:
        raise ValueError("The figure is not on the map.")
    return block_at(place.at, span(place))


def gaps(one: Block, other: Block) -> tuple[int, int]:
    """Return the columns and the rows between the nearest squares' centres."""
    (left, top), (right, bottom) = one
    (its_left, its_top), (its_right, its_bottom) = other
    return max(its_left - right, left - its_right, 0), max(its_top - bottom, top - its_bottom, 0)
