"""The JSON that `/gm export` writes. Every version ever written must stay readable."""

import hashlib
import json
from collections import Counter
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.rules.hint import Hint
from bot.rules.luck import Tally
from bot.rules.names import plain, tidy
from bot.rules.refusal import Refusal
from bot.rules.roster import read_roster
from bot.service.encounters import LONGEST_ROSTER, MOST_ENCOUNTERS
from bot.service.sheets.filing import MOST_SHEETS
from bot.service.soundness import check_settings, check_table, distinct, require
from bot.sheets import check
from bot.store.archive import Archive
from bot.store.journal import COUNTED_DICE

FORMAT = "wilddie-server"
VERSION = 1
LARGEST_FILE = 10 * 2**20
"""What Discord carries on any server."""
MOST_TABLES = 5000
TOO_LARGE = f"An export is limited to {LARGEST_FILE // 2**20} MiB"

_EXAMPLE = Hint("gm export")


def write(archive: Archive) -> tuple[bytes, bool]:
    """The file, and whether it fits only because the logs were shortened."""
    shortened = False
    while True:
        data = msgspec.json.decode(msgspec.json.encode(archive))
        document = {"format": FORMAT, "version": VERSION, "checksum": _checksum(data), "data": data}
        compact = msgspec.json.encode(document)
        if len(compact) <= LARGEST_FILE:
            indented = msgspec.json.format(compact, indent=1) + b"\n"
            return indented if len(indented) <= LARGEST_FILE else compact, shortened
        if not any(each.log for each in archive.tables):
            raise too_much()
        halved = (replace(each, log=each.log[len(each.log) // 2 + 1 :]) for each in archive.tables)
        archive, shortened = replace(archive, tables=tuple(halved)), True


def too_much() -> Refusal:
    return Refusal(
        f"{TOO_LARGE}, and this server holds more, so no copy of it can be made. Delete some "
        "sheets, or ask the host for a backup."
    )


def _checksum(data: object) -> str:
    """Of the values, so that it survives a change of spacing, line endings or the order of keys."""
    canonical = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def read(file: bytes) -> Archive:
    """An archive that is safe to store and to play, or a `Refusal`."""
    document = _document(file)
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("it has no version number")
    if version > VERSION:
        raise Refusal(
            f"That file is from a newer Wild Die, and this one reads version {VERSION}. Nothing "
            "was changed. Ask the host to upgrade."
        )
    try:
        archive = msgspec.convert(document.get("data"), Archive, str_keys=True)
        require(
            document.keys() <= {"format", "version", "checksum", "data"}, "it has unknown parts"
        )
        if "checksum" in document:
            intact = document["checksum"] == _checksum(document["data"])
            require(intact, "it has been altered since it was exported")
        _check(archive)
    except (msgspec.ValidationError, RecursionError) as error:
        raise _damaged(str(error)) from None
    except Refusal as refusal:
        raise _damaged(refusal.cause) from None
    return archive


def _document(file: bytes) -> dict[str, Any]:
    try:
        document = msgspec.json.decode(file.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise _damaged("it is not JSON, or is cut short") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("That file is not an export of a server. Nothing was changed.", _EXAMPLE)
    return document


def _damaged(cause: str) -> Refusal:
    return Refusal(f"That export is damaged: {cause[:300].rstrip('.')}. Nothing was changed.")


def _check(archive: Archive) -> None:
    check_settings(archive.settings)
    _check_sheets(archive)
    _check_encounters(archive)
    distinct("tally of dice", ((each.user, each.sides, each.screened) for each in archive.luck))
    for each in archive.luck:
        tally = Tally(each.sides, each.throws, each.total, each.tops, each.ones)
        require(each.sides in COUNTED_DICE and tally.possible, "a tally of dice is impossible")

    require(len(archive.tables) <= MOST_TABLES, f"it has more than {MOST_TABLES:,} tables")
    distinct("channel", (each.channel for each in archive.tables))
    for seated in archive.tables:
        check_table(seated.state, seated.revision)


def _check_sheets(archive: Archive) -> None:
    sheets = archive.sheets
    distinct("sheet's id", (each.id for each in sheets))
    distinct("sheet", ((each.owner, plain(each.sheet.name)) for each in sheets))
    most = max(Counter(each.owner for each in sheets).values(), default=0)
    require(most <= MOST_SHEETS, f"someone has more than {MOST_SHEETS} sheets")
    for each in sheets:
        check(each.sheet)
        tidy(each.sheet.name)


def _check_encounters(archive: Archive) -> None:
    encounters = archive.encounters
    distinct("encounter", ((each.owner, plain(each.name)) for each in encounters))
    most = max(Counter(each.owner for each in encounters).values(), default=0)
    require(most <= MOST_ENCOUNTERS, f"someone has more than {MOST_ENCOUNTERS} encounters")
    for each in encounters:
        readable = len(each.roster) <= LONGEST_ROSTER and read_roster(each.roster)
        require(readable and tidy(each.name) == each.name, "an encounter cannot be read")
