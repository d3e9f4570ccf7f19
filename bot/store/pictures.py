"""The reduced pictures of a server's maps and portraits, which layouts and sheets name by key.

A picture stays while anything names it, even a step of undo. Whatever names one still works
without it, so forgetting and a full export can take pictures and leave the rest.
"""

import hashlib
from collections.abc import Collection
from typing import NamedTuple

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.store.room import IN_PLAY, MIB, mib
from bot.store.sqlite import LISTED, Row, Transaction, listed
from bot.store.tables import TableRow, keep_server

SERVER_BYTES = 24 * MIB
MEMBER_BYTES = 8 * MIB
"""A server's GMs have no share."""

_NAMED = """SELECT iif(json_valid(json), coalesce(
    json_extract(json, '$.portrait'),
    json_extract(json, '$.picture'),
    json_extract(json, '$.field.layout.picture')
), NULL) FROM (SELECT CAST(body AS TEXT) AS json FROM (
    SELECT body FROM sheets WHERE server = ?1
    UNION ALL SELECT setting FROM encounters WHERE server = ?1
    UNION ALL {parts}
) WHERE instr(body, '"picture":"') OR instr(body, '"portrait":"'))"""
_NAMED_AT_ALL = _NAMED.format(parts="SELECT body FROM parts WHERE server = ?1")
_NAMED_IN_PLAY = _NAMED.format(
    parts=f"""SELECT body FROM {IN_PLAY}, json_each(p.parts) AS named CROSS JOIN parts AS part
        ON part.server = t.server AND part.channel = t.channel AND part.key = named.value
        WHERE t.server = ?1"""
)


class _Held(NamedTuple):
    key: str
    owner: int
    size: int
    in_play: bool


def key_of(owner: int, body: bytes) -> str:
    """Name a picture. Each owner's copy has its own key, so forgetting one leaves the other's."""
    return hashlib.blake2b(body, digest_size=12, key=str(owner).encode()).hexdigest()


async def get(tx: Transaction, server: int | None, keys: Collection[str]) -> dict[str, bytes]:
    sql = f"SELECT key, body FROM pictures WHERE server = ? AND key {LISTED}"
    return {row[0]: row[1] for row in await tx.all(sql, server, listed(keys))} if keys else {}


async def add(
    tx: Transaction, table_row: TableRow, owner: int, body: bytes, now: float, *, server_gm: bool
) -> int:
    """Store a picture under `key_of`, and return how many that only undo named made way for it."""
    server, key = table_row.server, key_of(owner, body)
    keep_server(tx, table_row)
    sweep(tx, server)
    tx.later("DELETE FROM pictures WHERE server = ? AND key = ?", server, key)
    sql = f"""SELECT key, owner, length(body), key IN ({_NAMED_IN_PLAY})
        FROM pictures WHERE server = ?1 ORDER BY at"""
    held = [_Held(*row) for row in await tx.all(sql, server)]
    own = [] if server_gm else [each for each in held if each.owner == owner]
    gone = _making_way(own, len(body), MEMBER_BYTES, "One member")
    gone += _making_way([each for each in held if each not in gone], len(body), SERVER_BYTES)
    for each in gone:
        tx.later("DELETE FROM pictures WHERE server = ? AND key = ?", server, each.key)
    tx.later("INSERT INTO pictures VALUES (?, ?, ?, ?, ?)", server, key, owner, now, body)
    return len(gone)


def _making_way(held: list[_Held], size: int, most: int, who: str = "A server") -> list[_Held]:
    excess, gone = sum(each.size for each in held) + size - most, []
    for each in held:
        if excess > 0 and not each.in_play:
            excess -= each.size
            gone.append(each)
    if excess > 0:
        raise Refusal(
            f"{who} is limited to {mib(most)} of maps and portraits, and that would be more. End "
            "a map that is still laid out, or delete an encounter that keeps one.",
            Hint("gm prepare"),
        )
    return gone


def sweep(tx: Transaction, server: int | None) -> None:
    """Delete the pictures that nothing names any longer."""
    sql = f"""DELETE FROM pictures WHERE server = ?1
        AND NOT coalesce(key IN ({_NAMED_AT_ALL}), 0)"""
    tx.later(sql, server)


async def servers(tx: Transaction) -> list[int]:
    return [server for (server,) in await tx.all("SELECT DISTINCT server FROM pictures")]


async def in_play(tx: Transaction, server: int | None, most_bytes: int) -> list[Row]:
    """Return the key, owner, time and body of each that an export names, the newest first.

    Those past `most_bytes` have None for a body.
    """
    sql = f"""SELECT key, owner, at, iif(running <= ?2, body, NULL) FROM (
        SELECT rowid AS id, sum(length(body)) OVER (ORDER BY at DESC, rowid DESC) AS running
        FROM pictures WHERE server = ?1 AND key IN ({_NAMED_IN_PLAY})
    ) JOIN pictures ON pictures.rowid = id ORDER BY running"""
    return await tx.all(sql, server, most_bytes)


async def note_shown(tx: Transaction, channel: int, message: int | None) -> int | None:
    """Record which message shows the map, if any, and return one that should no longer show it."""
    row = await tx.one("SELECT map_message FROM tables WHERE channel = ?", channel)
    before: int | None = row[0] if row else None
    if before == message:
        return None
    if before is not None and message is not None and message < before:
        return message
    tx.aside("UPDATE tables SET map_message = ? WHERE channel = ?", message, channel)
    return before


async def take_shown(tx: Transaction, server: int | None) -> tuple[tuple[int, int], ...]:
    """Return the channel and message of each map that a server shows, and record that none does."""
    sql = "SELECT channel, map_message FROM tables WHERE server = ? AND map_message IS NOT NULL"
    rows = await tx.all(sql, server)
    tx.later("UPDATE tables SET map_message = NULL WHERE server = ?", server)
    return tuple((channel, message) for channel, message in rows)
