"""The CPU time of an `/attack` in this checkout against another, such as the last release.

python -m benchmarks.against OTHER_CHECKOUT [service | client]

The two take turns, so that whatever else the machine does falls on both.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.hosting import attack
from tests.loopback.mock import MockDiscord
from tests.loopback.process import BotProcess
from tests.loopback.scenes import duel

HERE = Path(__file__).parents[1]
ATTACKS = 150
TRAITS = "agility d8, smarts d6, spirit d6, strength d8, vigor d8, fighting d8, shooting d6"
STATS = f'traits:"{TRAITS}" weapon:"Sabre (Str+d6), Bow (12/24/48, 2d6)"'
DUEL = f"""/fight start
/fight add Ana wild:true player:Ana {STATS}
/fight add Golem parry:5 toughness:200"""
PARTY = f"""{DUEL}
/fight add Guard count:3 wild:true side:party {STATS} edges:"Block, Quick"
/fight add Orc count:15 {STATS} edges:Sweep"""
ATTACK = "/attack Golem who:Ana"
SCENES = {
    "2 figures, one attack a round": (DUEL, ["/fight deal"]),
    "2 figures, attack after attack": (DUEL, []),
    "20 figures, one attack a round": (PARTY, ["/fight deal"]),
}
"""The lines that set each table up, and those that come before each attack."""


class Times(NamedTuple):
    reply: float
    tracker: float
    """For drawing it afterwards. The first release drew it before the reply, and has none."""


def report(what: str, turns: list[tuple[float, ...]]) -> None:
    ours, theirs = (median(times) * 1000 for times in zip(*turns, strict=True))
    cells = f"{ours:.2f} ms | {theirs:.2f} ms | {ours / theirs:.2f}× | {os.getloadavg()[0]:.1f}"
    print(f"| {what} | {cells} |", flush=True)


@contextmanager
def service_of(checkout: Path) -> Iterator[Callable[[str], Times]]:
    """Start the checkout's service, and give a function that plays a line and returns its times."""
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            (sys.executable, "-P", Path(__file__).with_name("stopwatch.py"), f"{folder}/bot.db"),
            env=os.environ | {"PYTHONPATH": str(checkout)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process,
    ):

        def play(line: str) -> Times:
            print(line, file=process.stdin, flush=True)
            return Times(*map(float, process.stdout.readline().split()))

        yield play


def service(other: Path) -> None:
    """From the order to its reply, with the commit, and without any front end."""
    with service_of(HERE) as ours, service_of(other) as theirs:
        for number, (title, (setup, between)) in enumerate(SCENES.items()):
            for line in (f".in table{number}", *setup.splitlines(), "/fight deal"):
                ours(line), theirs(line)
            turns = [
                tuple([play(line) for line in (*between, ATTACK)][-1] for play in (ours, theirs))
                for _ in range(ATTACKS)
            ]
            report(f"The service: {title}", [(a.reply, b.reply) for a, b in turns])
            report("The same, and drawing its tracker", [(sum(a), sum(b)) for a, b in turns])


def cpu(bot: BotProcess) -> float:
    """Seconds that all its threads have run, as Linux gives them."""
    threads = Path(f"/proc/{bot.process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


async def settled(discord: MockDiscord) -> None:
    """Wait for the end of a first start's requests, such as the uploading of emoji."""
    seen = -1
    while seen != len(discord.requests):
        seen = len(discord.requests)
        await asyncio.sleep(2)


async def client(other: Path, title: str, delay: float, pause: float, attacks: int) -> None:
    """All that `wilddie run` does for an attack, and in the pause after it, against the mock.

    With a `delay`, the edits that follow the attacks are merged, so the median has none.
    """
    async with AsyncExitStack() as stack:
        bots = []
        for checkout in (HERE, other):
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            discord = await stack.enter_async_context(MockDiscord())
            command = (sys.executable, checkout / "bot" / "__main__.py", "run")
            settings = {"PYTHONPATH": str(checkout), "WILDDIE_TRACKER_DELAY": str(delay)}
            bots.append(
                await stack.enter_async_context(BotProcess(discord, folder, command, **settings))
            )
            await duel(discord)
            await settled(discord)

        async def timed(bot: BotProcess) -> float:
            await bot.discord.play("fight deal")
            await asyncio.sleep(pause)
            began = cpu(bot)
            await attack(bot)
            await asyncio.sleep(pause)
            return cpu(bot) - began

        turns = [(await timed(bots[0]), await timed(bots[1])) for _ in range(attacks)]
        report(f"The whole bot: {title}", turns)


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1], "bot").is_dir():
        sys.exit(__doc__)
    checkout, measures = Path(sys.argv[1]).resolve(), sys.argv[2:] or ("service", "client")
    print("| CPU time of | Here | There | Ratio | Load |\n|---|--:|--:|--:|--:|")
    if "service" in measures:
        service(checkout)
    if "client" in measures:
        asyncio.run(client(checkout, "the reply", 1.5, 0.005, ATTACKS))
        asyncio.run(client(checkout, "the reply and the edits after it", 0, 0.1, ATTACKS // 4))
