"""The encounters that each GM has prepared on a server."""

import msgspec

from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.movement.laying import Setting
from bot.store import whole
from bot.store.sqlite import Transaction
from bot.store.tables import TableRow, keep_server

_SETTING = msgspec.json.Decoder(Setting)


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
    sql = """INSERT INTO encounters (server, owner, key, name, roster) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET name = excluded.name, roster = excluded.roster"""
    tx.later(sql, table_row.server, owner, plain(name), name, roster)


def read_setting(body: bytes | None) -> Setting | None:
    try:
        return whole.decode(_SETTING, body) if body else None
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refusal("That encounter's map is damaged, or is from a newer Wild Die.") from error


async def setting(tx: Transaction, table_row: TableRow, owner: int, name: str) -> Setting | None:
    sql = "SELECT setting FROM encounters WHERE server = ? AND owner = ? AND key = ?"
    row = await tx.one(sql, table_row.server, owner, plain(name))
    return read_setting(row[0] if row else None)


def keep_setting(
    tx: Transaction, table_row: TableRow, owner: int, name: str, kept: Setting | None
) -> None:
    if kept:
        tx.enlarged.add(owner)
    sql = "UPDATE encounters SET setting = ? WHERE server = ? AND owner = ? AND key = ?"
    tx.later(sql, kept and msgspec.json.encode(kept), table_row.server, owner, plain(name))


def delete(tx: Transaction, table_row: TableRow, owner: int, name: str) -> None:
    sql = "DELETE FROM encounters WHERE server = ? AND owner = ? AND key = ?"
    tx.later(sql, table_row.server, owner, plain(name))
