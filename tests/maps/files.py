"""Map files that the tests draw for themselves."""

import json
from base64 import b64encode
from io import BytesIO

from PIL import Image

RED, BLUE = (200, 30, 30), (30, 30, 200)


def picture(size=(120, 80), form="PNG", mode="RGB", **options):
    """A picture whose left half is red and whose right half is blue."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return saved(image.convert(mode), form, **options)


def saved(image, form="PNG", **options):
    image.save(file := BytesIO(), form, **options)
    return file.getvalue()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def two_rooms(**changes):
    """A Universal VTT file of 12 by 8, parted between F and G, with a door in row 4."""
    origin, size = points((10, 20), (12, 8))
    document = {
        "format": 0.3,
        "resolution": {"map_origin": origin, "map_size": size, "pixels_per_grid": 10},
        "line_of_sight": [points((16, -50), (16, 23)), points((70, 70), (80, 80))],
        "objects_line_of_sight": [points((16, 24), (16, 28))],
        "portals": [{"bounds": points((16, 23), (16, 24)), "closed": True}],
        "image": b64encode(picture()).decode(),
    }
    return json.dumps(document | changes).encode()
