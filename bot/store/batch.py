"""Transactions that arrive together, and share one COMMIT and so one wait for the disk."""

import asyncio
import sqlite3
import time
from collections.abc import Callable

from bot.store.connection import StoreError, explained

LONGEST = 0.05
"""Seconds after which a batch takes no more, so that its first answer is not kept waiting."""
LOST = "The database dropped what was being saved. Its disk may be full or failing."


class Batch:
    """One SQLite transaction, in which each member after the first has a savepoint."""

    def __init__(self) -> None:
        self.channels: set[int | None] = set()
        self.last_jobs: list[Callable[[sqlite3.Connection], None]] = []
        self.vital = False
        """Some member has written more than bookkeeping."""
        self._opened = time.monotonic()
        self._loop = asyncio.get_running_loop()
        self._over = asyncio.Event()
        self._failure: Exception | None = None

    def admits(self, channel: int | None) -> bool:
        repeat = channel is not None and channel in self.channels
        return not repeat and time.monotonic() - self._opened < LONGEST

    def commit(self, sqlite: sqlite3.Connection) -> None:
        """Commit it, on the database's thread, and wake its members in the order that they came.

        They are told from here, so it does not matter if whoever asked for this is cancelled.
        """
        try:
            with explained():
                try:
                    # Some faults make SQLite roll back by itself, and a COMMIT would then pass.
                    if not sqlite.in_transaction:
                        raise StoreError(LOST)
                    for job in self.last_jobs:
                        job(sqlite)
                    sqlite.commit()
                finally:
                    sqlite.rollback()
        except Exception as error:
            self._failure = error
        self._loop.call_soon_threadsafe(self._over.set)

    async def committed(self) -> None:
        """Wait until it is on the disk, or raise whatever has kept all of it from there."""
        await self._over.wait()
        if self._failure:
            raise self._failure


def take_back_member(sqlite: sqlite3.Connection) -> None:
    """Undo the latest member's writes. If that fails all are undone, which `commit` will find."""
    try:
        sqlite.execute("ROLLBACK TO member")
        sqlite.execute("RELEASE member")
    except sqlite3.Error:
        sqlite.rollback()
