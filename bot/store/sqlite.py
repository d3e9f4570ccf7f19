"""The database, and the transactions that run on it one at a time."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import aiosqlite
import msgspec

from bot.store.batch import LOST, Batch, take_back_member
from bot.store.connection import DiskFull, connect, empty_log, patiently, prepare
from bot.store.connection import StoreError as StoreError
from bot.store.connection import explained as explained

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).with_name("migrations")
APART_WHEN_FULL = 60.0
"""Seconds after a write has met a full disk, in which no COMMIT is shared."""
_FEW_WRITES = 100
"""Up to so many queued writes are run on the loop's thread, which costs less than a trip."""

LISTED = "IN (SELECT value FROM json_each(?))"
"""Tests for one of several values, which are given as one argument by `listed`."""

Row = tuple[Any, ...]
_Statement = tuple[str, Sequence[object]]
_T = TypeVar("_T")


def listed(values: Iterable[int | str]) -> str:
    return msgspec.json.encode(list(values)).decode()


class Database:
    def __init__(self, sqlite: sqlite3.Connection, worker: aiosqlite.Connection) -> None:
        self._sqlite = sqlite
        self._worker = worker
        self._reader: Database | None = None
        self._lock = asyncio.Lock()
        self._waiting = 0
        self._batch: Batch | None = None
        self._committers: set[asyncio.Task[None]] = set()
        self._closed = False
        self._synced = True
        self._share_from = 0.0
        self._idle = True
        """The thread is known to have no job, not even one whose caller was cancelled."""

    @classmethod
    async def open(cls, path: Path | str | None, migrations: Path = MIGRATIONS) -> Self:
        """Open the file, or a database in memory, and bring it up to this release's format."""
        file = None if path is None else Path(path)

        def job(sqlite: sqlite3.Connection) -> None:
            with patiently(sqlite):
                prepare(sqlite, file, migrations)

        database = await cls._connected(file)
        try:
            with explained(file):
                await database._on_worker(job)
            if file:
                database._reader = await cls._connected(file)
        except BaseException:
            await database.close()
            raise
        return database

    @classmethod
    async def _connected(cls, file: Path | None) -> Self:
        # Connected here: when its own connector fails, aiosqlite does not wait for its thread.
        with explained(file):
            sqlite = connect(file)
        return cls(sqlite, await aiosqlite.Connection(lambda: sqlite, iter_chunk_size=64))

    async def close(self) -> None:
        if self._reader:
            await self._reader.close()
        async with self._lock:
            self._closed = True
            await self._commit_batch()
            await self._worker.close()

    @asynccontextmanager
    async def transaction(
        self, *, synced: bool = True, channel: int | None = None
    ) -> AsyncIterator["Transaction"]:
        """Run a block as one transaction: all its writes reach the disk, or none if it raises.

        If others are waiting it shares their COMMIT, and ends only after that. No two for the same
        `channel` share one, so each has ended before the next begins. Nor do any on a full disk,
        where one that only looks would fail with one that writes.

        One that is not `synced` need not wait for the disk. A power cut before the next that is
        may lose the whole of it.
        """
        self._waiting += 1
        try:
            await self._lock.acquire()
        finally:
            self._waiting -= 1
        try:
            if self._batch and not (self._batch_is_open() and self._batch.admits(channel)):
                await self._commit_batch()
            transaction = Transaction(self, "BEGIN IMMEDIATE", synced)
            try:
                yield transaction
                share = self._waiting > 0 and synced and time.monotonic() > self._share_from
                batch = await transaction._end(share=share)
            except BaseException:
                await transaction._roll_back()
                raise
            if batch:
                batch.channels.add(channel)
                droppable = not batch.vital
            if transaction._scrubs:
                await self._commit_batch()
                await self._on_worker(empty_log)
        finally:
            self._lock.release()
        if batch:
            with _unless_dropped(droppable), self._noting_a_full_disk():
                await batch.committed()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator["Transaction"]:
        """Run a block that only reads what has been committed, and waits for no writer.

        A database in memory has only one connection, so there it does wait.
        """
        reader = self._reader or self
        async with reader._lock:
            await reader._commit_batch()
            transaction = Transaction(reader, "BEGIN")
            try:
                yield transaction
            finally:
                await transaction._roll_back()

    def _batch_is_open(self) -> bool:
        """Say whether the batch is surely open: a member's failure may have rolled it back."""
        return self._idle and self._sqlite.in_transaction

    @contextmanager
    def _noting_a_full_disk(self) -> Iterator[None]:
        try:
            yield
        except DiskFull:
            self._share_from = time.monotonic() + APART_WHEN_FULL
            raise

    def _open_batch(self) -> Batch:
        """Start a batch, to be committed once those who are waiting now have had their turns."""

        async def commit_in_turn() -> None:
            async with self._lock:
                if self._batch is batch:
                    await self._commit_batch()

        batch = self._batch = Batch()
        committer = asyncio.create_task(commit_in_turn())
        self._committers.add(committer)
        committer.add_done_callback(self._committers.discard)
        return batch

    async def _commit_batch(self) -> None:
        if batch := self._batch:
            self._batch = None
            await self._on_worker(batch.commit)

    async def _on_worker(self, job: Callable[[sqlite3.Connection], _T]) -> _T:
        # aiosqlite's public calls each cost a trip to its thread; this runs several in one.
        worker: Any = self._worker
        self._idle = False
        done = await worker._execute(job, self._sqlite)
        self._idle = True
        return cast(_T, done)


class Transaction:
    """The reads and writes of one transaction.

    Each awaited call but `peek` is one trip to the database's thread. So a command that peeks and
    queues its writes makes one trip, for the COMMIT, and one that writes nothing makes none.
    """

    def __init__(self, database: Database, begin: str, synced: bool = True) -> None:
        if database._closed:
            raise StoreError("The database is closed because the bot is stopping.")
        self._database = database
        self._batch = database._batch
        self._beginning = begin
        self._synced = synced
        self._queued: list[_Statement] = []
        self._begun = False
        self._sent = False
        self._over = False
        self._failure: BaseException | None = None
        self._vital = False
        self._scrubs = False
        self.enlarged: set[int] = set()
        """The users whose data it has made larger."""
        self.regained: set[int] = set()
        """The users for whom it has brought back more than was there, as undo can."""
        self.last_jobs: dict[object, Callable[[sqlite3.Connection], None]] = {}
        """Bookkeeping that reads as well as writes. It is done in the COMMIT's own trip."""
        self.guard: Callable[[Transaction], Awaitable[None]] | None = None
        """Is awaited before the COMMIT if anyone's data has grown, and may raise to prevent it."""

    async def peek(self, sql: str, *args: object) -> list[Row]:
        """Read a few rows by their key, on this thread, since that costs less than a trip.

        It does take a trip if there has been one, if writes are queued, or to wait for a lock.
        """
        self._require_open()
        if self._database._idle and not (self._sent or (self._vital and self._queued)):
            sqlite = self._database._sqlite
            try:
                if not self._begun:
                    self._begin(sqlite)
                    self._begun = True
                return sqlite.execute(sql, args).fetchall()
            except sqlite3.Error:
                # The trip meets the fault again, and may wait it out. Nothing is written yet.
                self._begun = sqlite.in_transaction
        return await self.all(sql, *args)

    async def one(self, sql: str, *args: object) -> Row | None:
        return await self._send(lambda sqlite: _first(sqlite.execute(sql, args)))

    async def all(self, sql: str, *args: object) -> list[Row]:
        return await self._send(lambda sqlite: sqlite.execute(sql, args).fetchall())

    async def run(self, sql: str, *args: object) -> int:
        """Run a write now.

        Return the new row's id after an INSERT (0 if it was ignored), else how many rows changed.
        """
        self._vital = True
        inserts = sql.lstrip().upper().startswith(("INSERT", "REPLACE"))

        def job(sqlite: sqlite3.Connection) -> int:
            cursor = sqlite.execute(sql, args)
            cursor.fetchall()
            return (cursor.lastrowid or 0) if inserts and cursor.rowcount else cursor.rowcount

        return await self._send(job)

    async def many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._vital = True
        listed = list(rows)
        await self._send(lambda sqlite: sqlite.executemany(sql, listed).close())

    async def work(self, job: Callable[..., _T], *args: object) -> _T:
        """Give a job the connection, in one trip. What it writes is bookkeeping, as for `aside`."""
        return await self._send(lambda sqlite: job(sqlite, *args))

    def later(self, sql: str, *args: object) -> None:
        """Queue a write, to travel with the next awaited call or with the COMMIT."""
        self._vital = True
        self.aside(sql, *args)

    def aside(self, sql: str, *args: object) -> None:
        """Queue bookkeeping, which a full disk may drop if the transaction writes nothing else.

        Until something else is written, the transaction's own reads do not see it.
        """
        self._require_open()
        self._queued.append((sql, args))

    def insist(self) -> None:
        """Fail on a full disk even if only bookkeeping is written."""
        self._vital = True

    def scrub(self) -> None:
        """After the COMMIT, empty the write-ahead log, which would keep what was deleted."""
        self._scrubs = True

    async def _end(self, *, share: bool) -> Batch | None:
        """Commit, or else return the batch whose COMMIT is still to be waited for."""
        if self.guard and (self.enlarged or self.regained):
            await self.guard(self)
        vital, batch = self._vital or self._failure is not None, self._batch
        self._vital = True
        with _unless_dropped(not vital):
            if (self._sent or self._queued) and (batch or share):
                await self._write_out()
                batch = batch or self._database._open_batch()
                batch.last_jobs += self.last_jobs.values()
                batch.vital |= vital
                self._over = True
            elif self._sent or self._queued:
                await self._send(self._finish)
                self._over = True
        if not self._over:
            await self._roll_back()
        return batch

    async def _write_out(self) -> None:
        """Run what is queued, and leave it for a batch to commit."""
        self._require_open()
        sqlite = self._database._sqlite
        if not (self._begun and self._database._idle and len(self._queued) <= _FEW_WRITES):
            await self._send(lambda sqlite: None)
        with explained():
            for sql, args in self._queued:
                sqlite.execute(sql, args)
            if self._batch:
                sqlite.execute("RELEASE member")

    def _begin(self, sqlite: sqlite3.Connection) -> None:
        if self._batch:
            if not sqlite.in_transaction:
                raise StoreError(LOST)
            sqlite.execute("SAVEPOINT member")
            return
        if self._database._synced != self._synced:
            sqlite.execute(f"PRAGMA synchronous = {'FULL' if self._synced else 'NORMAL'}")
            self._database._synced = self._synced
        sqlite.execute(self._beginning)

    def _finish(self, sqlite: sqlite3.Connection) -> None:
        for job in self.last_jobs.values():
            job(sqlite)
        sqlite.commit()

    async def _roll_back(self) -> None:
        self._over = True
        take_back = take_back_member if self._batch else sqlite3.Connection.rollback
        with explained():
            if self._sent:
                # The worker keeps order, so this follows any cancelled call, even if cancelled too.
                await self._database._on_worker(take_back)
            elif self._begun:
                take_back(self._database._sqlite)

    async def _send(self, job: Callable[[sqlite3.Connection], _T]) -> _T:
        self._require_open()
        begun, self._begun, self._sent = self._begun, True, True
        first: list[_Statement] = []
        if self._vital:
            first, self._queued = self._queued, []

        def trip(sqlite: sqlite3.Connection) -> _T:
            if not begun:
                with patiently(sqlite):
                    self._begin(sqlite)
            for sql, args in first:
                sqlite.execute(sql, args)
            return job(sqlite)

        try:
            with self._database._noting_a_full_disk(), explained():
                return await self._database._on_worker(trip)
        except BaseException as error:
            # Some writes may be lost, so a caller that catches this must not commit the rest.
            self._failure = error
            raise

    def _require_open(self) -> None:
        if self._failure:
            raise self._failure
        if self._over:
            raise RuntimeError("This transaction has ended.")


@contextmanager
def _unless_dropped(droppable: bool) -> Iterator[None]:
    """Let a full disk drop what is only bookkeeping."""
    try:
        yield
    except DiskFull as error:
        if not droppable:
            raise
        log.error("%s A command that changes nothing was answered without a record.", error)


def _first(cursor: sqlite3.Cursor) -> Row | None:
    row: Row | None = cursor.fetchone()
    cursor.close()
    return row
