"""The real `wilddie run` as a child process, connected to the mock."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from bot.client.health import pulse_file
from tests.loopback.mock import PATIENCE
from tests.loopback.payloads import TOKEN
from tests.loopback.saved import Saved

LAUNCH = Path(__file__).with_name("launch.py")
FROM_CHECKOUT = (sys.executable, Path(__file__).parents[2] / "bot" / "__main__.py", "run")


class BotProcess:
    """Its database and log are in `folder`. It may be started again after it has ended."""

    def __init__(self, discord, folder, command=FROM_CHECKOUT, **settings):
        """`command` is a Python, a program and its arguments; `settings` are its environment."""
        self.discord = discord
        self.folder = Path(folder)
        self.database = self.folder / "wilddie.db"
        self.saved = Saved(self.database)
        self.process = None
        self._command = command
        self._settings = {
            "DISCORD_TOKEN": TOKEN,
            "WILDDIE_DB": str(self.database),
            "WILDDIE_TRACKER_DELAY": "0",
            **settings,
        }

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *raised):
        if self.process and self.process.returncode is None:
            await self.kill()

    @property
    def log(self):
        return (self.folder / "log.txt").read_text(encoding="utf-8")

    async def spawn(self):
        python, *program = self._command
        with (self.folder / "log.txt").open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(python, "-P", LAUNCH, str(self.discord.port), *program),
                cwd=self.folder,
                env=self._environment(),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self):
        """Return once it has logged in to the gateway, and can be sent commands."""
        before = len(self.discord.logins)
        await self.spawn()
        connected = asyncio.create_task(self.discord.until(lambda: self.discord.logins[before:]))
        ended = asyncio.create_task(self.process.wait())
        _, waiting = await asyncio.wait((connected, ended), return_when=asyncio.FIRST_COMPLETED)
        for task in waiting:
            task.cancel()
        assert self.discord.logins[before:], f"The bot did not connect:\n{self.log}"

    async def ready(self):
        """Return once it knows all of its servers, which is a little after it has logged in."""
        async with asyncio.timeout(PATIENCE):
            while not pulse_file(self.database).exists():
                await asyncio.sleep(0.02)

    async def tool(self, *arguments):
        """The exit status and output of another `wilddie` command with the same settings."""
        python, program, _ = self._command
        process = await asyncio.create_subprocess_exec(
            *(python, "-P", LAUNCH, str(self.discord.port), program, *arguments),
            cwd=self.folder,
            env=self._environment(),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        printed, _ = await process.communicate()
        return process.returncode, printed.decode().strip()

    async def ended(self):
        """Its exit status."""
        try:
            return await asyncio.wait_for(self.process.wait(), PATIENCE)
        except TimeoutError:
            await self.kill()
            raise

    async def stop(self):
        self.process.send_signal(signal.SIGTERM)
        return await self.ended()

    async def kill(self):
        self.process.kill()
        await self.process.wait()

    def _environment(self):
        inherited = {name: value for name, value in os.environ.items() if "WILDDIE_" not in name}
        return inherited | self._settings
