"""What the Discord client keeps: tracker messages, notes, and which servers still have the bot."""

from collections.abc import Collection

from bot.store.sqlite import Transaction

GRACE_DAYS = 30
"""A server's data is kept this long after the bot is removed, in case that was a mistake."""
_GRACE = GRACE_DAYS * 24 * 3600
_DELETED = "deleted:"
"""Starts the key of a note that says when a channel was deleted."""
_OF_A_CHANNEL = (
    *("tables", "packed", "log", "offers", "posts"),
    *("rolled_posts", "whereabouts", "history"),
)


def note_interaction(tx: Transaction, interaction: int) -> None:
    tx.aside("INSERT INTO interactions (id) VALUES (?)", interaction)


async def tracker_message(tx: Transaction, channel: int) -> int | None:
    sql = "SELECT tracker_message FROM tables WHERE channel = ? AND tracker_message IS NOT NULL"
    rows = await tx.peek(sql, channel)
    return rows[0][0] if rows else None


def set_tracker_message(tx: Transaction, channel: int, message: int | None) -> None:
    tx.later("UPDATE tables SET tracker_message = ? WHERE channel = ?", message, channel)


async def server_of(tx: Transaction, channel: int) -> int | None:
    row = await tx.one("SELECT server FROM tables WHERE channel = ?", channel)
    return row[0] if row else None


async def note(tx: Transaction, key: str) -> str | None:
    row = await tx.one("SELECT value FROM notes WHERE key = ?", key)
    return row[0] if row else None


def set_note(tx: Transaction, key: str, value: str) -> None:
    tx.later("REPLACE INTO notes VALUES (?, ?)", key, value)


def set_left(tx: Transaction, server: int, at: float | None) -> None:
    tx.later("UPDATE servers SET left_at = ? WHERE id = ?", at, server)


def mark_deleted(tx: Transaction, server: int, channel: int, at: float) -> None:
    """Start the grace of a deleted channel, in which its heroes can still be fetched whole."""
    tx.later(
        """INSERT OR IGNORE INTO notes SELECT ?3, ?4
        WHERE EXISTS (SELECT 1 FROM tables WHERE server = ?1 AND channel = ?2)
            OR EXISTS (SELECT 1 FROM log WHERE server = ?1 AND channel = ?2)
            OR EXISTS (SELECT 1 FROM offers WHERE channel = ?2)""",
        *(server, channel, f"{_DELETED}{server}:{channel}", at),
    )
    sql = "UPDATE tables SET remind_at = NULL WHERE server = ? AND channel = ?"
    tx.later(sql, server, channel)


async def take_roll(tx: Transaction, present: Collection[int], now: float) -> None:
    """Catch up on servers that came or went while the bot was down."""
    for server, left_at in await tx.all("SELECT id, left_at FROM servers"):
        if (server in present) == (left_at is not None):
            set_left(tx, server, None if server in present else now)


async def purge_server(tx: Transaction, now: float) -> bool:
    """Delete one server that is long gone, and say whether there was one.

    A command clears `left_at`. The log is asked as well, since in format 1 it did not.
    """
    sql = """DELETE FROM servers WHERE id = (
        SELECT id FROM servers WHERE left_at <= ?1
            AND NOT EXISTS (SELECT 1 FROM log WHERE server = servers.id AND at > ?1)
        LIMIT 1
    )"""
    return bool(await tx.run(sql, now - _GRACE))


async def purge_channel(tx: Transaction, now: float) -> bool:
    """Delete what one long-deleted channel stored, and say whether there was one."""
    sql = "SELECT key FROM notes WHERE key GLOB ? AND CAST(value AS REAL) <= ?"
    row = await tx.one(sql, f"{_DELETED}*", now - _GRACE)
    if row is None:
        return False
    place = [int(part) for part in row[0].removeprefix(_DELETED).split(":")]
    for kept in _OF_A_CHANNEL:
        tx.later(f"DELETE FROM {kept} WHERE server = ? AND channel = ?", *place)
    tx.later("UPDATE sheets SET channel = NULL WHERE server = ? AND channel = ?", *place)
    tx.later("DELETE FROM notes WHERE key = ?", row[0])
    return True


def purge_buttons(tx: Transaction, now: float) -> None:
    """Delete the old buttons of direct messages, which no server's purge would reach."""
    tx.later("DELETE FROM offers WHERE server IS NULL AND at <= ?", now - _GRACE)
