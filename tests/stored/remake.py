"""Write the fixtures of this release's format, by playing evening.txt.

`python -m tests.stored.remake`. Run it when the stored shape changes, until the format is released.
The fixtures of earlier formats are never touched.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.store.upgrade import FORMAT
from bot.terminal import Terminal

HERE = Path(__file__).parent
EXPORTS = {
    f"server-{FORMAT}.json": (".as GM", "/gm export"),
    f"sheet-{FORMAT}.json": (".as Ana", "/sheet export"),
}


async def play(database: Path) -> None:
    terminal = await Terminal.open(database, seed=1)

    async def run(lines):
        for line in lines:
            printed = await terminal.run_line(line)
            assert not printed.startswith("Refused"), f"{line}\n{printed}"

    try:
        await run((HERE / "evening.txt").read_text(encoding="utf-8").splitlines())
        for name, lines in EXPORTS.items():
            await run(lines)
            (HERE / name).write_bytes(terminal.last_reply.messages[0].files[0].data)
    finally:
        await terminal.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        played, kept = Path(folder) / "played.db", HERE / f"database-{FORMAT}.db"
        asyncio.run(play(played))
        kept.unlink(missing_ok=True)
        with closing(sqlite3.connect(played)) as sqlite:
            sqlite.execute("VACUUM INTO ?", (str(kept),))


if __name__ == "__main__":
    main()
