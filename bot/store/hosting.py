"""What the Discord client keeps: tracker messages, notes, and which servers still have the bot."""

from collections.abc import Collection

from bot.store.database import Transaction

GRACE_DAYS = 30
"""A server's data is kept this long after the bot is removed, in case that was a mistake."""
_GRACE = GRACE_DAYS * 24 * 3600


def note_interaction(tx: Transaction, interaction: int) -> None:
    tx.aside("INSERT INTO interactions (id) VALUES (?)", interaction)


async def tracker_message(tx: Transaction, channel: int) -> int | None:
    sql = "SELECT tracker_message FROM tables WHERE channel = ? AND tracker_message IS NOT NULL"
    row = await tx.one(sql, channel)
    return row[0] if row else None


def set_tracker_message(tx: Transaction, channel: int, message: int | None) -> None:
    tx.later("UPDATE tables SET tracker_message = ? WHERE channel = ?", message, channel)


async def note(tx: Transaction, key: str) -> str | None:
    row = await tx.one("SELECT value FROM notes WHERE key = ?", key)
    return row[0] if row else None


def set_note(tx: Transaction, key: str, value: str) -> None:
    tx.later("REPLACE INTO notes VALUES (?, ?)", key, value)


def set_left(tx: Transaction, server: int, at: float | None) -> None:
    tx.later("UPDATE servers SET left_at = ? WHERE id = ?", at, server)


async def purge(tx: Transaction, present: Collection[int], now: float) -> None:
    """Catch up on servers that came or went while the bot was down, and delete the long gone."""
    for server, left_at in await tx.all("SELECT id, left_at FROM servers"):
        if (server in present) == (left_at is not None):
            set_left(tx, server, None if server in present else now)
    tx.later("DELETE FROM servers WHERE left_at <= ?", now - _GRACE)
    tx.later("DELETE FROM offers WHERE server IS NULL AND at <= ?", now - _GRACE)
