import json
import os

import pytest
from hypothesis import settings

from bot.terminal.screen import Screen
from bot.terminal.session import Terminal
from tests.discord_limits import reply_breaches
from tests.threads import Threads

# Many tests start the bot as a process. Without cached bytecode each would compile all of it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Game:
    """The whole bot behind a terminal: real cogs, service and database, with dice to fix."""

    def __init__(self, terminal, database):
        self.terminal = terminal
        self.database = database

    async def __call__(self, script):
        """Run lines of which none may be refused, and give back what the last one printed."""
        printed = ""
        for line in filter(None, map(str.strip, script.splitlines())):
            printed = await self.terminal.run_line(line)
            assert not printed.startswith("Refused"), f"{line}\n{printed}"
        return printed

    async def refused(self, line):
        """The private refusal of a line, which must have changed nothing."""
        before = await self.state()
        printed = await self.terminal.run_line(line)
        assert printed.startswith("Refused"), f"{line}\n{printed}"
        assert "went wrong inside" not in printed
        assert all(message.private for message in self.reply.messages)
        assert await self.state() == before
        return printed

    @property
    def reply(self):
        return self.terminal.last_reply

    async def state(self):
        return json.loads(await self.terminal.run_line(".state"))

    async def figure(self, name):
        return next(each for each in (await self.state())["figures"] if each["name"] == name)

    async def restart(self):
        await self.terminal.close()
        self.terminal = await Terminal.open(self.database, seed=2)


@pytest.fixture(autouse=True)
def workers_on_threads(monkeypatch):
    """A service that is given no workers starts no processes."""
    monkeypatch.setattr("bot.service.service.Processes", Threads)


@pytest.fixture(autouse=True)
def replies_fit_discord(monkeypatch):
    """Whatever a test has the terminal show must also be something that Discord would take."""
    show = Screen.show

    def checked(screen, reply, *rest):
        assert not (found := reply_breaches(reply)), found
        return show(screen, reply, *rest)

    monkeypatch.setattr(Screen, "show", checked)


@pytest.fixture(autouse=True)
def short_forecasts(monkeypatch):
    """A forecast through the service plays only a few fights."""
    monkeypatch.setattr("bot.service.commands.forecasting.FIGHTS", 4)


@pytest.fixture(autouse=True)
def pictures(monkeypatch):
    """The emoji that a bot in this process uploads: none, since they take a second to draw."""
    monkeypatch.setattr("bot.client.bot.PICTURES", drawn := {})
    return drawn


@pytest.fixture
def unpainted(monkeypatch):
    """Leave maps' pictures empty, for long random play. Their alt text is still made."""
    monkeypatch.setattr("bot.render.battlemap.painting.picture", lambda board, stored: b"")


@pytest.fixture
async def game(request, tmp_path):
    database = tmp_path / "game.db" if "on_disk" in request.fixturenames else None
    game = Game(await Terminal.open(database, seed=1), database)
    yield game
    await game.terminal.close()


@pytest.fixture
def on_disk():
    """Ask for this beside `game` to have a database that outlasts a restart."""
