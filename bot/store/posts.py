"""The Discord messages that are remembered: the bot's that may yet change, and those rolled."""

from collections.abc import Sequence

from bot.store import history
from bot.store.sqlite import Transaction, listed
from bot.store.tables import TableRow, keep_server

MOST_POSTS = 60
"""Of the bot's messages in one channel. An older one keeps its buttons, which refuse."""
MOST_ROLLED = 1000

_TRIM = """DELETE FROM {0} WHERE channel = ?1 AND message < (
    SELECT message FROM {0} WHERE channel = ?1 ORDER BY 1 DESC LIMIT 1 OFFSET ?2
)"""


async def of(tx: Transaction, channel: int) -> dict[int, bytes]:
    """Return what is kept of each message by its id, the oldest first."""
    rows = await tx.peek("SELECT message, body FROM posts WHERE channel = ? ORDER BY 1", channel)
    return {row[0]: row[1] for row in rows}


async def unsettled(
    tx: Transaction, table_row: TableRow, most: int, also: Sequence[int] = ()
) -> dict[int, bytes]:
    """Return the newest messages that may have a control to lose, and those listed in `also`."""
    sql = """SELECT * FROM (
            SELECT message, body FROM posts WHERE channel = ?1 AND (settled IS NULL OR settled > ?2)
            ORDER BY 1 DESC LIMIT ?3
        ) UNION ALL
        SELECT message, body FROM json_each(?4) CROSS JOIN posts
            ON channel = ?1 AND message = value"""
    rows = await tx.peek(sql, table_row.channel, table_row.now.revision, most, listed(also))
    return dict(sorted(rows))


async def one(tx: Transaction, channel: int, message: int) -> bytes | None:
    sql = "SELECT body FROM posts WHERE channel = ? AND message = ?"
    rows = await tx.peek(sql, channel, message)
    return rows[0][0] if rows else None


def put(
    tx: Transaction, table_row: TableRow, message: int, body: bytes, settled: int | None
) -> None:
    keep_server(tx, table_row)
    tx.aside("REPLACE INTO posts VALUES (?, ?, ?, ?, ?)", *table_row.key, message, settled, body)
    history.grow(tx, table_row.key, len(body))


def trim(tx: Transaction, channel: int) -> None:
    tx.aside(_TRIM.format("posts"), channel, MOST_POSTS - 1)


def drop(tx: Transaction, channel: int, message: int) -> None:
    tx.aside("DELETE FROM posts WHERE channel = ? AND message = ?", channel, message)


async def was_rolled(tx: Transaction, channel: int, message: int) -> bool:
    """Say whether a post has been rolled, or is so old that it may have been."""
    sql = "SELECT max(message = ?), count(*), min(message) FROM rolled_posts WHERE channel = ?"
    ((found, count, oldest),) = await tx.all(sql, message, channel)
    return bool(found) or (count >= MOST_ROLLED and message < oldest)


def note_rolled(tx: Transaction, table_row: TableRow, message: int) -> None:
    keep_server(tx, table_row)
    tx.later("INSERT INTO rolled_posts VALUES (?, ?, ?)", *table_row.key, message)
    tx.later(_TRIM.format("rolled_posts"), table_row.channel, MOST_ROLLED - 1)
