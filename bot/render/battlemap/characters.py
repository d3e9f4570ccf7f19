"""A board in characters, for the terminal. A square is three wide, with a gap for walls."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.render.battlemap.board import Board
from bot.render.battlemap.describing import whereabouts
from bot.rules.state.field import Point, Square, column_name

_WIDTH = 96
_KEY = {
    "#": "wall",
    "+": "shut door",
    "/": "open door",
    "%": "cover",
    "~": "difficult",
    ":": "dark",
    "o": "last move",
    "*": "template",
    "?": "unseen",
}
_Cells = dict[tuple[int, int], str]
"""By half squares: a square's centre has odd numbers, and the lines of the grid even ones."""


def characters(board: Board) -> str:
    (left, top), (right, bottom) = board.window
    cells = _ground(board)
    for token in sorted(board.tokens, key=lambda each: not each.fallen):
        label = token.label.lower() if token.fallen else token.label
        for x, y in token.block.squares:
            cells[2 * x + 1, 2 * y + 1] = label[-3:]
    columns = range(2 * left, 2 * right + 3)
    lines = [board.title, "    " + "".join(f"{column_name(x):^4}" for x in range(left, right + 1))]
    drawn = set()
    for y in range(2 * top, 2 * bottom + 3):
        row = [cells.get((x, y), "." if x % 2 and y % 2 else "") for x in columns]
        drawn.update(row)
        text = "".join(
            f"{cell * 3 if cell in ('#', '+', '/') else cell:^3}" if x % 2 else cell or " "
            for x, cell in zip(columns, row, strict=True)
        )
        if y % 2 or text.strip():
            lines.append(f"{y // 2 + 1 if y % 2 else '':>3}{text}")
    key = " · ".join(f"{sign} {meaning}" for sign, meaning in _KEY.items() if sign in drawn)
    return "\n".join(line.rstrip() for line in (*lines, *_roll_call(board), key) if line)


def _ground(board: Board) -> _Cells:
    ground, squares = board.ground, board.window.squares
    trodden = [Square(int(x), int(y)) for trail in board.trails for x, y in trail]
    layers = {
        "?": board.unseen,
        ":": ground.dark,
        "~": ground.difficult,
        "*": [each for each in squares if _inside(each.centre, board.template)],
        "o": trodden,
        "%": ground.cover,
        "#": ground.solid,
    }
    cells = {(2 * x + 1, 2 * y + 1): sign for sign, each in layers.items() for x, y in each}
    for wall in board.walls:
        cells |= {place: "#" for line in pairwise(wall) for place in _along(*line)}
    for door, opened in board.doors:
        places = list(_along(door.start, door.end))
        cells |= dict.fromkeys(places[2:-2] or places, "/" if opened else "+")
    if not board.gm:
        cells |= {(2 * x + 1, 2 * y + 1): "" for x, y in board.unseen}
    return cells


def _along(start: Point, end: Point) -> Iterator[tuple[int, int]]:
    steps = math.ceil(6 * math.dist(start, end)) or 1
    for step in range(steps + 1):
        x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        yield round(2 * x), round(2 * y)


def _inside(point: Point, convex: Sequence[Point]) -> bool:
    x, y = point
    edges = pairwise((*convex, *convex[:1]))
    return len({(c - a) * (y - b) > (d - b) * (x - a) for (a, b), (c, d) in edges}) == 1


def _roll_call(board: Board) -> Iterator[str]:
    for side in sorted({token.side for token in board.tokens}):
        entries = (
            f"{'>' * each.up}{each.label}: {whereabouts(each)}".replace(" ", "\0")
            for each in board.tokens
            if each.side == side
        )
        heading = ("Party", "Foes", "Others")[min(side, 2)]
        for line in textwrap.wrap(
            f"{heading}  {', '.join(entries)}", _WIDTH, subsequent_indent="  "
        ):
            yield line.replace("\0", " ")
