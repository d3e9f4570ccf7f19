"""Players' characters and GMs' bestiaries."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec

from bot.rules.sheet import Sheet
from bot.store.database import Transaction

_DECODER = msgspec.json.Decoder(Sheet)


class Filed(NamedTuple):
    id: int
    owner: int
    character: bool
    """False for a bestiary entry."""
    active: bool
    channel: int | None
    """The table that holds a character's live state."""
    sheet: Sheet


async def _select(tx: Transaction, where: str, *args: object) -> list[Filed]:
    columns = "id, owner, character, active, channel, body"
    rows = await tx.all(f"SELECT {columns} FROM sheets WHERE {where} ORDER BY id DESC", *args)
    return [
        Filed(id, owner, bool(character), bool(active), channel, _DECODER.decode(body))
        for id, owner, character, active, channel, body in rows
    ]


async def called(tx: Transaction, server: int | None, keys: Collection[str]) -> list[Filed]:
    """Everyone's sheets with one of these plain names, the newest first."""
    return await _select(tx, f"server = ? AND key IN ({', '.join('?' * len(keys))})", server, *keys)


async def active(tx: Transaction, server: int | None, owner: int) -> Filed | None:
    found = await _select(tx, "server = ? AND owner = ? AND character AND active", server, owner)
    return found[0] if found else None


async def names(tx: Transaction, server: int | None, owner: int) -> list[str]:
    name = "json_extract(CAST(body AS TEXT), '$.name')"
    sql = f"SELECT {name} FROM sheets WHERE server = ? AND owner = ? ORDER BY key"
    return [name for (name,) in await tx.all(sql, server, owner)]


def set_home(tx: Transaction, id: int, channel: int) -> None:
    tx.later("UPDATE sheets SET channel = ? WHERE id = ?", channel, id)
