"""Which table each character lives at, and mending a snapshot that has him somewhere else."""

from collections.abc import Collection

from bot.store.sqlite import Transaction
from bot.store.tables import Seat, Snapshot


async def elsewhere(tx: Transaction, seat: Seat, sheet_ids: Collection[int]) -> set[int]:
    """Those of these characters whose home is another table."""
    marks = ", ".join("?" * len(sheet_ids))
    sql = f"SELECT id FROM sheets WHERE id IN ({marks}) AND channel != ?"
    return {row[0] for row in await tx.all(sql, *sheet_ids, seat.channel)}


def amend(tx: Transaction, seat: Seat, revision: int, state: bytes) -> Snapshot:
    """Rewrite a snapshot without making a step. Its replay goes, since that rests on the past."""
    snapshot = Snapshot(revision, state)
    tx.later(
        "UPDATE snapshots SET state = ?, format = ?, replay = NULL "
        "WHERE server = ? AND channel = ? AND revision = ?",
        *(state, snapshot.format, *seat.key, revision),
    )
    return snapshot
