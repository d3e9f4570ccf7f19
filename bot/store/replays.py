"""The replays that a table's steps have left, for mending a roll."""

from contextlib import suppress

import msgspec

from bot.store.sqlite import Transaction
from bot.store.tables import TableRow
from bot.store.upgrade import Kind, upgrade


async def latest(tx: Transaction, table_row: TableRow) -> dict[int, bytes]:
    """Return the replay of the step in play and of those before it, by revision."""
    rows = await tx.all(
        "SELECT revision, replay, format FROM snapshots "
        "WHERE server = ? AND channel = ? AND revision <= ? AND replay IS NOT NULL",
        *(*table_row.key, table_row.now.revision),
    )
    replays = {}
    for revision, replay, form in rows:
        with suppress(msgspec.DecodeError):
            replays[revision] = upgrade(form, replay, Kind.REPLAY)
    return replays
