"""The base of everything that the rules pass around and the store writes down."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, Self

from msgspec import Struct, inspect


class Value(Struct, frozen=True, omit_defaults=True):
    """A frozen record that can be written as JSON and checked when it is read back.

    Defaults are left out of the JSON, so the default of a stored field is part of the format.
    """


class Record(Struct, omit_defaults=True):
    """Like a `Value`, but a move may write on its own copy of it."""

    def copy(self) -> Self:
        """Return a copy that shares nothing that can be written on, and everything frozen."""
        twin = self.__copy__()  # type: ignore[attr-defined]
        for name, copied in _writable_fields(type(self)):
            if (value := getattr(self, name)) is not None:
                setattr(twin, name, copied(value))
        return twin  # type: ignore[no-any-return]


def _copied(value: Any) -> Any:
    kind = type(value)
    if kind is dict:
        return {key: _copied(each) for key, each in value.items()} if value else {}
    if kind in (list, tuple, set):
        return kind(map(_copied, value) if value else ())
    return value.copy() if isinstance(value, Record) else value


@cache
def _writable_fields(record: type[Record]) -> tuple[tuple[str, Callable[[Any], Any]], ...]:
    """Each field that a move could write into, with the quickest way to copy it."""
    info = inspect.type_info(record)
    assert isinstance(info, inspect.StructType)
    return tuple((each.name, _copier(each.type)) for each in info.fields if _writable(each.type))


def _copier(info: inspect.Type) -> Callable[[Any], Any]:
    match info:
        case inspect.DictType(value_type=inner) if not _writable(inner):
            return dict
        case inspect.ListType(item_type=inner) if not _writable(inner):
            return list
        case inspect.ListType(item_type=inspect.StructType(cls=kind)):
            return partial(_each_copied, kind)
    return _copied


def _each_copied(kind: Any, records: list[Record]) -> list[Record]:
    """Copy records of one kind as `Record.copy` would, but a field at a time for them all."""
    twins = list(map(kind.__copy__, records))
    for name, copied in _writable_fields(kind) if twins else ():
        for twin in twins:
            if (value := getattr(twin, name)) is not None:
                setattr(twin, name, copied(value))
    return twins


def _writable(info: inspect.Type) -> bool:
    match info:
        case inspect.StructType():
            return issubclass(info.cls, Record)
        case inspect.UnionType(types=inner) | inspect.TupleType(item_types=inner):
            return any(map(_writable, inner))
        case inspect.VarTupleType(item_type=item) | inspect.Metadata(type=item):
            return _writable(item)
    return isinstance(info, inspect.ListType | inspect.DictType | inspect.SetType)
