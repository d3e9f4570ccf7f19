"""The size, colours and type that every chart shares."""

from __future__ import annotations

from importlib.resources import files
from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

WIDTH = 900
MARGIN = 32
PAPER, INK, FAINT, GRID = "#1e1f24", "#f2f3f5", "#b5bac1", "#3a3d45"
# They differ in lightness, for the colour-blind.
RED, GREY, BLUE, GREEN, YELLOW = "#f0564f", "#686e7a", "#4c9be8", "#6fdcb8", "#ffe28a"


def font(size: int) -> FreeTypeFont:
    from PIL import ImageFont

    typeface = files("bot.render").joinpath("fonts/DejaVuSans.ttf").read_bytes()
    return ImageFont.truetype(BytesIO(typeface), size)


def fitted(text: str, type: FreeTypeFont, room: float) -> str:
    while len(text) > 2 and type.getlength(text) > room:
        text = text[:-2] + "…"
    return text
