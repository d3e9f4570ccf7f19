"""The real `wilddie run` against the loopback mock of Discord, at tables of real size.

python -m benchmarks.hosting [MEASURE...]

With none named, all but `memory` are run, since that one takes several minutes.
"""

import asyncio
import itertools
import os
import statistics
import sys
import time

from benchmarks import played
from benchmarks.running import (
    HEADING,
    Cost,
    attack,
    cpu,
    flat_out,
    her_turn,
    play,
    report,
    report_medians,
    resident,
    running,
    set_up,
    settled,
    timed,
)
from tests.loopback.process import BotProcess
from tests.loopback.scenes import duel

ATTACKS = 200
STORED = 300
TABLES, EVERY, SECONDS = 1000, 5, 20


def report_costs(what: str, turns: list[tuple[Cost, Cost]]) -> None:
    report_medians(f"{what}: until the reply", [(a.wait, b.wait) for a, b in turns])
    report_medians("The same, in CPU time", [(a.cpu, b.cpu) for a, b in turns])


def report_alone(what: str, result: str, used: float) -> None:
    """Print a row that has no yardstick, with the CPU time of each of its commands."""
    cells = f"{result}; {used * 1000:.2f} ms of CPU each | | | {os.getloadavg()[0]:.1f}"
    print(f"| {what} | {cells} |", flush=True)


async def race(what: str, ours: BotProcess, yardstick: BotProcess) -> None:
    """The two take turns, so that whatever else the machine does falls on both."""

    async def in_a_new_round(bot: BotProcess) -> Cost:
        await play(bot, played.DEAL)
        return await timed(bot)

    turns = [(await in_a_new_round(ours), await in_a_new_round(yardstick)) for _ in range(ATTACKS)]
    report_costs(what, turns)


async def bare() -> None:
    async def in_her_turn(bot: BotProcess, pressed: bool) -> Cost:
        announcement = await her_turn(bot)
        return await timed(bot, button_on=announcement if pressed else None)

    async with running() as ours, running(program="benchmarks/bare.py") as empty:
        await set_up(ours)
        for what, pressed in (("A typed attack", False), ("A pressed attack", True)):
            turns = [
                (await in_her_turn(ours, pressed), await in_her_turn(empty, pressed))
                for _ in range(ATTACKS)
            ]
            report_costs(f"{what}, against an empty one", turns)


async def stored() -> None:
    async with running() as many, running() as few:
        await asyncio.gather(set_up(many, copies=STORED - 1), set_up(few, copies=1))
        size = many.database.stat().st_size / 2**20
        await race(f"{STORED} full tables stored ({size:.0f} MiB), against 2", many, few)


async def figures() -> None:
    _, goblins = next(each for each in played.FIGHT if each[1].get("name") == "Goblin")
    bands = [("fight add", {**goblins, "name": f"Orc {each}", "count": 20}) for each in "ABCDEFGHI"]
    async with running() as many, running() as few:
        await asyncio.gather(set_up(many, played.FIGHT + bands), set_up(few))
        assert [len(bot.saved.table().figures) for bot in (many, few)] == [200, 20]
        await race("200 figures, against 20", many, few)


async def crowd() -> None:
    async with running() as bot:
        await set_up(bot, copies=TABLES - 1, full_lists=False)

        async def wait_for(copy: int) -> float:
            exchange = await attack(bot, copy)
            return (time.perf_counter() - exchange.sent_at) * 1000

        start, used, attacks = time.perf_counter(), cpu(bot), []
        for number in range(TABLES * SECONDS // EVERY):
            await asyncio.sleep(start + number * EVERY / TABLES - time.perf_counter())
            attacks.append(asyncio.create_task(wait_for(number % TABLES)))
        times = await asyncio.gather(*attacks)
        report_alone(
            f"{TABLES:,} tables, each attacking every {EVERY} seconds",
            f"no errors in {len(times):,}; median {statistics.median(times):.1f} ms, 99th "
            f"percentile {statistics.quantiles(times, n=100)[98]:.1f} ms, {resident(bot):.0f} MiB",
            (cpu(bot) - used) / len(times),
        )
        start, used, copies = time.perf_counter(), cpu(bot), [*range(TABLES)] * 3
        await flat_out(bot, copies)
        rate = len(copies) / (time.perf_counter() - start)
        most = f"{rate:.0f} commands a second, or {rate * EVERY:,.0f} such tables"
        report_alone("The same, flat out", most, (cpu(bot) - used) / len(copies))


async def requests() -> None:
    """With no delay, and a pause after each command, no two tracker edits are merged."""
    turn = [
        played.ATTACK,
        played.NEXT,
        ("damage", {"target": "Golem", "amount": "200"}),
        ("roll", {"dice": "s8"}),
        ("gm set", {"who": "Golem", "shaken": False}),
        played.NEXT,
    ]
    async with running(delay=0) as bot:
        await bot.ready()
        await settled(bot)
        used = cpu(bot)
        await duel(bot.discord)
        for command in [*turn * 10, ("fight end", {})]:
            await play(bot, command)
            await asyncio.sleep(0.1)
        sent = sum(map(bot.discord.count, ("* /interactions/*", "* /webhooks/*", "* /channels/*")))
        commands = len(bot.discord.exchanges)
        each = f"{sent} for {commands} commands, or {sent / commands:.2f} each"
        report_alone("Requests to Discord", each, (cpu(bot) - used) / commands)


async def memory() -> None:
    """The old process and a new one then take turns, since the machine's own speed drifts."""

    async def each_of(bot: BotProcess, commands: int) -> float:
        used = cpu(bot)
        await flat_out(bot, itertools.islice(itertools.cycle(range(100)), commands))
        return (cpu(bot) - used) / commands

    async with running() as old, running() as new:
        await asyncio.gather(set_up(old, copies=99), set_up(new, copies=99))
        await each_of(old, 10_000)
        early = resident(old)
        await each_of(old, 90_000)
        report("Memory after 100,000 commands, against 10,000", resident(old), early, "MiB")
        turns = [(await each_of(old, 500), await each_of(new, 500)) for _ in range(10)]
        report_medians("CPU time for a command then, against a new process", turns)


USUAL = (bare, stored, figures, crowd, requests)
MEASURES = {each.__name__: each for each in (*USUAL, memory)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(MEASURES):
        sys.exit(f"There is no {unknown.pop()}. The measures are: {', '.join(MEASURES)}")
    print(HEADING)
    for measure in [MEASURES[name] for name in sys.argv[1:]] or USUAL:
        asyncio.run(measure())
