"""Every key of a pack, from the records that a pack is read into and their docstrings."""

import ast
import inspect
import re
import sys
from enum import Enum
from itertools import pairwise
from typing import Any, get_args, get_origin

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from bot.rules.content.hooks import Hook
from bot.rules.content.packs import Pack
from bot.rules.content.power_rules import Parts
from bot.sheets.packs.pack_limits import SECTIONS
from scripts.reference.markdown import codes, table

_PLAIN = {str: "text", int: "number", bool: "true or false"}


def pack_keys() -> list[str]:
    parts = [
        "# The keys of a pack",
        "[Packs](../packs.md) has an example. A pair is for a success and for a raise. A "
        "PowerRule and a PowerModifier both have all the keys of [Parts](#parts).",
    ]
    kinds: list[type] = [Pack, Parts, Hook]
    # The list grows as each record names others.
    for kind in kinds:
        body = _choices(kind) if issubclass(kind, Enum) else _keys(kind, kinds)
        about = _prose(kind.__doc__ or "", kind) if kind is not Parts else ""
        parts += filter(None, (f"## {kind.__name__}", about, body))
    return parts


def _keys(record: type[Struct], kinds: list[type]) -> str:
    said = _docstrings(record)
    keys = fields(record)
    if record is Pack:
        keys = tuple(each for each in keys if each.name in ("name", "skills", *SECTIONS))
    elif record is not Parts and issubclass(record, Parts):
        keys = tuple(each for each in keys if each.name not in Parts.__struct_fields__)
    rows = [
        (f"`{key.name}`", _takes(key.type, kinds), _default(key), said.get(key.name, ""))
        for key in keys
    ]
    return table(("Key", "Takes", "Default", "Notes"), rows)


def _choices(choice: type[Enum]) -> str:
    said = _docstrings(choice)
    if not said:
        return codes(each.value for each in choice)
    return "\n".join(f"- `{each.value}` {said.get(each.name, '')}".rstrip() for each in choice)


def _takes(kind: Any, kinds: list[type]) -> str:
    """A type in words. One that needs a section of its own is added to `kinds`."""
    members = [each for each in get_args(kind) if each is not type(None)]
    if get_origin(kind) is tuple:
        shape = "a list" if members[-1] is ... else "a pair"
        return f"{shape} of {_takes(members[0], kinds)}"
    if members:
        return ", or ".join(_takes(each, kinds) for each in members)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if kind not in kinds:
        kinds.append(kind)
    return f"[{kind.__name__}](#{kind.__name__.lower()})"


def _default(key: FieldInfo) -> str:
    if key.required:
        return "required"
    if isinstance(key.default, tuple):
        return f"`{list(key.default)}`" if any(key.default) else ""
    return f"`{key.default}`".lower() if key.default else ""


def _docstrings(kind: type) -> dict[str, str]:
    """The string under each field or member, which Python itself does not keep."""
    found = {}
    for base in (each for each in kind.__mro__ if each.__module__.startswith("bot.")):
        (definition,) = ast.parse(inspect.getsource(base)).body
        for above, below in pairwise(definition.body):
            match above, below:
                case (
                    ast.AnnAssign(target=ast.Name(name)) | ast.Assign([ast.Name(name)]),
                    ast.Expr(ast.Constant(str(text))),
                ):
                    found[name] = _prose(text, base)
    return found


def _prose(docstring: str, owner: type) -> str:
    """A docstring on one line, with the text of each constant that it names."""
    constants = vars(sys.modules[owner.__module__])
    text = " ".join(docstring.split())
    return re.sub(r"`([A-Z_]+)`", lambda name: f'`"{constants[name[1]]}"`', text)
