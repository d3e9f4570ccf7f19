"""A board as a picture: a title, the field within lettered edges, and a key."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from typing import Any

from PIL import Image, ImageDraw

from bot.render.battlemap.board import Board, Token
from bot.render.battlemap.describing import kinds
from bot.render.battlemap.framing import extent
from bot.render.battlemap.ground import TURF, Pen, ground
from bot.render.battlemap.tokens import GOLD, Look, badge, sprite
from bot.render.palette import FAINT, PAPER, TEXT
from bot.render.typeface import fitted, font
from bot.rules.state.field import Door, Square, column_name

ENCODING: dict[str, Any] = {"format": "WEBP", "quality": 80, "method": 3}
LARGEST = 400_000
_WIDTH = 1080
"""Captions are measured for a picture of this width, which a phone shows at about a third."""
_FIELD = 1008, 1200
_LEAST_CELL, _LONGEST_SIDE = 32, 2000
_TITLE, _LETTERS, _NUMBERS, _EDGE, _LINE = 76, 40, 54, 18, 52
_KEY_SIZE, _ICON = 33, 42
_LEAST_LABEL = 28
"""Of a column or a row: about ten pixels on a phone."""
_MOST_KINDS = 10
_STATES = {"shaken": "Shaken", "wounds": "Wounds", "aloft": "aloft", "secret": "unseen"}
_HERE = Square(0, 0)
_SIGNS: dict[str, Callable[[Pen], None]] = {
    "cover": lambda pen: pen.cover(_HERE, 2),
    "difficult": lambda pen: pen.difficult(_HERE),
    "door": lambda pen: pen.door(Door((0, 0.5), (1, 0.5)), opened=False),
    "open door": lambda pen: pen.door(Door((0.16, 0.5), (0.84, 0.5)), opened=True),
    "last move": lambda pen: pen.trail([(0.25, 0.5), (0.9, 0.5)]),
}
_Entry = tuple[Image.Image | None, str]


def picture(board: Board, stored: Mapping[str, bytes]) -> bytes:
    """Return a WebP of at most `LARGEST` bytes. `stored` has the pictures that it names."""
    image = paint(board, stored)
    image.save(file := BytesIO(), **ENCODING)
    while file.tell() > LARGEST:
        shrink = 0.9 * math.sqrt(LARGEST / file.tell())
        image = image.resize((round(image.width * shrink), round(image.height * shrink)))
        image.save(file := BytesIO(), **ENCODING)
    return file.getvalue()


def paint(board: Board, stored: Mapping[str, bytes]) -> Image.Image:
    columns, rows = extent(board.window)
    cell = min(_FIELD[0] // max(columns, 8), _FIELD[1] // rows)
    cell = max(cell, min(_LEAST_CELL, _LONGEST_SIDE // max(columns, rows)))
    page = _Page(board, cell, stored)
    page.image.paste(ground(board, cell, stored.get(board.picture, b"")), page.corner)
    page.title()
    page.edges()
    for token in sorted(board.tokens, key=lambda each: (not each.fallen, each.riding, each.up)):
        if board.in_view(token):
            page.token(token)
    page.key()
    return page.image


def labelled(first: int, last: int, step: int, wanted: Sequence[int]) -> list[int]:
    """Return the columns or rows to label: those `wanted`, and others that keep `step` apart."""
    places = range(first, last + 1)
    regular = (each for each in places[::step] if all(abs(each - w) >= step for w in wanted))
    return sorted([*regular, *(each for each in wanted if each in places)])


class _Page:
    def __init__(self, board: Board, cell: int, stored: Mapping[str, bytes]) -> None:
        self._board, self._cell, self._stored = board, cell, stored
        columns, rows = extent(board.window)
        self._scale = max(columns * cell / _FIELD[0], 0.75)
        width = self._px(_WIDTH)
        left = (width - columns * cell + self._px(_NUMBERS - _EDGE)) // 2
        self.corner = left, self._px(_TITLE + _LETTERS)
        self._foot = self.corner[1] + rows * cell + self._px(_EDGE)
        self._key = list(self._flowed(width))
        lines = max((line + 1 for _, line, _ in self._key), default=0)
        height = self._foot + self._px(lines * _LINE + _EDGE / 2)
        self.image = Image.new("RGB", (width, height), PAPER)
        self._draw = ImageDraw.Draw(self.image)

    def _px(self, measure: float) -> int:
        return round(measure * self._scale)

    def _put(self, image: Image.Image, x: float, y: float) -> None:
        self.image.paste(image, (round(x - image.width / 2), round(y - image.height / 2)), image)

    def _write(self, text: str, x: float, y: float, size: int, colour: str, anchor: str) -> None:
        self._draw.text((round(x), round(y)), text, colour, font(size), anchor)

    def _sprite(self, look: Look, width: int, token: Token) -> Image.Image:
        return sprite(look, width, self._stored.get(token.portrait, b""))

    def title(self) -> None:
        board, left, middle = self._board, self._px(_EDGE), self._px(_TITLE / 2 + 4)
        if up := next((each for each in board.tokens if each.up), None):
            label = "" if up.portrait in self._stored else up.label.rstrip("0123456789")
            face = self._sprite(Look(label, up.side, up.wild, up=True), self._px(56), up)
            self._put(face, left + face.width / 2, middle)
            left += face.width + self._px(14)
        right, size = self.image.width - self._px(_EDGE), self._px(40)
        note = "GM only" if board.gm else ""
        self._write(note, right, middle, self._px(_KEY_SIZE), GOLD, "rm")
        room = right - left - self._px(150 if note else 0)
        self._write(fitted(board.title, font(size), room), left, middle, size, TEXT, "lm")

    def edges(self) -> None:
        """Letter the columns and number the rows. Those of whoever is up are in gold.

        Where the squares are small only some are labelled, each with a tick that points to it.
        """
        (left, top), (right, bottom) = self._board.window
        (x, y), cell = self.corner, self._cell
        up = [each.block.first for each in self._board.tokens if each.up][:1]
        size = max(min(self._px(30), round(cell * 0.68)), self._px(_LEAST_LABEL))
        tick, gap = self._px(7), self._px(10)

        widest = max(font(size).getlength(column_name(each)) for each in range(left, right + 1))
        gold, step = [each.column for each in up], math.ceil((widest + size / 4) / cell)
        for column in labelled(left, right, step, gold):
            colour, middle = GOLD if column in gold else FAINT, x + (column - left + 0.5) * cell
            self._write(column_name(column), middle, y - gap, size, colour, "ms")
            if step > 1:
                self._draw.line((middle, y - tick, middle, y), colour, self._px(3))

        gold, step = [each.row for each in up], math.ceil(size * 1.15 / cell)
        for row in labelled(top, bottom, step, gold):
            colour, middle = GOLD if row in gold else FAINT, y + (row - top + 0.5) * cell
            name = str(row + 1)
            narrowed = size if len(name) < 3 else round(size * 0.7)
            self._write(name, x - gap, middle, narrowed, colour, "rm")
            if step > 1:
                self._draw.line((x - tick, middle, x, middle), colour, self._px(3))

    def token(self, token: Token) -> None:
        (left, top), (x, y) = self._board.window.first, token.block.centre
        width: float = extent(token.block)[0]
        if token.riding:
            x, y, width = x + 0.22, y - 0.22, width * 0.72
        image = self._sprite(Look.of(token), round(width * self._cell), token)
        self._put(
            image, self.corner[0] + (x - left) * self._cell, self.corner[1] + (y - top) * self._cell
        )

    def key(self) -> None:
        icon = self._px(_ICON)
        for x, line, (image, text) in self._key:
            y = self._foot + self._px((line + 0.5) * _LINE - 4)
            if image:
                self._put(image, x + icon / 2, y)
                x += self._px(_ICON + 10)
            self._write(text, x, y, self._px(_KEY_SIZE), TEXT if image else FAINT, "lm")

    def _flowed(self, width: int) -> Iterator[tuple[int, int, _Entry]]:
        """Yield each entry of the key with its left edge and its line."""
        margin, size = self._px(_EDGE), self._px(_KEY_SIZE)
        x, line = margin, 0
        for image, text in self._entries():
            text = fitted(text, font(size), width * 0.36 if image else width - 2 * margin)
            wide = round(font(size).getlength(text)) + self._px(_ICON + 10 if image else 0)
            if x + wide > width - margin and x > margin:
                x, line = margin, line + 1
            yield x, line, (image, text)
            x += wide + self._px(28)

    def _entries(self) -> Iterator[_Entry]:
        board, icon = self._board, self._px(_ICON)
        shown = [each for each in board.tokens if board.in_view(each)]
        for name, initials, token in kinds(shown)[:_MOST_KINDS]:
            yield self._sprite(Look(initials, token.side, token.wild), icon, token), name
        for state, name in _STATES.items():
            if any(getattr(each, state) for each in shown):
                yield badge(state, icon), name
        if fallen := next((each for each in shown if each.fallen), None):
            yield sprite(Look(side=fallen.side, fallen=True), icon), "fallen"
        near = {opened for door, opened in board.doors if board.window.holds(door.square)}
        drawn = {
            "cover": any(map(board.window.holds, board.ground.cover)),
            "difficult": any(map(board.window.holds, board.ground.difficult)),
            "door": False in near,
            "open door": True in near,
            "last move": board.trails,
        }
        yield from ((_sign(name, icon), name) for name, there in drawn.items() if there)
        if beyond := [e for e in board.tokens if not (e.fallen or board.in_view(e))]:
            places = ", ".join(f"{each.name} at {each.block.first.name}" for each in beyond[:5])
            yield None, f"{len(beyond)} out of view: {places}"


@lru_cache(maxsize=32)
def _sign(name: str, width: int) -> Image.Image:
    pen = Pen((3 * width, 3 * width), 3 * width)
    _SIGNS[name](pen)
    return Image.alpha_composite(Image.new("RGBA", pen.image.size, TURF[0]), pen.image).reduce(3)
