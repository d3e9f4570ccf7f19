"""The large things that a table seldom changes: its sheets, its packs and its map's layout.

Each such part is stored once for its table, under a key made from its bytes. What is stored at
every step is the table's outline, which has a key wherever the table has a part. A new kind of part
needs a line in `_KINDS`, a field in the outline, and a line in each of `split` and `join`.
"""

import hashlib
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple, replace

from bot.rules.basics.record import Value
from bot.rules.basics.sheet import Sheet
from bot.rules.content.packs import Pack
from bot.rules.state.field import Field, Layout
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.store import whole
from bot.store.upgrade import Kind

_Part = TypeVar("_Part", bound=Value)

_KINDS: dict[type[Value], Kind] = {Sheet: Kind.SHEET, Pack: Kind.PACK, Layout: Kind.LAYOUT}
_DECODERS = {kind: msgspec.json.Decoder(kind) for kind in _KINDS}
_SMALL, _LARGE = 2**12, 2**18
"""Bytes. Many small parts are remembered between commands, and a few large ones."""


class FigureOutline(Figure):
    """A figure with keys for its sheets. Format 1 has the sheets themselves."""

    sheet: str | Sheet  # type: ignore[assignment]
    last_shown: str | Sheet | None = None  # type: ignore[assignment]


class FieldOutline(Field, frozen=True):
    layout: str  # type: ignore[assignment]


class Outline(Table):
    figures: list[FigureOutline] = []  # type: ignore[assignment]
    departed: list[FigureOutline] = []  # type: ignore[assignment]
    packs: tuple[str, ...] = ()  # type: ignore[assignment]
    field: FieldOutline | None = None


_OUTLINE = msgspec.json.Decoder(Outline)


@dataclass
class Parts:
    """The parts that one outline names. Each is decoded once, and shared by all who hold it."""

    bodies: dict[str, bytes] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict, compare=False)

    @property
    def size(self) -> int:
        return sum(map(len, self.bodies.values()))

    def read(self, kind: type[_Part], key: str | _Part) -> _Part:
        if not isinstance(key, str):
            return key
        if key not in self.values and key in self.bodies:
            body = self.bodies[key]
            decode = _small if len(body) < _SMALL else _large if len(body) < _LARGE else _decoded
            self.values[key] = decode(kind, body)
        part = self.values.get(key)
        if not isinstance(part, kind):
            raise msgspec.ValidationError(f"it lacks a {_KINDS[kind].value} that it names")
        return part


def _decoded(kind: type[Value], body: bytes) -> object:
    return whole.decode(_DECODERS[kind], body)


# A pack that comes back as the same object finds its `Ruleset` without being compared row by row.
_small = lru_cache(maxsize=512)(_decoded)
_large = lru_cache(maxsize=32)(_decoded)


def outline(state: bytes) -> Outline:
    return whole.decode(_OUTLINE, state)


def join(state: bytes, parts: Parts) -> Table:
    """Return the table that an outline and its parts make, or raise a `msgspec.DecodeError`."""

    def filled(lean: FigureOutline) -> Figure:
        figure = Figure(*astuple(lean))
        figure.sheet = parts.read(Sheet, lean.sheet)
        if lean.last_shown is not None:
            figure.last_shown = parts.read(Sheet, lean.last_shown)
        return figure

    lean = outline(state)
    table = Table(*astuple(lean))
    table.figures = [filled(each) for each in lean.figures]
    table.departed = [filled(each) for each in lean.departed]
    table.packs = tuple(parts.read(Pack, key) for key in lean.packs)
    if lean.field:
        table.field = replace(
            Field(*astuple(lean.field)), layout=parts.read(Layout, lean.field.layout)
        )
    return table


def split(table: Table, before: Parts | None = None) -> tuple[bytes, Parts]:
    """Return a table's outline and its parts. What was read from `before` is not encoded again."""
    earlier, parts = before or Parts(), Parts()
    keys = {id(part): key for key, part in earlier.values.items()}
    latest: dict[type, tuple[Value, str]] = {}

    def key_of(part: Value) -> str:
        key = keys.get(id(part))
        if key is None:
            # One change to a group of figures gives each an equal sheet of its own.
            last, key = latest.get(type(part), (None, ""))
            if part != last:
                body = msgspec.json.encode(part)
                key = _key(_KINDS[type(part)], body)
                parts.bodies[key], parts.values[key] = body, part
                latest[type(part)] = part, key
            keys[id(part)] = key
        elif key not in parts.bodies:
            parts.bodies[key], parts.values[key] = earlier.bodies[key], part
        return key

    def emptied(figure: Figure) -> Figure:
        last_shown = figure.last_shown and key_of(figure.last_shown)
        return replace(figure, sheet=key_of(figure.sheet), last_shown=last_shown)

    lean = replace(
        table,
        figures=[emptied(each) for each in table.figures],
        departed=[emptied(each) for each in table.departed],
        packs=tuple(map(key_of, table.packs)),
        field=table.field and replace(table.field, layout=key_of(table.field.layout)),
    )
    return msgspec.json.encode(lean), parts


def _key(kind: Kind, body: bytes) -> str:
    digest = hashlib.blake2b(body, digest_size=12).digest()
    return f"{kind.value}:{urlsafe_b64encode(digest).decode()}"
