"""Write the fixtures of this release's format, by playing evening.txt and night.txt.

`python -m tests.stored.remake`. Run it when the stored shape changes, until the format is released.
The fixtures of earlier formats are never touched.
"""

import asyncio
import gzip
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.store.upgrade import FORMAT
from bot.terminal.session import Terminal

HERE = Path(__file__).parent
SERVER = (".as GM", "/gm export")
SHEET = (".as Ana", "/sheet export")


async def play(script: str, database: Path, exports: dict[str, tuple[str, ...]]) -> None:
    terminal = await Terminal.open(database, seed=1)
    terminal.folder = HERE

    async def run(lines):
        for line in lines:
            printed = await terminal.run_line(line)
            assert not printed.startswith("Refused"), f"{line}\n{printed}"

    try:
        await run((HERE / script).read_text(encoding="utf-8").splitlines())
        for name, lines in exports.items():
            await run(lines)
            file = terminal.last_reply.messages[0].files[0]
            (HERE / f"{name}-{FORMAT}.json").write_bytes(file.data)
    finally:
        await terminal.close()


def database_of(script: str, **exports: tuple[str, ...]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        played, kept = Path(folder) / "played.db", Path(folder) / "kept.db"
        asyncio.run(play(script, played, exports))
        with closing(sqlite3.connect(played)) as sqlite:
            sqlite.execute("VACUUM INTO ?", (str(kept),))
        return kept.read_bytes()


def main() -> None:
    evening = database_of("evening.txt", server=SERVER, sheet=SHEET)
    (HERE / f"database-{FORMAT}.db").write_bytes(evening)
    night = database_of("night.txt", night=SERVER)
    (HERE / f"night-{FORMAT}.db.gz").write_bytes(gzip.compress(night, mtime=0))


if __name__ == "__main__":
    main()
