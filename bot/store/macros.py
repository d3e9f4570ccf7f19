"""Each user's saved rolls, which follow them to every server."""

from bot.store.sqlite import Transaction


async def of(tx: Transaction, user: int) -> dict[str, str]:
    rows = await tx.all("SELECT name, text FROM macros WHERE user = ? ORDER BY name", user)
    return {row[0]: row[1] for row in rows}


def save(tx: Transaction, user: int, name: str, text: str) -> None:
    tx.later("INSERT OR REPLACE INTO macros VALUES (?, ?, ?)", user, name, text)


def delete(tx: Transaction, user: int, name: str) -> None:
    tx.later("DELETE FROM macros WHERE user = ? AND name = ?", user, name)
