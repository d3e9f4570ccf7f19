"""What each button and form will do."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

import msgspec

from bot.store import history
from bot.store.sqlite import Transaction, listed
from bot.store.tables import TableRow, keep_server, note_users
from bot.store.upgrade import FORMAT, Kind, upgrade
from bot.store.user_ids import users_in_json

_PUT = f"""INSERT INTO offers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
    SET at = excluded.at, format = excluded.format, revision = min(revision, excluded.revision)
    WHERE at < excluded.at - {history.FRESH_SECONDS}
        OR format != excluded.format OR revision > excluded.revision"""
# A join, since for IN SQLite would build a temporary table each time.
_LISTED = "json_each(?2) CROSS JOIN offers ON channel = ?1 AND offers.id = value"


class Life(Enum):
    """How long a button works."""

    ALWAYS = "always"
    """It does not rest on the table's state."""
    ONCE = "once"
    """The same, but for one press."""
    STEP = "step"
    """While the step that made it is not undone. Its order checks whether it is out of date."""
    FLEETING = "fleeting"
    """Until the table's next move."""


class Stored(NamedTuple):
    body: str
    life: Life
    revision: int

    def works_at(self, revision: int) -> bool:
        """Say whether its life allows a press while this revision is in play.

        An undone step keeps its buttons for a redo, until the next move deletes them.
        """
        if self.life is Life.FLEETING:
            return self.revision == revision
        return self.revision <= revision


class NewButton(NamedTuple):
    id: str
    body: str
    life: Life
    user: int
    at: float


def put(
    tx: Transaction, table_row: TableRow, id: str, body: str, life: Life, user: int, at: float
) -> None:
    keep_server(tx, table_row)
    note_users(tx, table_row, {user} | users_in_json(body))
    history.grow(tx, table_row.key, len(body))
    revision = table_row.now.revision if life in (Life.STEP, Life.FLEETING) else 0
    tx.aside(
        _PUT,
        *(table_row.channel, id, table_row.server, user, revision, life.value, at, body, FORMAT),
    )


async def put_missing(tx: Transaction, table_row: TableRow, offered: Sequence[NewButton]) -> None:
    """Store only the buttons that are absent or out of date, so that most redraws write nothing."""
    sql = f"SELECT offers.id, at FROM {_LISTED} WHERE revision <= ?3 AND format = ?4"
    ids = listed(button.id for button in offered)
    rows = await tx.peek(sql, table_row.channel, ids, table_row.now.revision, FORMAT)
    written = {row[0]: row[1] for row in rows}
    for button in offered:
        if button.id not in written or written[button.id] < button.at - history.FRESH_SECONDS:
            put(tx, table_row, *button)
            tx.insist()


async def get(tx: Transaction, table_row: TableRow, id: str) -> Stored | None:
    """Return what a button will do, or None if it is gone or is from a newer release."""
    return (await get_all(tx, table_row, [id])).get(id)


async def get_all(tx: Transaction, table_row: TableRow, ids: Iterable[str]) -> dict[str, Stored]:
    sql = f"SELECT offers.id, body, life, revision, format FROM {_LISTED}"
    rows = await tx.peek(sql, table_row.channel, listed(ids))
    found = {}
    for id, body, life, revision, form in rows:
        with suppress(msgspec.DecodeError):
            order = upgrade(form, body.encode(), Kind.ORDER).decode()
            found[id] = Stored(order, Life(life), revision)
    return found


def spend(tx: Transaction, table_row: TableRow, id: str) -> None:
    tx.later("DELETE FROM offers WHERE channel = ? AND id = ?", table_row.channel, id)
