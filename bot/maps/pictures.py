"""An uploaded picture, checked and reduced to the JPEG that is stored."""

import math
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import ExifTags, Image, ImageOps

from bot.maps.limits import (
    LARGEST_STORED,
    MOST_PIXELS,
    MOST_STORED_PIXELS,
    MOST_WEBP_PIXELS,
    PORTRAIT_PIXELS,
    SQUARE_PIXELS,
)
from bot.rules.basics.refusal import Refusal

_FORMATS = ("PNG", "JPEG", "WEBP")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")
_FAULTS = (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error)
_TOO_MANY = f"A picture is limited to {MOST_PIXELS // 10**6} million pixels"
_TOO_MANY_IN_WEBP = (
    f"A WebP is limited to {MOST_WEBP_PIXELS // 10**6} million pixels, and that one has more. "
    "Save it smaller, or as a JPEG."
)
_MOST_SCANS = 200
"""Of a JPEG. Real ones have about ten, and each is a pass over the whole picture."""
_LONGEST_SIDE = 2**15
_ON_ITS_SIDE = (5, 6, 7, 8)
"""EXIF's orientations in which width and height change places."""
_QUALITIES = (80, 60, 40, 20, 5)
_BEHIND = "#16171b"


def is_picture(data: bytes) -> bool:
    return data.startswith(_SIGNATURES) or (data[:4], data[8:12]) == (b"RIFF", b"WEBP")


def measure(data: bytes) -> tuple[int, int]:
    """Return a picture's width and height as it is meant to be seen."""
    with _opened(data) as picture:
        return _turned(picture, picture.size)


def backdrop(data: bytes, columns: float, rows: float) -> bytes:
    """Reduce a map's picture to whole square squares. A last part of a square is filled out."""
    whole = math.ceil(columns), math.ceil(rows)
    with _opened(data) as picture:
        given = math.sqrt(picture.width * picture.height / (columns * rows))
        room = math.sqrt(MOST_STORED_PIXELS / math.prod(whole))
        side = max(1, min(SQUARE_PIXELS, math.ceil(given), int(room)))
        reduced = _reduced(picture, (math.ceil(columns * side), math.ceil(rows * side)))
    return _jpeg(reduced, (whole[0] * side, whole[1] * side))


def portrait(data: bytes) -> bytes:
    """Reduce a picture to a small square. A tall one keeps its upper part, where a face is."""
    square = PORTRAIT_PIXELS, PORTRAIT_PIXELS
    with _opened(data) as picture:
        width, height = _turned(picture, picture.size)
        scale = min(1, 4 * PORTRAIT_PIXELS / max(width, height))
        reduced = _reduced(picture, (math.ceil(width * scale), math.ceil(height * scale)))
    return _jpeg(ImageOps.fit(reduced, square, centering=(0.5, 0.2)), square)


def is_reduced(data: bytes) -> bool:
    """Say whether this has the form and the size of a stored picture, from its header alone."""
    try:
        with _opened(data) as picture:
            small = picture.width * picture.height <= MOST_STORED_PIXELS
            return picture.format == "JPEG" and small and len(data) <= LARGEST_STORED
    except Refusal:
        return False


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Check a picture's header, and turn any fault in decoding it into a refusal."""
    if not is_picture(data):
        raise Refusal("That picture is not a PNG, a JPEG or a WebP.")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=_FORMATS)
        with picture:
            width, height = picture.size
            if width * height > MOST_PIXELS or max(width, height) > _LONGEST_SIDE:
                raise Refusal(
                    f"{_TOO_MANY}, and {_LONGEST_SIDE:,} on a side. That one is "
                    f"{width:,} by {height:,}. Save it smaller."
                )
            if picture.format == "WEBP" and width * height > MOST_WEBP_PIXELS:
                raise Refusal(_TOO_MANY_IN_WEBP)
            if data.startswith(b"\xff") and data.count(b"\xff\xda") > _MOST_SCANS:
                raise ValueError("too many scans")
            yield picture
    except Image.DecompressionBombError:
        raise Refusal(f"{_TOO_MANY}, and that one has far more. Save it smaller.") from None
    except _FAULTS:
        raise Refusal("That picture is damaged, or is cut short. Save it again.") from None


def _turned(picture: Image.Image, size: tuple[int, int]) -> tuple[int, int]:
    turned = picture.getexif().get(ExifTags.Base.Orientation) in _ON_ITS_SIDE
    return (size[1], size[0]) if turned else size


def _reduced(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    size = _turned(picture, size)
    picture.draft(None, size)
    if picture.mode.startswith("I"):
        # Converting would clip sixteen bits of grey to white.
        picture = picture.point(lambda grey: grey / 256).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    picture = picture if picture.mode == mode else picture.convert(mode)
    return ImageOps.exif_transpose(picture.resize(size, Image.Resampling.LANCZOS, reducing_gap=2))


def _jpeg(picture: Image.Image, size: tuple[int, int]) -> bytes:
    """Encode a picture on a new canvas, which has none of the upload's metadata."""
    canvas = Image.new("RGB", size, _BEHIND)
    canvas.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    for quality in _QUALITIES:
        canvas.save(encoded := BytesIO(), "JPEG", quality=quality)
        if encoded.tell() <= LARGEST_STORED:
            break
    return encoded.getvalue()
