"""An uploaded file as a layout and a reduced picture."""

from codecs import BOM_UTF8
from typing import NamedTuple

from bot.maps import pictures, universal_vtt
from bot.maps.limits import check_bytes, check_size
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.state.field import Layout

_STRETCH = 1.1
"""Squares that are longer than they are wide by more than this are worth a remark."""
_USUAL_SIDE = 30


class Imported(NamedTuple):
    layout: Layout
    """It does not name its picture yet."""
    opened: tuple[int, ...]
    picture: bytes
    """Empty for a file of walls alone."""
    remarks: tuple[str, ...] = ()


def read_map(data: bytes, size: tuple[int, int] | None = None) -> Imported:
    """Read a picture of so many squares, or a Universal VTT file, whatever it is named."""
    check_bytes(len(data))
    if pictures.is_picture(data):
        return _picture(data, size)
    data = data.removeprefix(BOM_UTF8)
    if not data.lstrip().startswith(b"{"):
        raise Refusal(universal_vtt.NOT_A_MAP)
    layout, opened, covered, picture = universal_vtt.read(data)
    own = layout.columns, layout.rows
    remarks = ("The file has its own size, which was used.",) if size not in (None, own) else ()
    return Imported(layout, opened, picture and pictures.backdrop(picture, *covered), remarks)


def _picture(data: bytes, size: tuple[int, int] | None) -> Imported:
    width, height = pictures.measure(data)
    if size is None:
        columns, rows = (
            max(1, round(_USUAL_SIDE * n / max(width, height))) for n in (width, height)
        )
        raise Refusal(
            "Say how many squares that picture is across and down, with size: and the file again.",
            Hint("map new", size=f"{columns}x{rows}"),
        )
    columns, rows = size
    check_size(columns, rows)
    remarks: tuple[str, ...] = ()
    if not 1 / _STRETCH <= width * rows / (height * columns) <= _STRETCH:
        remarks = (
            f"The picture is {width:,} by {height:,} pixels, and was stretched. Unstretched, "
            f"{columns} squares across would be {max(1, round(columns * height / width))} down.",
        )
    return Imported(Layout(columns, rows), (), pictures.backdrop(data, columns, rows), remarks)
