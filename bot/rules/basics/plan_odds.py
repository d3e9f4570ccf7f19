"""The odds of a planned roll.

Floats, not icepool's fractions: a Soak prompt needs these inside its command's transaction.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import count

from msgspec.structs import replace

from bot.rules.basics.roll_plans import BONUS_DIE, RAISE, DamagePlan, TraitPlan, successes
from bot.rules.basics.sheet import Die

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


@lru_cache(maxsize=16)
def _summed(dice: tuple[int, ...]) -> Chances:
    row = [1.0]
    for sides in dice:
        row = _with_die(row, sides)
    return {total: chance for total, chance in enumerate(row) if chance > NEGLIGIBLE}


def _with_die(before: list[float], sides: int) -> list[float]:
    """The chance of each total from 0 up, with one more acing die.

    A total is reached by a face short of the top, from a window that slides along the old totals,
    or by an ace, from the new total that is `sides` lower. So the cost does not grow with the
    number of faces.
    """
    after: list[float] = []
    window, known = 0.0, len(before)
    for total in count():
        if 1 <= total <= known:
            window += before[total - 1]
        if sides <= total < known + sides:
            window -= before[total - sides]
        after.append((window + (after[total - sides] if total >= sides else 0.0)) / sides)
        if total >= known and total % sides == 0 and max(after[-sides:]) < NEGLIGIBLE:
            break
    while after[-1] < NEGLIGIBLE:
        after.pop()
    return after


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
    bare = TraitPlan(
        "",
        Die(plan.die.sides),
        plan.wild,
        plan.count,
        fumble=plan.fumble,
        wild_sides=plan.wild_sides,
    )
    needed = plan.target - plan.bonus
    for extra, weight in _summed((BONUS_DIE,) * plan.conviction).items():
        # Below this target every face has all the successes that are counted.
        target = max(needed - extra, 1 - RAISE * most)
        for levels, chance in _bare_chances(bare, target, most, ones_miss).items():
            chances[levels] += weight * chance
    return chances


@lru_cache(maxsize=1024)
def _bare_chances(
    bare: TraitPlan, target: int, most: int, ones_miss: bool
) -> Mapping[tuple[int, ...], float]:
    """The same for dice with nothing added, which rolls that differ only in a modifier share."""
    plan = replace(bare, target=target)
    chances: dict[tuple[int, ...], float] = defaultdict(float)
    failure = (0,) * plan.count
    wilds = _levels(plan.wild_sides, target, most) if plan.wild else {(0, False): 1.0}
    for (levels, ones), chance in _trait_dice(plan, most).items():
        for (wild, wild_one), more in wilds.items():
            fumbled = 1 / 6 if ones and plan.confirms(1) else 0.0
            if plan.is_critical(ones, wild_one=wild_one):
                fumbled = 1.0
            lost = ones if ones_miss else 0
            best = sorted((*levels, wild), reverse=True)[: plan.count - lost]
            chances[failure] += chance * more * fumbled
            chances[(*best, *failure[:lost])] += chance * more * (1 - fumbled)
    return chances


def chance_of_reaching(plan: TraitPlan, needed: int) -> float:
    """The chance of so many successes and raises, which costs the same however many they are."""
    harder = replace(plan, target=plan.target + RAISE * (needed - 1))
    return sum(chance for levels, chance in success_chances(harder, 1).items() if levels[0])


@lru_cache(maxsize=256)
def _levels(sides: int, target: int, most: int) -> Mapping[tuple[int, bool], float]:
    """One die's successes, and whether it shows a 1."""
    chances: dict[tuple[int, bool], float] = defaultdict(float)
    for value, chance in _acing(sides).items():
        chances[min(successes(value, target), most), value == 1] += chance
    return chances


def _trait_dice(plan: TraitPlan, most: int) -> dict[tuple[tuple[int, ...], int], float]:
    """All the trait dice's successes, and how many show a 1."""
    one_die = _levels(plan.die.sides, plan.target, most)
    so_far: dict[tuple[tuple[int, ...], int], float] = {((), 0): 1.0}
    for _ in range(plan.count):
        earlier, so_far = so_far, defaultdict(float)
        for (levels, ones), chance in earlier.items():
            for (level, is_one), more in one_die.items():
                so_far[tuple(sorted((*levels, level))), ones + is_one] += chance * more
    return so_far
