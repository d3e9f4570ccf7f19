"""The file of a `/gm restore`, from when it is checked until its button is pressed or lapses."""

from collections.abc import Iterable

from bot.store.sqlite import Transaction
from bot.store.tables import Seat, keep_server

PLACE = 0
"""Stands for the waiting file among a user's whereabouts, where other rows have a channel."""


async def put(
    tx: Transaction, seat: Seat, token: str, lapses_at: float, file: bytes, users: Iterable[int]
) -> None:
    """Keep the file in place of any other of this server's. Forgetting one of `users` drops it."""
    keep_server(tx, seat)
    drop(tx, seat.server)
    tx.later("INSERT INTO restores VALUES (?, ?, ?, ?)", seat.server, token, lapses_at, file)
    rows = ((user, seat.server, PLACE) for user in users)
    await tx.many("INSERT OR IGNORE INTO whereabouts VALUES (?, ?, ?)", rows)


async def get(tx: Transaction, seat: Seat, token: str, now: float) -> bytes | None:
    sql = "SELECT file FROM restores WHERE server = ? AND token = ? AND lapses_at >= ?"
    row = await tx.one(sql, seat.server, token, now)
    return row[0] if row else None


def extend(tx: Transaction, seat: Seat, lapses_at: float) -> None:
    tx.later("UPDATE restores SET lapses_at = ? WHERE server = ?", lapses_at, seat.server)


def drop(tx: Transaction, server: int | None) -> None:
    tx.later("DELETE FROM restores WHERE server = ?", server)
