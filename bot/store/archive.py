"""All of one server's data at once: reading it out, putting it back, and deleting it."""

from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import astuple, replace

from bot.rules.names import plain
from bot.rules.settings import Settings
from bot.rules.sheet import Sheet
from bot.rules.table import Table
from bot.rules.value import Value
from bot.store.database import Row, Transaction
from bot.store.journal import LONGEST_ENTRY, MOST_ENTRIES
from bot.store.tables import FORMAT, Seat, Snapshot, Unreadable

Id = Annotated[int, Meta(ge=1, le=2**63 - 1)]
Count = Annotated[int, Meta(ge=0, le=2**40)]
Text = Annotated[str, Meta(max_length=LONGEST_ENTRY)]

_OWNED = ("log", "offers", "sheets", "encounters", "luck", "snapshots")


class Part(Value, frozen=True, forbid_unknown_fields=True):
    """Of an export. docs/data.md describes each field."""


class Logged(Part, frozen=True):
    at: Annotated[float, Meta(ge=0, le=2**35)]
    user: Annotated[int, Meta(ge=0, le=2**63 - 1)]
    name: Annotated[str, Meta(max_length=200)]
    public: Text
    full: Text | None = None
    undone: bool = False


class Seated(Part, frozen=True):
    channel: Id
    revision: Count
    state: Table
    gm: Id | None = None
    log: Annotated[tuple[Logged, ...], Meta(max_length=MOST_ENTRIES)] = ()


class Owned(Part, frozen=True):
    id: Id
    owner: Id
    character: bool
    sheet: Sheet
    active: Count = 0
    channel: Id | None = None


class Prepared(Part, frozen=True):
    owner: Id
    name: str
    roster: str


class Counted(Part, frozen=True):
    user: Id
    sides: int
    throws: Count
    total: Count
    tops: Count
    ones: Count
    screened: bool = False


class Archive(Part, frozen=True, omit_defaults=False):
    server: Id
    gm_role: Id | None
    fought: bool
    settings: Settings
    tables: tuple[Seated, ...]
    sheets: tuple[Owned, ...]
    encounters: tuple[Prepared, ...]
    luck: tuple[Counted, ...]


class Rows(NamedTuple):
    """A server as it is stored. Decoding it is slow, and needs no transaction."""

    server: Row
    tables: list[Row]
    log: list[Row]
    sheets: list[Row]
    encounters: list[Row]
    luck: list[Row]

    def archive(self) -> tuple[Archive, int]:
        """With a count of the states and sheets that are left out because they are damaged."""
        server, gm_role, fought, stored = self.server
        settings = msgspec.json.decode(stored or b"{}", type=Settings)
        logs: dict[int, list[Logged]] = {}
        for channel, at, user, name, public, full, undone in self.log:
            logs.setdefault(channel, []).append(Logged(at, user, name, public, full, bool(undone)))

        tables, sheets, damaged = [], [], 0
        for channel, gm, last, form, state in self.tables:
            try:
                table = Snapshot(last, state or b"", format=form).table()
            except Unreadable:
                table, damaged = Table(settings), damaged + 1
            tables.append(Seated(channel, last, table, gm, tuple(logs.pop(channel, ()))))
        # A channel that has seen only plain rolls has a log and no table.
        tables += [Seated(each, 0, Table(settings), None, tuple(log)) for each, log in logs.items()]

        for id, owner, character, body, active, home in self.sheets:
            try:
                sheet = msgspec.json.decode(body, type=Sheet)
                sheets.append(Owned(id, owner, bool(character), sheet, active, home))
            except (msgspec.MsgspecError, UnicodeError):
                damaged += 1

        encounters = tuple(Prepared(*row) for row in self.encounters)
        luck = tuple(replace(Counted(*row), screened=bool(row[-1])) for row in self.luck)
        parts = (tuple(tables), tuple(sheets), encounters, luck)
        return Archive(server, gm_role, bool(fought), settings, *parts), damaged


_CURRENT = """tables AS t LEFT JOIN snapshots AS p
    ON p.server = t.server AND p.channel = t.channel AND p.revision = t.current"""


async def size(tx: Transaction, seat: Seat) -> int:
    """The bytes of its tables, sheets and encounters."""
    sizes = await tx.all(
        f"""SELECT total(length(state)) FROM {_CURRENT} WHERE t.server = ?
        UNION ALL SELECT total(length(body)) FROM sheets WHERE server = ?
        UNION ALL SELECT total(length(CAST(roster AS BLOB))) FROM encounters WHERE server = ?""",
        *[seat.server] * 3,
    )
    return int(sum(each for (each,) in sizes))


async def rows(tx: Transaction, seat: Seat, log_characters: int) -> Rows:
    """Of the logs, only the newest entries that fit in so many characters."""
    server = seat.server

    async def select(columns: str, table: str, order: str) -> list[Row]:
        sql = f"SELECT {columns} FROM {table} WHERE server = ? ORDER BY {order}"
        return await tx.all(sql, server)

    own = await tx.one("SELECT id, gm_role, fought, settings FROM servers WHERE id = ?", server)
    tables = f"SELECT t.channel, gm, last, format, state FROM {_CURRENT} WHERE t.server = ?"
    log = """SELECT channel, at, user, name, public, full, undone FROM log WHERE id IN (
        SELECT id FROM (
            SELECT id, row_number() OVER (PARTITION BY channel ORDER BY id DESC) AS age,
                sum(length(public) + length(coalesce(full, ''))) OVER (ORDER BY id DESC) AS so_far
            FROM log WHERE server = ?
        ) WHERE age <= ? AND so_far <= ?
    ) ORDER BY id"""
    return Rows(
        own or (server, None, False, None),
        await tx.all(f"{tables} ORDER BY t.channel", server),
        await tx.all(log, server, MOST_ENTRIES, log_characters),
        await select("id, owner, character, body, active, channel", "sheets", "id"),
        await select("owner, name, roster", "encounters", "owner, key"),
        await select("user, sides, throws, total, tops, ones, screened", "luck", "1, 2, 7"),
    )


async def held_by_another(tx: Transaction, archive: Archive) -> bool:
    """Whether it has a table in a channel that is known to be another server's."""
    channels = msgspec.json.encode([each.channel for each in archive.tables]).decode()
    sql = "SELECT 1 FROM tables WHERE server != ? AND channel IN (SELECT value FROM json_each(?))"
    return await tx.one(sql, archive.server, channels) is not None


async def put(tx: Transaction, archive: Archive) -> None:
    """Replace the server's data. Every table gets a revision above any that it has had."""
    server = archive.server
    seats = await tx.all("SELECT channel, last FROM tables WHERE server = ?", server)
    last = {row[0]: row[1] for row in seats}
    for table in _OWNED:
        tx.later(f"DELETE FROM {table} WHERE server = ?", server)
    tx.later("INSERT OR IGNORE INTO servers (id) VALUES (?)", server)
    tx.later(
        "UPDATE servers SET settings = ?, gm_role = ?, fought = ? WHERE id = ?",
        *(msgspec.json.encode(archive.settings), archive.gm_role, archive.fought, server),
    )

    sheet_ids = await _put_sheets(tx, archive)
    emptied = {channel: Seated(channel, 0, Table(archive.settings)) for channel in last}
    for seated in (emptied | {each.channel: each for each in archive.tables}).values():
        for figure in seated.state.figures:
            figure.sheet_id = sheet_ids.get(figure.sheet_id or 0)
        _put_table(tx, server, seated, max(seated.revision, last.get(seated.channel, 0)) + 1)

    entries = [(each.channel, entry) for each in archive.tables for entry in each.log]
    await tx.many(
        "INSERT INTO log (server, channel, at, user, name, public, full, undone) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((server, channel, *astuple(entry)) for channel, entry in entries),
    )
    await tx.many(
        "INSERT INTO encounters (server, owner, key, name, roster) VALUES (?, ?, ?, ?, ?)",
        ((server, e.owner, plain(e.name), e.name, e.roster) for e in archive.encounters),
    )
    await tx.many(
        "INSERT INTO luck (server, user, sides, throws, total, tops, ones, screened) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((server, *astuple(each)) for each in archive.luck),
    )


async def _put_sheets(tx: Transaction, archive: Archive) -> dict[int, int]:
    """The new id of each, since on this host the file's ids may be another server's."""
    latest = await tx.one("SELECT seq FROM sqlite_sequence WHERE name = 'sheets'")
    first = latest[0] + 1 if latest else 1
    ids = {old: new for new, old in enumerate(sorted(each.id for each in archive.sheets), first)}
    for each in archive.sheets:
        tx.later(
            "INSERT INTO sheets (id, server, owner, key, character, active, channel, body) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(ids[each.id], archive.server, each.owner, plain(each.sheet.name), each.character),
            *(each.active, each.channel, msgspec.json.encode(each.sheet)),
        )
    return ids


def _put_table(tx: Transaction, server: int, seated: Seated, revision: int) -> None:
    # No reminder is set: a file can name any channel, and the bot speaks only where it is used.
    tx.later(
        "INSERT INTO tables (server, channel, gm, current, last) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET gm = excluded.gm, current = excluded.current, "
        "last = excluded.last, remind_at = NULL",
        *(server, seated.channel, seated.gm, revision, revision),
    )
    tx.later(
        "INSERT INTO snapshots (server, channel, revision, format, state) VALUES (?, ?, ?, ?, ?)",
        *(server, seated.channel, revision, FORMAT, msgspec.json.encode(seated.state)),
    )


def delete(tx: Transaction, seat: Seat) -> None:
    tx.later("DELETE FROM servers WHERE id = ?", seat.server)
