"""One SQLite connection: opening it, migrating it, and naming its faults."""

import errno
import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bot.store import backup
from bot.store.user_ids import users_in_json, users_in_text

log = logging.getLogger(__name__)

LOCK_WAIT = 1.0
"""Seconds to wait for another program's write. Every table waits behind this one connection."""
_UNSPILLED_PAGES = 4000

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


@contextmanager
def patiently(sqlite: sqlite3.Connection) -> Iterator[None]:
    """Wait for other programs' locks. Otherwise a connection never does, so it stalls no loop."""
    sqlite.execute(f"PRAGMA busy_timeout = {LOCK_WAIT * 1000:.0f}").fetchall()
    try:
        yield
    finally:
        sqlite.execute("PRAGMA busy_timeout = 0").fetchall()


def empty_log(sqlite: sqlite3.Connection) -> None:
    # The transaction stands whatever happens here, so a failure is the host's news alone.
    try:
        with patiently(sqlite):
            (busy, *_) = sqlite.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error:
        busy = True
    if busy:
        log.warning("The write-ahead log could not be emptied, and may still hold deleted data.")


def connect(file: Path | None) -> sqlite3.Connection:
    if file:
        # SQLite gives its side files the same mode, and has better words for a failure here.
        with suppress(OSError):
            file.touch(mode=0o600, exist_ok=False)
    return sqlite3.connect(
        file.absolute() if file else ":memory:",
        timeout=0,
        isolation_level=None,
        check_same_thread=False,
    )


def prepare(sqlite: sqlite3.Connection, file: Path | None, migrations: Path) -> None:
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
    # Pages wait for the COMMIT, so that an idle table can be unpacked and read on a full disk.
    sqlite.execute(f"PRAGMA cache_spill = {_UNSPILLED_PAGES}")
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
