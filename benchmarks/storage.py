"""The disk that a table of ten fights takes, live and idle, in this checkout and in another.

python -m benchmarks.storage OTHER_CHECKOUT

Each checkout's `wilddie run` plays against the mock of Discord. A table's bytes are the pages in
use that it adds to a database which already holds one fight. The CPU time of packing and unpacking
includes that fight's.
"""

import asyncio
import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.large_server import COPIES, watch
from benchmarks.running import HERE, cpu
from benchmarks.stalls import ATTACK, DUEL
from bot.store import backup, idle
from bot.store.history import MOST_ENTRIES
from bot.store.sqlite import Database
from bot.terminal.session import Terminal
from tests.loopback.mock import Exchange, MockDiscord
from tests.loopback.process import BotProcess

FIGHTS, ROUNDS = 10, 4
SAMPLES = HERE / "tests" / "sheets" / "samples"
HEROES = {
    "Orlo": "03_deluxe_charisma_gunhand.txt",
    "Nessa": "09_savagedus_text.txt",
    "Tamsin": "15_savagedus_gunhand.json",
    "Pell": "16_savagedus_caster.json",
}
FOES = {
    "Pikeman": ("13_gear_shield_thrown.txt", 6),
    "Grinder": ("01_swade_clean_beast.txt", 2),
    "Widow": ("02_swade_pdf_column.txt", 1),
}
PRESSED = ("Soak", "Take it", "Accept")


class Night:
    """Four players and a GM at one table, who Soak while they can."""

    def __init__(self, discord: MockDiscord, channel: str) -> None:
        self.discord, self.channel = discord, channel
        self.told = 0

    async def play(self, command: str, by: str = "GM", **options: object) -> str:
        exchange = await self.discord.play(command, by=by, channel=self.channel, **options)
        await self.answer(exchange)
        return exchange.text

    async def answer(self, exchange: Exchange) -> None:
        self.told += bool(exchange.public)
        for message in exchange.public:
            shown = dict(message)
            labels = [b.get("label", "") for r in shown["components"] for b in r["components"]]
            for label in labels:
                if label.startswith(PRESSED):
                    await self.answer(await (await self.discord.click(shown, label)))

    async def prepare(self) -> None:
        await self.play("fight start", edition="swade")
        for name, file in (*HEROES.items(), *((name, foe[0]) for name, foe in FOES.items())):
            self.discord.files[file] = (SAMPLES / file).read_bytes()
            by = f"{name} at {self.channel}" if name in HEROES else "GM"
            await self.play("sheet import", by, file=file, name=name)

    async def fight(self) -> None:
        await self.play("fight start")
        for hero in HEROES:
            await self.play("fight join", f"{hero} at {self.channel}")
            await self.play("gm set", who=hero, wounds=0, shaken=False, bennies=3)
        for foe, (_, count) in FOES.items():
            await self.play("fight add", name=foe, count=count)
        for round in range(ROUNDS):
            await self.play("fight deal")
            for turn, hero in enumerate(HEROES):
                pikeman = f"Pikeman {(round + turn) % 6 + 1}"
                foe = (pikeman, f"Grinder {round % 2 + 1}", "Widow")[(round + turn) % 3]
                await self.play("attack", who=hero, target=foe)
                await self.play("next")
                await self.play("attack", who=foe, target=hero)
        ended = await self.play("fight end")
        assert "is over" in ended, ended


def used(database: Path) -> int:
    with closing(sqlite3.connect(database)) as sqlite:
        sql = """SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        return sqlite.execute(sql).fetchone()[0]


def row(title: str, size: int, yardstick: int, seconds: float) -> None:
    cells = f"{size / 1024:,.0f} KiB | {size / yardstick:.3f}× | {seconds * 1000:,.0f} ms"
    print(f"| {title} | {cells} | {os.getloadavg()[0]:.1f} |", flush=True)


async def played(checkout: Path, folder: Path) -> tuple[Path, Path, int, float]:
    """Return the database before the ten fights and after, their public replies, and CPU time."""
    folder.mkdir()
    command = (sys.executable, checkout / "bot" / "__main__.py", "run")
    async with (
        MockDiscord() as discord,
        BotProcess(discord, folder, command, PYTHONPATH=str(checkout)) as bot,
    ):
        await bot.ready()
        first, measured = Night(discord, "first"), Night(discord, "table")
        await first.prepare()
        await first.fight()
        backup.copy(bot.database, folder / "before.db")
        began = cpu(bot)
        await measured.prepare()
        for _ in range(FIGHTS):
            await measured.fight()
        seconds = cpu(bot) - began
        await bot.stop()
        return folder / "before.db", bot.database, measured.told, seconds


async def left_idle(database: Path) -> float:
    """Run the chore as it would run some days later, and return its CPU time."""
    terminal = await Terminal.open(database)
    terminal.service.clock = lambda: time.time() + 2 * idle.IDLE_SECONDS
    try:
        return await cpu_of(terminal.service.host.pack_idle())
    finally:
        await terminal.close()


async def woken(file: Path) -> float:
    """Unpack every table as its next command would, and return the CPU time."""
    database = await Database.open(file)
    began = time.process_time()
    try:
        async with database.transaction() as tx:
            for place in await tx.all("SELECT server, channel FROM packed"):
                await idle.wake(tx, place)
        return time.process_time() - began
    finally:
        await database.close()


async def heaviest(folder: Path) -> None:
    """How long the lock is held for as much as may be packed, of text that will not compress."""
    terminal = await Terminal.open(folder / "heaviest.db", seed=1)
    try:
        for line in DUEL.splitlines():
            await terminal.run_line(line)
        attack = median([await cpu_of(terminal.run_line(ATTACK)) for _ in range(15)])
        async with terminal.service._database.transaction() as tx:
            await tx.run(
                f"""{COPIES} INSERT INTO log (server, channel, at, user, name, public)
                SELECT server, channel, 0, 1, 'GM', hex(randomblob(?)) FROM copies, tables""",
                *(MOST_ENTRIES, idle.MOST_BYTES // MOST_ENTRIES // 2),
            )
        held = watch(terminal)
        await terminal.service.host.pack_idle()
        await terminal.run_line(".state")
        print("\n| The most that is packed | Lock held | Against an attack | Load |")
        print("|---|--:|--:|--:|")
        for title, seconds in zip(("Packing", "Unpacking"), held, strict=True):
            cells = f"{seconds * 1000:.0f} ms | {seconds / attack:.0f}× | {os.getloadavg()[0]:.1f}"
            print(f"| {title} | {cells} |")
    finally:
        await terminal.close()


async def cpu_of(work: Awaitable[object]) -> float:
    began = time.process_time()
    await work
    return time.process_time() - began


async def main(other: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        theirs, ours = await asyncio.gather(
            played(other, Path(folder, "there")), played(HERE, Path(folder, "here"))
        )
        yardstick = used(theirs[1]) - used(theirs[0])
        print("| A table of ten fights | Disk | Ratio | CPU time | Load |\n|---|--:|--:|--:|--:|")
        for title, (before, after, told, seconds) in (("There", theirs), ("Here", ours)):
            row(f"{title}, live: {told} replies", used(after) - used(before), yardstick, seconds)
        for title, (before, after, _, _) in (("Here", ours), ("There, upgraded to here", theirs)):
            seconds, _ = await left_idle(after), await left_idle(before)
            row(f"{title}, idle", used(after) - used(before), yardstick, seconds)
            seconds, _ = await woken(after), await woken(before)
            row("The same, unpacked", used(after) - used(before), yardstick, seconds)
        await heaviest(Path(folder))


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "bot").is_dir():
        sys.exit(__doc__)
    asyncio.run(main(Path(sys.argv[1]).resolve()))
