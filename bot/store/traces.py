"""Everything that is stored about one user, on every server."""

from collections.abc import Callable

import msgspec

from bot.rules.table import Table
from bot.store.database import Transaction
from bot.store.tables import Snapshot, Unreadable

NOBODY = 0
"""The user of a log entry whose author has been forgotten."""


async def rewrite_tables(tx: Transaction, user: int, change: Callable[[Table], None]) -> None:
    """Change each state that names the user, so that undo neither stops nor brings them back.

    Call it while the log still says at which tables they have been.
    """
    digits = str(user)
    places = await tx.all(
        """SELECT server, channel FROM log WHERE user = ? OR instr(coalesce(full, public), ?)
        UNION SELECT server, channel FROM tables JOIN snapshots USING (server, channel)
        WHERE revision = current AND instr(state, ?)
        UNION SELECT server, channel FROM tables
        WHERE server IN (SELECT server FROM sheets WHERE owner = ?)""",
        *(user, digits, digits.encode(), user),
    )
    here = "server = ? AND channel = ?"
    for place in places:
        sql = f"UPDATE snapshots SET replay = NULL WHERE {here} AND instr(replay, ?)"
        tx.later(sql, *place, digits.encode())
        sql = f"SELECT rowid, state, format FROM snapshots WHERE {here} AND instr(state, ?)"
        for row, state, form in await tx.all(sql, *place, digits.encode()):
            try:
                table = Snapshot(0, state, format=form).table()
            except Unreadable:
                continue
            change(table)
            sql = "UPDATE snapshots SET state = ? WHERE rowid = ?"
            tx.later(sql, msgspec.json.encode(table), row)


async def rewrite_log(
    tx: Transaction, user: int, name: str, change: Callable[[str, str | None], str]
) -> None:
    """Give the user's entries this name, and change the text of each that may name them.

    `change` is given a text and, if the entry is theirs, the name that they then had.
    """
    rows = await tx.all(
        "SELECT id, user, name, public, full FROM log "
        "WHERE user = ? OR instr(public, ?) OR instr(full, ?)",
        *(user, str(user), str(user)),
    )
    for id, author, called, public, full in rows:
        own = called if author == user else None
        tx.later(
            "UPDATE log SET user = ?, name = ?, public = ?, full = ? WHERE id = ?",
            *((author, called) if own is None else (NOBODY, name)),
            *(change(public, own), full and change(full, own), id),
        )


def delete(tx: Transaction, user: int) -> None:
    owned = {"macros": "user", "luck": "user", "sheets": "owner", "encounters": "owner"}
    for table, column in owned.items():
        tx.later(f"DELETE FROM {table} WHERE {column} = ?", user)
    tx.later("UPDATE tables SET gm = NULL WHERE gm = ?", user)
    # Buttons that their commands made for the whole table, such as End turn, go on working.
    sql = "DELETE FROM offers WHERE instr(body, ?) OR (user = ? AND (server IS NULL OR life = ?))"
    tx.later(sql, str(user), user, "once")
    tx.later("UPDATE offers SET user = ? WHERE user = ?", NOBODY, user)
