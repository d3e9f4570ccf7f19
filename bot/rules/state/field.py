"""The battlefield. Its layout is stored once, and what play has done to it with every step."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.rules.basics.record import Value
from bot.rules.basics.templates import Template

MAX_SIDE = 100
"""Squares, across or down."""
MAX_MARKS = 200
MAX_TRAPS = 20
LARGEST_TRAP = 16
"""In squares."""

Point = tuple[float, float]
"""Inches from the left edge and from the top."""


class Square(NamedTuple):
    """One inch of the field. A1 is (0, 0), at the top left."""

    column: int
    row: int

    @property
    def name(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    @property
    def centre(self) -> Point:
        return self.column + 0.5, self.row + 0.5


def column_name(column: int) -> str:
    """Return A to Z for the first 26 columns, and then AA."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


class Block(NamedTuple):
    """A rectangle of squares, from its top left to its bottom right."""

    first: Square
    last: Square

    @classmethod
    def around(cls, squares: Iterable[Square]) -> "Block":
        """Return the least block that holds all of these squares."""
        columns, rows = zip(*squares, strict=True)
        return cls(Square(min(columns), min(rows)), Square(max(columns), max(rows)))

    @property
    def width(self) -> int:
        return self.last.column - self.first.column + 1

    @property
    def name(self) -> str:
        return self.first.name + (f":{self.last.name}" if self.last != self.first else "")

    @property
    def squares(self) -> list[Square]:
        (left, top), (right, bottom) = self
        return [Square(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]

    @property
    def centre(self) -> Point:
        (left, top), (right, bottom) = self
        return (left + right + 1) / 2, (top + bottom + 1) / 2

    def holds(self, square: Square) -> bool:
        (left, top), (right, bottom) = self
        return left <= square.column <= right and top <= square.row <= bottom


class Door(Value, frozen=True):
    """A door or a window. It is a wall while it is shut."""

    start: Point
    end: Point

    @property
    def middle(self) -> Point:
        return (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2

    @property
    def square(self) -> Square:
        """The square that holds its middle."""
        return Square(int(self.middle[0]), int(self.middle[1]))


class Layout(Value, frozen=True, cache_hash=True):
    """What never changes about a field."""

    columns: int
    rows: int
    walls: tuple[tuple[Point, ...], ...] = ()
    """Each is a line through its points, which may lie outside the field."""
    doors: tuple[Door, ...] = ()
    picture: str = ""
    """The key under which its picture is stored, if it has one."""

    def holds(self, square: Square) -> bool:
        return 0 <= square.column < self.columns and 0 <= square.row < self.rows


class Ground(StrEnum):
    WALL = "wall"
    COVER = "cover"
    DIFFICULT = "difficult"
    DARK = "dark"
    CLEAR = "clear"


MEDIUM_COVER = 1


class Mark(Value, frozen=True, cache_hash=True):
    """What the GM has said of some squares."""

    ground: Ground
    block: Block
    level: int = MEDIUM_COVER
    """For cover, from 0 for light to 3 for near total."""
    power: int | None = None
    """The running power that it ends with."""


class Area(Value, frozen=True):
    """A template as it lies on the field."""

    template: Template
    origin: Point
    """A burst's centre, or where a Cone or Stream starts."""
    toward: Point
    """What a Cone or Stream points at. For a burst, where it came from."""


class Trail(Value, frozen=True):
    """The way that a figure went, from where it stood."""

    figure: int
    squares: tuple[Square, ...]


class Field(Value, frozen=True):
    layout: Layout
    marks: tuple[Mark, ...] = ()
    """In the order that they were made. `field.terrain` says what they come to."""
    opened: tuple[int, ...] = ()
    """The places in `layout.doors` of those that are open, in order."""
    fog: bool = False
    seen: bytes = b""
    """One bit for each square that the party has seen, row by row."""
    eyes: tuple[Square, ...] = ()
    """Under fog, where the party now looks out from."""
    trails: tuple[Trail, ...] = ()
    """The last move that the players saw, of one figure or a group. Fog may lie over some of it."""
    area: Area | None = None
    """The last template."""
    apart: int = 12
    """The inches between the sides when they are lined up."""
    traps: tuple[Block, ...] = ()
    """Those that the party has not yet come upon. Only the GM knows of them."""
    at_traps: tuple[int, ...] = ()
    """The figures that have come upon one, which the GM has yet to spring."""

    @property
    def bare(self) -> bool:
        """Whether it ends with its fight. Traps do not count, as its staying would betray them."""
        layout = self.layout
        return not (layout.picture or layout.walls or layout.doors or self.marks)

    def shows(self, square: Square) -> bool:
        """Say whether the players may know what a square is like."""
        if not self.fog:
            return True
        byte, bit = divmod(square.row * self.layout.columns + square.column, 8)
        return 0 <= byte < len(self.seen) and bool(self.seen[byte] >> bit & 1)
