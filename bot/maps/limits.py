"""How large an upload may be, and how large it is once it has been reduced."""

import math
from itertools import pairwise

from bot.rules.basics.refusal import Refusal
from bot.rules.state.field import MAX_SIDE, Layout

LARGEST_FILE = 20 * 2**20
MOST_PIXELS = 40_000_000
MOST_WEBP_PIXELS = 24_000_000
"""Decoding a WebP holds four copies of it at once, and the other formats at most two."""
MOST_POINTS = 50_000
"""Of a file's walls and doors as they are written, on the picture or off it."""
MOST_WALLS = 5000
"""Straight pieces, of which a curve takes many."""
MOST_DOORS = 300
LONGEST_WALLS = 12_000
"""Squares, of all walls and doors together. A maze that fills the largest map has 10,000."""

SQUARE_PIXELS = 72
"""A stored map has at most so many to the side of a square."""
MOST_STORED_PIXELS = 4_000_000
LARGEST_STORED = 2**20
PORTRAIT_PIXELS = 160


def check_bytes(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(
            f"A map or a portrait is limited to {LARGEST_FILE // 2**20} MiB, and that file is "
            "larger. Save it with fewer pixels, or as a JPEG or a WebP."
        )


def check_size(columns: int, rows: int) -> None:
    if not (1 <= columns <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
        raise Refusal(
            f"A map is 1 to {MAX_SIDE} squares each way, and that one is {columns:,} by {rows:,}."
        )


def check_length(layout: Layout) -> None:
    lines = [*layout.walls, *((door.start, door.end) for door in layout.doors)]
    if sum(math.dist(*piece) for line in lines for piece in pairwise(line)) > LONGEST_WALLS:
        raise Refusal(
            f"A map's walls are limited to {LONGEST_WALLS:,} squares in length, and that one has "
            "more. Export a smaller part of it."
        )
