"""The JSON that `/sheet export` writes. Every version ever written must stay readable."""

from collections.abc import Iterator
from itertools import islice

import msgspec
from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import PLAIN, Sheet
from bot.sheets.limits import MAX_ENTRIES
from bot.sheets.reading import Reading, Unread

FORMAT = "wilddie-sheet"
VERSION = 2

_EXAMPLE = Hint("sheet export")


def export(sheet: Sheet, *, character: bool = False) -> bytes:
    """The sheet as a file. What importing reads afresh, such as what is worn, is left out."""
    sheet = replace(sheet, weapons=tuple(replace(w, handling=PLAIN) for w in sheet.weapons))
    sheet = replace(sheet, worn=(), shield=None, portrait="")
    kind = {"player_character": True} if character else {}
    document = {"format": FORMAT, "version": VERSION, **kind, "sheet": sheet}
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"


def is_export(document: dict[str, object]) -> bool:
    return document.get("format") == FORMAT


def read_export(document: dict[str, object]) -> Reading:
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Refusal("That Wild Die export has no version number. Export it again.", _EXAMPLE)
    if version > VERSION:
        raise Refusal(
            f"That sheet was exported by a newer Wild Die. This one reads version {VERSION}.",
            _EXAMPLE,
        )
    try:
        sheet = msgspec.convert(document.get("sheet"), Sheet)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal(
            f"That Wild Die export is damaged: {quoted(str(error), 120)}.", _EXAMPLE
        ) from None

    unread = Unread()
    for key in islice(_unknown_keys(document["sheet"], sheet), MAX_ENTRIES):
        unread.note(f"A sheet has no place for {quoted(key)}.")
    character = True if document.get("player_character") is True else None
    return Reading(replace(sheet, portrait=""), unread.notes, "Wild Die export", character)


def _unknown_keys(written: object, read: object) -> Iterator[str]:
    """Fields that decoding passed over, such as one misspelt in an editor."""
    if isinstance(written, dict) and isinstance(read, msgspec.Struct):
        for key, value in written.items():
            if key in read.__struct_fields__:
                yield from _unknown_keys(value, getattr(read, key))
            else:
                yield key
    elif isinstance(written, dict) and isinstance(read, dict):
        for key, value in written.items():
            yield from _unknown_keys(value, read[key])
    elif isinstance(written, list) and isinstance(read, tuple):
        for value, record in zip(written, read, strict=True):
            yield from _unknown_keys(value, record)
