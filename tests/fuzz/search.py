"""Fuzz the readers of users' files.

python -m tests.fuzz.search [--files N] [--first SEED] [--keep FOLDER] [READER...]

A file must be refused with nothing changed, or else work in play and export again. Its reader and
its seed decide everything, so `--first SEED --files 1 --keep FOLDER` gives it again, as `upload`.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.fuzz.readers import READERS, ROOT
from tests.fuzz.servers import write_samples

_BATCH = 1000


def tried(cases, folder):
    """Yield each reader and seed with its result. A child that dies is a fault, and is replaced."""
    while cases:
        batch = [f"{reader}:{seed}" for reader, seed in cases[:_BATCH]]
        command = [sys.executable, "-m", "tests.fuzz.trials", folder, *batch]
        env = os.environ | {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
        with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE) as child:
            for line in child.stdout:
                yield *cases.pop(0), json.loads(line)
        if child.returncode and cases:
            detail = f"It ran out of time or memory, or crashed: status {child.returncode}."
            yield *cases.pop(0), {"outcome": "fault", "detail": detail}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("readers", nargs="*", metavar="READER", help=", ".join(READERS))
    parser.add_argument("--files", type=int, default=500, help="for each reader")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--keep", type=Path, help="a folder for the samples and the last file")
    args = parser.parse_args()
    readers, counts = args.readers or list(READERS), Counter()
    if unknown := set(readers) - READERS.keys():
        parser.error(f"there is no reader {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (args.keep or Path(scratch)).resolve()
        folder.mkdir(exist_ok=True)
        if "servers" in readers and not any(folder.glob("*.json")):
            asyncio.run(write_samples(folder))
        seeds = range(args.first, args.first + args.files)
        for reader, seed, result in tried([(r, s) for s in seeds for r in readers], folder):
            counts[reader, result["outcome"]] += 1
            if "detail" in result:
                print(f"FAULT {reader} {seed}\n{result['detail']}", flush=True)
    for reader in readers:
        outcomes = (f"{counts[reader, each]} {each}" for each in ("accepted", "refused", "fault"))
        print(f"{reader}: {', '.join(outcomes)}")
    return any(outcome == "fault" for _, outcome in counts)


if __name__ == "__main__":
    sys.exit(main())
