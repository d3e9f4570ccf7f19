"""The child process that tries files, under caps on CPU time and memory.

It prints a line of JSON after each, so its parent can tell which one killed it.
"""

import asyncio
import json
import resource
import signal
import sys
import traceback
from pathlib import Path
from random import Random

from tests.fuzz.readers import READERS
from tests.fuzz.sitting import Sitting

MOST_SECONDS = 10
"""Of CPU time, for a file and the play after it. The timer's signal ends the process."""
MOST_BYTES = 2**30


async def trial(reader, seed, folder):
    async with Sitting.opened(Random(f"{reader} {seed}"), folder) as sitting:
        try:
            return {"outcome": "accepted" if await READERS[reader](sitting) else "refused"}
        except Exception as error:
            told = "".join(traceback.format_exception(error, limit=-5))
            lines = [line[:200] for line in sitting.said[-3:]]
            return {"outcome": "fault", "detail": "\n".join([*lines, told[-2500:]])}


async def main(folder, *cases):
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    for case in cases:
        reader, seed = case.split(":")
        signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
        print(json.dumps(await trial(reader, int(seed), Path(folder))), flush=True)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
