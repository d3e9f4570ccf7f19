"""A figure's token. Each side has a shape as well as a colour, and each state has a sign."""

import math
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render.battlemap.board import Token
from bot.render.typeface import font
from bot.rules.state.field import Point

GOLD = "#ffd23f"
INK = "#14151a"
_AMBER = "#ff9f1c"
_REACH = 1.3
"""A sprite is so much wider than its base, to hold its ring and its signs."""
_FINE = 3
"""Sprites are drawn so many times too large, since Pillow smooths no edges."""
_SIDES = (("#1f66d0", 0), ("#c22f2a", 4), ("#1d7d4a", 6), ("#7d3fb5", 5), ("#9a5b00", 8))
"""Each side's colour, and its number of corners."""
_BADGES = {
    "shaken": ("!", (-0.32, -0.36), _AMBER, INK),
    "wounds": ("", (0.3, 0.36), "white", "#b3120c"),
    "aloft": ("▲", (0.32, -0.36), "#bfe6ff", INK),
    "secret": ("?", (-0.32, 0.36), "#555a66", "white"),
}


class Look(NamedTuple):
    label: str = ""
    side: int = 0
    wild: bool = False
    up: bool = False
    shaken: bool = False
    wounds: int = 0
    fallen: bool = False
    aloft: bool = False
    secret: bool = False

    @classmethod
    def of(cls, token: Token) -> "Look":
        return cls(*(getattr(token, name) for name in cls._fields))


@lru_cache(maxsize=256)
def sprite(look: Look, width: int, portrait: bytes = b"") -> Image.Image:
    """Draw a token whose base is so many pixels wide. The image is shared, so do not change it."""
    pen = _Pen(round(width * _REACH) * _FINE, width * _FINE)
    colour, corners = _SIDES[look.side if look.side < 2 else 2 + (look.side - 2) % 3]
    if look.fallen:
        pen.shape(corners, 0.40, INK)
        pen.shape(corners, 0.37, "#62656d")
        pen.cross(colour)
        pen.text(look.label, (0, 0), 0.34, 0.62, "#e6e6e6", edged=True)
    else:
        _standing(pen, look, colour, corners, portrait)
    image = pen.image.reduce(_FINE)
    if look.secret or look.fallen:
        image.putalpha(image.getchannel("A").point(lambda alpha: alpha * 0.8))
    return image


def _standing(pen: "_Pen", look: Look, colour: str, corners: int, portrait: bytes) -> None:
    if look.up:
        pen.shape(corners, 0.62, INK)
        pen.shape(corners, 0.59, GOLD)
    else:
        pen.shape(corners, 0.53, "#00000070", (0.01, 0.03))
    pen.shape(corners, 0.5, INK)
    pen.shape(corners, 0.455, _AMBER if look.shaken else "white")
    pen.shape(corners, 0.385 if look.wild or look.shaken else 0.44, colour)
    if portrait and pen.portrait(portrait, corners, 0.335):
        pen.text(look.label, (0, 0.3), 0.34, 0.7, "white", edged=True)
    else:
        pen.text(look.label, (0, 0), 0.48, 0.68, "white")
    for state, (sign, corner, paper, ink) in _BADGES.items():
        if value := getattr(look, state):
            pen.badge(sign or str(value), corner, paper, ink)


@lru_cache(maxsize=16)
def badge(state: str, width: int) -> Image.Image:
    """Draw the sign of a state alone, for the key."""
    sign, _, paper, ink = _BADGES[state]
    pen = _Pen(width * _FINE, round(width * _FINE * 2))
    pen.badge(sign or "1", (0, 0), paper, ink)
    return pen.image.reduce(_FINE)


class _Pen:
    """Draws in widths of a base, from the token's centre."""

    def __init__(self, size: int, unit: int) -> None:
        self.image = Image.new("RGBA", (size, size))
        self._draw = ImageDraw.Draw(self.image)
        self._unit = unit

    def _at(self, x: float, y: float) -> Point:
        return self.image.width / 2 + x * self._unit, self.image.width / 2 + y * self._unit

    def shape(self, corners: int, radius: float, colour: str, centre: Point = (0, 0)) -> None:
        self._shape(self._draw, corners, radius, colour, centre)

    def _shape(
        self, draw: ImageDraw.ImageDraw, corners: int, radius: float, fill: str, centre: Point
    ) -> None:
        (x, y), pixels = self._at(*centre), radius * self._unit
        if corners == 0:
            draw.circle((x, y), pixels, fill)
        elif corners == 4:
            half = pixels - 0.03 * self._unit
            draw.rounded_rectangle((x - half, y - half, x + half, y + half), half / 5, fill)
        else:
            draw.regular_polygon(
                (x, y, pixels / math.cos(math.pi / corners) ** 0.6), corners, 0, fill
            )

    def portrait(self, jpeg: bytes, corners: int, radius: float) -> bool:
        """Fill the token with a portrait, and say whether it could be read."""
        side = round(2.2 * radius * self._unit)
        try:
            face = Image.open(BytesIO(jpeg), formats=["JPEG"]).convert("RGB").resize((side, side))
        except OSError:
            return False
        mask = Image.new("L", self.image.size)
        self._shape(ImageDraw.Draw(mask), corners, radius, "white", (0, 0))
        corner = (self.image.width - side) // 2
        box = (corner, corner, corner + side, corner + side)
        self.image.paste(face, box, mask.crop(box))
        return True

    def cross(self, colour: str) -> None:
        for width, fill in ((0.17, INK), (0.11, colour)):
            for way in (-0.36, 0.36):
                ends = self._at(-0.36, way), self._at(0.36, -way)
                self._draw.line(ends, fill, round(width * self._unit))

    def badge(self, sign: str, centre: Point, paper: str, ink: str) -> None:
        self.shape(0, 0.225, INK, centre)
        self.shape(0, 0.195, paper, centre)
        self.text(sign, centre, 0.33, 0.3, ink)

    def text(
        self, text: str, centre: Point, size: float, room: float, ink: str, *, edged: bool = False
    ) -> None:
        pixels = size * self._unit
        wide = font(round(pixels)).getlength(text) or 1
        face = font(round(pixels * min(1, room * self._unit / wide)))
        for width, colour in ((0.14, INK),) * edged + ((0.035, ink),):
            place, stroke = self._at(*centre), face.size * width
            self._draw.text(place, text, colour, face, "mm", stroke_width=stroke)
