"""The typeface of every picture. Pillow is loaded only when something is drawn."""

from __future__ import annotations

from functools import lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont


@lru_cache(maxsize=64)
def font(size: int) -> FreeTypeFont:
    from PIL import ImageFont

    return ImageFont.truetype(str(files("bot.render") / "fonts/DejaVuSans.ttf"), max(size, 1))


def fitted(text: str, type: FreeTypeFont, room: float) -> str:
    """Cut a text short, so that in this type it takes no more than so many pixels."""
    while len(text) > 2 and type.getlength(text) > room:
        text = text[:-2] + "…"
    return text
