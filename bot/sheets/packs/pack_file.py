"""Reads a GM's pack from its file, and writes one back. A mistake is refused with its place."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from bot.rules.basics.names import tidy, unknown
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.settings import Edition
from bot.rules.content.packs import Pack, Written
from bot.rules.content.ruleset import Ruleset, ruleset
from bot.sheets.options import read_weapons
from bot.sheets.packs.pack_limits import (
    MAX_PACK_BYTES,
    MAX_TEXT,
    SECTIONS,
    check_counts,
    check_names,
    check_own_pack,
    place,
)
from bot.sheets.parts.weapons import hints_at_weapon
from bot.sheets.sources import UNNAMED, read_text
from bot.sheets.text.decoding import decoded

_MISREAD = re.compile("could not read|was cut to")
_PIECE = re.compile(r"[^(),]+\([^()]+\)")
_PROTECTS = re.compile(r"\(\+[0-9]|(?:armou?r|parry):? ?\+?[0-9]|[0-9] (?:armou?r|parry)", re.I)
_GAME_WORDS = ("on", "when", "trait", "skills", "success", "raised", "template")
_AT_LINE = re.compile(r"(.*) \(at (.*)\)", re.DOTALL)
_KINDS: dict[type[inspect.Type], tuple[type, str]] = {
    inspect.StrType: (str, "text in quotes"),
    inspect.EnumType: (str, "text in quotes"),
    inspect.IntType: (int, "a whole number, with no quotes"),
    inspect.BoolType: (bool, "true or false"),
    inspect.VarTupleType: (list, "a list in [ ]"),
    inspect.TupleType: (list, "a list in [ ]"),
    inspect.StructType: (dict, "keys in { }"),
}


def sample_pack() -> str:
    """Return a short pack for a GM to start from, whose comments explain each kind of entry."""
    return (files("bot.sheets.packs") / "sample_pack.toml").read_text("utf-8")


def check_pack_size(size: int) -> None:
    if size > MAX_PACK_BYTES:
        raise Refusal(f"A pack is limited to {MAX_PACK_BYTES // 1000} kB. Split it in two.")


def read_pack_file(data: bytes) -> tuple[Pack, list[str]]:
    """Return the pack in a file, and whatever in its creatures is worth a check."""
    check_pack_size(len(data))
    document = _document(data)
    _check_shape(document)
    try:
        pack = msgspec.convert(document, Pack)
    except msgspec.ValidationError as error:
        raise Refusal(f"That pack cannot be read: {error}.") from None
    check_counts(pack)

    gear, creatures, remarks = [], [], []
    for number, row in enumerate(pack.gear, 1):
        with _at(place("gear", number, row.label)):
            gear.append(_gear(row))
    armory = ruleset(Edition.SWADE, (Pack(pack.name, gear=tuple(gear)),))
    for number, row in enumerate(pack.creature, 1):
        with _at(place("creature", number, row.name or row.text.strip().partition("\n")[0])):
            named, notes = _creature(row, armory)
        creatures.append(named)
        remarks += [f"{named.name}: {note}" for note in notes]
    with _at("The pack's name"):
        pack = replace(pack, name=tidy(pack.name), gear=tuple(gear), creature=tuple(creatures))
    check_names(pack)
    check_own_pack(pack)
    return pack, remarks


@contextmanager
def _at(where: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal.cause}") from None


def _document(data: bytes) -> dict[str, Any]:
    try:
        text = decoded(data).lstrip("\ufeff").replace("\xa0", " ")
        document: dict[str, Any] = _folded(tomllib.loads(re.sub("\r\n?", "\n", text)))
        return document
    except Refusal:
        raise Refusal("That file is not text. A pack is a TOML file, as plain text.") from None
    except tomllib.TOMLDecodeError as error:
        found = _AT_LINE.fullmatch(str(error))
        what, where = (found[1], found[2]) if found else (str(error), "its start")
        curly = ' Use straight quotes ("), not curly ones.' if re.search("= *[“”]", text) else ""
        raise Refusal(f"That is not TOML, at {where}: {what[:100]}.{curly}") from None
    except (RecursionError, ValueError):
        raise Refusal("That file is nested too deeply or has too long a number.") from None


def _folded(value: Any, key: str = "") -> Any:
    """Put the game's words in lower case, since a book prints “Shooting” and “Stunned”."""
    match value:
        case dict():
            return {name: _folded(each, name) for name, each in value.items()}
        case list():
            return [_folded(each, key) for each in value]
        case str() if key in _GAME_WORDS:
            return value.lower()
    return value


def _check_shape(document: dict[str, Any]) -> None:
    """Check keys, words and types here, since msgspec's errors name no row and suggest no word."""
    if "name" not in document:
        raise Refusal('A pack starts with its name, above any section: name = "Frontier"')
    info = inspect.type_info(Pack)
    assert isinstance(info, inspect.StructType)
    fields = {field.name: field.type for field in info.fields}
    known = ["name", "skills", *SECTIONS]
    for key, value in document.items():
        if key not in known:
            raise _not_one_of("section", key, known)
        section = fields[key]
        if key not in SECTIONS:
            _check_value(value, section, f"The pack's {key}")
            continue
        if not isinstance(value, list):
            raise Refusal(f"Begin each {key} with [[{key}]], in double brackets.")
        assert isinstance(section, inspect.VarTupleType)
        for number, row in enumerate(value, 1):
            name = row.get("name", "") if isinstance(row, dict) else ""
            _check_value(row, section.item_type, place(key, number, str(name)))


def _check_value(value: Any, expected: inspect.Type, where: str) -> None:
    forms = expected.types if isinstance(expected, inspect.UnionType) else (expected,)
    kinds = [(form, *_KINDS[type(form)]) for form in forms if type(form) in _KINDS]
    fitting = next((form for form, kind, _ in kinds if type(value) is kind), None)
    match fitting:
        case None if kinds:
            wanted = ", or ".join(words for _, _, words in kinds)
            raise Refusal(f"{where}: That must be {wanted}.")
        case inspect.EnumType(cls=words) if value not in [each.value for each in words]:
            with _at(where):
                raise _not_one_of("choice", value, [str(each.value) for each in words])
        case inspect.VarTupleType(item_type=item):
            for number, each in enumerate(value, 1):
                _check_value(each, item, f"{where} {number}")
        case inspect.TupleType(item_types=items):
            if len(value) != len(items):
                raise Refusal(f"{where}: That must be a list of {len(items)}.")
            for each, item in zip(value, items, strict=True):
                _check_value(each, item, where)
        case inspect.StructType(fields=fields):
            by_key = {field.encode_name: field for field in fields}
            for key, each in value.items():
                if key not in by_key:
                    with _at(where):
                        raise _not_one_of("key", key, by_key)
                _check_value(each, by_key[key].type, f"{where}, {key}")
            for key, field in by_key.items():
                if field.required and key not in value:
                    raise Refusal(f"{where}: It needs the key “{key}”.")


def _not_one_of(kind: str, typed: str, known: Iterable[str]) -> Refusal:
    cause = unknown(kind, typed[:100], known).cause
    return Refusal(cause if cause.endswith("?") else f"{cause} Use one of: {', '.join(known)}.")


def _gear(row: Written) -> Written:
    row = replace(row, text=" ".join(row.text.split()), name=row.label)
    if len(row.text) > MAX_TEXT or not _PIECE.fullmatch(row.text):
        raise Refusal(f"Write one name and its numbers, in {MAX_TEXT} characters: Pike (Str+d8).")
    if hints_at_weapon(row.text) or not _PROTECTS.search(row.text):
        read_weapons(row.text)
    return row


def _creature(row: Written, armory: Ruleset) -> tuple[Written, tuple[str, ...]]:
    """Read a creature now and keep its name, so that play reads only the one that it asks for."""
    reading, *others = read_text(row.text, row.name or None, armory)
    if others:
        raise Refusal(f"Give {quoted(others[0].sheet.name)} a [[creature]] of its own.")
    if reading.sheet.name == UNNAMED:
        raise Refusal("Put its name on the first line of its text.")
    if misread := next(filter(_MISREAD.search, reading.unread), None):
        raise Refusal(misread)
    return replace(row, name=reading.sheet.name), reading.unread


def write_pack_file(pack: Pack) -> bytes:
    """Return TOML that reads back as this pack."""
    document = msgspec.json.decode(msgspec.json.encode(pack))
    lines = _pairs({key: value for key, value in document.items() if key not in SECTIONS})
    for section in SECTIONS:
        for row in document.get(section, ()):
            lines += ["", f"[[{section}]]", *_pairs(row)]
    return "\n".join([*lines, ""]).encode()


def _pairs(row: dict[str, Any]) -> list[str]:
    return [f"{key} = {_toml(value)}" for key, value in row.items()]


def _toml(value: object) -> str:
    match value:
        case dict():
            return f"{{ {', '.join(_pairs(value))} }}"
        case list():
            return f"[{', '.join(map(_toml, value))}]"
        case str() if "\n" in value:
            return '"""\n' + "\n".join(_toml(line)[1:-1] for line in value.split("\n")) + '"""'
    # JSON writes text, numbers and truth as TOML does.
    return json.dumps(value, ensure_ascii=False)
