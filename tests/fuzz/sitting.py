"""One trial of one file, at a table of its own. What is wrong is raised as an `AssertionError`."""

import logging
from contextlib import asynccontextmanager

from bot.rules.basics.chance import Fair, Loaded
from bot.service.data import export_file
from bot.service.service import Service
from bot.terminal.session import Terminal
from cogs import COGS
from tests.fuzz.typist import Typist
from tests.threads import Threads

LONGEST_MESSAGE = 2000
_BOOKKEEPING = ("interactions", "notes", "offers", "history")
_DESTRUCTIVE = ("forget", "gm forget", "gm restore", "gm forecast", "odds")


class _Faults(logging.Handler):
    """Keeps the exceptions behind "Something went wrong inside the bot"."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.raised = []

    def emit(self, record):
        self.raised.append(record.exc_info[1] if record.exc_info else OSError(record.getMessage()))


class Sitting:
    def __init__(self, terminal, random, folder, faults):
        self.terminal = terminal
        self.random = random
        self.typist = Typist(terminal, random)
        self.said = []
        self.samples = folder
        """Where the exports of servers are."""
        self._path = folder / "upload"
        self._faults = faults

    @classmethod
    @asynccontextmanager
    async def opened(cls, random, folder):
        chance, faults, log = Loaded(Fair(1)), _Faults(), logging.getLogger("bot")
        terminal = Terminal(await Service.open(None, chance, Threads()), chance, COGS)
        log.addHandler(faults)
        try:
            yield cls(terminal, random, folder, faults)
        finally:
            log.removeHandler(faults)
            await terminal.close()

    async def say(self, script):
        for line in script.splitlines():
            self.said.append(line)
            reply = self._sound(await self.typist.send(line))
        return reply

    async def use(self, control):
        said, act = self.typist.use(control)
        self.said.append(said)
        return self._sound(await act())

    async def upload(self, command, data):
        """Return the reply to a file, or None if it was refused and nothing was stored."""
        self._path.write_bytes(data)
        before = await self._stored()
        reply = await self.say(f'{command} file:"{self._path}"')
        if not reply.refused:
            return reply
        assert all(each.private and each.text for each in reply.messages), "An unclear refusal"
        assert await self._stored() == before, "A refused file changed what is stored"
        return None

    async def play(self, script, improvised=0):
        """Play some lines and then some random ones, with a few of the controls of each."""
        names = [name for name in self.terminal.commands if name not in _DESTRUCTIVE]
        for line in (*script.splitlines(), *[None] * improvised):
            reply = await self.say(line or await self.typist.line(self.random.choice(names)))
            for _ in range(2):
                if controls := self.typist.controls(reply):
                    reply = await self.use(controls[0])

    async def check_export(self):
        """Whatever was let in must come out again whole, in a file that can be restored."""
        (message,) = (await self.say("/gm export")).messages
        assert "(damaged)" not in message.text, "What was accepted cannot be exported"
        export_file.read(message.files[0].data)

    def _sound(self, reply):
        if self._faults.raised:
            raise self._faults.raised[0]
        for message in reply.messages:
            assert len(message.text) <= LONGEST_MESSAGE, "A message is too long for Discord"
            message.text.encode()
        return reply

    async def _stored(self):
        async with self.terminal.service._database.transaction() as tx:
            names = await tx.all("SELECT name FROM sqlite_schema WHERE type = 'table'")
            kept = [name for (name,) in names if name not in _BOOKKEEPING]
            return {name: await tx.all(f"SELECT * FROM {name}") for name in kept}
