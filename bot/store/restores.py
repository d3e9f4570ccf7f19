"""The file of a `/gm restore`, from when it is checked until its button is pressed or lapses."""

from collections.abc import Iterable

from bot.store.sqlite import Transaction
from bot.store.tables import TableRow, keep_server

PLACE = 0
"""Stands for the waiting file among a user's whereabouts, where other rows have a channel."""


async def put(
    tx: Transaction,
    table_row: TableRow,
    token: str,
    lapses_at: float,
    file: bytes,
    users: Iterable[int],
) -> None:
    """Keep the file in place of any other of this server's. Forgetting one of `users` drops it."""
    keep_server(tx, table_row)
    drop(tx, table_row.server)
    tx.later("INSERT INTO restores VALUES (?, ?, ?, ?)", table_row.server, token, lapses_at, file)
    rows = ((user, table_row.server, PLACE) for user in users)
    await tx.many("INSERT OR IGNORE INTO whereabouts VALUES (?, ?, ?)", rows)


async def get(tx: Transaction, table_row: TableRow, token: str, now: float) -> bytes | None:
    sql = "SELECT file FROM restores WHERE server = ? AND token = ? AND lapses_at >= ?"
    row = await tx.one(sql, table_row.server, token, now)
    return row[0] if row else None


def extend(tx: Transaction, table_row: TableRow, lapses_at: float) -> None:
    tx.later("UPDATE restores SET lapses_at = ? WHERE server = ?", lapses_at, table_row.server)


def drop(tx: Transaction, server: int | None) -> None:
    tx.later("DELETE FROM restores WHERE server = ?", server)
