"""Seeded fights among the starters, to find any that crash, stick or ask for a number.

python -m tests.forecast.bestiary [SECONDS] [FIRST SEED]
"""

import sys
import time
import traceback
from collections import Counter
from itertools import count
from random import Random

from bot.forecast.fights import MOST_QUIET_ROUNDS, Verdict, play_fights
from bot.forecast.matchup import matchup_of
from bot.forecast.tally import tally
from bot.rules.basics.settings import Edition, Settings
from bot.rules.figures.joining import Recruit
from bot.rules.state.figure import FOES, PARTY
from bot.rules.state.table import Table
from bot.rules.tactics.brief import Tactic
from bot.sheets.packs.starters import starters
from bot.sheets.packs.stock import sheet_of

SWITCHES = [name for name in Settings.__struct_fields__ if type(getattr(Settings(), name)) is bool]


def matchup(seed):
    """Return a fight in which each starter in turn is a foe, among others picked at random."""
    random = Random(seed)
    switched = {name: random.random() < 0.5 for name in SWITCHES if random.random() < 0.2}
    table = Table(Settings(edition=random.choice(list(Edition)), **switched))
    creatures = [row for row in starters() if not sheet_of(row, table.rules).vehicle]
    heroes = random.sample(starters(heroes_only=True), random.randint(1, 4))
    allies = random.sample(creatures, random.randint(0, 1))
    foes = [creatures[seed % len(creatures)], *random.sample(creatures, random.randint(0, 1))]
    recruits = []
    for side, rows in ((PARTY, [*heroes, *allies]), (FOES, foes)):
        for row in rows:
            sheet = sheet_of(row, table.rules)
            many = None if sheet.wild_card else random.randint(1, 5)
            recruits.append(Recruit(f"{row.name} of the {side}", many, sheet=sheet, side=side))
    return matchup_of(table, 1, recruits, random.choice([Tactic.PLAIN, *[Tactic.SHARP] * 3]))


def outcome(seed):
    """Return how a fight ends. A stalemate that comes early means that nobody could move."""
    fight = matchup(seed)
    (fought,) = play_fights(fight, seed, range(1))
    tally(fight, [fought])
    if fought.verdict is Verdict.STALEMATE and fought.rounds <= MOST_QUIET_ROUNDS:
        return "stuck"
    return fought.verdict.name.lower()


def main(seconds=60, first=0):
    ends, until = Counter(), time.monotonic() + seconds
    for seed in count(first):
        try:
            end = outcome(seed)
        except Exception:
            end = "crashed"
            traceback.print_exc(-4)
        ends[end] += 1
        if end not in ("won", "lost"):
            print(seed, end, *(each.name for each in matchup(seed).table.figures), sep=", ")
        if time.monotonic() > until:
            break
    print(f"{ends.total()} fights: {dict(ends)}")
    return bool(ends["crashed"] or ends["stuck"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
