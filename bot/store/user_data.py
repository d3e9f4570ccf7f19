"""Everything that is stored about one user, on every server. Each query here follows an index."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import msgspec

from bot.rules.state.table import Table
from bot.store import parts, restores, snapshots
from bot.store.snapshots import BODIES, UNDECODABLE, Snapshot
from bot.store.sqlite import Transaction
from bot.store.upgrade import FORMAT

NOBODY = 0
"""The user of a log entry whose author has been forgotten."""

Place = tuple[int, int]
"""A server and a channel."""

_HERE = "server = ? AND channel = ?"
_SNAPSHOTS_AT_ONCE = 2**20
"""Bytes."""
_ENTRIES_AT_ONCE = 1000


async def next_place(tx: Transaction, user: int) -> Place | None:
    """Return a channel that may still name the user."""
    row = await tx.one("SELECT server, channel FROM whereabouts WHERE user = ? LIMIT 1", user)
    return (row[0], row[1]) if row else None


async def rewrite_table(
    tx: Transaction, user: int, place: Place, change: Callable[[Table], None], after: int
) -> tuple[int, bool]:
    """Change the states that name the user, so that undo neither stops nor brings them back.

    A large table takes several calls. Each starts past the revision `after`, and returns the last
    that it has done, and whether that was the last of all.
    """
    digits, done = str(user).encode(), 0
    sql = f"SELECT revision, length(state) FROM snapshots WHERE {_HERE} AND revision > ? ORDER BY 1"
    sizes = await tx.all(sql, *place, after)
    last = after
    for revision, size in sizes:
        last, done = revision, done + size
        if done >= _SNAPSHOTS_AT_ONCE:
            break

    these = f"{_HERE} AND revision > ? AND revision <= ?"
    sql = f"UPDATE snapshots SET replay = NULL WHERE {these} AND instr(replay, ?)"
    tx.later(sql, *place, after, last, digits)
    # The parts name nobody, so they are read only where they must be upgraded with the rest.
    sql = f"""SELECT revision, state, replay, format, iif(format = {FORMAT}, NULL, {BODIES})
        FROM snapshots AS p WHERE {these} AND instr(state, ?)"""
    for row in await tx.all(sql, *place, after, last, digits):
        with suppress(*UNDECODABLE):
            _rewrite(tx, place, Snapshot.read(*row), change)
    return last, not sizes or last == sizes[-1][0]


def _rewrite(tx: Transaction, place: Place, was: Snapshot, change: Callable[[Table], None]) -> None:
    if was.format != FORMAT:
        return
    outline = parts.outline(was.state)
    change(outline)
    state = msgspec.json.encode(outline)
    if was.filed:
        sql = f"UPDATE snapshots SET state = ? WHERE {_HERE} AND revision = ?"
        tx.later(sql, state, *place, was.revision)
    else:
        snapshots.update(tx, place, replace(was, state=state), was)


async def rewrite_log(
    tx: Transaction,
    user: int,
    place: Place,
    name: str,
    change: Callable[[str, str | None], str],
    after: int,
) -> int | None:
    """Give the user's entries this name, and change the text of each that may name them.

    `change` is given a text and, if the entry is theirs, the name that they then had. A long log
    takes several calls, as a large table does.
    """
    rows = await tx.all(
        "SELECT id, user, name, public, full FROM log "
        f"WHERE {_HERE} AND id > ? AND (user = ? OR instr(public, ?) OR instr(full, ?)) "
        "ORDER BY id LIMIT ?",
        *(*place, after, user, str(user), str(user), _ENTRIES_AT_ONCE),
    )
    for id, author, called, public, full in rows:
        own = called if author == user else None
        tx.later(
            "UPDATE log SET user = ?, name = ?, public = ?, full = ? WHERE id = ?",
            *((author, called) if own is None else (NOBODY, name)),
            *(change(public, own), full and change(full, own), id),
        )
    return int(rows[-1][0]) if len(rows) == _ENTRIES_AT_ONCE else None


def leave(tx: Transaction, user: int, place: Place) -> None:
    """Delete the user's buttons at a place, or its waiting restore, and strike it off."""
    server, channel = place
    if channel == restores.PLACE:
        restores.drop(tx, server)
    # Buttons that their commands made for the whole table, such as End turn, go on working.
    sql = "DELETE FROM offers WHERE channel = ? AND (instr(body, ?) OR (user = ? AND life = ?))"
    tx.later(sql, channel, str(user), user, "once")
    tx.later("UPDATE offers SET user = ? WHERE channel = ? AND user = ?", NOBODY, channel, user)
    # A message's text may name them in any way, so none is kept.
    tx.later(f"DELETE FROM posts WHERE {_HERE}", *place)
    tx.later(f"UPDATE history SET user = ? WHERE {_HERE} AND user = ?", NOBODY, *place, user)
    tx.later(f"DELETE FROM whereabouts WHERE user = ? AND {_HERE}", user, *place)


async def next_kept(tx: Transaction, user: int) -> Place | None:
    """Return a table that still counts toward the user's share of its server."""
    row = await tx.one("SELECT server, channel FROM tables WHERE keeper = ? LIMIT 1", user)
    return (row[0], row[1]) if row else None


async def heir(tx: Transaction, user: int, place: Place) -> int | None:
    """Return the last other user who made a step at a table."""
    sql = f"""SELECT user FROM log WHERE {_HERE} AND revision IS NOT NULL AND user NOT IN (?, ?)
        ORDER BY id DESC LIMIT 1"""
    row = await tx.one(sql, *place, user, NOBODY)
    return row[0] if row else None


def delete(tx: Transaction, user: int) -> None:
    """Delete all that the user owns, which is at no one table."""
    owned = {
        "macros": "user",
        "luck": "user",
        "sheets": "owner",
        "encounters": "owner",
        "pictures": "owner",
    }
    for table, column in owned.items():
        tx.later(f"DELETE FROM {table} WHERE {column} = ?", user)
    tx.later("DELETE FROM offers WHERE user = ? AND server IS NULL", user)
    tx.later("UPDATE tables SET gm = NULL WHERE gm = ?", user)
