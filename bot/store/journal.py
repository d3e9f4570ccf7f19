"""What is written down beside the state: each table's log, and each player's dice."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bot.dice.luck import Tally
from bot.rules.engine.tape import Throw
from bot.store import history
from bot.store.sqlite import Transaction
from bot.store.tables import TableRow, keep_server, note_users
from bot.store.user_ids import users_in_text

COUNTED_DICE = (4, 6, 8, 10, 12, 20)
LONGEST_ENTRY = 20_000


class Entry(NamedTuple):
    at: float
    user: int
    name: str
    public: str
    full: str
    revision: int | None = None
    news: str | None = None
    """The marks by which Catch up picks from its public lines."""


class Written(NamedTuple):
    """An entry as it is read back, with the text that was asked for."""

    id: int
    at: float
    name: str
    text: str
    undone: bool


def write(tx: Transaction, table_row: TableRow, entry: Entry) -> None:
    keep_server(tx, table_row)
    note_users(
        tx, table_row, {entry.user} | users_in_text(entry.public) | users_in_text(entry.full)
    )
    public = entry.public[:LONGEST_ENTRY]
    full = None if entry.full == entry.public else entry.full[:LONGEST_ENTRY]
    tx.aside(
        "INSERT INTO log (server, channel, revision, at, user, name, public, full, news) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(*table_row.key, entry.revision, entry.at, entry.user, entry.name),
        *(public, full, entry.news and entry.news[:LONGEST_ENTRY]),
    )
    history.grow(tx, table_row.key, len(public) + len(full or ""))


async def mark(
    tx: Transaction, table_row: TableRow, revision: int, *, undone: bool
) -> Entry | None:
    """Flag a step's entry as undone or as redone, and give it back."""
    row = await tx.one(
        "SELECT id, at, user, name, public, coalesce(full, public), revision FROM log "
        "WHERE server = ? AND channel = ? AND revision = ? ORDER BY id DESC LIMIT 1",
        *(*table_row.key, revision),
    )
    if row is None:
        return None
    tx.later("UPDATE log SET undone = ? WHERE id = ?", undone, row[0])
    return Entry(*row[1:])


async def beside(
    tx: Transaction, table_row: TableRow, id: int, most: int, *, later: bool, secrets: bool = True
) -> list[Written]:
    """The entries before an id or after it, the nearest first."""
    text = "coalesce(full, public)" if secrets else "public"
    nearest = "> ? ORDER BY id" if later else "< ? ORDER BY id DESC"
    rows = await tx.all(
        f"SELECT id, at, name, {text} AS text, undone FROM log "
        f"WHERE server = ? AND channel = ? AND text != '' AND id {nearest} LIMIT ?",
        *(*table_row.key, id, most),
    )
    return [Written(*row) for row in rows]


async def told_since(
    tx: Transaction, table_row: TableRow, user: int, revision: int, most: int
) -> list[tuple[str, str | None]]:
    """What the players were told since a user's last entry up to a step, with its `news`.

    The oldest is first. That entry is included, since the bot may have played further turns in it.
    Undone ones are not.
    """
    rows = await tx.all(
        "SELECT public, news, revision, user FROM log WHERE server = ? AND channel = ? "
        "AND public != '' AND NOT undone ORDER BY id DESC LIMIT ?",
        *(*table_row.key, most),
    )
    told, reached = [], False
    for text, news, step, author in rows:
        told.append((text, news))
        reached = reached or (step is not None and step <= revision)
        if reached and author == user:
            break
    return told[::-1]


async def latest(
    tx: Transaction, table_row: TableRow, characters: int, *, secrets: bool
) -> list[Written]:
    """As many of the newest entries as fit in so many characters, the oldest first."""
    text = "coalesce(full, public)" if secrets else "public"
    rows = await tx.all(
        f"""SELECT id, at, name, {text}, undone FROM log WHERE {text} != '' AND id IN (
            SELECT id FROM (
                SELECT id, sum(length({text})) OVER (ORDER BY id DESC) AS so_far
                FROM log WHERE server = ? AND channel = ?
            ) WHERE so_far <= ?
        ) ORDER BY id""",
        *(*table_row.key, characters),
    )
    return [Written(*row) for row in rows]


async def names(tx: Transaction, table_row: TableRow) -> dict[int, str]:
    """The latest name of each user who has done something at this table."""
    sql = "SELECT user, name, max(id) FROM log WHERE server = ? AND channel = ? GROUP BY user"
    return {user: name for user, name, _ in await tx.all(sql, *table_row.key)}


async def luck(tx: Transaction, table_row: TableRow, user: int, *, screened: bool) -> list[Tally]:
    rows = await tx.all(
        "SELECT sides, throws, total, tops, ones FROM luck "
        "WHERE server = ? AND user = ? AND screened = ? ORDER BY sides",
        *(table_row.server, user, screened),
    )
    return [Tally(*row) for row in rows]


def tally(tx: Transaction, table_row: TableRow, throws: Iterable[Throw]) -> None:
    faces: dict[tuple[int, int, bool], list[int]] = defaultdict(list)
    for player, sides, face, screened in throws:
        if player is not None and sides in COUNTED_DICE:
            faces[player, sides, screened].append(face)
    for (player, sides, screened), thrown in faces.items():
        keep_server(tx, table_row)
        tx.aside(
            "INSERT INTO luck VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
            "throws = throws + excluded.throws, total = total + excluded.total, "
            "tops = tops + excluded.tops, ones = ones + excluded.ones",
            *(table_row.server, player, sides),
            *(len(thrown), sum(thrown), thrown.count(sides), thrown.count(1), screened),
        )
