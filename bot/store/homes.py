"""Which table each character lives at."""

from collections.abc import Collection

from bot.store.sqlite import Transaction
from bot.store.tables import TableRow


async def elsewhere(tx: Transaction, table_row: TableRow, sheet_ids: Collection[int]) -> set[int]:
    """Those of these characters whose home is another table."""
    marks = ", ".join("?" * len(sheet_ids))
    sql = f"SELECT id FROM sheets WHERE id IN ({marks}) AND channel != ?"
    return {row[0] for row in await tx.all(sql, *sheet_ids, table_row.channel)}
