"""How many bytes of undo, logs and buttons a channel and a server may keep.

Nothing is refused here: past a cap, old history goes. Each channel has an account. A command adds
what it wrote to that, and now and then the channel is measured and the server's accounts are added
up. It all runs on the database's thread, in the same trip as the commit.
"""

from collections import Counter
from dataclasses import dataclass
from random import random
from sqlite3 import Connection

from bot.store import idle
from bot.store.room import MIB
from bot.store.snapshots import CURRENT, HERE, SIZE, Place
from bot.store.sqlite import Transaction

SERVER_BYTES = 256 * MIB
MOST_ENTRIES = 5000
MOST_BUTTONS = 2000
LIST_BYTES = 8 * MIB
"""Of one channel's log, and of its buttons."""
FRESH_SECONDS = 600
"""A button that is shown again so soon is not written again, so its time may be this far behind."""
LEAST_BYTES = 64 * 1024
"""What any channel counts for on top of its rows, since it may write so much unmeasured."""
ROW_BYTES = 100
"""What a row takes beside its text."""
_LONGEST_STRIDE = MIB
_ROWS_BETWEEN_COUNTS = 300
"""Counting reads a channel's whole log, so it is done once in about so many new rows."""

_ENTRY = f"{ROW_BYTES} + length(CAST(public AS BLOB)) + coalesce(length(CAST(full AS BLOB)), 0)"
_BUTTON = f"{ROW_BYTES} + length(CAST(body AS BLOB))"
_STEP = f"{ROW_BYTES} + length(state) + coalesce(length(replay), 0) + coalesce(length(parts), 0)"


@dataclass(frozen=True)
class _List:
    """One kind of a channel's history."""

    table: str
    key: str
    size: str
    first_to_go: str
    rows: str = HERE

    def measure(self, sqlite: Connection, place: Place) -> int:
        sql = f"SELECT total({self.size}) FROM {self.table} WHERE {self.rows}"
        return int(sqlite.execute(sql, place).fetchall()[0][0])

    def keep(self, sqlite: Connection, place: Place, count: int, grace: int = 0) -> None:
        """Delete the rows that are older, by more than the grace, than the newest so many."""
        age, rows = self.first_to_go, f"{self.table} WHERE {self.rows}"
        oldest = f"SELECT {age} FROM {rows} ORDER BY 1 DESC LIMIT 1 OFFSET ?3"
        sqlite.execute(
            f"DELETE FROM {rows} AND {age} < ({oldest}) - ?4", (*place, count - 1, grace)
        )

    def shorten(self, sqlite: Connection, place: Place, by: int) -> None:
        """Delete the oldest rows that come to so many bytes."""
        sqlite.execute(
            f"""DELETE FROM {self.table} WHERE {self.rows} AND {self.key} IN (
                SELECT key FROM (
                    SELECT key, sum(size) OVER (ORDER BY age, key) - size AS gone FROM (
                        SELECT {self.key} AS key, {self.first_to_go} AS age, {self.size} AS size
                        FROM {self.table} WHERE {self.rows}
                    )
                ) WHERE gone < ?3
            )""",
            (*place, by),
        )


_LOG = _List("log", "id", _ENTRY, "id")
# The plus keeps SQLite from reading all the server's buttons to find one channel's.
_BUTTONS = _List("offers", "id", _BUTTON, "at", "channel = ?2 AND +server = ?1")
_POSTS = _List("posts", "message", _BUTTON, "message", _BUTTONS.rows)
_UNDO = _List(
    *("snapshots", "revision", _STEP, f"-abs(revision - {CURRENT})"),
    rows=f"{HERE} AND revision != {CURRENT}",
)
_OLD_PARTS = f"""SELECT max(0, (SELECT total(length(body)) FROM parts WHERE {HERE}) - total(
    {SIZE} - length(state)
)) FROM snapshots AS p WHERE {HERE} AND revision = {CURRENT}"""
_PACKED = f"SELECT total(size) FROM packed WHERE {HERE}"
_CHIEF_WRITER = f"""SELECT user FROM log WHERE {HERE}
    GROUP BY user ORDER BY sum({_ENTRY}) DESC LIMIT 1"""


@dataclass
class _Growth:
    """What one transaction has added to one channel's history."""

    place: Place
    rows: int = 0
    size: int = 0

    def __call__(self, sqlite: Connection) -> None:
        if random() * _ROWS_BETWEEN_COUNTS < self.rows:
            _LOG.keep(sqlite, self.place, MOST_ENTRIES)
            _BUTTONS.keep(sqlite, self.place, MOST_BUTTONS, FRESH_SECONDS)
        added = sqlite.execute(
            "UPDATE history SET unmeasured = unmeasured + ?3, at = julianday() "
            f"WHERE {HERE} AND unmeasured + ?3 < min(?4 + measured / 4, ?5)",
            (*self.place, self.size, LEAST_BYTES, _LONGEST_STRIDE),
        )
        if not added.rowcount:
            self._reckon(sqlite)

    def _reckon(self, sqlite: Connection) -> None:
        # Twice what can have been added goes at most, so that no command waits long for this.
        most = 2 * (self.size + _LONGEST_STRIDE)
        sqlite.execute(
            "INSERT INTO history SELECT id, ?2, 0, 0, 0, julianday() FROM servers WHERE id = ?1 "
            "ON CONFLICT DO UPDATE SET at = excluded.at",
            self.place,
        )
        for each in (_LOG, _BUTTONS):
            if (excess := each.measure(sqlite, self.place) - LIST_BYTES) > 0:
                each.shorten(sqlite, self.place, min(excess, most))
        _measure(sqlite, self.place)
        _make_room(sqlite, self.place[0], most)


def grow(tx: Transaction, place: Place, size: int) -> None:
    """Count a new row of about this many bytes toward its channel's history."""
    if place[0] is not None:
        growth = tx.last_jobs.get(place)
        if not isinstance(growth, _Growth):
            growth = tx.last_jobs[place] = _Growth(place)
        growth.rows += 1
        growth.size += ROW_BYTES + size


def _measure(sqlite: Connection, place: Place) -> int:
    size = sum(each.measure(sqlite, place) for each in (_LOG, _BUTTONS, _POSTS, _UNDO))
    size += sum(int(sqlite.execute(sql, place).fetchall()[0][0]) for sql in (_OLD_PARTS, _PACKED))
    sqlite.execute(
        f"UPDATE history SET measured = ?3, unmeasured = 0, "
        f"user = coalesce(({_CHIEF_WRITER}), user) WHERE {HERE}",
        (*place, size),
    )
    return size


def _make_room(sqlite: Connection, server: int | None, most: int) -> None:
    """Free up to `most` bytes of a server that is past its cap.

    They come from whoever has the most, in the channels that have been quiet longest, so a member
    who floods the server loses their own history and not that of others.
    """
    accounts = sqlite.execute(
        "SELECT channel, user, ? + measured + unmeasured FROM history WHERE server = ? ORDER BY at",
        (LEAST_BYTES, server),
    ).fetchall()
    shares = Counter[int]()
    for _, user, size in accounts:
        shares[user] += size
    wanted = min(shares.total() - SERVER_BYTES, most)
    heaviest = max(shares, key=shares.__getitem__, default=None)
    for channel, user, size in accounts:
        if wanted > 0 and user == heaviest:
            wanted -= size - _shorten(sqlite, (server, channel), wanted)


def _shorten(sqlite: Connection, place: Place, by: int) -> int:
    """Take so many bytes from a channel's history, its log last, and return what it counts for."""
    idle.unpack(sqlite, place)
    left = _measure(sqlite, place)
    aim = left - by
    for each in (_UNDO, _POSTS, _BUTTONS, _LOG):
        if left > aim:
            each.shorten(sqlite, place, left - aim)
            left = _measure(sqlite, place)
    if left:
        return LEAST_BYTES + left
    sqlite.execute(f"DELETE FROM history WHERE {HERE}", place)
    return 0
