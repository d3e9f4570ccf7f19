"""Which table each character lives at, and mending a snapshot that has him somewhere else."""

from collections.abc import Collection

from bot.store.sqlite import Transaction
from bot.store.tables import Snapshot, TableRow


async def elsewhere(tx: Transaction, table_row: TableRow, sheet_ids: Collection[int]) -> set[int]:
    """Those of these characters whose home is another table."""
    marks = ", ".join("?" * len(sheet_ids))
    sql = f"SELECT id FROM sheets WHERE id IN ({marks}) AND channel != ?"
    return {row[0] for row in await tx.all(sql, *sheet_ids, table_row.channel)}


def amend(tx: Transaction, table_row: TableRow, revision: int, state: bytes) -> Snapshot:
    """Rewrite a snapshot without making a step. Its replay goes, since that rests on the past."""
    snapshot = Snapshot(revision, state)
    tx.later(
        "UPDATE snapshots SET state = ?, format = ?, replay = NULL "
        "WHERE server = ? AND channel = ? AND revision = ?",
        *(state, snapshot.format, *table_row.key, revision),
    )
    return snapshot
