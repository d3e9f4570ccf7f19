"""The typeface of the map's picture."""

from functools import lru_cache
from importlib.resources import files

from PIL import ImageFont
from PIL.ImageFont import FreeTypeFont


@lru_cache(maxsize=64)
def font(size: int) -> FreeTypeFont:
    return ImageFont.truetype(str(files("bot.render") / "fonts/DejaVuSans.ttf"), max(size, 1))


def fitted(text: str, size: int, room: float) -> str:
    """Cut a text short, so that at this size it takes no more than so many pixels."""
    while len(text) > 2 and font(size).getlength(text) > room:
        text = text[:-2] + "…"
    return text
