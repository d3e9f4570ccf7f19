"""The demo's map: a road that crosses a river by a wooden bridge."""

import math
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

COLUMNS, ROWS = 16, 11
_SQUARE = 64
_TREES = ((0.8, 0.9), (2.6, 0.4), (0.5, 9.4), (2.1, 10.5), (14.9, 10.2), (13.0, 10.8), (15.6, 8.4))


def toll_bridge() -> bytes:
    """Return a JPEG whose river fills columns H to J, and whose bridge rows 5 to 7."""
    random = Random(1)
    noise = Image.frombytes("L", (32, 22), random.randbytes(32 * 22))
    image = ImageOps.colorize(noise, "#7fa05c", "#a3bb74").resize(
        (COLUMNS * _SQUARE, ROWS * _SQUARE)
    )
    draw = ImageDraw.Draw(image)

    def disc(x: float, y: float, radius: float, colour: str) -> None:
        draw.circle((x * _SQUARE, y * _SQUARE), radius * _SQUARE, colour)

    def box(corners: tuple[float, float, float, float], colour: str) -> None:
        draw.rectangle([each * _SQUARE for each in corners], colour, "#3d2a14", 2)

    for along in (step / 8 for step in range(8 * COLUMNS + 1)):
        disc(along, 5.5 + 0.5 * math.sin((along - 8.5) / 2.5) ** 3, 1.0, "#c9b384")
    for radius, colour in ((1.75, "#d8cba0"), (1.5, "#6fb0c8"), (1.05, "#559bbd")):
        for along in (step / 8 for step in range(8 * ROWS + 1)):
            disc(8.5 + 0.16 * math.sin(along * 1.1), along, radius, colour)
    image = image.filter(ImageFilter.BoxBlur(2))
    draw = ImageDraw.Draw(image)

    for plank in range(12):
        left = 6.5 + plank / 3
        box((left, 4, left + 1 / 3, 7), random.choice(("#b08850", "#a67e48", "#ba935a")))
    for top in (3.92, 6.92):
        box((6.4, top, 10.6, top + 0.16), "#6b4823")
    for x, y in _TREES:
        for radius, colour in ((0.5, "#2f5230"), (0.42, "#437040"), (0.2, "#5b8b50")):
            for turn in range(6):
                disc(
                    x + radius * math.cos(turn + x), y + radius * math.sin(turn + x), radius, colour
                )
    image.save(jpeg := BytesIO(), "JPEG", quality=90)
    return jpeg.getvalue()
