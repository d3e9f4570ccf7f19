"""The odds of a script: exact where that is cheap enough, and sampled where it is not."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple, replace

from bot.dice.odds.outlook import Odds, Outlook, Tally
from bot.dice.rolling import Roller
from bot.rules.basics.chance import Fair
from grammar import NotationError, Script, core

# Work is reckoned in microseconds of a modest server's time, since rules have no clock.
EXACT_WORK = 1_200_000
SAMPLING_WORK = 1_200_000
MOST_SAMPLES = 100_000

_WORK_PER_RESULT = 10
_WORK_PER_THROW = 1.3
_WORK_PER_TERM = 1.0

# The tallies of each roll's totals, under the identity of the roll: equal rolls may differ in odds.
Tallies = dict[int, list[Tally]]


def odds(script: Script) -> Odds:
    # Only odds need icepool, which takes longer to import than all the rest of the language.
    from bot.dice.odds.exact import exact_tallies
    from bot.dice.odds.spreads import TooCostly, Work

    try:
        tallies, samples = exact_tallies(script, Work(EXACT_WORK)), 0
    except TooCostly:
        tallies, samples = _sampled(script)
    except NotationError as error:
        error.text = script.text
        if error.cause != "limit":
            raise
        # Acing dice pass any limit in the far tail. Samples tell whether that will really happen.
        tallies, samples = _sampled(script)
    return Odds(script, tuple(_outlooks(script, tallies)), samples)


def _sampled(script: Script) -> tuple[Tallies, int]:
    dice = Fair(seed=0)
    tallies: Tallies = defaultdict(list)
    sizes = {id(roll): _size(roll) for line in script.lines for roll, _ in _rolls(line.item, 1)}
    work, samples = 0.0, 0
    while work < SAMPLING_WORK and samples < MOST_SAMPLES:
        roller = Roller(dice)
        for result in roller.script(script).results:
            own = tallies[id(result.roll)]
            goal = replace(result.goal, parts=()) if result.goal else None
            for index, total in enumerate(result.totals):
                if index == len(own):
                    own.append(Tally())
                own[index].add(total, 1, result.critical, goal)
            terms = sizes[id(result.roll)] * len(result.totals)
            work += _WORK_PER_RESULT + terms * _WORK_PER_TERM
        work += roller.throws * _WORK_PER_THROW + sum(map(_size, roller.counts))
        samples += 1
    return tallies, samples


def _size(node: object) -> int:
    """Roughly how many steps it takes to work a term out."""
    if isinstance(node, core.Dice | core.Trait):
        return 4
    if isinstance(node, Struct):
        return 2 + sum(map(_size, astuple(node)))
    if isinstance(node, tuple | list):
        return int(bool(node) and isinstance(node[0], str)) + sum(map(_size, node))
    return 0


def _rolls(
    item: core.Roll | core.Repeat, times: int | None
) -> Iterator[tuple[core.Roll, int | None]]:
    if isinstance(item, core.Roll):
        yield item, times
        return
    times = times * item.times if times and isinstance(item.times, int) else None
    for inner in item.items:
        yield from _rolls(inner, times)


def _outlooks(script: Script, tallies: Tallies) -> Iterator[Outlook]:
    for line in script.lines:
        rolls = list(_rolls(line.item, 1))
        for place, (roll, times) in enumerate(rolls, 1):
            name = line.source
            if len(rolls) > 1:
                name = roll.label or f"{_ordinal(place)} of {line.source}"
            own = tallies[id(roll)]
            for rank, tally in enumerate(own, 1):
                which = "lowest" if rank == 1 else f"{_ordinal(rank)} lowest"
                which = "highest" if rank == len(own) else which
                yield tally.outlook(f"{name}, {which}" if len(own) > 1 else name, times)


def _ordinal(number: int) -> str:
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"
