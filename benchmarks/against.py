"""What an `/attack` costs in this checkout against another, such as the last release.

python -m benchmarks.against OTHER_CHECKOUT [service] [client] [throughput]

The two take turns, so that whatever else the machine does falls on both.
"""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks import played
from benchmarks.played import ATTACK, DEAL, DUEL, FIGHT, NEXT, ROUNDS, Command
from benchmarks.running import (
    HEADING,
    HERE,
    cpu,
    flat_out,
    her_turn,
    play,
    report,
    report_medians,
    running,
    set_up,
    settled,
    timed,
)
from tests.loopback.process import BotProcess

ATTACKS = 120
TABLES, SPELLS, SPELL = 100, 4, 1000
"""For throughput: so many tables take so many spells of so many attacks."""


class Played(NamedTuple):
    reply: float
    tracker: float
    """For drawing it afterwards. The first release drew it before the reply, and has none."""
    her_turn: float
    """1 if the answer says that Ana is up."""


Service = Callable[[Command], Played]


@contextmanager
def service_of(checkout: Path, cast: list[Command]) -> Iterator[Service]:
    """Start the checkout's service at a table with a full history."""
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

        def give(command: Command) -> Played:
            print(played.typed(command), file=process.stdin, flush=True)
            return Played(*map(float, process.stdout.readline().split()))

        for command in (*cast, *ROUNDS):
            give(command)
        played.fill_lists(Path(folder, "bot.db"))
        yield give


def _in_a_new_round(give: Service) -> Played:
    give(DEAL)
    return give(ATTACK)


def _in_her_turn(give: Service) -> Played:
    while not give(NEXT).her_turn:
        pass
    return give(ATTACK)


SCENES = {
    "2 figures, one attack a round": (DUEL, _in_a_new_round),
    "2 figures, attack after attack": (DUEL, lambda give: give(ATTACK)),
    "20 figures, one attack a round": (FIGHT, _in_a_new_round),
    "20 figures, in the attacker's turn": (FIGHT, _in_her_turn),
}


async def service(other: Path) -> None:
    """From the order to its reply, with the commit, and without any front end."""
    for title, (cast, attack) in SCENES.items():
        with service_of(HERE, cast) as ours, service_of(other, cast) as theirs:
            turns = [(attack(ours), attack(theirs)) for _ in range(ATTACKS)]
        report_medians(f"CPU, the service: {title}", [(a.reply, b.reply) for a, b in turns])
        report_medians(
            "The same, and drawing its tracker",
            [[each.reply + each.tracker for each in turn] for turn in turns],
        )


async def client(other: Path) -> None:
    """All that `wilddie run` does for an attack, and in the pause after it."""

    async def in_a_new_round(bot: BotProcess, pause: float) -> float:
        await play(bot, DEAL)
        return (await timed(bot, pause)).cpu

    async def in_her_turn(bot: BotProcess, pause: float) -> float:
        await her_turn(bot)
        await settled(bot, quiet=pause)
        return (await timed(bot, pause)).cpu

    # With the usual delay the edits that follow attacks are merged, so the median attack has none.
    for what, delay, pause, attacks in (
        ("the reply", 1.5, 0.003, ATTACKS),
        ("the reply and the edits after it", 0, 0.07, ATTACKS // 4),
    ):
        async with running(delay=delay) as ours, running(other, delay=delay) as theirs:
            await asyncio.gather(set_up(ours), set_up(theirs))
            for when, scene in (("once a round", in_a_new_round), ("in turn", in_her_turn)):
                turns = [
                    (await scene(ours, pause), await scene(theirs, pause)) for _ in range(attacks)
                ]
                report_medians(f"CPU, the whole bot: {what}, {when}", turns)


async def throughput(other: Path) -> None:
    """Commands a second, with twenty under way at all times, and their trackers' edits."""

    async def spell(bot: BotProcess) -> tuple[float, float]:
        # Each is frozen in the other's spells, so its backlog of edits falls in its own.
        bot.process.send_signal(signal.SIGCONT)
        began, used = time.perf_counter(), cpu(bot)
        await flat_out(bot, (number % TABLES for number in range(SPELL)))
        bot.process.send_signal(signal.SIGSTOP)
        return time.perf_counter() - began, cpu(bot) - used

    async with running() as ours, running(other) as theirs:
        await asyncio.gather(*(set_up(bot, copies=TABLES - 1) for bot in (ours, theirs)))
        # The first spell warms each up, and is not counted.
        _, *spells = [(await spell(ours), await spell(theirs)) for _ in range(1 + SPELLS)]
    each_bot = [list(map(sum, zip(*its, strict=True))) for its in zip(*spells, strict=True)]
    count = SPELLS * SPELL
    report(f"Commands at {TABLES} tables", *(count / taken for taken, _ in each_bot), "a second")
    report("CPU for each of those", *(used / count * 1000 for _, used in each_bot))


MEASURES = {each.__name__: each for each in (service, client, throughput)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1], "bot").is_dir() or {*sys.argv[2:]} - {*MEASURES}:
        sys.exit(__doc__)
    print(HEADING)
    for measure in sys.argv[2:] or MEASURES:
        asyncio.run(MEASURES[measure](Path(sys.argv[1]).resolve()))
