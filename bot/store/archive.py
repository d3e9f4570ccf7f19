"""Reading out all of one server's data, for an export.

Only rows pass through here while the lock is held. Decoding them needs no transaction.
"""

import hashlib
import heapq
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import msgspec

from bot.store import idle, pictures
from bot.store.history import MOST_ENTRIES
from bot.store.room import IN_PLAY
from bot.store.snapshots import BODIES, SIZE
from bot.store.sqlite import LISTED, Row, Transaction, listed
from bot.store.tables import TableRow
from bot.store.upgrade import FORMAT

LOG_CHARACTERS = 4_000_000
LOG_ENTRIES = 25_000
"""Of all the server's logs together, the newest so many characters or entries are read out."""

_LOG_PAGE = 1000
_ENTRY = ("id", "channel", "at", "user", "name", "public", "full", "undone", "revision", "news")
_PUBLIC, _FULL = map(_ENTRY.index, ("public", "full"))
_PACKED_BYTES = 8 * 2**20
"""Of idle channels' compressed logs, the latest so many are read: far more than an export holds."""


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
        iif(t.channel {LISTED}, NULL, coalesce(state, x'')),
        iif(t.channel {LISTED}, NULL, {BODIES})
        FROM {IN_PLAY} WHERE t.server = ? ORDER BY t.channel"""
    sheets = f"""SELECT id, owner, key, character, active, channel, format,
        CASE WHEN id {LISTED} THEN NULL ELSE body END FROM sheets WHERE server = ? ORDER BY id"""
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
        await tx.all(tables, listed(channels), listed(channels), server),
        await _newest_entries(tx, table_row),
        [packed for (packed,) in await tx.all(packed_logs, server, _PACKED_BYTES)],
        {row[0]: row[1] for row in await tx.all(logged, server)},
        await tx.all(sheets, listed(sheet_ids), server),
        await tx.all(encounters, server),
        await tx.all(luck, server),
        await pictures.in_play(tx, server, most_bytes),
        await fingerprint(tx, table_row),
    )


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
    sql = f"SELECT {', '.join(_ENTRY)} FROM log WHERE id {LISTED} ORDER BY id DESC"
    entries: list[Row] = []
    characters = 0
    for start in range(0, len(ids), _LOG_PAGE):
        page = await tx.all(sql, listed(ids[start : start + _LOG_PAGE]))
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
