"""Play more tours than the tests do: `python -m tests.random_play SEEDS [--first SEED]`."""

import argparse
import asyncio
import sys
import time
import traceback
from collections import Counter

from bot.rules.basics.settings import Edition
from tests.random_play.openings import OPENINGS
from tests.random_play.tour import Tour


async def search(seeds, length):
    counts, faults = Counter(), 0
    for seed in seeds:
        for edition in Edition:
            tour = Tour(edition.value, seed, length)
            try:
                await tour.play()
            except Exception:
                faults += 1
                traceback.print_exc(limit=-2, file=sys.stdout)
            counts += tour.counts
            wanted, missed = len(tour.goals.wanted), len(tour.goals.missing)
            played = f"{wanted - missed} of {wanted} goals, {tour.counts['exchanges']:,} exchanges"
            print(f"Seed {seed}, {edition.value}: {played}", flush=True)
    print(", ".join(f"{count:,} {what}" for what, count in counts.items()))
    print(f"{faults} faults, in {time.process_time():.0f} s of CPU")
    return faults


async def rehearse(name, seed):
    """Print one sitting, and those of its aims that it missed."""
    tour, opening = Tour(Edition.SWADE.value, seed), OPENINGS[name]
    print(*await tour.sit(opening, opening.turns), sep="\n")
    print("Missed:", *filter(opening.aims_at, tour.goals.missing), sep="\n  ")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.random_play", description=__doc__)
    parser.add_argument("seeds", type=int, nargs="?", default=1, help="how many, in both editions")
    parser.add_argument("--first", type=int, default=1, help="the first seed; the tests play 0")
    parser.add_argument("--length", type=float, default=1, help="a multiple of the usual turns")
    parser.add_argument("--opening", choices=OPENINGS, metavar="NAME", help="print just this one")
    given = parser.parse_args()
    if given.opening:
        return asyncio.run(rehearse(given.opening, given.first))
    seeds = range(given.first, given.first + given.seeds)
    return bool(asyncio.run(search(seeds, given.length)))


if __name__ == "__main__":
    sys.exit(main())
