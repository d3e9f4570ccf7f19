"""Scripts for `wilddie play` that hold their own output, on lines that start with `#>`.

`python -m tests.transcript FILE...` writes the output in afresh. Read it before you keep it.
"""

import asyncio
import re
import sys
from pathlib import Path

from bot.terminal.session import Terminal

ROOT = Path(__file__).parent.parent
OUTPUT = "#>"
_BLOCK = re.compile(r"(?<=^```play\n)(.*?)(?=^```$)", re.DOTALL | re.MULTILINE)


def transcripts():
    pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    examples = [page for page in pages if _BLOCK.search(page.read_text(encoding="utf-8"))]
    return [*sorted(ROOT.glob("tests/transcripts/*.txt")), *examples]


async def replayed(path):
    """The file as it would be with today's output. A page's blocks are one sitting."""
    text = path.read_text(encoding="utf-8")
    parts = _BLOCK.split(text) if path.suffix == ".md" else ["", text]
    terminal = await Terminal.open(seed=1)
    terminal.folder = path.parent
    try:
        for place in range(1, len(parts), 2):
            parts[place] = await _played(terminal, parts[place])
    finally:
        await terminal.close()
    return "".join(parts)


async def _played(terminal, script):
    lines = []
    for line in script.splitlines():
        if not line.startswith(OUTPUT):
            printed = await terminal.run_line(line)
            assert "went wrong inside" not in printed, line
            lines += [line, *(f"{OUTPUT} {each}".rstrip() for each in printed.splitlines())]
    return "".join(f"{line}\n" for line in lines)


if __name__ == "__main__":
    for file in map(Path, sys.argv[1:]):
        file.write_text(asyncio.run(replayed(file)), encoding="utf-8")
