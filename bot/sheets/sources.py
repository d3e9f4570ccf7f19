"""Tells what kind of thing was brought, and hands it to its reader."""

import json
import re
from itertools import count

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import MAX_NAME
from bot.rules.content.ruleset import Ruleset
from bot.sheets.exports import foundry, own_format, savaged
from bot.sheets.exports.exported import with_usual_weapons
from bot.sheets.limits import MAX_BYTES, MAX_OBJECTS, check, check_count
from bot.sheets.parts.handling import with_handling
from bot.sheets.parts.worn import with_worn
from bot.sheets.reading import Reading
from bot.sheets.stat_blocks.printed import EXAMPLE, read_blocks
from bot.sheets.text.decoding import decoded
from bot.sheets.text.pasting import one_line

UNNAMED = "Unnamed"

_IMPORT = Hint("sheet import", file="hero.json")
_JSON_BEGINS = re.compile(
    r"(?:```(?:json)?)?\s*+(?:(?://|#).*+\s*+)*+(?=\{\s*+[\"'“}]|\[\s*+[{\]])", re.I
)
_BETWEEN_DOCUMENTS = re.compile(r"[\s`\ufeff]*")


def read_file(data: bytes, name: str | None = None, rules: Ruleset | None = None) -> list[Reading]:
    """The sheets in a text file, or in an export from savaged.us, Foundry or this bot."""
    check_size(len(data))
    return read_text(decoded(data), name, rules)


def read_text(text: str, name: str | None = None, rules: Ruleset | None = None) -> list[Reading]:
    """The sheets in pasted stat blocks or JSON.

    `name` renames a single sheet. Among several, it names those that have no name. With `rules`,
    gear that is given only by a common name gets its numbers.
    """
    check_size(len(text))
    text = text.lstrip("\ufeff\u200b \t\r\n\xa0")
    if not text.strip():
        raise Refusal("That is empty. Give a stat block or a character export.", EXAMPLE)
    if begins := _JSON_BEGINS.match(text):
        readings = []
        for document in _documents(text, begins.end()):
            readings += _read_document(document, rules)
            check_count(len(readings))
    else:
        readings = read_blocks(text, rules)

    readings = _named(readings, one_line(name or ""))
    for reading in readings:
        try:
            check(reading.sheet)
        except Refusal as refusal:
            where = f"In {quoted(reading.sheet.name)}: " if len(readings) > 1 else ""
            raise Refusal(where + refusal.cause, refusal.hint) from None
    return [replace(each, sheet=with_worn(with_handling(each.sheet))) for each in readings]


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"That is over the limit of {MAX_BYTES // 1_000_000} MB.", _IMPORT)


def _documents(text: str, place: int) -> list[object]:
    """One JSON value, a list of them, or one on each line as in Foundry's older packs."""
    documents: list[object] = []
    objects = count(1)

    def counted(found: dict[str, object]) -> dict[str, object]:
        if next(objects) > MAX_OBJECTS:
            raise Refusal(f"That JSON holds more than {MAX_OBJECTS:,} objects.", _IMPORT)
        return found

    decoder = json.JSONDecoder(object_hook=counted, strict=False)
    while place < len(text):
        try:
            value, place = decoder.raw_decode(text, place)
        except json.JSONDecodeError as error:
            raise Refusal(
                f"That JSON is broken or cut short at line {error.lineno}, column {error.colno}. "
                "Export it again and attach the whole file.",
                _IMPORT,
            ) from None
        except (RecursionError, ValueError):
            raise Refusal(
                "That JSON is nested too deeply or has too long a number.", _IMPORT
            ) from None
        documents += value if isinstance(value, list) and value else [value]
        check_count(len(documents))
        gap = _BETWEEN_DOCUMENTS.match(text, place)
        place = gap.end() if gap else place
    return documents


def _read_document(document: object, rules: Ruleset | None) -> list[Reading]:
    if isinstance(document, dict):
        if own_format.is_export(document):
            return [own_format.read_export(document)]
        if savaged.is_export(document):
            return [with_usual_weapons(each, rules) for each in savaged.read_export(document)]
        if foundry.is_document(document):
            return [with_usual_weapons(foundry.read_actor(document), rules)]
        if savaged.is_save_file(document):
            raise Refusal(
                "That is a savaged.us save file, which holds choices and no totals. "
                "Export the character there as generic JSON instead.",
                _IMPORT,
            )
    raise Refusal("That JSON is not an export from savaged.us, Foundry or Wild Die.", _IMPORT)


def _named(readings: list[Reading], given: str) -> list[Reading]:
    """Every sheet with a name of its own, so that none replaces another from the same paste."""
    named = []
    taken: set[str] = set()
    for reading in readings:
        found, notes = reading.sheet.name, list(reading.unread)
        if given and (len(readings) == 1 or not found):
            name = given
        elif not found:
            name = UNNAMED
            notes.insert(0, "No name was found. Give one with the name option.")
        else:
            name = found[:MAX_NAME].rstrip()
            if name != found:
                notes.insert(0, f"The name was cut to {MAX_NAME} characters.")

        stem, copy = name, 1
        while plain(name) in taken:
            copy += 1
            name = f"{stem[: MAX_NAME - 5]} ({copy})"
        if copy > 1:
            notes.insert(0, f"Another sheet here is named {quoted(stem)}, so this one is numbered.")
        taken.add(plain(name))
        named.append(replace(reading, sheet=replace(reading.sheet, name=name), unread=tuple(notes)))
    return named
