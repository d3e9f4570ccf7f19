"""The chances of one set of dice. icepool rerolls, aces and picks; sums are left to `spreads`."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, comb, log, prod

import icepool  # type: ignore[import-untyped]

from bot.dice.odds.spreads import (
    NEGLIGIBLE,
    Chances,
    TooCostly,
    Work,
    best,
    combined,
    mapped,
    pruned,
    summed,
)
from bot.rules.basics.roll_plans import mostly_ones
from grammar import core

# Aces are followed until going on is this unlikely.
_LAST_ACE = 1e-14

# icepool recurses once for each outcome, and keeps for good a table as large as the pool squared.
_MOST_OUTCOMES = 320
_LARGEST_POOL = 200

_WEIGHT = 2**60


def of_dice(dice: core.Dice, work: Work) -> Chances:
    one = _one_die(dice, work)
    if dice.success is not None:
        one = mapped(one, dice.worth, work)
    kept = dice.pick.kept(dice.count, dice.picked) if dice.pick else dice.count
    if dice.pick and kept < dice.thrown:
        return of_pool([one] * dice.thrown, kept, work, highest=dice.pick.keeps_high)
    return summed(one, dice.thrown, dice.span, work)


def of_table(table: core.TableDice, work: Work) -> Chances:
    chances = {0: 1.0}
    for place in range(table.digits):
        digit = {face * 10**place: 1 / 6 for face in range(1, 7)}
        chances = combined(chances, "+", digit, table.span, work)
    return chances


def of_pool(members: Sequence[Chances], kept: int, work: Work, *, highest: bool) -> Chances:
    """The sum of the best or worst so many. A member's chances may add up to less than one."""
    alike = _alike(members, work)
    if kept == 1:
        return best(alike, work, highest=highest)
    if not all(members):
        return {}
    work.spend(_pool_cost(alike, kept))

    pool = icepool.Pool([die for member, times in alike for die in [_weighted(member)] * times])
    picked = pool.highest(kept) if highest else pool.lowest(kept)
    # The shared evaluator and the cache of pools would hold on to every question ever asked.
    total = icepool.evaluator.SumEvaluator().evaluate(picked)
    icepool.Pool.clear_cache()
    share = prod(sum(member.values()) ** times for member, times in alike)
    return pruned({outcome: share * chance for outcome, chance in _chances(total).items()})


def _alike(members: Sequence[Chances], work: Work) -> list[tuple[Chances, int]]:
    """Each different member, with how many there are of it. Like dice share one dictionary."""
    work.spend(0.2 * len(members))
    times = Counter(map(id, members))
    return [(member, times[key]) for key, member in {id(m): m for m in members}.items()]


def _pool_cost(alike: list[tuple[Chances, int]], kept: int) -> float:
    """Estimate the work that icepool needs for a pool, or raise `TooCostly`.

    It is fitted to timings: for each outcome, icepool shares the kept dice out in every way.
    """
    outcomes = {total for member, _ in alike for total in member}
    size = sum(times for _, times in alike)
    if len(outcomes) > _MOST_OUTCOMES or size > _LARGEST_POOL:
        raise TooCostly
    sums = min(kept * (max(outcomes) - min(outcomes) + 1), comb(len(outcomes) + kept, kept))
    ways = prod(comb(min(times, kept) + 2, 2) for _, times in alike)
    sharing = (16 * size / kept + 0.09 * sums) * ways * (1 + size / 100)
    return 300 + len(outcomes) * (4 * len(outcomes) * len(alike) + sharing)


def of_trait(trait: core.Trait, work: Work) -> list[tuple[Chances, Chances]]:
    """For each total, lowest first: its chances, and the part of them that is critical failure."""
    one = _one_die(core.Dice(1, trait.sides, trait.span, aces=True), work)
    if trait.wild is None:
        return [(one, {})]
    wild = _one_die(core.Dice(1, trait.wild, trait.span, aces=True), work)
    count = trait.count
    totals = sorted(one.keys() | wild.keys(), reverse=True)
    # With the Wild Die at 1, the chance of each number of 1s among the trait dice that damns all.
    damning = {
        ones: wild[1] * chance
        for ones, chance in enumerate(_binomial(count, one[1]))
        if mostly_ones(ones + 1, count + 1) and chance > NEGLIGIBLE
    }
    work.spend(len(totals) * (count + 3) * (2 + 0.6 * len(damning)))

    # The nth highest total reaches a number just when n of the dice do.
    reaching: list[list[float]] = []
    reaching_damned: list[list[float]] = []
    trait_reaches = wild_reaches = 0.0
    for total in totals:
        trait_reaches = min(trait_reaches + one.get(total, 0.0), 1.0)
        wild_reaches += wild.get(total, 0.0)
        exactly = _binomial(count, trait_reaches)
        tails = _tails(exactly, count)
        reaching.append([tail + wild_reaches * exactly[n] for n, tail in enumerate(tails)])
        if total == 1:
            reaching_damned.append([sum(damning.values())] * count)
            continue
        unless_one = min(trait_reaches / (1 - one[1]), 1.0)
        damned = [0.0] * count
        for ones, weight in damning.items():
            for n, tail in enumerate(_tails(_binomial(count - ones, unless_one), count - ones)):
                damned[n] += weight * tail
        reaching_damned.append(damned)

    return [
        (_steps(totals, reaching, n), _steps(totals, reaching_damned, n))
        for n in reversed(range(count))
    ]


def _binomial(count: int, chance: float) -> list[float]:
    chances, ways = [], 1.0
    for hits in range(count + 1):
        chances.append(ways * chance**hits * (1 - chance) ** (count - hits))
        ways *= (count - hits) / (hits + 1)
    return chances


def _tails(exactly: list[float], count: int) -> list[float]:
    """The chances of at least one hit, at least two, and so on."""
    tails, so_far = [0.0] * count, 0.0
    for hits in range(count, 0, -1):
        so_far += exactly[hits]
        tails[hits - 1] = so_far
    return tails


def _steps(falling: list[int], reaching: list[list[float]], n: int) -> Chances:
    above = [0.0, *(row[n] for row in reaching)]
    return pruned({total: above[at + 1] - above[at] for at, total in enumerate(falling)})


def _one_die(dice: core.Dice, work: Work) -> Chances:
    aces = ceil(log(_LAST_ACE) / -log(dice.sides)) if dice.aces else 0
    work.spend(100 + dice.sides * (6 + 6 * bool(dice.reroll) + 8 * aces + 3 * aces**2))
    plain = icepool.Die(range(-1, 2) if dice.fate else range(1, dice.sides + 1))
    die = plain
    # Rerolling every face once changes nothing, and icepool would divide by zero over it.
    if 0 < len(dice.rerolled) < dice.sides:
        matching = set(dice.rerolled)
        die = (
            die.reroll(matching, depth=1)
            if dice.reroll == "ro"
            else die.reroll(matching, depth="inf")
        )
    if dice.aces:
        die = die.map({dice.sides: dice.sides + plain.explode(depth=aces - 1)})
    return _chances(die)


def _chances(die: "icepool.Die[int]") -> Chances:
    whole = die.denominator()
    return {outcome: quantity / whole for outcome, quantity in die.items()}


def _weighted(chances: Chances) -> "icepool.Die[int]":
    whole = sum(chances.values()) or 1.0
    weights = {total: max(round(_WEIGHT * chance / whole), 1) for total, chance in chances.items()}
    return icepool.Die(weights).simplify()
