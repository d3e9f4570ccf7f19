"""The Universal VTT format, which Dungeondraft and others write: a picture, walls and doors."""

import binascii
import math
from collections.abc import Iterator
from typing import Annotated, NamedTuple, TypeVar

import msgspec
import shapely
from msgspec import Meta, Raw, Struct

from bot.maps.limits import MOST_DOORS, MOST_POINTS, MOST_WALLS, check_length, check_size
from bot.rules.basics.refusal import Refusal
from bot.rules.state.field import Door, Layout, Point

NOT_A_MAP = "That file is not a map. Attach a PNG, a JPEG, a WebP or a Universal VTT file."
_MARGIN = 1
"""Squares beyond the picture in which walls are kept, so that one along its edge is whole."""
_Item = TypeVar("_Item")
_Number = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Point(Struct):
    x: _Number
    y: _Number


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point | None = None


class _Portal(Struct):
    bounds: tuple[_Point, _Point]
    closed: bool = True


class _File(Struct):
    """The lists stay unread until they have been counted."""

    resolution: _Resolution | None = None
    line_of_sight: Raw = Raw(b"null")
    objects_line_of_sight: Raw = Raw(b"null")
    portals: Raw = Raw(b"null")
    image: str | None = None


class Drawn(NamedTuple):
    layout: Layout
    opened: tuple[int, ...]
    size: tuple[float, float]
    """What the picture covers, which may end within a square."""
    picture: bytes


def read(data: bytes) -> Drawn:
    try:
        return _read(msgspec.json.decode(data, type=_File, strict=False))
    except msgspec.ValidationError as error:
        cause = str(error).replace("`", "")[:200]
        raise Refusal(f"That Universal VTT file is damaged: {cause}.") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal(
            "That file is cut short, or is not the JSON of a Universal VTT file. Export it again."
        ) from None


def _read(file: _File) -> Drawn:
    if file.resolution is None:
        raise Refusal(NOT_A_MAP)
    size, origin = file.resolution.map_size, file.resolution.map_origin or _Point(0, 0)
    columns, rows = math.ceil(size.x), math.ceil(size.y)
    check_size(columns, rows)
    lists = [bytes(e) for e in (file.line_of_sight, file.objects_line_of_sight, file.portals)]
    if sum(each.count(b"{") + each.count(b"[") for each in lists) > MOST_POINTS:
        raise Refusal(
            f"A map's file is limited to {MOST_POINTS:,} points of wall, and that one has more. "
            "Export a smaller part of it."
        )

    def placed(point: _Point) -> Point:
        return round(point.x - origin.x, 3), round(point.y - origin.y, 3)

    bounds = (-_MARGIN, -_MARGIN, columns + _MARGIN, rows + _MARGIN)
    lines = (line for each in lists[:2] for line in _decoded(each, list[list[_Point]]))
    walls = tuple(part for line in lines for part in _within(list(map(placed, line)), bounds))
    _at_most(sum(len(wall) - 1 for wall in walls), MOST_WALLS, "straight pieces of wall")

    doors, opened = list[Door](), []
    for portal in _decoded(lists[2], list[_Portal]):
        for start, end in _within(list(map(placed, portal.bounds)), bounds):
            opened += [] if portal.closed else [len(doors)]
            doors.append(Door(start, end))
    _at_most(len(doors), MOST_DOORS, "doors and windows")
    layout = Layout(columns, rows, walls, tuple(doors))
    check_length(layout)
    return Drawn(layout, tuple(opened), (size.x, size.y), _picture(file.image or ""))


def _decoded(json: bytes, kind: type[list[_Item]]) -> list[_Item]:
    return [] if json == b"null" else msgspec.json.decode(json, type=kind, strict=False)


def _within(line: list[Point], bounds: tuple[int, int, int, int]) -> Iterator[tuple[Point, ...]]:
    """Yield the parts of a line that are on the map. Files keep the walls of a whole level."""
    if len(set(line)) > 1:
        for part in shapely.get_parts(shapely.clip_by_rect(shapely.LineString(line), *bounds)):
            yield tuple((round(x, 3), round(y, 3)) for x, y in part.coords)


def _at_most(count: int, most: int, what: str) -> None:
    if count > most:
        raise Refusal(
            f"A map is limited to {most:,} {what}, and that one has {count:,}. "
            "Export a smaller part of it."
        )


def _picture(text: str) -> bytes:
    try:
        return binascii.a2b_base64(text.rpartition("base64,")[2])
    except ValueError:
        raise Refusal("That Universal VTT file is damaged: its picture is not base64.") from None
