"""The JSON that `/gm export` writes. Every version ever written must stay readable."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.dice.luck import Tally
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain, tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.figures.roster import read_roster
from bot.rules.state.table import Table
from bot.service.commands.fights.encounters import LONGEST_ROSTER, MOST_ENCOUNTERS
from bot.service.commands.sheets.filing import MOST_SHEETS
from bot.service.data.validate.requiring import distinct, require
from bot.service.data.validate.table import check_setting, check_settings, check_table, mend
from bot.service.data.validate.values import LARGEST_EDITED, LARGEST_RESTORED, check_room_for_play
from bot.sheets import check
from bot.store import upgrade, whole
from bot.store.exported import Archive, Counted, Owned, Pictured, Prepared, Seated
from bot.store.journal import COUNTED_DICE

FORMAT = "wilddie-server"
VERSION = upgrade.FORMAT
LARGEST_FILE = 10 * 2**20
"""What Discord carries on any server."""
MOST_TABLES = 5000
TOO_LARGE = f"An export is limited to {LARGEST_FILE // 2**20} MiB"

_EXAMPLE = Hint("gm export")
_DECODER = msgspec.json.Decoder(Archive)
_PARTS = {"format", "version", "checksum", "left_out", "data"}


def write(archive: Archive, left_out: Sequence[str]) -> bytes:
    """Return the file, indented if that fits. It may be too large even so."""
    data = msgspec.json.decode(msgspec.json.encode(archive))
    document: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "checksum": _checksum(data),
    }
    if left_out:
        document["left_out"] = left_out
    compact = msgspec.json.encode(document | {"data": data})
    indented = msgspec.json.format(compact, indent=1) + b"\n"
    return indented if len(indented) <= LARGEST_FILE else compact


def _checksum(data: object) -> str:
    """A SHA-256 of the values, which survives a change of spacing, line endings or key order."""
    canonical = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def read(file: bytes) -> Archive:
    """Read an export into an archive that is safe to store and to play, or raise a `Refusal`."""
    document = _document(file)
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("it has no version number")
    if version > VERSION:
        raise Refusal(
            f"That file is from a newer Wild Die, and this one reads up to version {VERSION}. "
            "Nothing was changed. Ask the host to upgrade."
        )
    try:
        require(document.keys() <= _PARTS, "it has unknown parts")
        data = document.get("data")
        if "checksum" in document:
            intact = document["checksum"] == _checksum(data)
            require(intact, "it has been altered since it was exported")
        current = upgrade.upgrade(version, msgspec.json.encode(data), upgrade.Kind.SERVER)
        archive = whole.decode(_DECODER, current)
        _check(archive)
        mended = replace(archive, tables=tuple(map(_mended, archive.tables)))
        most = LARGEST_RESTORED if "checksum" in document else LARGEST_EDITED
        check_room_for_play("data", data, most)
        return mended
    except (msgspec.MsgspecError, RecursionError, OverflowError) as error:
        raise _damaged(str(error)) from None
    except Refusal as refusal:
        raise _damaged(refusal.cause) from None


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
    _check_lists(archive)
    for owned in archive.sheets:
        check_sheet(owned)
    for prepared in archive.encounters:
        check_encounter(prepared)
    for counted in archive.luck:
        check_tally(counted)
    for pictured in archive.pictures:
        check_picture(pictured)


def _mended(seated: Seated) -> Seated:
    table = seated.table()
    check_state(table, seated.revision)
    return Seated.of(seated.channel, seated.revision, table, seated.gm, seated.log)


def _check_lists(archive: Archive) -> None:
    sheets, encounters = archive.sheets, archive.encounters
    distinct("sheet's id", (each.id for each in sheets))
    distinct("sheet", ((each.owner, plain(each.sheet.name)) for each in sheets))
    distinct("encounter", ((each.owner, plain(each.name)) for each in encounters))
    distinct("tally of dice", ((each.user, each.sides, each.screened) for each in archive.luck))
    distinct("picture", (each.key for each in archive.pictures))
    distinct("channel", (each.channel for each in archive.tables))

    most = max(Counter(each.owner for each in sheets).values(), default=0)
    require(most <= MOST_SHEETS, f"someone has more than {MOST_SHEETS} sheets")
    most = max(Counter(each.owner for each in encounters).values(), default=0)
    require(most <= MOST_ENCOUNTERS, f"someone has more than {MOST_ENCOUNTERS} encounters")
    require(len(archive.tables) <= MOST_TABLES, f"it has more than {MOST_TABLES:,} tables")


def check_state(table: Table, revision: int) -> None:
    """Mend what can be mended without a guess, and refuse a table that is still not sound."""
    mend(table)
    check_table(table, revision)


def check_sheet(owned: Owned) -> None:
    check(owned.sheet)
    tidy(owned.sheet.name)


def check_encounter(prepared: Prepared) -> None:
    readable = len(prepared.roster) <= LONGEST_ROSTER and read_roster(prepared.roster)
    require(readable and tidy(prepared.name) == prepared.name, "an encounter cannot be read")
    if prepared.setting:
        check_setting(prepared.setting)


def check_picture(pictured: Pictured) -> None:
    # Imported here so that the bot starts without loading Pillow.
    from bot.maps.pictures import is_reduced

    require(is_reduced(pictured.jpeg), "a picture is not one that the bot has reduced")


def check_tally(each: Counted) -> None:
    tally = Tally(each.sides, each.throws, each.total, each.tops, each.ones)
    require(each.sides in COUNTED_DICE and tally.possible, "a tally of dice is impossible")
