"""Whether a map that came from outside is one that could have been laid out and played on."""

from collections.abc import Iterable

from bot.maps.limits import MOST_DOORS, MOST_WALLS, check_length, check_size
from bot.rules.state.field import (
    LARGEST_TRAP,
    MAX_MARKS,
    MAX_SIDE,
    MAX_TRAPS,
    Field,
    Layout,
    Point,
    Square,
)
from bot.service.data.validate.requiring import require

LONGEST_KEY = 40
_MOST_SQUARES = 50_000
_BEYOND = 2 * MAX_SIDE
"""A template may have drifted off the field, but no farther than this."""


def check_field(field: Field, places: Iterable[Square]) -> None:
    """Check a field, and the squares that figures stand on."""
    layout, area = field.layout, field.area
    _check_layout(layout)
    squares = [*places, *field.eyes, *(square for mark in field.marks for square in mark.block)]
    squares += [square for trail in field.trails for square in trail.squares]
    squares += [square for trap in field.traps for square in trap]
    checks = {
        "a square is off its map": all(map(layout.holds, squares)),
        "a map has too many marks": len(field.marks) <= MAX_MARKS,
        "a last move is too long": len(squares) <= _MOST_SQUARES,
        "a mark has no such level": all(0 <= mark.level <= 3 for mark in field.marks),
        "a mark is inside out": all(mark.block.holds(mark.block.first) for mark in field.marks),
        "an open door is not on its map": all(0 <= n < len(layout.doors) for n in field.opened),
        "more was seen than a map holds": len(field.seen) <= layout.columns * layout.rows // 8 + 1,
        "the sides are too far apart": 0 <= field.apart <= MAX_SIDE,
        "a template is off its map": not area or _near(layout, (area.origin, area.toward), _BEYOND),
    }
    _require_all(checks)
    require(max(len(field.traps), len(field.at_traps)) <= MAX_TRAPS, "a map has too many traps")
    sizes = (len(trap.squares) for trap in field.traps)
    require(all(0 < size <= LARGEST_TRAP for size in sizes), "a trap has no such size")


def _check_layout(layout: Layout) -> None:
    check_size(layout.columns, layout.rows)
    lines = [*layout.walls, *((door.start, door.end) for door in layout.doors)]
    checks = {
        "a map has too many walls": sum(len(wall) - 1 for wall in layout.walls) <= MOST_WALLS,
        "a map has too many doors": len(layout.doors) <= MOST_DOORS,
        "a wall is off its map": all(len(line) > 1 and _near(layout, line, 2) for line in lines),
        "a picture's key is too long": len(layout.picture) <= LONGEST_KEY,
    }
    _require_all(checks)
    check_length(layout)


def _near(layout: Layout, points: Iterable[Point], margin: int) -> bool:
    right, bottom = layout.columns + margin, layout.rows + margin
    return all(-margin <= x <= right and -margin <= y <= bottom for x, y in points)


def _require_all(checks: dict[str, bool]) -> None:
    for otherwise, holds in checks.items():
        require(holds, otherwise)
