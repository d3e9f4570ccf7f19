"""The real `wilddie run` against the loopback mock of Discord. Memory is read as Linux gives it.

python -m benchmarks.hosting [MEASURE...]
"""

import asyncio
import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from tests.loopback.mock import MockDiscord
from tests.loopback.payloads import id_of
from tests.loopback.process import FROM_CHECKOUT, BotProcess
from tests.loopback.scenes import duel

BARE = (sys.executable, Path(__file__).with_name("bare.py"), "run")
ATTACKS = 1000
TABLES, EVERY, SECONDS = 1000, 5, 60


@asynccontextmanager
async def running(command: tuple = FROM_CHECKOUT, delay: str = "1.5") -> AsyncIterator[BotProcess]:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            MockDiscord(remember=20_000) as discord,
            BotProcess(discord, folder, command, WILDDIE_TRACKER_DELAY=delay) as bot,
        ):
            yield bot
            assert "Traceback" not in bot.log, bot.log[-2000:]


async def attack(bot: BotProcess, channel: str = "table") -> float:
    """Seconds from the interaction to its reply. Each of many tables has a player of its own."""
    by = "Ana" if channel == "table" else f"player at {channel}"
    exchange = await bot.discord.play("attack", who="Ana", target="Golem", channel=channel, by=by)
    assert exchange.public and "Fighting" in exchange.text, exchange.text
    return time.perf_counter() - exchange.sent_at


async def race(name: str, ours: BotProcess, yardstick: BotProcess) -> None:
    """The two take turns, so that whatever else the machine does falls on both."""
    turns = [(await attack(ours), await attack(yardstick)) for _ in range(ATTACKS)]
    first, second = (statistics.median(times) * 1000 for times in zip(*turns, strict=True))
    print(f"{name}: {first:.2f} ms against {second:.2f} ms, {first / second:.2f}×")


async def bare() -> None:
    async with running() as ours, running(BARE) as empty:
        await duel(ours.discord)
        await race("/attack against an empty command", ours, empty)


async def store_fights(bot: BotProcess, count: int) -> None:
    """Play one fight, and copy all its rows to further channels."""
    await duel(bot.discord)
    await attack(bot)
    await bot.stop()
    with bot.saved.connect() as sqlite:
        sqlite.execute("BEGIN")
        for table in ("tables", "snapshots", "parts", "log", "offers"):
            names = [row[1] for row in sqlite.execute(f"PRAGMA table_info({table})")]
            kept = ", ".join(n for n in names if n != "channel" and (table, n) != ("log", "id"))
            sqlite.execute(
                "WITH RECURSIVE copies (n) AS "
                "(SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ?) "
                f"INSERT INTO {table} (channel, {kept}) "
                f"SELECT n, {kept} FROM copies CROSS JOIN {table} WHERE channel = ?",
                (count, id_of("table")),
            )
        sqlite.execute("COMMIT")
    assert bot.saved.column("SELECT count(*) FROM tables") == [count]
    await bot.start()


async def stored() -> None:
    async with running() as many, running() as few:
        await store_fights(many, 100_000)
        await store_fights(few, 10)
        size = many.database.stat().st_size / 2**20
        await race(f"100,000 stored fights ({size:.0f} MiB) against 10", many, few)


async def figures() -> None:
    async with running() as many, running() as few:
        for bot, count in ((many, 200), (few, 20)):
            await duel(bot.discord)
            for band in "ABCDEFGHI":
                orcs = {"traits": "fighting d6, vigor d8", "weapon": "Axe (Str+d6)"}
                await bot.discord.play("fight add", name=f"Orc {band}", count=count // 9, **orcs)
            assert len(bot.saved.table().figures) == count
        await race("200 figures against 20", many, few)


async def flat_out(bot: BotProcess, channels: Iterable[str], at_once: int = 20) -> None:
    """Attack in each channel in turn, as fast as the bot answers."""
    waiting = iter(channels)

    async def attack_each() -> None:
        for channel in waiting:
            await attack(bot, channel)

    await asyncio.gather(*(attack_each() for _ in range(at_once)))


async def open_tables(bot: BotProcess, count: int) -> list[str]:
    channels = [f"table {number}" for number in range(count)]
    for channel in channels:
        await duel(bot.discord, channel, f"player at {channel}")
    return channels


def resident(bot: BotProcess) -> float:
    """MiB."""
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


async def crowd() -> None:
    async with running() as bot:
        channels, start = await open_tables(bot, TABLES), time.perf_counter()
        attacks = []
        for number in range(TABLES * SECONDS // EVERY):
            await asyncio.sleep(start + number * EVERY / TABLES - time.perf_counter())
            attacks.append(asyncio.create_task(attack(bot, channels[number % TABLES])))
        times = [seconds * 1000 for seconds in await asyncio.gather(*attacks)]
        print(
            f"{TABLES:,} tables: {len(times):,} commands and no errors; median "
            f"{statistics.median(times):.1f} ms, 99th percentile "
            f"{statistics.quantiles(times, n=100)[98]:.1f} ms, {resident(bot):.0f} MiB"
        )
        start = time.perf_counter()
        await flat_out(bot, channels * 10)
        rate = TABLES * 10 / (time.perf_counter() - start)
        print(f"Flat out: {rate:.0f} commands a second, or {rate * EVERY:,.0f} such tables")


async def requests() -> None:
    """With no delay, and a pause after each command, no two tracker edits are merged."""
    turn = [
        ("attack", {"who": "Ana", "target": "Golem"}),
        ("next", {}),
        ("damage", {"target": "Golem", "amount": "200"}),
        ("roll", {"dice": "s8"}),
        ("gm set", {"who": "Golem", "shaken": False}),
        ("next", {}),
    ]
    async with running(delay="0") as bot:
        await asyncio.sleep(1)
        before = bot.discord.request_count
        await duel(bot.discord)
        for name, options in [*turn * 10, ("fight end", {})]:
            await bot.discord.play(name, **options)
            await asyncio.sleep(0.1)
        sent, commands = bot.discord.request_count - before, len(bot.discord.exchanges)
        print(f"Requests: {sent} for {commands} commands, {sent / commands:.2f} each")


async def memory() -> None:
    async with running() as bot:
        channels = itertools.cycle(await open_tables(bot, 100))
        await flat_out(bot, itertools.islice(channels, 10_000))
        early = resident(bot)
        await flat_out(bot, itertools.islice(channels, 90_000))
        late = resident(bot)
        print(f"Memory: {late:.1f} MiB after 100,000 against {early:.1f}, {late / early:.2f}×")


MEASURES = {each.__name__: each for each in (bare, stored, figures, crowd, requests, memory)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(MEASURES):
        sys.exit(f"There is no {unknown.pop()}. The measures are: {', '.join(MEASURES)}")
    for measure in sys.argv[1:] or MEASURES:
        asyncio.run(MEASURES[measure]())
