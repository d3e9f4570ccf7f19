"""How a person's dice compare with fair ones. Each face counts once, an ace's next throw too."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

ENOUGH_THROWS = 30
"""With fewer, the sum of the faces is too far from a bell curve to be judged by one."""


class Tally(NamedTuple):
    """Every throw of one kind of die."""

    sides: int
    throws: int
    total: int
    tops: int
    ones: int

    @property
    def fair_mean(self) -> float:
        return (self.sides + 1) / 2

    @property
    def excess(self) -> float:
        """How far the total is above a fair one, in standard deviations of one throw."""
        return (self.total - self.throws * self.fair_mean) / sqrt((self.sides**2 - 1) / 12)

    @property
    def possible(self) -> bool:
        between = self.throws - self.tops - self.ones
        rest = self.total - self.tops * self.sides - self.ones
        counted = self.throws > 0 and min(between, self.tops, self.ones) >= 0
        return counted and 2 * between <= rest <= (self.sides - 1) * between


def share_below(tallies: Sequence[Tally]) -> float | None:
    """The share of players with fair dice whose same throws would have come out lower.

    It is one test of all the dice together. Of a test for each kind of die, one would often look
    suspicious by chance.
    """
    throws = sum(tally.throws for tally in tallies)
    if throws < ENOUGH_THROWS:
        return None
    return NormalDist().cdf(sum(tally.excess for tally in tallies) / sqrt(throws))
