"""One SQLite connection: opening it, migrating it, and running transactions on it."""

import asyncio
import errno
import json
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import aiosqlite

from bot.store import backup
from bot.store.user_ids import users_in_json, users_in_text

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).with_name("migrations")
LOCK_WAIT = 1.0
"""Seconds to wait for another program's write. Every table waits behind this one connection."""

Row = tuple[Any, ...]
_Statement = tuple[str, Sequence[object]]
_T = TypeVar("_T")

_FULL = "cannot be saved because the disk is full. The host must free some space."
_LOCKED = "is locked by another program. Try again, or close that program."
_DAMAGED = "is damaged, or is not a database. The host should restore a backup."
_UNWRITABLE = "cannot be written. Check that its folder exists and that both are writable."
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_PROTOCOL: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
    sqlite3.SQLITE_IOERR: "cannot be read or saved: the disk is full or failing.",
}


class StoreError(Exception):
    """The database cannot be used, for a reason that is the host's to fix and not a bug."""


class DiskFull(StoreError):
    """The disk takes no more writes, though it may still be read."""


@contextmanager
def explained(path: Path | None = None) -> Iterator[None]:
    """Turn the faults of the disk into a `StoreError`. Players' messages leave out the path."""
    subject = f"The database {path}" if path else "The database"
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code not in _CAUSES:
            raise
        fault = DiskFull if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR) else StoreError
        raise fault(f"{subject} {_CAUSES[code]}") from error
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise DiskFull(f"{subject} {_FULL}") from error
        raise StoreError(f"{error.strerror}: {error.filename or path}") from error


class Database:
    def __init__(self, worker: aiosqlite.Connection) -> None:
        self._worker = worker
        self._lock = asyncio.Lock()
        self._closed = False

    @classmethod
    async def open(cls, path: Path | str | None, migrations: Path = MIGRATIONS) -> Self:
        """Open the file, or a database in memory, and bring it up to this release's format."""
        file = None if path is None else Path(path)
        # Connected here: when its own connector fails, aiosqlite does not wait for its thread.
        with explained(file):
            connection = _connect(file)
        database = cls(await aiosqlite.Connection(lambda: connection, iter_chunk_size=64))
        try:
            with explained(file):
                await database._on_worker(lambda sqlite: _prepare(sqlite, file, migrations))
        except BaseException:
            await database.close()
            raise
        return database

    async def close(self) -> None:
        async with self._lock:
            self._closed = True
            await self._worker.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator["Transaction"]:
        """Run a block as one transaction: all its writes reach the disk, or none if it raises."""
        async with self._lock:
            if self._closed:
                raise StoreError("The database is closed because the bot is stopping.")
            transaction = Transaction(self)
            try:
                yield transaction
                await transaction._commit()
            except BaseException:
                await transaction._roll_back()
                raise
            if transaction._scrubs:
                await self._on_worker(_empty_log)

    async def _on_worker(self, job: Callable[[sqlite3.Connection], _T]) -> _T:
        # aiosqlite's public calls each cost a trip to its thread; this runs several in one.
        worker: Any = self._worker
        return cast(_T, await worker._execute(job, worker._conn))


class Transaction:
    """The reads and writes of one transaction.

    Each awaited call is one trip to the database's thread. BEGIN rides with the first.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._queued: list[_Statement] = []
        self._begun = False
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

    async def _commit(self) -> None:
        if self.guard and (self.enlarged or self.regained):
            await self.guard(self)
        droppable = not self._vital and self._failure is None
        self._vital = True
        try:
            if self._begun or self._queued:
                await self._send(self._finish)
        except DiskFull as error:
            if not droppable:
                raise
            log.error("%s A command that changes nothing was answered without a record.", error)
            await self._roll_back()
        self._over = True

    def _finish(self, sqlite: sqlite3.Connection) -> None:
        for job in self.last_jobs.values():
            job(sqlite)
        sqlite.commit()

    async def _roll_back(self) -> None:
        self._over = True
        # The worker keeps order, so this follows any cancelled call, even if cancelled itself.
        if self._begun:
            with explained():
                await self._database._on_worker(sqlite3.Connection.rollback)

    async def _send(self, job: Callable[[sqlite3.Connection], _T]) -> _T:
        self._require_open()
        first: list[_Statement] = [] if self._begun else [("BEGIN IMMEDIATE", ())]
        self._begun = True
        if self._vital:
            first += self._queued
            self._queued = []

        def batch(sqlite: sqlite3.Connection) -> _T:
            for sql, args in first:
                sqlite.execute(sql, args)
            return job(sqlite)

        try:
            with explained():
                return await self._database._on_worker(batch)
        except BaseException as error:
            # Some writes may be lost, so a caller that catches this must not commit the rest.
            self._failure = error
            raise

    def _require_open(self) -> None:
        if self._failure:
            raise self._failure
        if self._over:
            raise RuntimeError("This transaction has ended.")


def _first(cursor: sqlite3.Cursor) -> Row | None:
    row: Row | None = cursor.fetchone()
    cursor.close()
    return row


def _empty_log(sqlite: sqlite3.Connection) -> None:
    # The transaction stands whatever happens here, so a failure is the host's news alone.
    try:
        (busy, *_) = sqlite.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error:
        busy = True
    if busy:
        log.warning("The write-ahead log could not be emptied, and may still hold deleted data.")


def _connect(file: Path | None) -> sqlite3.Connection:
    if file:
        # SQLite gives its side files the same mode, and has better words for a failure here.
        with suppress(OSError):
            file.touch(mode=0o600, exist_ok=False)
    return sqlite3.connect(
        file.absolute() if file else ":memory:",
        timeout=LOCK_WAIT,
        isolation_level=None,
        check_same_thread=False,
    )


def _prepare(sqlite: sqlite3.Connection, file: Path | None, migrations: Path) -> None:
    scripts = {int(path.name[:3]): path for path in migrations.glob("[0-9][0-9][0-9]_*.sql")}
    (version,) = sqlite.execute("PRAGMA user_version").fetchone()
    if version > max(scripts, default=0):
        raise StoreError(
            f"The database {file} was saved by a newer Wild Die (format {version}; this one reads "
            f"up to {max(scripts, default=0)}). Upgrade Wild Die, or restore an older backup."
        )
    if version == 0 and sqlite.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise StoreError(f"The database {file} belongs to another program. Choose another file.")

    sqlite.execute("PRAGMA journal_mode = WAL").fetchall()
    sqlite.execute("PRAGMA synchronous = FULL")
    sqlite.execute("PRAGMA secure_delete = ON").fetchall()
    # SQLite opens a read-only file without complaint, and would fail at the first command.
    sqlite.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {version}; ROLLBACK;")

    for number in sorted(number for number in scripts if number > version):
        if file and version:
            backup.copy(file, backup.dated_name(file, f"before-{number:03}"))
        _migrate(sqlite, number, scripts[number])
    # Only now, or a migration that rebuilds a table would cascade into its children.
    sqlite.execute("PRAGMA foreign_keys = ON")


def _migrate(sqlite: sqlite3.Connection, number: int, script: Path) -> None:
    steps = script.read_text(encoding="utf-8")
    sqlite.create_function("users_named", 1, lambda held: json.dumps([*users_in_json(held)]))
    sqlite.create_function("users_mentioned", 1, lambda text: json.dumps([*users_in_text(text)]))
    try:
        sqlite.executescript(f"BEGIN IMMEDIATE;\n{steps}\n;PRAGMA user_version = {number};")
        if sqlite.execute("PRAGMA foreign_key_check").fetchall():
            raise sqlite3.IntegrityError(f"{script.name} leaves rows without their parents")
        sqlite.commit()
    finally:
        sqlite.rollback()
