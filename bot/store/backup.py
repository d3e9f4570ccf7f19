"""Whole copies of the database, which are safe to take while the bot is running."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

_COMPANIONS = ("-wal", "-shm")


def dated_name(database: Path, reason: str = "backup") -> Path:
    """An unused name beside the database, such as `wilddie.backup-20260131-203000.db`."""
    stem = f"{database.stem}.{reason}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    name, tries = database.with_name(f"{stem}.db"), 1
    while name.exists():
        tries += 1
        name = database.with_name(f"{stem}-{tries}.db")
    return name


def copy(source: Path, target: Path) -> None:
    """Write a checked copy in one file. The target appears whole or not at all."""
    if not source.is_file():
        raise FileNotFoundError(errno.ENOENT, "There is no such file", str(source))
    if target.exists():
        raise FileExistsError(errno.EEXIST, "That file already exists", str(target))

    partial = target.with_name(target.name + ".partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(partial)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")
            _check(new)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def restore(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place, and return where the old database was moved."""
    incoming = dated_name(database, "restoring")
    copy(backup, incoming)
    try:
        aside = dated_name(database, "replaced") if database.exists() else None
        if aside:
            _require_unused(database)
            database.replace(aside)
        # A log left behind by a crash would be replayed over the restored file.
        for ending in _COMPANIONS:
            companion = Path(f"{database}{ending}")
            if companion.exists():
                companion.replace(f"{aside or dated_name(database, 'replaced')}{ending}")
        incoming.replace(database)
    finally:
        incoming.unlink(missing_ok=True)
    return aside


def copy_to_stream(database: Path, stream: BinaryIO) -> None:
    """Write a checked copy to a pipe. It is made on the database's disk, which may be encrypted."""
    with TemporaryDirectory(dir=database.parent) as folder:
        made = Path(folder, database.name)
        copy(database, made)
        with made.open("rb") as file:
            shutil.copyfileobj(file, stream)


def restore_from_stream(stream: BinaryIO, database: Path) -> Path | None:
    with TemporaryDirectory(dir=database.parent) as folder:
        received = Path(folder, database.name)
        with received.open("wb") as file:
            shutil.copyfileobj(stream, file)
        return restore(received, database)


def _check(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise OSError(errno.EIO, "The database fails its integrity check")
    if connection.execute("PRAGMA user_version").fetchone() == (0,):
        raise OSError(errno.EINVAL, "That is not a Wild Die database")


def _require_unused(database: Path) -> None:
    with closing(sqlite3.connect(database, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            # Any other failure means that it is damaged, which is the reason to restore it.
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                cause = "The database is in use: stop the bot first"
                raise OSError(errno.EBUSY, cause, os.fspath(database)) from error
