"""Play lines from standard input, and print the service's CPU time for each.

`against.py` runs this with each checkout on the path, so it uses only what every release has.
"""

import asyncio
import sys
import time

from bot.terminal import Terminal


async def main(database: str) -> None:
    terminal = await Terminal.open(database, seed=1)
    handle, spent = terminal.service.handle, [0.0]

    async def timed(*args: object) -> object:
        began = time.process_time()
        reply = await handle(*args)
        spent[0] = time.process_time() - began
        return reply

    terminal.service.handle = timed
    try:
        for line in sys.stdin:
            printed = await terminal.run_line(line.strip())
            assert not printed.startswith("Refused"), printed
            print(spent[0], flush=True)
    finally:
        await terminal.close()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
