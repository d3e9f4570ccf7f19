"""Arithmetic on the chances of totals. Every step pays for itself before it is taken."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import prod
from operator import mul

from grammar import values
from grammar.errors import Span

Chances = dict[int, float]

NEGLIGIBLE = 1e-16


class TooCostly(Exception):
    """Exact odds would take too long."""


class Work:
    """What is left to spend, in microseconds as estimated."""

    def __init__(self, left: float) -> None:
        self._left = left

    def spend(self, cost: float) -> None:
        self._left -= cost
        if self._left < 0:
            raise TooCostly


def pruned(chances: Chances) -> Chances:
    """The chances without their negligible totals, though the least and greatest are kept."""
    ends = (min(chances), max(chances)) if chances else ()
    return {t: max(p, 0.0) for t, p in chances.items() if p > NEGLIGIBLE or t in ends}


def mapped(chances: Chances, change: Callable[[int], int], work: Work) -> Chances:
    work.spend(3 + 0.7 * len(chances))
    changed: Chances = defaultdict(float)
    for total, chance in chances.items():
        changed[change(total)] += chance
    return dict(changed)


def mixed(parts: Iterable[tuple[float, Chances]], work: Work) -> Chances:
    whole: Chances = defaultdict(float)
    for weight, chances in parts:
        work.spend(2 + 0.3 * len(chances))
        for total, chance in chances.items():
            whole[total] += weight * chance
    return dict(whole)


def combined(left: Chances, operator: str, right: Chances, span: Span, work: Work) -> Chances:
    if not left or not right:
        return {}
    if operator in "+-" and min(len(left), len(right)) > 8:
        added = _added(left, right if operator == "+" else {-t: p for t, p in right.items()}, work)
        if added:
            values.bounded(max(added, key=abs), span)
            return added

    work.spend(5 + 0.7 * len(left) * len(right))
    chances: Chances = defaultdict(float)
    for one, first in left.items():
        for other, second in right.items():
            chances[values.calculate(one, operator, other, span)] += first * second
    work.spend(0.5 * len(chances))
    return pruned(chances)


def _added(left: Chances, right: Chances, work: Work) -> Chances | None:
    """A sum by sliding one row over the other, ten times quicker unless the rows are gappy."""
    work.spend(len(left) + len(right))
    spans = [_likely(left), _likely(right)]
    if not all(spans) or len(spans[0]) > 4 * len(left) or len(spans[1]) > 4 * len(right):
        return None
    row = [left.get(total, 0.0) for total in spans[0]]
    backwards = [right.get(total, 0.0) for total in reversed(spans[1])]
    work.spend(0.06 * len(row) * len(backwards) + 2 * (len(row) + len(backwards)))

    least, most = min(left), max(left)
    chances = {least + min(right): 0.0, most + max(right): 0.0}
    for shift in range(len(row) + len(backwards) - 1):
        overhang = shift - len(backwards) + 1
        overlap = map(mul, row[max(overhang, 0) : shift + 1], backwards[max(-overhang, 0) :])
        chances[spans[0].start + spans[1].start + shift] = sum(overlap)
    return pruned(chances)


def _likely(chances: Chances) -> range:
    totals = [total for total, chance in chances.items() if chance > NEGLIGIBLE]
    return range(min(totals), max(totals) + 1) if totals else range(0)


def summed(one: Chances, count: int, span: Span, work: Work) -> Chances:
    """The sum of so many like dice, by doubling."""
    if count <= 1:
        return one if count else {0: 1.0}
    half = summed(one, count // 2, span, work)
    whole = combined(half, "+", half, span, work)
    return combined(whole, "+", one, span, work) if count % 2 else whole


def best(members: list[tuple[Chances, int]], work: Work, *, highest: bool) -> Chances:
    """The highest or lowest of several rolls, each of which is made so many times."""
    totals = sorted({total for chances, _ in members for total in chances}, reverse=not highest)
    work.spend(5 + len(totals) * (1.5 + 0.5 * len(members)))
    # A total is out of reach until every member can come to it or to something worse.
    reached = [0.0] * len(members)
    waiting = set(range(len(members)))
    result, before = {}, 0.0
    for total in totals:
        for index, (chances, _) in enumerate(members):
            if total in chances:
                reached[index] += chances[total]
                waiting.discard(index)
        if not waiting:
            now = prod(share**times for share, (_, times) in zip(reached, members, strict=True))
            result[total], before = now - before, now
    return pruned(result)
