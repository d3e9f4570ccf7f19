"""A roll as it was written, before anything is checked."""

from __future__ import annotations

from typing import TypeAlias

from msgspec import Struct

from grammar.errors import Span


class Variable(Struct, frozen=True):
    name: str
    span: Span


class Saved(Struct, frozen=True):
    name: str
    span: Span


class Throw(Struct, frozen=True):
    """Dice as they were written: `3d6`, `s8`, `4e6`, or `dF`, which has no size."""

    count: Node | None
    code: str
    size: Node | None
    span: Span
    percentile: bool = False


class Suffix(Struct, frozen=True):
    """A code and its number. `mode` is a reroll's comparison, or the sign that ends `tn10-`."""

    code: str
    amount: Node | None
    span: Span
    mode: str = ""
    spaced: bool = False


class Suffixed(Struct, frozen=True):
    base: Node
    suffixes: tuple[Suffix, ...]


class Brackets(Struct, frozen=True):
    members: tuple[Node, ...]


class Labelled(Struct, frozen=True):
    base: Node
    label: str


class Clamped(Struct, frozen=True):
    base: Node
    low: Node | None
    high: Node | None
    span: Span


class Assignment(Struct, frozen=True):
    name: str
    value: Node
    span: Span


class Negated(Struct, frozen=True):
    value: Node


class Arithmetic(Struct, frozen=True):
    """Arithmetic as steps taken left to right, so that a long sum is wide, not deep."""

    first: Node
    steps: tuple[tuple[str, Node, Span], ...]


Node: TypeAlias = (
    int
    | Variable
    | Saved
    | Throw
    | Suffixed
    | Brackets
    | Labelled
    | Clamped
    | Assignment
    | Negated
    | Arithmetic
)


class Roll(Struct, frozen=True):
    prefix: tuple[Suffix, ...]
    value: Node
    comparison: Suffix | None
    label: str = ""


class Repeat(Struct, frozen=True):
    prefix: tuple[Suffix, ...]
    times: Node
    rolls: tuple[Roll, ...]
