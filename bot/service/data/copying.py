"""Making an export from a server's rows.

Each part passes the checks that a restore will make, or is left out by name, so that no one part
spoils the file.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from bot.render.markup import counted, escape, mention
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Settings
from bot.rules.state.table import Table
from bot.service.data import export_file
from bot.service.data.export_file import LARGEST_FILE, MOST_TABLES
from bot.service.data.validate.table import check_settings
from bot.store import encounters, sheets
from bot.store.archive import Rows
from bot.store.exported import Archive, Counted, Logged, Owned, Pictured, Prepared, Seated
from bot.store.tables import Snapshot
from bot.store.upgrade import Kind, upgrade

_Part = TypeVar("_Part")
_TOO_LARGE = "too large to fit"


class Copy(NamedTuple):
    contents: Archive
    data: bytes
    left_out: list[str]
    """A phrase of Markdown for each thing that the server has and the file lacks."""


def copy_of(rows: Rows) -> Copy:
    """Write a file that fits and restores. If need be, old pictures go, then logs and parts."""
    gaps = _Gaps(rows.logged, len(rows.pictures))
    archive = gaps.read(rows)
    while True:
        left_out = gaps.listed(archive)
        data = export_file.write(archive, left_out)
        if len(data) <= LARGEST_FILE:
            return Copy(archive, data, left_out)
        archive = gaps.shrink(archive, len(data) - LARGEST_FILE)


def _table_at(channel: int) -> str:
    return f"the table in <#{channel}>"


def _owned_by(what: str, name: str, owner: int) -> str:
    return f"the {what} “{escape(name)}” of {mention(owner)}"


@dataclass
class _Gaps:
    """Reads the parts of an archive, and keeps the list of those that are left out."""

    logged: dict[int, int]
    pictures: int
    lacking: list[str] = field(default_factory=list)

    def listed(self, archive: Archive) -> list[str]:
        kept = {each.channel: len(each.log) for each in archive.tables}
        lost = self.pictures - len(archive.pictures)
        oldest = f"the oldest {counted(lost, 'picture')} of maps and portraits (walls are kept)"
        return (
            self.lacking
            + [oldest] * bool(lost)
            + [
                f"the oldest {counted(lost, 'entry', 'entries')} of the log in <#{channel}>"
                for channel, count in self.logged.items()
                if (lost := count - kept.get(channel, 0))
            ]
        )

    def read(self, rows: Rows) -> Archive:
        server, gm_role, fought, stored, form = rows.server
        settings = self._checked("the server's settings", _settings, form, stored) or Settings()
        tables = self._tables(rows, settings)
        owned = [
            self._checked(_owned_by("sheet", key, owner), _sheet, id, owner, *rest)
            for id, owner, key, *rest in rows.sheets
        ]
        prepared = [
            self._checked(_owned_by("encounter", name, owner), _encounter, owner, name, *rest)
            for owner, name, *rest in rows.encounters
        ]
        luck = [
            self._checked(f"the tally of the d{row[1]} of {mention(row[0])}", _tally, *row)
            for row in rows.luck
        ]
        fitting = [row for row in rows.pictures if row[-1] is not None]
        sound = [
            self._checked(f"a picture of {mention(row[1])}", _picture, *row) for row in fitting
        ]
        self.pictures -= sound.count(None)
        return Archive(
            *(server, gm_role, bool(fought), settings, tables),
            sheets=tuple(filter(None, owned)),
            encounters=tuple(filter(None, prepared)),
            luck=tuple(filter(None, luck)),
            pictures=tuple(filter(None, sound)),
        )

    def _tables(self, rows: Rows, settings: Settings) -> tuple[Seated, ...]:
        logs: dict[int, list[Logged]] = defaultdict(list)
        for channel, at, user, name, public, full, undone, revision, news in rows.newest_entries():
            logs[channel].append(Logged(at, user, name, public, full, bool(undone), revision, news))

        tables = []
        for channel, gm, last, *stored in rows.tables:
            table = self._checked(_table_at(channel), _table, last, *stored) or Table(settings)
            tables.append(Seated.of(channel, last, table, gm, tuple(logs.pop(channel, ()))))
        # A channel that has seen only plain rolls has a log and no table.
        tables += [Seated.of(at, 0, Table(settings), None, tuple(log)) for at, log in logs.items()]

        least_played = sorted(tables, key=lambda each: each.revision)[:-MOST_TABLES]
        over = {each.channel for each in least_played}
        self.lacking += [
            f"{_table_at(each)} (past {MOST_TABLES:,} tables)" for each in sorted(over)
        ]
        return tuple(each for each in tables if each.channel not in over)

    def _checked(self, what: str, read: Callable[..., _Part], *row: object) -> _Part | None:
        try:
            return read(*row)
        except _NotRead:
            self.lacking.append(f"{what} ({_TOO_LARGE})")
        except (Refusal, msgspec.MsgspecError):
            self.lacking.append(f"{what} (damaged)")
        return None

    def shrink(self, archive: Archive, excess: int) -> Archive:
        """Drop the oldest pictures; or else halve the logs; or else drop the largest parts."""
        if pictures := list(archive.pictures):
            while pictures and excess > 0:
                excess -= _size(pictures.pop())
            return replace(archive, pictures=tuple(pictures))
        if any(each.log for each in archive.tables):
            halved = (replace(e, log=e.log[len(e.log) // 2 + 1 :]) for e in archive.tables)
            return replace(archive, tables=tuple(halved))

        parts: list[Seated | Owned | Prepared | Counted]
        parts = [*archive.tables, *archive.sheets, *archive.encounters, *archive.luck]
        if not parts:
            self.lacking = ["everything, since even the list of it is too large to fit"]
            self.logged, self.pictures = {}, 0
        dropped = set()
        for part in sorted(parts, key=_size, reverse=True):
            dropped.add(id(part))
            self.lacking.append(f"{_name(part)} ({_TOO_LARGE})")
            if (excess := excess - _size(part)) <= 0:
                break
        kept = {
            name: tuple(each for each in getattr(archive, name) if id(each) not in dropped)
            for name in ("tables", "sheets", "encounters", "luck")
        }
        return replace(archive, **kept)


def _size(part: object) -> int:
    return len(msgspec.json.encode(part))


def _name(part: Seated | Owned | Prepared | Counted) -> str:
    match part:
        case Seated():
            return _table_at(part.channel)
        case Owned():
            return _owned_by("sheet", part.sheet.name, part.owner)
        case Prepared():
            return _owned_by("encounter", part.name, part.owner)
        case Counted():
            return f"the tally of the d{part.sides} of {mention(part.user)}"


class _NotRead(Exception):
    """The store did not hand over a part, because it could not have fitted."""


def _settings(form: int, stored: bytes | None) -> Settings:
    settings = msgspec.json.decode(upgrade(form, stored or b"{}", Kind.SETTINGS), type=Settings)
    check_settings(settings)
    return settings


def _table(revision: int, form: int, state: bytes | None, parts: bytes | None) -> Table:
    if state is None:
        raise _NotRead
    table = Snapshot.read(revision, state, None, form, parts).table()
    export_file.check_state(table, revision)
    return table


def _sheet(
    id: int, owner: int, hero: int, active: int, home: int | None, form: int, body: bytes | None
) -> Owned:
    if body is None:
        raise _NotRead
    owned = Owned(id, owner, bool(hero), sheets.read(form, body), active, home)
    export_file.check_sheet(owned)
    return owned


def _encounter(owner: int, name: str, roster: str, setting: bytes | None) -> Prepared:
    prepared = Prepared(owner, name, roster, encounters.read_setting(setting))
    export_file.check_encounter(prepared)
    return prepared


def _picture(key: str, owner: int, at: float, jpeg: bytes) -> Pictured:
    pictured = Pictured(key, owner, at, jpeg)
    export_file.check_picture(pictured)
    return pictured


def _tally(
    user: int, sides: int, throws: int, total: int, tops: int, ones: int, unseen: int
) -> Counted:
    tally = Counted(user, sides, throws, total, tops, ones, bool(unseen))
    export_file.check_tally(tally)
    return tally
