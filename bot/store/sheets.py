"""Players' characters and GMs' bestiaries."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec

from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.store import whole
from bot.store.sqlite import LISTED, Transaction, listed
from bot.store.upgrade import FORMAT, Kind, upgrade

_DECODER = msgspec.json.Decoder(Sheet)
_OWN = "server = ? AND owner = ?"
_SET_CASTINGS = (
    "UPDATE sheets SET body = CAST(json_set(CAST(body AS TEXT), '$.castings', json(?)) AS BLOB) "
    "WHERE json_valid(CAST(body AS TEXT)) AND"
)


class Filed(NamedTuple):
    id: int
    owner: int
    character: bool
    """False for a bestiary entry."""
    channel: int | None
    """The table that holds a character's live state."""
    sheet: Sheet
    size: int = 0
    """Its bytes as they are stored."""

    @property
    def wild(self) -> bool:
        """Whether it is a Wild Card: as its sheet says, else yes for a character only."""
        return self.character if self.sheet.wild_card is None else self.sheet.wild_card


class Title(NamedTuple):
    name: str
    character: bool
    channel: int | None


def read(form: int, body: bytes) -> Sheet:
    """Decode a stored sheet of any format up to this release's."""
    try:
        return whole.decode(_DECODER, upgrade(form, body, Kind.SHEET))
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refusal(
            "That saved sheet is damaged, or is from a newer Wild Die. It has been left as it is. "
            "The host can restore a backup."
        ) from error


async def _select(tx: Transaction, which: str, *args: object) -> list[Filed]:
    sql = f"SELECT id, owner, character, channel, format, body FROM sheets WHERE {which}"
    return [
        Filed(id, owner, bool(character), channel, read(form, body), len(body))
        for id, owner, character, channel, form, body in await tx.all(sql, *args)
    ]


async def called(tx: Transaction, server: int | None, keys: Collection[str]) -> list[Filed]:
    """Everyone's sheets with one of these plain names, the newest first."""
    return await _select(tx, f"server = ? AND key {LISTED} ORDER BY id DESC", server, listed(keys))


async def owned(tx: Transaction, server: int | None, owner: int, name: str) -> Filed | None:
    found = await _select(tx, f"{_OWN} AND key = ?", server, owner, plain(name))
    return found[0] if found else None


async def active(tx: Transaction, server: int | None, owner: int) -> Filed | None:
    """The character last put in use, of those that are left."""
    which = f"{_OWN} AND character ORDER BY active DESC, id LIMIT 1"
    found = await _select(tx, which, server, owner)
    return found[0] if found else None


async def titles(tx: Transaction, server: int | None, owner: int) -> list[Title]:
    name = "json_extract(CAST(body AS TEXT), '$.name')"
    sql = f"SELECT {name}, character, channel FROM sheets WHERE {_OWN} ORDER BY key"
    rows = await tx.all(sql, server, owner)
    return [Title(name, bool(character), channel) for name, character, channel in rows]


async def names(tx: Transaction, server: int | None, owner: int) -> list[str]:
    return [title.name for title in await titles(tx, server, owner)]


async def count(tx: Transaction, server: int | None, owner: int) -> int:
    row = await tx.one(f"SELECT count(*) FROM sheets WHERE {_OWN}", server, owner)
    return row[0] if row else 0


async def exists(tx: Transaction, id: int | None) -> bool:
    return await tx.one("SELECT 1 FROM sheets WHERE id = ?", id) is not None


async def add(
    tx: Transaction, server: int | None, owner: int, sheet: Sheet, *, character: bool
) -> Filed:
    sql = "INSERT INTO sheets (server, owner, key, character, format, body) "
    sql += "VALUES (?, ?, ?, ?, ?, ?)"
    body = msgspec.json.encode(sheet)
    id = await tx.run(sql, server, owner, plain(sheet.name), character, FORMAT, body)
    tx.enlarged.add(owner)
    return Filed(id, owner, character, None, sheet, len(body))


def rewrite(tx: Transaction, filed: Filed) -> None:
    body = msgspec.json.encode(filed.sheet)
    if len(body) > filed.size:
        tx.enlarged.add(filed.owner)
    tx.later(
        "UPDATE sheets SET key = ?, character = ?, channel = ?, format = ?, body = ? WHERE id = ?",
        *(plain(filed.sheet.name), filed.character, filed.channel),
        *(FORMAT, body, filed.id),
    )


def set_castings(tx: Transaction, id: int, sheet: Sheet) -> None:
    """Give a stored character this sheet's saved castings, and leave the rest of it as it is."""
    tx.later(f"{_SET_CASTINGS} id = ?", msgspec.json.encode(sheet.castings).decode(), id)


def set_entry_castings(tx: Transaction, server: int | None, owner: int, sheet: Sheet) -> None:
    """The same for the owner's bestiary entry of this name, if there is one."""
    castings = msgspec.json.encode(sheet.castings).decode()
    sql = f"{_SET_CASTINGS} {_OWN} AND key = ? AND NOT character"
    tx.later(sql, castings, server, owner, plain(sheet.name))


def put_in_use(tx: Transaction, server: int | None, filed: Filed) -> None:
    highest = f"SELECT max(active) FROM sheets WHERE {_OWN}"
    sql = f"UPDATE sheets SET active = 1 + ({highest}) WHERE id = ?"
    tx.later(sql, server, filed.owner, filed.id)


async def living_elsewhere(tx: Transaction, channel: int, ids: Collection[int]) -> set[int]:
    """Return those of these characters whose home is another table."""
    sql = f"SELECT id FROM sheets WHERE id {LISTED} AND channel != ?"
    return {id for (id,) in await tx.all(sql, listed(ids), channel)} if ids else set()


def set_home(tx: Transaction, id: int, channel: int) -> None:
    tx.later("UPDATE sheets SET channel = ? WHERE id = ?", channel, id)


def delete(tx: Transaction, id: int) -> None:
    tx.later("DELETE FROM sheets WHERE id = ?", id)
