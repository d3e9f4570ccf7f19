from dataclasses import replace

import pytest


class Store:
    """The database behind a game, and commands from any user, channel or server."""

    def __init__(self, game):
        self.game = game

    @property
    def database(self):
        return self.game.terminal.service._database

    async def sql(self, sql, *args):
        return await self.database._on_worker(lambda sqlite: sqlite.execute(sql, args).fetchall())

    async def dump(self):
        """Every row but the terminal's own notes, which hold its users' names."""
        rows = []
        for (table,) in await self.sql("SELECT name FROM sqlite_master WHERE type = 'table'"):
            rows += await self.sql(f"SELECT * FROM {table}") if table != "notes" else []
        return repr(rows)

    async def work(self, script):
        """Count the instructions that SQLite runs for a script."""
        steps = []
        on_worker = self.database._on_worker
        await on_worker(lambda sqlite: sqlite.set_progress_handler(lambda: steps.append(1), 1))
        await self.game(script)
        await on_worker(lambda sqlite: sqlite.set_progress_handler(None, 1))
        return len(steps)

    async def order(self, order, **caller):
        terminal = self.game.terminal
        return await terminal.service.handle(replace(terminal.caller, **caller), order)

    def later(self, seconds):
        now = self.game.terminal.service.clock()
        self.game.terminal.service.clock = lambda: now + seconds


@pytest.fixture
def store(game):
    return Store(game)
