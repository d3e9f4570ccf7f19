"""Play lines from standard input, and print the service's CPU time for each and its tracker.

`against.py` runs this with each checkout on the path, so it uses only what every release has.
"""

import asyncio
import sys
import time

from bot.terminal.session import Terminal


async def main(database: str) -> None:
    terminal = await Terminal.open(database, seed=1)
    service, spent = terminal.service, {"handle": 0.0, "drawn": 0.0}

    def watch(name: str) -> None:
        method = getattr(service, name)

        async def timed(*args: object) -> object:
            began = time.process_time()
            answer = await method(*args)
            spent[name] = time.process_time() - began
            return answer

        setattr(service, name, timed)

    for name in spent.keys() & dir(service):
        watch(name)
    try:
        for line in sys.stdin:
            spent.update(handle=0.0, drawn=0.0)
            printed = await terminal.run_line(line.strip())
            assert not printed.startswith("Refused"), printed
            print(*spent.values(), int("Up now: Ana" in printed), flush=True)
    finally:
        await terminal.close()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
