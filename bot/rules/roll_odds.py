"""The odds of a planned roll.

Floats, not icepool's fractions: a Soak prompt needs these inside its command's transaction.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from bot.rules.dice import BONUS_DIE, WILD_DIE, DamagePlan, TraitPlan, successes

NEGLIGIBLE = 1e-10

Chances = Mapping[int, float]


@lru_cache(maxsize=64)
def _acing(sides: int) -> Chances:
    chances: dict[int, float] = {}
    aces = 0
    while (chance := float(sides) ** -(aces + 1)) > NEGLIGIBLE:
        chances |= {aces * sides + face: chance for face in range(1, sides)}
        aces += 1
    return chances


@lru_cache(maxsize=64)
def _summed(dice: tuple[int, ...]) -> Chances:
    if not dice:
        return {0: 1.0}
    chances: dict[int, float] = defaultdict(float)
    for total, chance in _summed(dice[1:]).items():
        for value, more in _acing(dice[0]).items():
            if chance * more > NEGLIGIBLE:
                chances[total + value] += chance * more
    return chances


def damage_chances(plan: DamagePlan) -> Chances:
    chances: dict[int, float] = defaultdict(float)
    for thrown, chance in _summed(plan.sides).items():
        chances[plan.total(thrown)] += chance
    return chances


def success_chances(
    plan: TraitPlan, most: int, *, ones_miss: bool = False
) -> Mapping[tuple[int, ...], float]:
    """The chance of each list of results, best first, each counting up to `most` successes.

    With `ones_miss`, each trait die that shows 1 costs the lowest result, whatever the Wild Die.
    """
    chances: dict[tuple[int, ...], float] = defaultdict(float)
    failure = (0,) * plan.count
    for extra, weight in _summed((BONUS_DIE,) * plan.conviction).items():
        bonus = plan.bonus + extra
        wilds = _levels(WILD_DIE, bonus, plan.target, most) if plan.wild else {(0, False): 1.0}
        for (levels, ones), chance in _trait_dice(plan, bonus, most).items():
            for (wild, wild_one), more in wilds.items():
                fumbled = 1 / 6 if ones and plan.confirms(1 + bonus) else 0.0
                if plan.is_critical(ones, wild_one=wild_one):
                    fumbled = 1.0
                lost = ones if ones_miss else 0
                best = sorted((*levels, wild), reverse=True)[: plan.count - lost]
                kept = (*best, *failure[:lost])
                chances[failure] += weight * chance * more * fumbled
                chances[kept] += weight * chance * more * (1 - fumbled)
    return chances


def chance_of_reaching(plan: TraitPlan, needed: int) -> float:
    """The chance of so many successes and raises."""
    return sum(p for levels, p in success_chances(plan, needed).items() if levels[0] >= needed)


def _levels(sides: int, bonus: int, target: int, most: int) -> dict[tuple[int, bool], float]:
    """One die's successes, and whether it shows a 1."""
    chances: dict[tuple[int, bool], float] = defaultdict(float)
    for value, chance in _acing(sides).items():
        chances[min(successes(value + bonus, target), most), value == 1] += chance
    return chances


def _trait_dice(plan: TraitPlan, bonus: int, most: int) -> dict[tuple[tuple[int, ...], int], float]:
    """All the trait dice's successes, and how many show a 1."""
    one_die = _levels(plan.die.sides, bonus, plan.target, most)
    so_far: dict[tuple[tuple[int, ...], int], float] = {((), 0): 1.0}
    for _ in range(plan.count):
        earlier, so_far = so_far, defaultdict(float)
        for (levels, ones), chance in earlier.items():
            for (level, is_one), more in one_die.items():
                so_far[tuple(sorted((*levels, level))), ones + is_one] += chance * more
    return so_far
