"""Search every command, and the controls that it gives, for input that holds the loop too long.

python -m benchmarks.costly [--seed N] [--rounds N] [--each N] [--table NAME]... [--command NAME]...

Each command of the tree is typed with random options at some of the `crowded_tables`, just after a
restart. A seed, a table and a command decide a whole trial, so a row can be run again alone.
What chance seldom reaches has one of the `costly_scripts`, and a command that is still always
refused gets further seeds. The search fails if it never carries one out.
"""

import argparse
import asyncio
import os
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks import heavy_maps
from benchmarks.costly_scripts import SCRIPTS
from benchmarks.crowded_tables import SUITED, TABLES, write_files
from benchmarks.stalls import ATTACK, DUEL
from bot.client import tuning
from bot.rules.basics.chance import Fair, Loaded
from bot.service.data.exporting import Export
from bot.service.reply import Reply
from bot.service.service import Service
from bot.service.work.workers import Processes
from bot.terminal import options
from bot.terminal.session import Terminal
from cogs import COGS
from tests.fuzz.typist import Typist

BUDGET = 50
"""Ordinary attacks."""
TRIES, BOLD_TRIES = 10, 4
"""Lines that may be refused before a trial gives a command up, and those of them at its limits."""
CONTROLS = 4
"""How many are used after a command, each from the last reply that had any."""
FURTHER = 6
"""Further seeds for a command that has not been carried out."""
SHOWN = 12


class Step(NamedTuple):
    seconds: float
    said: str
    refused: bool


class Row(NamedTuple):
    ratio: float
    seconds: float
    load: float
    trial: tuple[int, str, str]
    said: str

    def __str__(self) -> str:
        seed, table, command = self.trial
        cost = f"{self.seconds * 1000:.0f} ms | {self.ratio:.0f}× | load {self.load:.1f}"
        return f"| {cost} | {seed}, {table}, {command} | {self.said} |"


class _Shared(Processes):
    """Workers that outlast each trial's service."""

    async def close(self) -> None:
        """Leave them running."""


class Search:
    def __init__(self, folder: Path, duel: Terminal) -> None:
        self.folder = folder
        self.files = write_files(folder)
        self.workers = _Shared()
        self.carried_out: Counter[str] = Counter()
        self.steps = 0
        self._duel = duel

    @asynccontextmanager
    async def opened(self, file: Path, seed: int):
        chance = Loaded(Fair(seed))
        terminal = Terminal(await Service.open(file, chance, self.workers), chance, COGS)
        try:
            yield terminal
        finally:
            await terminal.close()

    async def lay(self, table: str) -> None:
        if not (file := self.folder / f"{table}.db").exists():
            async with self.opened(file, 1) as terminal:
                for line in TABLES[table].replace("FOLDER", str(self.folder)).splitlines():
                    printed = await terminal.run_line(line)
                    assert not printed.startswith("Refused"), f"{table}: {line[:80]}\n{printed}"
        async with self.opened(file, 1) as terminal:
            (message,) = (await terminal.service.handle(terminal.caller, Export())).messages
            (self.folder / "export.json").write_bytes(message.files[0].data)

    async def ordinary(self, attacks: int) -> float:
        times = []
        for _ in range(attacks):
            began = time.process_time()
            await self._duel.run_line(ATTACK)
            times.append(time.process_time() - began)
        return median(times)

    async def trial(self, seed: int, table: str, command: str) -> list[Step]:
        file = shutil.copy(self.folder / f"{table}.db", self.folder / "trial.db")
        heavy_maps.forget_geometry()
        async with self.opened(file, seed) as terminal:
            trial = _Trial(Typist(terminal, Random(f"{seed} {table} {command}"), self.files))
            self.carried_out[command] += await trial.run(command, table)
        self.steps += len(trial.steps)
        return trial.steps

    async def worst(self, trial: tuple[int, str, str], usual: float) -> Row:
        """Return a trial's costliest step. A costly trial is run again, between attacks."""
        steps = await self.trial(*trial)
        if max(steps).seconds > usual * BUDGET * 0.8:
            usual = await self.ordinary(15)
            steps = await self.trial(*trial)
            usual = (usual + await self.ordinary(15)) / 2
        step = max(steps)
        typed = [each.said for each in steps[: steps.index(step)] if each.said[0] == "/"]
        said = f"{typed[-1][:110]} … " if typed and step.said[0] != "/" else ""
        said += step.said[:170].replace("\n", " ") + " (refused)" * step.refused
        row = Row(step.seconds / usual, step.seconds, os.getloadavg()[0], trial, said)
        if row.ratio > BUDGET:
            print(f"Past the budget: {row}", flush=True)
        return row


class _Trial:
    def __init__(self, typist: Typist) -> None:
        self.typist = typist
        self.steps: list[Step] = []

    async def run(self, command: str, table: str) -> bool:
        """Type a command until it is carried out, and use its controls. Say whether it was."""
        await self._complete(command)
        scripted, script = SCRIPTS.get(command, ("", ""))
        reply = await (self._follow(script) if table == scripted else self._improvise(command))
        controls = self.typist.controls(reply)
        for _ in range(CONTROLS):
            if controls:
                said, use = self.typist.use(controls.pop(0))
                controls = self.typist.controls(await self._timed(said, use)) or controls
        return not reply.refused

    async def _improvise(self, command: str) -> Reply:
        for tries in range(TRIES):
            line = await self.typist.line(command, modest=tries >= BOLD_TRIES)
            reply = await self._timed(line, partial(self.typist.send, line))
            if not reply.refused or self.typist.controls(reply):
                break
        return reply

    async def _follow(self, script: str) -> Reply:
        for line in script.splitlines():
            if line.startswith((".dice", ".cards")):
                await self.typist.terminal.run_line(line)
            else:
                reply = await self._timed(line, partial(self.typist.send, line))
        return reply

    async def _complete(self, name: str) -> None:
        terminal, pick = self.typist.terminal, self.typist.random.choice
        command = terminal.commands.get(name)
        if completed := command and [each for each in command.parameters if each.autocomplete]:
            option, typed = pick(completed), pick(("", "orx", "Orc 1-200, " * 9, "e" * 100))
            began = time.process_time()
            await options.offered(command, option, typed, terminal.interaction())
            said = f"Completing {option.display_name}:{typed}"
            self.steps.append(Step(time.process_time() - began, said, False))

    async def _timed(self, said: str, act: Callable[[], Awaitable[Reply]]) -> Reply:
        began = time.process_time()
        reply = await act()
        self.steps.append(Step(time.process_time() - began, said, reply.refused))
        if any("went wrong inside" in message.text for message in reply.messages):
            print(f"A fault: {said[:300]}", flush=True)
        return reply


def drawn(seed: int, command: str, tables: list[str], count: int) -> list[str]:
    """Choose a command's tables. Its script's is one, and up to half are suited to it."""
    shuffled = Random(f"{seed} {command}").sample(tables, len(tables))
    suited = [each for each in shuffled if each in SUITED.get(command.split()[0], ("busy",))]
    scripted = [SCRIPTS[command][0]] if command in SCRIPTS else []
    return scripted + list(dict.fromkeys(suited[: (count + 1) // 2] + shuffled))[:count]


async def search(
    folder: Path, seeds: range, tables: list[str], commands: list[str] | None, each: int
) -> tuple[list[Row], list[str]]:
    """Return the worst step of each trial, and the commands that were never carried out."""
    duel = await Terminal.open(folder / "duel.db", seed=1)
    search, rows = Search(folder, duel), []
    try:
        for line in DUEL.splitlines():
            await duel.run_line(line)
        tuning.settle()
        commands = commands or Typist(duel, Random()).names
        for table in tables:
            await search.lay(table)
            usual = await search.ordinary(45)
            for seed, command in product(seeds, commands):
                if table in drawn(seed, command, tables, each):
                    rows.append(await search.worst((seed, table, command), usual))
            print(f"{table}: an ordinary attack took {usual * 1000:.1f} ms", flush=True)
        for command in commands:
            further = range(seeds.stop, seeds.stop + FURTHER)
            for seed, table in ((s, t) for s in further for t in drawn(s, command, tables, 2)):
                if search.carried_out[command]:
                    break
                if table in tables:
                    rows.append(await search.worst((seed, table, command), usual))
    finally:
        await duel.close()
        await Processes.close(search.workers)
    never = [command for command in commands if not search.carried_out[command]]
    print(f"{len(rows):,} trials, {search.steps:,} steps, {time.process_time():.0f} s of CPU.")
    print(f"Never carried out: {', '.join(never) or 'none'}")
    return rows, never


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=1, help="each has the next seed")
    parser.add_argument("--each", type=int, default=4, help="tables for a command in a round")
    parser.add_argument("--table", action="append", choices=TABLES)
    parser.add_argument("--command", action="append", help="such as 'fight add'")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the tables for the next run")
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.rounds)
    with tempfile.TemporaryDirectory() as scratch:
        (folder := args.keep or Path(scratch)).mkdir(exist_ok=True)
        tables = args.table or list(TABLES)
        rows, never = asyncio.run(search(folder, seeds, tables, args.command, args.each))
    print(*sorted(rows, reverse=True)[:SHOWN], sep="\n")
    return max(rows).ratio > BUDGET or bool(never)


if __name__ == "__main__":
    sys.exit(main())
