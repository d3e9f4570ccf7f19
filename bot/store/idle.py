"""An idle channel's undo, log, buttons and posts, compressed into one row until it is next used.

Rows come back exactly as they were. A command at another table may make a move here without
unpacking, so what that needs is never packed: the state in play, the steps of redo, and the parts.
"""

import logging
import lzma
from contextlib import closing
from sqlite3 import Connection
from typing import Any, NamedTuple

import msgspec

from bot.store.snapshots import CURRENT, HERE, Place
from bot.store.sqlite import Row, Transaction, listed

log = logging.getLogger(__name__)

IDLE_SECONDS = 2 * 24 * 3600
"""Since the newest entry of the channel's log."""
MOST_BYTES = 3 * 2**20
"""Of one channel's rows, so that unpacking is quick. Any past this stay as they are."""
PAGE = 200
"""Channels that are looked at in one go."""
_PRESET = 1
"""LZMA's, for a window of 1 MiB. zlib's is too short to see one large snapshot in the next."""

_OLDEST_STEP = f"(SELECT min(revision) FROM snapshots WHERE {HERE})"
_NEWEST_ENTRY = "(SELECT {} FROM log WHERE {} ORDER BY id DESC LIMIT 1)"


class _Kind(NamedTuple):
    rows: str
    key: str
    on_conflict: str = "NOTHING"


_KINDS = {
    # The newest entry stays, or SQLite might give the ids of the others to another channel.
    "log": _Kind(f"{HERE} AND id < {_NEWEST_ENTRY.format('id', HERE)}", "id"),
    "offers": _Kind(
        f"channel = ?2 AND +server = ?1 AND revision <= coalesce({CURRENT}, 0)",
        "id",
        "UPDATE SET revision = min(revision, excluded.revision)",
    ),
    "posts": _Kind("channel = ?2 AND +server = ?1", "message"),
    "snapshots": _Kind(f"{HERE} AND revision < {CURRENT}", "revision"),
}

Columns = dict[str, list[Any]]
"""Rows as a list for each column, which compresses better, and outlasts the adding of a column."""


class Gathered(NamedTuple):
    tables: dict[str, Columns]
    size: int


class Bundle(NamedTuple):
    """The log is apart from the rest, since an export reads only that."""

    log: bytes
    rest: bytes


async def page_after(tx: Transaction, place: Place, now: float) -> list[tuple[Place, bool]]:
    """Return the next channels in order, each with whether it is idle and not yet packed."""
    there = "server = p.server AND channel = p.channel"
    later = "SELECT server, channel FROM {} WHERE (server, channel) > (?1, ?2)"
    sql = f"""SELECT server, channel, NOT EXISTS (SELECT 1 FROM packed WHERE {there})
            AND {_NEWEST_ENTRY.format("at", there)} < ?3
        FROM ({later.format("tables")} UNION {later.format("history")} ORDER BY 1, 2 LIMIT ?4) AS p
        ORDER BY 1, 2"""
    rows = await tx.all(sql, *place, now - IDLE_SECONDS, PAGE)
    return [((server, channel), bool(due)) for server, channel, due in rows]


def gather(sqlite: Connection, place: Place) -> Gathered:
    """Read the rows that would be packed, the oldest first."""
    tables, size = {}, 0
    for table, kind in _KINDS.items():
        sql = f"SELECT * FROM {table} WHERE {kind.rows} ORDER BY {kind.key}"
        with closing(sqlite.execute(sql, place)) as cursor:
            rows = []
            for row in cursor:
                if size + (more := len(msgspec.msgpack.encode(row))) > MOST_BYTES:
                    break
                rows.append(row)
                size += more
            if rows:
                columns = zip(cursor.description, zip(*rows, strict=True), strict=True)
                tables[table] = {name: list(values) for (name, *_), values in columns}
    return Gathered(tables, size)


def compress(gathered: Gathered) -> Bundle:
    """Do the slow part, which needs no transaction."""
    rest = dict(gathered.tables)
    entries = {"log": rest.pop("log")} if "log" in rest else {}
    encoded = map(msgspec.msgpack.encode, (entries, rest))
    return Bundle(*(lzma.compress(each, preset=_PRESET) for each in encoded))


def packed_log(place: Place, columns: Columns) -> Row:
    """Return the row of `packed` for a channel that has only these entries of a log to pack."""
    size = len(msgspec.msgpack.encode(columns))
    bundle = compress(Gathered({"log": columns}, size))
    return (*place, size, len(columns["id"]), None, "[]", *bundle)


def pack(sqlite: Connection, place: Place, gathered: Gathered, bundle: Bundle) -> None:
    """Put a bundle in place of its rows, unless those have changed since they were gathered."""
    if gather(sqlite, place) != gathered:
        return
    tables = gathered.tables
    lists = set(filter(None, tables.get("snapshots", {}).get("parts", ())))
    parts = sorted({key for each in lists for key in msgspec.json.decode(each)})
    entries = len(tables.get("log", {}).get("id", ()))
    sqlite.execute(
        "INSERT INTO packed VALUES (?, ?, ?, ?, NULL, ?, ?, ?)",
        (*place, gathered.size, entries, listed(parts), *bundle),
    )
    for table, columns in tables.items():
        rows, key, _ = _KINDS[table]
        sql = f"DELETE FROM {table} WHERE {rows} AND {key} <= ?3"
        sqlite.execute(sql, (*place, columns[key][-1]))
    sqlite.execute(f"UPDATE packed SET next_step = {_OLDEST_STEP} WHERE {HERE}", place)


def unpack(sqlite: Connection, place: Place) -> None:
    """Put a channel's packed rows back, if it has any."""
    sql = f"DELETE FROM packed WHERE {HERE} RETURNING log, rest, next_step = {_OLDEST_STEP}"
    for entries, rest, unbroken in sqlite.execute(sql, place).fetchall():
        tables = _opened(entries) | _opened(rest)
        if not unbroken:
            # Commands at other tables have made so many steps here that undo has passed them by.
            tables.pop("snapshots", None)
        for table, columns in tables.items():
            sqlite.executemany(
                f"INSERT INTO {table} ({', '.join(columns)}) "
                f"VALUES ({', '.join('?' * len(columns))}) "
                f"ON CONFLICT DO {_KINDS[table].on_conflict}",
                zip(*columns.values(), strict=True),
            )


async def wake(tx: Transaction, place: Place) -> None:
    """Unpack a channel for a command. On a full disk it is unpacked for that command alone."""
    await tx.work(unpack, place)


def entries_in(packed_log: bytes, *names: str) -> list[Row]:
    """Return these columns of a packed log, the oldest entry first. One added since is None."""
    columns = _opened(packed_log).get("log", {})
    missing = [None] * len(columns.get("id", ()))
    return list(zip(*(columns.get(name, missing) for name in names), strict=True))


def _opened(body: bytes) -> dict[str, Columns]:
    try:
        return msgspec.msgpack.decode(lzma.decompress(body), type=dict[str, Columns])
    except (lzma.LZMAError, msgspec.DecodeError):
        log.error("An idle table's packed history is damaged. The table plays on without it.")
        return {}
