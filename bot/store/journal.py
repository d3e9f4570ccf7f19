"""What is written down beside the state: each table's log, and each player's dice."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bot.rules.play import Throw
from bot.store.database import Transaction
from bot.store.tables import Seat, keep_server

COUNTED_DICE = (4, 6, 8, 10, 12, 20)
LONGEST_ENTRY = 20_000


class Entry(NamedTuple):
    at: float
    user: int
    name: str
    public: str
    full: str
    revision: int | None = None


def write(tx: Transaction, seat: Seat, entry: Entry) -> None:
    keep_server(tx, seat)
    full = None if entry.full == entry.public else entry.full[:LONGEST_ENTRY]
    tx.later(
        "INSERT INTO log (server, channel, revision, at, user, name, public, full) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        *(*seat.key, entry.revision, entry.at, entry.user, entry.name),
        *(entry.public[:LONGEST_ENTRY], full),
    )


async def mark(tx: Transaction, seat: Seat, revision: int, *, undone: bool) -> Entry | None:
    """Flag a step's entry as undone or as redone, and give it back."""
    row = await tx.one(
        "SELECT id, at, user, name, public, coalesce(full, public), revision FROM log "
        "WHERE server = ? AND channel = ? AND revision = ? ORDER BY id DESC LIMIT 1",
        *(*seat.key, revision),
    )
    if row is None:
        return None
    tx.later("UPDATE log SET undone = ? WHERE id = ?", undone, row[0])
    return Entry(*row[1:])


def tally(tx: Transaction, seat: Seat, throws: Iterable[Throw]) -> None:
    faces: dict[tuple[int, int], list[int]] = defaultdict(list)
    for player, sides, face in throws:
        if player is not None and sides in COUNTED_DICE:
            faces[player, sides].append(face)
    for (player, sides), thrown in faces.items():
        keep_server(tx, seat)
        tx.later(
            "INSERT INTO luck VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
            "throws = throws + excluded.throws, total = total + excluded.total, "
            "tops = tops + excluded.tops, ones = ones + excluded.ones",
            *(seat.server, player, sides),
            *(len(thrown), sum(thrown), thrown.count(sides), thrown.count(1)),
        )
