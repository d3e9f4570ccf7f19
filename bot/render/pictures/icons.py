"""Drawing the emoji. Each has a shape of its own, and reads at 22 px on a dark or a light theme."""

from __future__ import annotations

from io import BytesIO
from math import cos, pi, sin

from bot.render.typeface import font

_SIZE = 128
_FINER = 3
"""Pillow does not smooth the edges of shapes, so they are drawn larger and then shrunk."""

_WHITE, _BLACK, _RED, _EDGE = "#ffffff", "#111214", "#c8102e", "#6d6f78"
_GOLD, _BRONZE, _ORANGE = "#ffd24a", "#8a5a00", "#ff9a1f"

Point = tuple[float, float]


class _Canvas:
    """A transparent square, measured from 0 to 100 each way."""

    def __init__(self) -> None:
        # Imported here so that the bot starts, and plays, without loading Pillow.
        from PIL import Image, ImageDraw

        self._image = Image.new("RGBA", (_SIZE * _FINER,) * 2)
        self._pen = ImageDraw.Draw(self._image)

    @staticmethod
    def _px(*measures: float) -> list[int]:
        return [round(each * _SIZE * _FINER / 100) for each in measures]

    def box(self, *corners: float, radius: float, fill: str) -> None:
        self._pen.rounded_rectangle(self._px(*corners), self._px(radius)[0], fill)

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self._pen.ellipse(self._px(x - radius, y - radius, x + radius, y + radius), fill)

    def polygon(self, points: list[Point], fill: str) -> None:
        self._pen.polygon(self._px(*(each for point in points for each in point)), fill)

    def text(self, text: str, *corners: float, fill: str, weight: int = 0) -> None:
        """Write the text so that its ink fills the box."""
        from PIL import Image, ImageDraw

        ink = Image.new("L", (600, 400))
        ImageDraw.Draw(ink).text((60, 60), text, 255, font(200), stroke_width=weight)
        left, top, right, bottom = self._px(*corners)
        mask = ink.crop(ink.getbbox()).resize((right - left, bottom - top))
        self._image.paste(fill, (left, top), mask)

    def tile(self, fill: str) -> None:
        self.box(0, 0, 100, 100, radius=14, fill=_EDGE)
        self.box(3, 3, 97, 97, radius=11, fill=fill)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(_FINER).save(file, "PNG")
        return file.getvalue()


def _star(points: int, outer: float, inner: float, y: float = 50) -> list[Point]:
    corners = enumerate([outer, inner] * points)
    return [(50 + r * sin(pi * n / points), y - r * cos(pi * n / points)) for n, r in corners]


def card(rank: str, suit: str, *, red: bool) -> bytes:
    canvas, ink = _Canvas(), _RED if red else _BLACK
    canvas.tile(_WHITE)
    left, right = {"10": (6, 56), "J": (16, 40)}.get(rank, (8, 50))
    canvas.text(rank, left, 9, right, 72 if rank == "Q" else 66, fill=ink, weight=7)
    canvas.text(suit, 47, 44, 95, 94, fill=ink)
    return canvas.png()


def joker(*, red: bool) -> bytes:
    """A star with the Joker's colour as a letter, since the red one acts first."""
    canvas, ink = _Canvas(), _RED if red else _BLACK
    canvas.tile(_GOLD)
    canvas.polygon(_star(5, 50, 29, y=54), ink)
    canvas.text("R" if red else "B", 38, 37, 64, 71, fill=_WHITE, weight=7)
    return canvas.png()


def wounds(count: int) -> bytes:
    """A drop of blood."""
    canvas = _Canvas()
    canvas.disc(50, 62, 38, _RED)
    canvas.polygon([(50, 0), (80, 38.5), (20, 38.5)], _RED)
    canvas.text(str(count), 33, 34, 67, 86, fill=_WHITE, weight=7)
    return canvas.png()


def benny(count: int) -> bytes:
    """A coin."""
    canvas = _Canvas()
    canvas.disc(50, 50, 48, _BRONZE)
    canvas.disc(50, 50, 42, _GOLD if count else "#d5d7dc")
    canvas.text(str(count), 31, 22, 69, 78, fill=_BLACK, weight=7)
    return canvas.png()


def shaken() -> bytes:
    """A burst with an S in it."""
    canvas = _Canvas()
    canvas.polygon(_star(8, 51, 33), _ORANGE)
    canvas.text("S", 32, 25, 68, 75, fill=_BLACK, weight=8)
    return canvas.png()
