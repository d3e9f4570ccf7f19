"""The demo's map: a road that crosses a river by a wooden bridge, and a toll house beside it."""

import json
import math
from base64 import b64encode
from collections.abc import Iterable
from io import BytesIO
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

_Point = tuple[float, float]
_Corners = tuple[float, float, float, float]

_COLUMNS, _ROWS = 16, 11
_SQUARE = 64
_TREES = ((0.8, 0.9), (2.6, 0.4), (0.5, 9.4), (2.1, 10.5), (14.9, 10.2), (13.0, 10.8), (15.6, 8.4))
_HOUSE = (11, 1, 15, 4)
_DOOR = ((12, 4), (13, 4))
_WALLS = (
    (_DOOR[0], (11, 4), (11, 1), (15, 1), (15, 4), _DOOR[1]),
    ((3, 4), (5, 4), (5, 2)),
    ((3, 8), (5, 8)),
)
"""The toll house, and two stretches of a ruin."""


def toll_bridge() -> bytes:
    """Return a Universal VTT file whose river fills columns H to J, and its bridge rows 5 to 7."""

    def line(points: Iterable[_Point]) -> list[dict[str, float]]:
        return [{"x": x, "y": y} for x, y in points]

    file = {
        "resolution": {"map_size": {"x": _COLUMNS, "y": _ROWS}},
        "line_of_sight": [line(wall) for wall in _WALLS],
        "portals": [{"bounds": line(_DOOR), "closed": False}],
        "image": b64encode(_Painter().picture()).decode(),
    }
    return json.dumps(file).encode()


class _Painter:
    """Paints in squares of the map, from the ground up."""

    def __init__(self) -> None:
        self.random = Random(1)
        noise = Image.frombytes("L", (32, 22), self.random.randbytes(32 * 22))
        grass = ImageOps.colorize(noise, "#7fa05c", "#a3bb74")
        self.image = grass.resize((_COLUMNS * _SQUARE, _ROWS * _SQUARE))

    def picture(self) -> bytes:
        self._road_and_river()
        self._shadows()
        self.image = self.image.filter(ImageFilter.BoxBlur(2))
        self._bridge()
        self._house()
        self._walls()
        self._trees()
        self.image.save(jpeg := BytesIO(), "JPEG", quality=90)
        return jpeg.getvalue()

    @property
    def _draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image, "RGBA")

    def _disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._draw.circle((x * _SQUARE, y * _SQUARE), radius * _SQUARE, colour)

    def _box(self, corners: _Corners, colour: str, edge: str | None = "#3d2a14") -> None:
        self._draw.rectangle([each * _SQUARE for each in corners], colour, edge, 2)

    def _road_and_river(self) -> None:
        for along in (step / 8 for step in range(8 * _COLUMNS + 1)):
            self._disc(along, 5.5 + 0.5 * math.sin((along - 8.5) / 2.5) ** 3, 1.0, "#c9b384")
        for along in (step / 8 for step in range(32, 44)):
            self._disc(12.5, along, 0.45, "#c9b384")
        for radius, colour in ((1.75, "#d8cba0"), (1.5, "#6fb0c8"), (1.05, "#559bbd")):
            for along in (step / 8 for step in range(8 * _ROWS + 1)):
                self._disc(8.5 + 0.16 * math.sin(along * 1.1), along, radius, colour)

    def _shadows(self) -> None:
        shade, (left, top, right, bottom) = "#00000040", _HOUSE
        self._box((left, top, right + 0.35, bottom + 0.35), shade, None)
        self._box((6.6, 4.2, 10.7, 7.35), shade, None)
        for x, y in _TREES:
            self._disc(x + 0.2, y + 0.2, 0.95, shade)

    def _bridge(self) -> None:
        for plank in range(12):
            left = 6.5 + plank / 3
            wood = self.random.choice(("#b08850", "#a67e48", "#ba935a"))
            self._box((left, 4, left + 1 / 3, 7), wood)
        for top in (3.92, 6.92):
            self._box((6.4, top, 10.6, top + 0.16), "#6b4823")

    def _house(self) -> None:
        left, top, right, bottom = _HOUSE
        for board in range(4 * (bottom - top)):
            wood = self.random.choice(("#c79f6b", "#bf9660", "#cfa976"))
            self._box((left, top + board / 4, right, top + (board + 1) / 4), wood, "#9a7748")
        self._box((13.2, 1.35, 14.65, 2.1), "#7a5229")
        for x, y in ((13.6, 1.7), (13.85, 1.8), (14.2, 1.62)):
            self._disc(x, y, 0.1, "#f2c94c")
        for x, y in ((11.55, 1.55), (12.25, 1.5)):
            self._disc(x, y, 0.32, "#4a3016")
            self._disc(x, y, 0.25, "#8a6236")

    def _walls(self) -> None:
        for wall in _WALLS:
            for (x, y), (to_x, to_y) in pairwise(wall):
                stones = round(3 * math.dist((x, y), (to_x, to_y)))
                for share in (stone / stones for stone in range(stones + 1)):
                    across, down = x + share * (to_x - x), y + share * (to_y - y)
                    grey = self.random.choice(("#9a9a96", "#8a8b8a", "#a9a7a0"))
                    corners = (across - 0.18, down - 0.18, across + 0.18, down + 0.18)
                    self._box(corners, grey, "#4c4c4c")

    def _trees(self) -> None:
        for x, y in _TREES:
            for radius, colour in ((0.5, "#2f5230"), (0.42, "#437040"), (0.2, "#5b8b50")):
                for turn in range(6):
                    across, down = radius * math.cos(turn + x), radius * math.sin(turn + x)
                    self._disc(x + across, y + down, radius, colour)
