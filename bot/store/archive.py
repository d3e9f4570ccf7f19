"""All of one server's data at once: reading it out, putting it back, and deleting it.

Only rows pass through here while the lock is held. Decoding and encoding need no transaction.
"""

import hashlib
import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import count, islice
from typing import NamedTuple

import msgspec
from msgspec.structs import astuple

from bot.rules.basics.names import plain
from bot.rules.state.table import Table
from bot.store import idle, pictures, snapshots
from bot.store.exported import Archive, Logged
from bot.store.history import MOST_ENTRIES
from bot.store.room import IN_PLAY
from bot.store.snapshots import BODIES, SIZE, Snapshot
from bot.store.sqlite import Row, Transaction
from bot.store.tables import TableRow
from bot.store.upgrade import FORMAT
from bot.store.user_ids import users_in_state, users_in_text

LOG_CHARACTERS = 4_000_000
LOG_ENTRIES = 25_000
"""Of all the server's logs together, the newest so many characters or entries are read out."""

_OWNED = (
    "restores",
    "whereabouts",
    "packed",
    "log",
    "offers",
    "posts",
    "sheets",
    "encounters",
    "luck",
    "pictures",
)
_OF_TABLES = ("history", "parts", "snapshots")
"""Parts go before snapshots, or each snapshot's going would have them sifted."""
_LOG_PAGE = 1000
_ENTRY = ("id", "channel", "at", "user", "name", "public", "full", "undone", "revision", "news")
_PUBLIC, _FULL = map(_ENTRY.index, ("public", "full"))
_PACKED_BYTES = 8 * 2**20
"""Of idle channels' compressed logs, the latest so many are read: far more than an export holds."""
_LOOSE_ENTRIES = 2000
"""A restore shares so many rows of log among its channels. A longer log is stored packed."""
_ID_GAP = 100_000
"""Ids that are left for the entries which others write while a restore is being prepared."""
_RESTORED = ("id", "server", "channel", *Logged.__struct_fields__)
_LISTED = "IN (SELECT value FROM json_each(?))"


class Rows(NamedTuple):
    """A server as it is stored. A state, sheet or picture that there was no room for is None."""

    server: Row
    tables: list[Row]
    log: list[Row]
    """Its newest entries, from the latest back, and one that is past the limits if there is any."""
    packed_logs: list[bytes]
    logged: dict[int, int]
    """How many entries each channel has, of which only the newest may have been read."""
    sheets: list[Row]
    encounters: list[Row]
    luck: list[Row]
    pictures: list[Row]
    fingerprint: str

    def newest_entries(self) -> list[Row]:
        """Return as much of all the logs as an export may hold, the oldest entry first."""
        entries = self.log
        for packed in self.packed_logs:
            unpacked = reversed(idle.entries_in(packed, *_ENTRY))
            entries = _to_the_limit(heapq.merge(entries, unpacked, reverse=True))
        kept, counts = [], Counter[int]()
        for row in entries[: -1 if _characters(entries) > LOG_CHARACTERS else None]:
            counts[row[1]] += 1
            if counts[row[1]] <= MOST_ENTRIES:
                kept.append(row[1:])
        return kept[::-1]


async def rows(tx: Transaction, table_row: TableRow, most_bytes: int) -> Rows:
    """Read a server's rows, leaving out its largest states and sheets to fit in `most_bytes`."""
    server = table_row.server
    channels, sheet_ids = await _too_large(tx, table_row, most_bytes)
    own = "SELECT id, gm_role, fought, settings, format FROM servers WHERE id = ?"
    tables = f"""SELECT t.channel, gm, last, format,
        iif(t.channel {_LISTED}, NULL, coalesce(state, x'')),
        iif(t.channel {_LISTED}, NULL, {BODIES})
        FROM {IN_PLAY} WHERE t.server = ? ORDER BY t.channel"""
    sheets = f"""SELECT id, owner, key, character, active, channel, format,
        CASE WHEN id {_LISTED} THEN NULL ELSE body END FROM sheets WHERE server = ? ORDER BY id"""
    encounters = """SELECT owner, name, roster, setting FROM encounters
        WHERE server = ? ORDER BY owner, key"""
    luck = """SELECT user, sides, throws, total, tops, ones, screened FROM luck
        WHERE server = ? ORDER BY 1, 2, 7"""
    logged = """SELECT channel, sum(entries) FROM (
        SELECT channel, count(*) AS entries FROM log WHERE server = ?1 GROUP BY channel
        UNION ALL SELECT channel, entries FROM packed WHERE server = ?1
    ) GROUP BY channel"""
    packed_logs = """SELECT log FROM packed WHERE rowid IN (SELECT id FROM (
        SELECT rowid AS id, sum(length(log)) OVER (
            ORDER BY (SELECT max(id) FROM log WHERE server = ?1 AND channel = p.channel) DESC
        ) AS so_far FROM packed AS p WHERE server = ?1
    ) WHERE so_far <= ?2)"""
    return Rows(
        await tx.one(own, server) or (server, None, False, None, FORMAT),
        await tx.all(tables, _listed(channels), _listed(channels), server),
        await _newest_entries(tx, table_row),
        [packed for (packed,) in await tx.all(packed_logs, server, _PACKED_BYTES)],
        {row[0]: row[1] for row in await tx.all(logged, server)},
        await tx.all(sheets, _listed(sheet_ids), server),
        await tx.all(encounters, server),
        await tx.all(luck, server),
        await pictures.in_play(tx, server, most_bytes),
        await fingerprint(tx, table_row),
    )


def _listed(ids: list[int]) -> str:
    return msgspec.json.encode(ids).decode()


async def _too_large(
    tx: Transaction, table_row: TableRow, most_bytes: int
) -> tuple[list[int], list[int]]:
    """Return the channels and the sheets that must go, the largest first, for the rest to fit."""
    sizes = await tx.all(
        f"""SELECT {SIZE}, 1, t.channel FROM {IN_PLAY} WHERE t.server = ?1
        UNION ALL SELECT length(body), 0, id FROM sheets WHERE server = ?1 ORDER BY 1""",
        table_row.server,
    )
    channels: list[int] = []
    sheet_ids: list[int] = []
    for size, is_table, id in sizes:
        most_bytes -= size
        if most_bytes < 0:
            (channels if is_table else sheet_ids).append(id)
    return channels, sheet_ids


async def _newest_entries(tx: Transaction, table_row: TableRow) -> list[Row]:
    sql = "SELECT id FROM log WHERE server = ? ORDER BY id DESC LIMIT ?"
    ids = [id for (id,) in await tx.all(sql, table_row.server, LOG_ENTRIES)]
    sql = f"SELECT {', '.join(_ENTRY)} FROM log WHERE id {_LISTED} ORDER BY id DESC"
    entries: list[Row] = []
    characters = 0
    for start in range(0, len(ids), _LOG_PAGE):
        page = await tx.all(sql, _listed(ids[start : start + _LOG_PAGE]))
        entries += page
        if (characters := characters + _characters(page)) > LOG_CHARACTERS:
            break
    return _to_the_limit(entries)


def _characters(entries: Iterable[Row]) -> int:
    return sum(len(row[_PUBLIC]) + len(row[_FULL] or "") for row in entries)


def _to_the_limit(entries: Iterable[Row]) -> list[Row]:
    """Take entries up to the one that passes the limit, which marks where all the logs stop."""
    taken: list[Row] = []
    characters = 0
    for row in islice(entries, LOG_ENTRIES):
        taken.append(row)
        if (characters := characters + _characters([row])) > LOG_CHARACTERS:
            break
    return taken


async def fingerprint(tx: Transaction, table_row: TableRow) -> str:
    """Return a digest that changes whenever something that an export would hold is stored."""
    digest = hashlib.blake2b(digest_size=16)
    for sql in (
        # A server that has stored nothing may or may not have its row.
        "SELECT max(gm_role), total(fought), max(settings) FROM servers WHERE id = ?",
        "SELECT channel, gm, last FROM tables WHERE server = ? ORDER BY channel",
        """SELECT count(*) + (SELECT total(entries) FROM packed WHERE server = ?1), max(id)
            FROM log WHERE server = ?1""",
        "SELECT * FROM sheets WHERE server = ? ORDER BY id",
        "SELECT * FROM encounters WHERE server = ? ORDER BY owner, key",
        "SELECT total(throws) FROM luck WHERE server = ?",
    ):
        digest.update(msgspec.msgpack.encode(await tx.all(sql, table_row.server)))
    return digest.hexdigest()


class Encoded(NamedTuple):
    """An archive as the rows that will hold it."""

    archive: Archive
    states: dict[int, Snapshot]
    sheets: list[Row]
    first_entry_id: int
    log: list[Row]
    packed: list[Row]
    whereabouts: set[tuple[int, int, int]]

    @property
    def users(self) -> set[int]:
        """Everyone whom it names."""
        archive = self.archive
        return (
            {user for user, _, _ in self.whereabouts}
            | {each.gm for each in archive.tables if each.gm}
            | {each.owner for each in archive.sheets}
            | {each.owner for each in archive.encounters}
            | {each.user for each in archive.luck}
            | {each.owner for each in archive.pictures}
        )


async def reserve_sheet_ids(tx: Transaction, many: int) -> int:
    """Return the first of so many ids that no sheet has had, or will be given."""
    latest = await tx.one("SELECT seq FROM sqlite_sequence WHERE name = 'sheets'")
    used: int = latest[0] if latest else 0
    tx.later("DELETE FROM sqlite_sequence WHERE name = 'sheets'")
    tx.later("INSERT INTO sqlite_sequence VALUES ('sheets', ?)", used + many)
    return used + 1


async def _last_entry_id(tx: Transaction) -> int:
    (last,) = await tx.one("SELECT max(id) FROM log") or (None,)
    return int(last or 0)


async def free_entry_id(tx: Transaction) -> int:
    """Return an id from which a restore can number its log. It is not reserved."""
    return await _last_entry_id(tx) + _ID_GAP


async def ids_are_taken(tx: Transaction, encoded: Encoded) -> bool:
    """Whether another server's restore has used the ids of this one's log in the meantime."""
    return await _last_entry_id(tx) >= encoded.first_entry_id


def encode(archive: Archive, first_sheet_id: int, first_entry_id: int) -> Encoded:
    """Turn an archive into rows.

    The sheets get new ids, since on this host the file's may be another server's.
    """
    server = archive.server
    old_ids = sorted(each.id for each in archive.sheets)
    ids = {old: new for new, old in enumerate(old_ids, first_sheet_id)}
    sheets = [
        (
            *(ids[each.id], server, each.owner, plain(each.sheet.name), each.character),
            *(each.active, each.channel, msgspec.json.encode(each.sheet), FORMAT),
        )
        for each in archive.sheets
    ]
    encoded = Encoded(archive, {}, sheets, first_entry_id, [], [], set())
    entry_ids, share = count(first_entry_id), max(_LOOSE_ENTRIES // (len(archive.tables) or 1), 1)
    for seated in archive.tables:
        table = seated.table()
        for figure in (*table.figures, *table.departed):
            figure.sheet_id = ids.get(figure.sheet_id or 0)
        snapshot = encoded.states[seated.channel] = Snapshot.of(0, table)
        users = users_in_state(snapshot.state)
        for entry in seated.log:
            users |= {entry.user} | users_in_text(f"{entry.public} {entry.full}")
        log = [(next(entry_ids), server, seated.channel, *astuple(each)) for each in seated.log]
        if len(log) > share:
            # As at any idle table, the newest entry stays out.
            older, log = zip(*log[:-1], strict=True), log[-1:]
            columns = dict(zip(_RESTORED, map(list, older), strict=True))
            encoded.packed.append(idle.packed_log((server, seated.channel), columns))
        encoded.log.extend(log)
        encoded.whereabouts.update((user, server, seated.channel) for user in users if user)
    return encoded


async def held_by_another(tx: Transaction, archive: Archive) -> bool:
    """Whether the archive has a table in a channel that is known to be another server's."""
    channels = _listed([each.channel for each in archive.tables])
    sql = f"SELECT 1 FROM tables WHERE server != ? AND channel {_LISTED}"
    return await tx.one(sql, archive.server, channels) is not None


async def put(tx: Transaction, encoded: Encoded) -> None:
    """Replace the server's data. Every table gets a revision above any that it has had."""
    archive, server = encoded.archive, encoded.archive.server
    table_rows = await tx.all("SELECT channel, last FROM tables WHERE server = ?", server)
    last = {row[0]: row[1] for row in table_rows}
    for table in (*_OWNED, *_OF_TABLES):
        tx.later(f"DELETE FROM {table} WHERE server = ?", server)
    tx.later("INSERT OR IGNORE INTO servers (id) VALUES (?)", server)
    tx.later(
        "UPDATE servers SET settings = ?, format = ?, gm_role = ?, fought = ? WHERE id = ?",
        *(msgspec.json.encode(archive.settings), FORMAT, archive.gm_role, archive.fought, server),
    )

    empty = Snapshot.of(0, Table(archive.settings))
    for channel in last.keys() - encoded.states.keys():
        _put_table(tx, (server, channel), None, last[channel] + 1, empty)
    for each in archive.tables:
        revision = max(each.revision, last.get(each.channel, 0)) + 1
        _put_table(tx, (server, each.channel), each.gm, revision, encoded.states[each.channel])

    await tx.many(
        "INSERT INTO sheets (id, server, owner, key, character, active, channel, body, format) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        encoded.sheets,
    )
    await tx.many(
        f"INSERT INTO log ({', '.join(_RESTORED)}) VALUES ({', '.join('?' * len(_RESTORED))})",
        encoded.log,
    )
    await tx.many("INSERT INTO packed VALUES (?, ?, ?, ?, ?, ?, ?, ?)", encoded.packed)
    await tx.many("INSERT INTO whereabouts VALUES (?, ?, ?)", encoded.whereabouts)
    await tx.many(
        "INSERT INTO encounters (server, owner, key, name, roster, setting) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        (
            (
                server,
                e.owner,
                plain(e.name),
                e.name,
                e.roster,
                e.setting and msgspec.json.encode(e.setting),
            )
            for e in archive.encounters
        ),
    )
    await tx.many(
        "INSERT INTO pictures VALUES (?, ?, ?, ?, ?)",
        ((server, *astuple(each)) for each in reversed(archive.pictures)),
    )
    pictures.sweep(tx, server)
    await tx.many(
        "INSERT INTO luck (server, user, sides, throws, total, tops, ones, screened) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((server, *astuple(each)) for each in archive.luck),
    )


def _put_table(
    tx: Transaction, key: tuple[int, int], gm: int | None, revision: int, state: Snapshot
) -> None:
    # No reminder is set: a file can name any channel, and the bot speaks only where it is used.
    tx.later(
        "INSERT INTO tables (server, channel, gm, keeper, current, last) VALUES (?, ?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET gm = excluded.gm, keeper = excluded.keeper, "
        "current = excluded.current, last = excluded.last, remind_at = NULL",
        *(*key, gm, gm, revision, revision),
    )
    snapshots.insert(tx, key, replace(state, revision=revision), None)


def delete(tx: Transaction, table_row: TableRow) -> None:
    for table in _OF_TABLES:
        tx.later(f"DELETE FROM {table} WHERE server = ?", table_row.server)
    tx.later("DELETE FROM servers WHERE id = ?", table_row.server)
