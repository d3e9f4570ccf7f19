"""How time and memory grow at ten times the usual figures, pack entries, walls and history.

`python -m benchmarks.growth [WORDS]`, where the words choose a table by its title. A ratio past 10
is worse than linear. The two sizes take turns, each with a database of its own. Workers' jobs run
in this process, so they count. Memory is the peak of what Python allocates, and so leaves out that
of SQLite, Shapely and Pillow.
"""

import asyncio
import gc
import json
import math
import os
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.heavy_maps import forget_geometry
from benchmarks.large_server import COPIES
from benchmarks.stalls import ATTACK, DUEL, STATS
from bot.rules.content import ruleset
from bot.service.reply import Topic
from bot.store import idle, parts
from bot.terminal import options
from bot.terminal.session import Terminal
from tests.threads import Threads

TIMES, ROUNDS = 10, 3
PACK_AND_UNPACK, COMPLETE = "(pack and unpack)", "(complete)"
"""Two lines that are not the terminal's."""


class Growth(NamedTuple):
    usual: int
    setup: Callable[[int, Path], str]
    """Writes any files that it needs, and returns the lines that set the table."""
    rows: dict[str, str]
    """The lines to measure. `{half}` is half of the size."""
    logged: bool = False
    """The log is then filled to the size, with copies of its entries."""


def figures(count: int, folder: Path) -> str:
    return f"""/fight start edition:swade
/fight add Orc count:{count // 2} {STATS} toughness:6
/fight add Ally count:{count // 2} side:party {STATS} toughness:6
/fight deal"""


def cards(count: int, folder: Path) -> str:
    lords = [f"/fight add Lord{n}x wild:true {STATS} toughness:6" for n in range(count)]
    return "\n".join(["/fight start edition:swade", *lords, "/fight deal"])


def on_a_map(count: int, folder: Path) -> str:
    return f"{figures(count, folder)}\n/map new size:60x40 apart:4"


def entries(count: int, folder: Path) -> str:
    kinds = (
        '[[edge]]\nname = "Knack {}"\nbonus = [{{ on = "damage", amount = 1, when = "melee" }}]',
        '[[ability]]\nname = "Gift {}"\nbonus = [{{ on = "parry", amount = 1 }}]',
        '[[power]]\nname = "Flame {}"\nlike = "Blast"',
        '[[gear]]\ntext = "Knife {}x (Str+d4, AP 1)"',
        '[[creature]]\ntext = """\nWolf {}x\nAttributes: Strength d6, Vigor d8\n'
        'Skills: Fighting d6\nParry: 5; Toughness: 6\nEdges: Knack 0\n"""',
    )
    rows = [kinds[number % len(kinds)].format(number) for number in range(count)]
    for name in ("Frontier", "Sequel"):
        (folder / f"{name}.toml").write_text("\n".join([f'name = "{name}"', *rows]))
    return f"{DUEL}\n/pack import Frontier.toml"


def walls(count: int, folder: Path) -> str:
    """The map grows with its walls, so that they are as thick on the ground."""
    random, side = Random(1), math.isqrt(2 * count)

    def piece() -> list[dict[str, float]]:
        x, y = random.uniform(1, side - 1), random.uniform(1, side - 1)
        return [{"x": x, "y": y}, {"x": x + 0.2, "y": y + 0.2}]

    size = {"map_size": {"x": side, "y": side}}
    file = {"resolution": size, "line_of_sight": [piece() for _ in range(count)]}
    (folder / "walls.dd2vtt").write_text(json.dumps(file))
    return f"{figures(20, folder)}\n/map new file:walls.dd2vtt fog:true apart:4\n/fight deal"


def history(count: int, folder: Path) -> str:
    return DUEL + f"\n{ATTACK}\n/fight deal" * (count // 200)


SHOT = '/attack "Ally 1" who:"Orc 1" weapon:Gun'
GROWTHS = {
    "Figures": Growth(
        20,
        figures,
        {
            "Adding as many": f"/fight add Rat count:{{half}} {STATS}",
            "An attack": SHOT,
            "A deal": "/fight deal",
            "Damage to a side": '/damage "Orc 1-{half}" 2d6',
            "A trait roll for all": '/trait vigor who:"Orc 1-{half}, Ally 1-{half}"',
            "`/gm set` on all": '/gm set "Orc 1-{half}, Ally 1-{half}" wounds:0 shaken:true',
            "`/gm screen`": "/gm screen",
            "Completing a name": f"{COMPLETE} FIGURES Orc",
            "Ending the fight": "/fight end",
            "`/gm export`": "/gm export",
        },
    ),
    "Figures with a card each": Growth(
        3,
        cards,
        {"A deal": "/fight deal", "The next turn": "/next", "`/fight show`": "/fight show"},
    ),
    "Figures on a map": Growth(
        20,
        on_a_map,
        {
            "Laying them out": "/map new size:61x40",
            "An attack": SHOT,
            "A walk": '/go "Ally 1" who:"Orc 1"',
            "A deal": "/fight deal",
            "Damage to a side": '/damage "Orc 1-{half}" 2d6',
            "A trait roll for all": '/trait spirit who:"Orc, Ally"',
            "Drawing the map": "/map show\n.save",
        },
    ),
    "Pack entries": Growth(
        30,
        entries,
        {
            "Importing": "/pack import Sequel.toml",
            "An attack": ATTACK,
            "Adding a creature": '/fight add "Wolf 4x"',
            "`/rule`": "/rule Knack 0",
            "Completing a rule": f"{COMPLETE} RULE kna",
            "Exporting": "/pack export Frontier",
        },
    ),
    "Walls": Growth(
        400,
        walls,
        {
            "Importing": "/map new file:walls.dd2vtt fog:true",
            "An attack": SHOT,
            "Where a figure can go": ".press Move",
            "Drawing the map": "/map show\n.save",
            "`/gm export`": "/gm export",
        },
    ),
    "History: entries of log, and a hundredth as many steps of undo": Growth(
        500,
        history,
        {
            "An attack": ATTACK,
            "An attack and a Benny": f".dice 2 1\n{ATTACK}\n.press Benny",
            "Undo and redo": "/gm undo\n/gm redo",
            "`/gm log`": "/gm log",
            "The log as a file": "/gm log file:true",
            "`/gm export`": "/gm export",
            "Packing and unpacking": PACK_AND_UNPACK,
        },
        logged=True,
    ),
}


class Bench:
    """A table of one size."""

    def __init__(self, terminal: Terminal, size: int, folder: Path) -> None:
        self.terminal, self.size, terminal.folder = terminal, size, folder
        self.service = terminal.service

    async def set(self, growth: Growth) -> None:
        await self.play(growth.setup(self.size, self.terminal.folder))
        if growth.logged:
            async with self.service._database.transaction() as tx:
                columns = "server, channel, at, user, name, public"
                sql = f"{COPIES} INSERT INTO log ({columns}) SELECT {columns} FROM copies, log"
                await tx.run(f"{sql} LIMIT ?1", self.size)

    async def play(self, lines: str) -> None:
        for line in lines.splitlines():
            if line == PACK_AND_UNPACK:
                with patch.object(idle, "IDLE_SECONDS", 0):
                    await self.service.host.pack_idle()
                await self.service.table(self.terminal.caller)
            elif line.startswith(COMPLETE):
                _, topic, typed = line.split()
                assert await self.service.suggest(self.terminal.caller, Topic[topic], typed)
            elif line == ".save":
                sketch = await self.service.sketch(self.terminal.caller)
                await self.service.draw(self.terminal.caller, sketch)
            else:
                printed = await self.terminal.run_line(line)
                assert not printed.startswith("Refused"), f"{line}\n{printed}"

    async def measure(self, lines: str, *, traced: bool) -> float:
        """Return the CPU seconds or the peak bytes of some lines, and then take them back."""
        before = await self.service.table(self.terminal.caller)
        forget()
        self.service.drop_idle(0)
        if traced:
            tracemalloc.start()
        began = time.process_time()
        await self.play(lines.format(half=self.size // 2))
        spent = tracemalloc.get_traced_memory()[1] if traced else time.process_time() - began
        tracemalloc.stop()
        while (await self.service.table(self.terminal.caller))[0] != before[0]:
            await self.play("/gm undo")
        return spent


def forget() -> None:
    """Empty the caches that would hide the work of reading packs and walls."""
    forget_geometry()
    for cached in (parts._small, parts._large, ruleset.ruleset):
        cached.cache_clear()
    gc.collect()


def cells(usual: float, large: float, unit: str) -> str:
    return f"{usual:,.1f} {unit} | {large:,.1f} {unit} | {large / usual:.1f}×"


async def compare(title: str, growth: Growth) -> None:
    print(f"\n| {title}: {growth.usual:,}, and {TIMES} times that | CPU | | | Memory | | | Load |")
    print("|---" + "|--:" * 7 + "|")
    async with AsyncExitStack() as stack:
        benches = []
        for size in (growth.usual, growth.usual * TIMES):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            with patch("bot.service.service.Processes", Threads):
                terminal = await Terminal.open(folder / "growth.db", seed=1)
            stack.push_async_callback(terminal.close)
            benches.append(Bench(terminal, size, folder))
            await benches[-1].set(growth)
        gc.freeze()
        for row, lines in growth.rows.items():
            turns = [
                [await bench.measure(lines, traced=False) * 1000 for bench in benches]
                for _ in range(ROUNDS)
            ]
            times = cells(*map(median, zip(*turns, strict=True)), "ms")
            peaks = [await bench.measure(lines, traced=True) / 1024 for bench in benches]
            load = os.getloadavg()[0]
            print(f"| {row} | {times} | {cells(*peaks, 'KiB')} | {load:.1f} |", flush=True)


if __name__ == "__main__":
    # The terminal reads a file into a buffer of the largest size, which would hide all else.
    options.attach = cache(options.attach)
    for name, each in GROWTHS.items():
        if " ".join(sys.argv[1:]) in name:
            asyncio.run(compare(name, each))
