"""Everything of a map's picture that lies under the tokens."""

import math
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from io import BytesIO
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from bot.render.battlemap.board import Board
from bot.render.battlemap.framing import extent
from bot.render.battlemap.tokens import GOLD, INK
from bot.rules.state.field import Door, Point, Square

FOG = "#101116"
TURF = "#a9b583", "#cfd0a2"
_STONE, _WOOD, _FIRE = "#4a4b55", "#b9783a", "#ff6a1f"
_FINE = 2
"""Lines are drawn so many times too large, since Pillow smooths no edges."""
_MOST_FINE_PIXELS = 2_000_000


def ground(board: Board, cell: int, backdrop: bytes) -> Image.Image:
    """Draw the window, at so many pixels to a square."""
    columns, rows = extent(board.window)
    size = columns * cell, rows * cell
    picture = _backdrop(board, size, backdrop)
    image = picture or _turf(board, size)
    draw = ImageDraw.Draw(image, "RGBA")
    line = "#00000038" if picture else "#3c462848"
    for x in range(cell, size[0], cell):
        draw.line((x, 0, x, size[1]), line, 2)
    for y in range(cell, size[1], cell):
        draw.line((0, y, size[0], y), line, 2)

    _shade(image, board, board.ground.dark, cell, "#0b1030", 150)
    _shade(image, board, board.unseen, cell, FOG, 120 if board.gm else 255)
    marked = board.ground.solid or board.ground.cover or board.ground.difficult
    if marked or board.walls or board.doors or board.trails or board.template:
        fine = _FINE if math.prod(size) <= _MOST_FINE_PIXELS else 1
        overlay = _features(board, cell * fine, painted=bool(picture)).reduce(fine)
        image.paste(overlay, mask=overlay)
    return image


def _backdrop(board: Board, size: tuple[int, int], jpeg: bytes) -> Image.Image | None:
    """Cut the window from a map's picture. A lost or damaged one leaves its walls on turf."""
    (left, top), (right, bottom) = board.window
    with suppress(OSError):
        whole = Image.open(BytesIO(jpeg), formats=["JPEG"])
        across, down = whole.width / board.size[0], whole.height / board.size[1]
        box = left * across, top * down, (right + 1) * across, (bottom + 1) * down
        cut = whole.crop(tuple(map(round, box))).convert("RGB")  # type: ignore[arg-type]
        return cut.resize(size, Image.Resampling.BILINEAR)
    return None


def _turf(board: Board, size: tuple[int, int]) -> Image.Image:
    """Draw mottled grass, which stays where it is as the window moves."""
    (left, top), (right, bottom) = board.window
    noise = Image.frombytes("L", (128, 128), Random(0).randbytes(128 * 128))
    box = left, top, right + 1, bottom + 1
    small = size[0] // 4, size[1] // 4
    broad = noise.resize(small, Image.Resampling.BICUBIC, tuple(n / 3 + 2 for n in box))  # type: ignore[arg-type]
    close = noise.resize(small, Image.Resampling.BICUBIC, tuple(n * 1.2 + 2 for n in box))  # type: ignore[arg-type]
    tinted = ImageOps.colorize(Image.blend(broad, close, 0.35), *TURF)
    return tinted.resize(size, Image.Resampling.BILINEAR)


def _shade(
    image: Image.Image,
    board: Board,
    squares: Collection[Square],
    cell: int,
    colour: str,
    alpha: int,
) -> None:
    """Darken squares. The soft edge falls outside them, so that none shows through the fog."""
    if not squares:
        return
    columns, rows = extent(board.window)
    shaded = bytes(alpha * (each in squares) for each in board.window.squares)
    mask = Image.frombytes("L", (columns, rows), shaded)
    soft = mask.resize((columns * 8, rows * 8), Image.Resampling.NEAREST)
    soft = soft.filter(ImageFilter.GaussianBlur(1)).point(lambda value: min(2 * value, alpha))
    hard = mask.resize(image.size, Image.Resampling.NEAREST)
    image.paste(
        colour, mask=ImageChops.lighter(hard, soft.resize(image.size, Image.Resampling.BILINEAR))
    )


def _features(board: Board, cell: int, *, painted: bool) -> Image.Image:
    columns, rows = extent(board.window)
    pen = Pen((columns * cell, rows * cell), cell, board.window.first)
    if board.template:
        pen.template(board.template)
    for square in filter(board.window.holds, board.ground.difficult):
        pen.difficult(square)
    for square in filter(board.window.holds, board.ground.cover):
        pen.cover(square, board.ground.cover[square])
    for square in filter(board.window.holds, board.ground.solid):
        pen.solid(square, board.ground.solid)
    if painted:
        pen.lines(board.walls, (0.13, "#000000a0"), (0.05, "#f3e9d2c0"))
    else:
        pen.lines(board.walls, (0.22, INK), (0.14, _STONE))
    for door, opened in board.doors:
        pen.door(door, opened=opened)
    for trail in board.trails:
        pen.trail(trail)
    return pen.image


class Pen:
    """Draws on a clear sheet, in inches of the field."""

    def __init__(self, size: tuple[int, int], cell: int, corner: Point = (0, 0)) -> None:
        self.image = Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self.image)
        self._cell = cell
        self._corner = corner

    def _at(self, points: Iterable[Point], origin: Point = (0, 0)) -> list[Point]:
        left, top = origin[0] - self._corner[0], origin[1] - self._corner[1]
        return [((x + left) * self._cell, (y + top) * self._cell) for x, y in points]

    def _width(self, inches: float) -> int:
        return max(1, round(inches * self._cell))

    def lines(
        self, lines: Sequence[Sequence[Point]], *coats: tuple[float, str], origin: Point = (0, 0)
    ) -> None:
        """Draw lines with round ends, in coats of a width and a colour."""
        for inches, colour in coats:
            for line in lines:
                self._draw.line(points := self._at(line, origin), colour, self._width(inches))
                for point in points:
                    self._draw.circle(point, max(self._width(inches) / 2 - 0.5, 0), colour)

    def difficult(self, square: Square) -> None:
        self._draw.rectangle(self._at([(0, 0), (1, 1)], square), "#6b4f2360")
        zigzags = [[(0.14 + 0.18 * n, y + 0.07 * (-1) ** n) for n in range(5)] for y in (0.3, 0.7)]
        self.lines(zigzags, (0.11, "#f1e3bd90"), (0.055, "#4d3512"), origin=square)

    def cover(self, square: Square, level: int) -> None:
        """Draw a crate, which is larger for better cover."""
        near = 0.22 - 0.06 * level
        far = 1 - near
        box = self._at([(near, near), (far, far)], square)
        self._draw.rounded_rectangle(
            box, self._width(0.06), "#a98250", "#40290f", self._width(0.05)
        )
        near, far = near + 0.06, far - 0.06
        braces = [[(near, near), (far, far)], [(near, far), (far, near)]]
        self.lines(braces, (0.05, "#5d3f1b"), origin=square)

    def solid(self, square: Square, solid: Collection[Square]) -> None:
        x, y = square
        self._draw.rectangle(self._at([(0, 0), (1, 1)], square), _STONE)
        joints = [
            ((0, 0), (1, 0)),
            ((0, 0.5), (1, 0.5)),
            ((0.25, 0), (0.25, 0.5)),
            ((0.75, 0.5), (0.75, 1)),
        ]
        for joint in joints:
            self._draw.line(self._at(joint, square), "#35363e", self._width(0.04))
        edges = {
            (x, y - 1): ((0, 0), (1, 0)),
            (x, y + 1): ((0, 1), (1, 1)),
            (x - 1, y): ((0, 0), (0, 1)),
            (x + 1, y): ((1, 0), (1, 1)),
        }
        outer = [edge for beside, edge in edges.items() if beside not in solid]
        self.lines(outer, (0.07, INK), origin=square)

    def door(self, door: Door, *, opened: bool) -> None:
        """Draw a shut door as a plank, and an open one as its two posts."""
        if opened:
            posts = [[door.start] * 2, [door.end] * 2]
            self.lines([[door.start, door.end]], (0.06, "#7dffa8b0"))
            self.lines(posts, (0.32, INK), (0.22, "#7dffa8"))
            return
        (x, y), (far_x, far_y) = door.start, door.end
        for inset, inches, colour in ((0, 0.34, INK), (0.04, 0.26, "#ffe9c2"), (0.08, 0.18, _WOOD)):
            share = inset / (math.dist(door.start, door.end) or 1)
            across, down = (far_x - x) * share, (far_y - y) * share
            ends = self._at([(x + across, y + down), (far_x - across, far_y - down)])
            self._draw.line(ends, colour, self._width(inches))

    def template(self, outline: Sequence[Point]) -> None:
        self._draw.polygon(self._at(outline), f"{_FIRE}58")
        self.lines([[*outline, outline[0]]], (0.12, "#3a1200c0"), (0.07, _FIRE))

    def trail(self, points: Sequence[Point]) -> None:
        """Draw a path from a ring, where the mover stood."""
        self.lines([points], (0.17, INK), (0.10, GOLD))
        self.lines([[points[0]] * 2], (0.44, INK), (0.37, GOLD), (0.18, INK))
