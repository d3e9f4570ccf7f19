"""How long the commands that work on a whole server hold the lock, against an ordinary attack.

`python -m benchmarks.large_server`. Each figure is the CPU time of the command's longest
transaction. The server has 20 tables of 40 figures with all their undo, 25,000 entries of log,
all by one member, and 500 sheets.
"""

import asyncio
import os
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median

from benchmarks.stalls import ATTACK, DUEL, STATS, timed
from bot.terminal.session import Terminal

TABLES, ENTRIES, SHEETS = 20, 25_000, 500
COPIES = "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)"
FILLING = {
    f"""{COPIES} INSERT INTO snapshots SELECT server, channel, -n, format, replay, state, parts
    FROM copies, snapshots JOIN tables USING (server, channel) WHERE revision = current""": 44,
    f"""{COPIES} INSERT INTO log (server, channel, at, user, name, public)
    SELECT server, channel, at, user, name, substr(public || hex(zeroblob(80)), 1, 150) FROM copies,
    (SELECT *, max(id) FROM log GROUP BY channel ORDER BY id LIMIT 5)""": ENTRIES // 5 - 100,
    f"""{COPIES} INSERT INTO sheets (server, owner, key, character, body, format)
    SELECT server, n, key, 0, body, format FROM copies, sheets""": SHEETS,
}
"""Statements that multiply what was played, each with how many times."""


async def fill(terminal: Terminal) -> None:
    lines = [".as GM", f"/sheet new Orc {STATS}"]
    for number in range(TABLES):
        lines += [f".in table{number}", *DUEL.splitlines(), "/fight add Orc count:37", ATTACK]
        lines.append("/fight join")
    for line in lines:
        printed = await terminal.run_line(line)
        assert not printed.startswith("Refused"), printed
    async with terminal.service._database.transaction() as tx:
        for sql, times in FILLING.items():
            await tx.run(sql, times)


def watch(terminal: Terminal) -> list[float]:
    """Return a list that gains the CPU time of each transaction."""
    held, database = [], terminal.service._database
    transaction = database.transaction

    @asynccontextmanager
    async def watched(**how: object) -> AsyncIterator[object]:
        began = time.process_time()
        async with transaction(**how) as tx:
            yield tx
        held.append(time.process_time() - began)

    database.transaction = watched
    return held


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        terminal = await Terminal.open(Path(folder) / "large.db", seed=1)
        held = watch(terminal)
        try:
            await fill(terminal)
            for line in (".in duel", *DUEL.splitlines()):
                await terminal.run_line(line)
            ordinary = median([(await timed(terminal, ATTACK))[0] for _ in range(45)])
            print(f"An ordinary attack: {ordinary * 1000:.1f} ms, at load {os.getloadavg()[0]:.1f}")
            for title, line in (
                ("`/gm export`", "/gm export"),
                ("", f".save {folder}/export.json"),
                ("`/gm restore`", f"/gm restore {folder}/export.json"),
                ("Its button", ".press Restore"),
                ("", "/forget"),
                ("`/forget`, its longest step", ".press Delete my data"),
                ("", "/gm forget"),
                ("`/gm forget`", ".press Delete this"),
            ):
                held.clear()
                printed = await terminal.run_line(line)
                assert not printed.startswith("Refused"), printed
                if title:
                    print(f"| {title} | {max(held) * 1000:.0f} ms | {max(held) / ordinary:.0f}× |")
        finally:
            await terminal.close()


if __name__ == "__main__":
    asyncio.run(main())
