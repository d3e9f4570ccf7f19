"""A channel's table: who runs it, and the snapshots of its state."""

from contextlib import suppress
from dataclasses import dataclass, field

import msgspec

from bot.rules.basics.settings import Settings
from bot.rules.state.table import Table
from bot.store import history, room, snapshots
from bot.store.recent import Recent
from bot.store.snapshots import Snapshot as Snapshot
from bot.store.snapshots import Unreadable as Unreadable
from bot.store.sqlite import Transaction
from bot.store.upgrade import FORMAT, Kind, upgrade
from bot.store.user_ids import users_in_json, users_in_state

UNDO_STEPS = 50

_HERE = "server = ? AND channel = ?"
_TRIM = """DELETE FROM snapshots WHERE server = ?1 AND channel = ?2 AND revision < (
    SELECT revision FROM snapshots WHERE server = ?1 AND channel = ?2
    ORDER BY revision DESC LIMIT 1 OFFSET ?3
)"""
_TRIM_FOR_PARTS = f"""{_TRIM}
    AND (SELECT total(length(body)) FROM parts WHERE server = ?1 AND channel = ?2) > ?4"""
_SEAT = """
    SELECT s.id, s.settings, s.gm_role, s.fought, t.channel, t.gm, t.current, t.last,
        p.format, p.state, p.replay, EXISTS (SELECT 1 FROM interactions WHERE id = ?), s.left_at,
        s.format,
        EXISTS (SELECT 1 FROM packed WHERE server = here.server AND channel = here.channel)
    FROM (SELECT ? AS server, ? AS channel) AS here
    LEFT JOIN servers AS s ON s.id = here.server
    LEFT JOIN tables AS t ON t.server = here.server AND t.channel = here.channel
    LEFT JOIN snapshots AS p
        ON p.server = t.server AND p.channel = t.channel AND p.revision = t.current
"""
_BODIES = f"SELECT {snapshots.BODIES} FROM snapshots AS p WHERE {_HERE} AND revision = ?"


@dataclass
class TableRow:
    """One table's row and its server's. Neither is stored until something is written for it."""

    server: int | None
    channel: int
    now: Snapshot
    last: int = 0
    gm: int | None = None
    gm_role: int | None = None
    fought: bool = False
    server_stored: bool = False
    stored: bool = False
    repeated: bool = False
    """The interaction has been applied before."""
    packed: bool = False
    """It was idle when it was read. Its history is out of reach until `idle.wake`."""
    user: int | None = None
    """Whose command this is."""
    noted: set[int] = field(default_factory=set)
    """The users whom this command has already put in the index of whereabouts."""

    @property
    def key(self) -> snapshots.Place:
        return self.server, self.channel


async def load(
    tx: Transaction,
    server: int | None,
    channel: int,
    parent: int | None = None,
    interaction: int | None = None,
    recent: Recent | None = None,
) -> TableRow:
    """Read a table for a command, which shows that its server still uses the bot.

    A new thread starts with its parent's GM, settings and packs, a new channel with the server's.
    """
    (row,) = await tx.peek(_SEAT, interaction, server, channel)
    known, settings, gm_role, fought, stored, gm, current, last = row[:8]
    form, state, replay, seen, left_at, settings_form, packed = row[8:]
    if left_at is not None:
        tx.aside("UPDATE servers SET left_at = NULL WHERE id = ?", server)
    blank = Snapshot(0, b"{}")
    if settings and stored is None:
        # These are upgraded as settings, since a table that starts with them is a new one.
        with suppress(msgspec.DecodeError):
            settings, settings_form = upgrade(settings_form, settings, Kind.SETTINGS), FORMAT
        blank = Snapshot.read(0, b'{"settings":%s}' % settings, None, settings_form, None)
    table_row = TableRow(server, channel, blank, 0, None, gm_role, bool(fought), known is not None)
    table_row.repeated, table_row.packed = bool(seen), bool(packed)
    if stored is not None:
        table_row.stored, table_row.gm, table_row.last = True, gm, last
        table_row.now = await _in_play(tx, table_row, recent, (current, state or b"", replay, form))
    elif parent is not None and known is not None:
        above = await load(tx, server, parent)
        table_row.gm = above.gm
        try:
            parent_table = above.now.table()
            table_row.now = Snapshot.of(0, Table(parent_table.settings, packs=parent_table.packs))
        except Unreadable:
            return table_row
    return table_row


async def _in_play(
    tx: Transaction,
    table_row: TableRow,
    recent: Recent | None,
    row: tuple[int, bytes, bytes | None, int],
) -> Snapshot:
    if recent and (kept := recent.get(table_row.channel, *row)):
        return kept
    found = await tx.peek(_BODIES, *table_row.key, row[0])
    snapshot = Snapshot.read(*row, found[0][0] if found else None)
    if recent:
        recent.keep(table_row.channel, snapshot)
    return snapshot


def keep_server(tx: Transaction, table_row: TableRow) -> None:
    if table_row.server is not None and not table_row.server_stored:
        tx.aside("INSERT OR IGNORE INTO servers (id) VALUES (?)", table_row.server)
        table_row.server_stored = True


def keep(tx: Transaction, table_row: TableRow) -> None:
    if not table_row.stored:
        keep_server(tx, table_row)
        sql = "INSERT INTO tables (server, channel, gm) VALUES (?, ?, ?)"
        tx.later(sql, *table_row.key, table_row.gm)
        _insert(tx, table_row, table_row.now)
        table_row.stored = True


def note_users(tx: Transaction, table_row: TableRow, users: set[int]) -> None:
    """Record that something stored for this channel names these users, for `/forget` to find."""
    if table_row.server is not None and not users <= table_row.noted:
        for user in users - table_row.noted - {0}:
            tx.aside("INSERT OR IGNORE INTO whereabouts VALUES (?, ?, ?)", user, *table_row.key)
            table_row.noted.add(user)


def _insert(tx: Transaction, table_row: TableRow, snapshot: Snapshot) -> bool:
    note_users(tx, table_row, users_in_state(snapshot.state) | users_in_json(snapshot.replay))
    before = table_row.now if table_row.stored else Snapshot(0, b"{}")
    brought = snapshots.insert(tx, table_row.key, snapshot, before)
    history.grow(tx, table_row.key, len(snapshot.state) + len(snapshot.replay or b"") + brought)
    return brought > 0


def push(
    tx: Transaction,
    table_row: TableRow,
    table: Table,
    replay: bytes | None,
    remind_at: float | None,
) -> None:
    """Make this the state in play. Whatever had been undone can no longer be redone."""
    before, key = table_row.now, table_row.key
    snapshot = Snapshot.of(table_row.last + 1, table, replay, before.parts)
    takes_room = room.check_table(before, snapshot)
    keep(tx, table_row)
    if takes_room and table_row.user:
        set_keeper(tx, key, table_row.user)
        tx.enlarged.add(table_row.user)
    if table_row.last > before.revision:
        tx.later(f"DELETE FROM offers WHERE {_HERE} AND revision > ?", *key, before.revision)
        tx.later(f"DELETE FROM snapshots WHERE {_HERE} AND revision > ?", *key, before.revision)
    brought_parts = _insert(tx, table_row, snapshot)
    tx.later(_TRIM, *key, _steps_kept(len(snapshot.state) + len(replay or b"")))
    if brought_parts:
        tx.later(_TRIM_FOR_PARTS, *key, _steps_kept(snapshot.parts.size), room.UNDO_BYTES)
    _make_current(tx, table_row, snapshot, remind_at)


def _steps_kept(bytes_each: int) -> int:
    return min(UNDO_STEPS, max(1, room.UNDO_BYTES // bytes_each))


def turn_to(
    tx: Transaction, table_row: TableRow, snapshot: Snapshot, remind_at: float | None
) -> None:
    """Put a stored snapshot back in play. If it has more figures, they take room as new ones do."""
    if table_row.user and room.brings_more(table_row.now, snapshot):
        set_keeper(tx, table_row.key, table_row.user)
        tx.regained.add(table_row.user)
    _make_current(tx, table_row, snapshot, remind_at)


def set_keeper(tx: Transaction, place: snapshots.Place, user: int | None) -> None:
    """Count a table toward this user's share of the server."""
    tx.later(f"UPDATE tables SET keeper = ? WHERE {_HERE}", user, *place)


def _make_current(
    tx: Transaction, table_row: TableRow, snapshot: Snapshot, remind_at: float | None
) -> None:
    table_row.now, table_row.last = snapshot, table_row.last + 1
    tx.later(
        f"UPDATE tables SET current = ?, last = ?, remind_at = ? WHERE {_HERE}",
        *(snapshot.revision, table_row.last, remind_at, *table_row.key),
    )


async def neighbour(tx: Transaction, table_row: TableRow, *, later: bool) -> Snapshot | None:
    """The snapshot before the one in play, or after it."""
    nearest = "> ? ORDER BY revision" if later else "< ? ORDER BY revision DESC"
    return await _snapshot(tx, table_row, nearest, table_row.now.revision)


async def snapshot_at(tx: Transaction, table_row: TableRow, revision: int) -> Snapshot | None:
    return await _snapshot(tx, table_row, "= ?", revision)


async def _snapshot(
    tx: Transaction, table_row: TableRow, which: str, revision: int
) -> Snapshot | None:
    sql = f"SELECT {snapshots.COLUMNS} FROM snapshots AS p WHERE {_HERE} AND revision {which}"
    rows = await tx.peek(f"{sql} LIMIT 1", *table_row.key, revision)
    return Snapshot.read(*rows[0]) if rows else None


async def run_by(
    tx: Transaction, beside: TableRow, user: int, most: int, *, with_packs: bool
) -> list[int]:
    """The channels of a user's other tables: as their GM, or where none is, as their keeper."""
    sql = """SELECT channel FROM tables AS t
        WHERE server = ? AND channel != ? AND coalesce(gm, keeper) = ? AND (NOT ? OR EXISTS (
            SELECT 1 FROM parts
            WHERE server = t.server AND channel = t.channel AND key GLOB 'pack:*'
        )) ORDER BY channel DESC LIMIT ?"""
    return [channel for (channel,) in await tx.all(sql, *beside.key, user, with_packs, most)]


def set_gm(tx: Transaction, table_row: TableRow, gm: int) -> None:
    keep(tx, table_row)
    table_row.gm = gm
    tx.later(f"UPDATE tables SET gm = ? WHERE {_HERE}", gm, *table_row.key)


def set_gm_role(tx: Transaction, table_row: TableRow, role: int | None) -> None:
    keep_server(tx, table_row)
    tx.later("UPDATE servers SET gm_role = ? WHERE id = ?", role, table_row.server)


def set_latest_settings(tx: Transaction, table_row: TableRow, settings: Settings) -> None:
    sql = "UPDATE servers SET settings = ?, format = ? WHERE id = ?"
    tx.later(sql, msgspec.json.encode(settings), FORMAT, table_row.server)


def set_fought(tx: Transaction, table_row: TableRow) -> None:
    tx.later("UPDATE servers SET fought = 1 WHERE id = ?", table_row.server)


async def take_due(tx: Transaction, now: float) -> list[tuple[int, int]]:
    """The server and channel of each table whose reminder is due. It will not be due again.

    Servers that the bot has left are passed over, since it cannot speak there. This is the
    store's one regular round, so it also deletes the files of restores that have lapsed.
    """
    if await tx.run("DELETE FROM restores WHERE lapses_at < ?", now):
        tx.scrub()
    due = await tx.all(
        "SELECT server, channel, left_at FROM tables JOIN servers ON id = server "
        "WHERE remind_at <= ? LIMIT 100",
        now,
    )
    await tx.many(f"UPDATE tables SET remind_at = NULL WHERE {_HERE}", (row[:2] for row in due))
    return [(server, channel) for server, channel, left_at in due if left_at is None]
