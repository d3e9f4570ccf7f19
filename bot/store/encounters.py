"""The encounters that each GM has prepared on a server."""

from bot.rules.engine.figure_lookup import plain
from bot.store.sqlite import Transaction
from bot.store.tables import TableRow, keep_server


async def of(tx: Transaction, table_row: TableRow, owner: int) -> dict[str, str]:
    """The roster of each of this GM's encounters, by the encounter's name."""
    sql = "SELECT name, roster FROM encounters WHERE server = ? AND owner = ? ORDER BY key"
    return {row[0]: row[1] for row in await tx.all(sql, table_row.server, owner)}


def save(
    tx: Transaction, table_row: TableRow, owner: int, name: str, roster: str, was: str
) -> None:
    """Save a roster in place of `was`, which is empty for a new encounter."""
    keep_server(tx, table_row)
    if len(roster.encode()) > len(was.encode()):
        tx.enlarged.add(owner)
    sql = "REPLACE INTO encounters (server, owner, key, name, roster) VALUES (?, ?, ?, ?, ?)"
    tx.later(sql, table_row.server, owner, plain(name), name, roster)


def delete(tx: Transaction, table_row: TableRow, owner: int, name: str) -> None:
    sql = "DELETE FROM encounters WHERE server = ? AND owner = ? AND key = ?"
    tx.later(sql, table_row.server, owner, plain(name))
