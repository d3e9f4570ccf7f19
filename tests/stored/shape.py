"""The shape of everything that is stored, with no Python name in it.

`python -m tests.stored.shape` rewrites `shape.txt`. Read the diff before you keep it: a line that
changes or goes needs an upgrade of what is already stored, and a new line needs a new format.
"""

from pathlib import Path

import msgspec
from msgspec import inspect

from bot.rules.basics.sheet import Sheet
from bot.rules.content.packs import Pack
from bot.rules.state.field import Layout
from bot.service.known_orders import ORDERS
from bot.service.playing.replays import Replay
from bot.store.exported import Archive
from bot.store.parts import Outline

FILE = Path(__file__).with_name("shape.txt")


def shape() -> str:
    roots = {"sheet": Sheet, "pack": Pack, "table": Outline, "replay": Replay, "export": Archive}
    roots["layout"] = Layout
    return described(roots | dict(sorted(ORDERS.by_tag.items())))


def described(roots: dict[str, type]) -> str:
    """A paragraph for each record, which is named by the first path that leads to it."""
    paths = {kind: name for name, kind in roots.items()}
    waiting = list(zip(roots, inspect.multi_type_info(roots.values()), strict=True))

    def name_of(info, path):
        match info:
            case inspect.StructType() | inspect.NamedTupleType() | inspect.DataclassType():
                if info.cls not in paths:
                    tag = getattr(info, "tag", None)
                    paths[info.cls] = f"{path}.{tag}" if tag else path
                    waiting.append((paths[info.cls], info))
                return f"<{paths[info.cls]}>"
            case inspect.EnumType():
                return f"one of {_json(sorted(member.value for member in info.cls))}"
            case inspect.LiteralType():
                return f"one of {_json(sorted(info.values))}"
            case inspect.UnionType():
                return " | ".join(sorted(name_of(each, path) for each in info.types))
            case inspect.CollectionType():
                return f"[{name_of(info.item_type, path)}, ...]"
            case inspect.TupleType():
                return f"[{', '.join(name_of(each, path) for each in info.item_types)}]"
            case inspect.DictType():
                return f"{{{name_of(info.key_type, path)}: {name_of(info.value_type, path)}}}"
            case inspect.Metadata():
                return name_of(info.type, path)
        return type(info).__name__.removesuffix("Type").lower()

    lines = []
    for path, record in waiting:
        lines.append(path + _heading(record))
        for field in _fields(record):
            kind = name_of(field.type, f"{path}.{field.encode_name}")
            lines.append(f"  {field.encode_name}: {kind}{_default(field)}")
    return "\n".join(lines) + "\n"


def _is_array(record) -> bool:
    return isinstance(record, inspect.NamedTupleType) or getattr(record, "array_like", False)


def _heading(record) -> str:
    tag = f" {_json({record.tag_field: record.tag})}" if getattr(record, "tag", None) else ""
    return tag + " as an array" * _is_array(record)


def _fields(record):
    """The order of fields is stored only in an array."""
    if _is_array(record):
        return record.fields
    return sorted(record.fields, key=lambda field: field.encode_name)


def _default(field) -> str:
    if field.default_factory is not msgspec.NODEFAULT:
        return f" = {_json(field.default_factory())}"
    return "" if field.required else f" = {_json(field.default)}"


def _json(value) -> str:
    return msgspec.json.encode(value, order="sorted").decode()


if __name__ == "__main__":
    FILE.write_text(shape(), encoding="utf-8")
