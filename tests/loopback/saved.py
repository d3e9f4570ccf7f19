"""What a bot has saved, read from outside its process."""

import sqlite3
from contextlib import closing

from bot.store.snapshots import COLUMNS, Snapshot
from tests.loopback.payloads import id_of

_IN_PLAY = f"""
    SELECT {COLUMNS} FROM snapshots AS p JOIN tables USING (server, channel)
    WHERE channel = ? AND revision = current
"""


class Saved:
    def __init__(self, database):
        self._database = database

    def connect(self):
        return closing(sqlite3.connect(self._database, timeout=30, isolation_level=None))

    def column(self, sql, *args):
        with self.connect() as connection:
            return [row[0] for row in connection.execute(sql, args)]

    def snapshot(self, channel="table"):
        with self.connect() as connection:
            return Snapshot.read(*connection.execute(_IN_PLAY, (id_of(channel),)).fetchone())

    def table(self, channel="table"):
        return self.snapshot(channel).table()

    def log(self, channel="table"):
        """What the players were told, an entry for each command."""
        return self.column("SELECT public FROM log WHERE channel = ? ORDER BY id", id_of(channel))

    def applied(self):
        return set(self.column("SELECT id FROM interactions"))

    def faults(self):
        found = self.column("PRAGMA integrity_check") + self.column("PRAGMA foreign_key_check")
        return [fault for fault in found if fault != "ok"]
