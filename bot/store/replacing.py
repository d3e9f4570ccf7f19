"""Replacing all of one server's data with an export's, or with nothing.

The export is first turned into rows, which needs no transaction.
"""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

import msgspec
from msgspec.structs import astuple

from bot.rules.basics.names import plain
from bot.rules.state.table import Table
from bot.store import idle, pictures, snapshots
from bot.store.exported import Archive, Logged
from bot.store.snapshots import Place, Snapshot
from bot.store.sqlite import LISTED, Row, Transaction, listed
from bot.store.tables import TableRow
from bot.store.upgrade import FORMAT
from bot.store.user_ids import users_in_state, users_in_text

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
_LOOSE_ENTRIES = 2000
"""A restore shares so many rows of log among its channels. A longer log is stored packed."""
_ID_GAP = 100_000
"""Ids that are left for the entries which others write while a restore is being prepared."""
_RESTORED = ("id", "server", "channel", *Logged.__struct_fields__)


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
    channels = listed([each.channel for each in archive.tables])
    sql = f"SELECT 1 FROM tables WHERE server != ? AND channel {LISTED}"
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
            (server, owner, plain(name), name, roster, setting and msgspec.json.encode(setting))
            for owner, name, roster, setting in map(astuple, archive.encounters)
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


def _put_table(tx: Transaction, key: Place, gm: int | None, revision: int, state: Snapshot) -> None:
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
