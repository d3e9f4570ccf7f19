"""Exports of servers in the middle of all kinds of play, as samples to be spoilt."""

import shutil
from pathlib import Path

from bot.rules.basics.chance import Fair, Loaded
from bot.service.data.exporting import Export
from bot.service.service import Service
from bot.terminal.session import Terminal
from cogs import COGS
from tests.threads import Threads

TESTS = Path(__file__).parents[1]
_EVERY = 9
"""Lines of a script between two exports."""


async def write_samples(folder, played=True):
    """Copy the stored exports of each format, and add some from the course of each transcript."""
    for stored in TESTS.glob("stored/[si]*[rd]-?.json"):
        shutil.copy(stored, folder)
    for script in sorted(TESTS.glob("transcripts/*.txt")) if played else ():
        chance = Loaded(Fair(1))
        terminal = Terminal(await Service.open(None, chance, Threads()), chance, COGS)
        terminal.folder, gm = script.parent, terminal.caller
        lines = script.read_text(encoding="utf-8").splitlines()
        for number, line in enumerate((each for each in lines if each[:1] in ("/", ".")), 1):
            await terminal.run_line(line)
            if number % _EVERY == 0 and (await terminal.service.table(gm))[0].figures:
                (message,) = (await terminal.service.handle(gm, Export())).messages
                (folder / f"{script.stem}-{number}.json").write_bytes(message.files[0].data)
        await terminal.close()
