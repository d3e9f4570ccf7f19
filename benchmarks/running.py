"""A real `wilddie run` against the loopback mock of Discord, measured as Linux reports it."""

import asyncio
import os
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks import played
from benchmarks.played import Command
from tests.loopback.mock import Exchange, MockDiscord
from tests.loopback.payloads import SERVER, id_of, server
from tests.loopback.process import BotProcess

HERE = Path(__file__).parents[1]
HEADING = "| What | Here | Against | Ratio | Load |\n|---|--:|--:|--:|--:|"


class Cost(NamedTuple):
    """In seconds."""

    cpu: float
    wait: float
    """From the interaction to the arrival of its reply."""


def report(what: str, ours: float, theirs: float, unit: str = "ms") -> None:
    cells = f"{ours:.2f} {unit} | {theirs:.2f} {unit} | {ours / theirs:.2f}×"
    print(f"| {what} | {cells} | {os.getloadavg()[0]:.1f} |", flush=True)


def report_medians(what: str, turns: Iterable[Sequence[float]]) -> None:
    report(what, *(statistics.median(times) * 1000 for times in zip(*turns, strict=True)))


@asynccontextmanager
async def running(
    checkout: Path = HERE, program: str = "bot/__main__.py", delay: float = 1.5
) -> AsyncIterator[BotProcess]:
    command = (sys.executable, checkout / program, "run")
    settings = {"PYTHONPATH": str(checkout), "WILDDIE_TRACKER_DELAY": str(delay)}
    with tempfile.TemporaryDirectory() as folder:
        async with (
            MockDiscord(remember=20_000) as discord,
            BotProcess(discord, folder, command, **settings) as bot,
        ):
            yield bot
            assert "Traceback" not in bot.log, bot.log[-2000:]


def cpu(bot: BotProcess) -> float:
    """Seconds that all its threads have run."""
    threads = Path(f"/proc/{bot.process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def resident(bot: BotProcess) -> float:
    """MiB."""
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


async def settled(bot: BotProcess, quiet: float = 1.6) -> None:
    """Wait until it makes no more requests, such as a first start's uploading of emoji."""
    seen = -1
    while seen != bot.discord.request_count:
        seen = bot.discord.request_count
        await asyncio.sleep(quiet)


async def play(bot: BotProcess, *commands: Command) -> Exchange:
    """Give the GM's commands, and return the last one's answer."""
    for name, options in commands:
        exchange = await bot.discord.play(name, **options)
    return exchange


async def set_up(
    bot: BotProcess,
    cast: Sequence[Command] = played.FIGHT,
    copies: int = 0,
    full_lists: bool = True,
) -> None:
    """Give it a table with all its undo, log and buttons, and so many copies of that."""
    await play(bot, *cast, *played.ROUNDS)
    if full_lists:
        played.fill_lists(bot.database)
    await play(bot, played.DEAL)
    await settled(bot)
    if copies:
        await bot.stop()
        played.copy_table(bot.database, id_of("Ana"), copies)
        await bot.start()
        await bot.ready()
        for copy in range(1, copies + 1):
            await bot.discord.emit("GUILD_CREATE", {**server(), "id": str(SERVER + copy)})
        await settled(bot)


async def her_turn(bot: BotProcess) -> dict:
    """End turns until Ana's comes, and return the message that announces it."""
    while True:
        announcement = (await play(bot, played.NEXT)).public[-1]
        if "Up now: **Ana**" in announcement["content"]:
            return announcement


async def attack(bot: BotProcess, copy: int = 0) -> Exchange:
    """Have Ana's player attack, at the table or at a copy of it."""
    name, options = played.ATTACK
    place = {"server": SERVER + copy, "channel": id_of("table") + copy, "by": id_of("Ana") + copy}
    exchange = await bot.discord.play(name, **options, **place)
    assert exchange.public and "Fighting" in exchange.text, exchange.text
    return exchange


async def timed(bot: BotProcess, pause: float = 0.003, button_on: dict | None = None) -> Cost:
    """Attack, by the command or by a message's Again. The CPU time includes the pause after it."""
    await asyncio.sleep(pause)
    began = cpu(bot)
    if button_on:
        exchange = await (await bot.discord.click(button_on, "Again", by="Ana"))
        assert "Fighting" in exchange.text, exchange.text
    else:
        exchange = await attack(bot)
    wait = time.perf_counter() - exchange.sent_at
    await asyncio.sleep(pause)
    return Cost(cpu(bot) - began, wait)


async def flat_out(bot: BotProcess, copies: Iterable[int], at_once: int = 20) -> None:
    """Attack at each table in turn, as fast as the bot answers."""
    waiting = iter(copies)

    async def attack_each() -> None:
        for copy in waiting:
            await attack(bot, copy)

    await asyncio.gather(*(attack_each() for _ in range(at_once)))
