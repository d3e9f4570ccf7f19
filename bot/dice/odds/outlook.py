"""The odds of a script, however they were found."""

from collections import defaultdict

from bot.dice.results import Goal
from bot.rules.basics.record import Value
from grammar import Script
from grammar.core import Judged

LEAST_CHANCE = 1e-9
MOST_SUCCESSES = 100

# Up to this span `at_least` also lists totals that cannot come up, such as 6 on an acing d6.
_DENSE_SPAN = 20_000


class Tally:
    """Chances, or counts of samples, being gathered for one total."""

    def __init__(self) -> None:
        self.totals: defaultdict[int, float] = defaultdict(float)
        self.critical: defaultdict[int, float] = defaultdict(float)
        self.successes: defaultdict[int, float] = defaultdict(float)
        self.goals: set[Goal] = set()

    def add(self, total: int, weight: float, critical: float, goal: Goal | None) -> None:
        """Add `weight` to a total. `critical` is the part of it that is a critical failure."""
        self.totals[total] += weight
        if critical:
            self.critical[total] += critical
        if goal:
            self.goals.add(goal)
            self.successes[min(goal.successes(total), MOST_SUCCESSES)] += weight - critical

    def outlook(self, name: str, times: int | None) -> "Outlook":
        whole = sum(self.totals.values())
        at_least, so_far = [], 0.0
        for count in range(max(self.successes, default=0), 0, -1):
            so_far += self.successes[count] / whole
            if so_far >= LEAST_CHANCE:
                at_least.append(min(so_far, 1.0))
        goal = next(iter(self.goals), None)
        return Outlook(
            name=name,
            times=times,
            chances={total: self.totals[total] / whole for total in sorted(self.totals)},
            critical_at={total: weight / whole for total, weight in self.critical.items()},
            judged=goal.judged if goal else None,
            goal=goal if len(self.goals) == 1 else None,
            successes=tuple(reversed(at_least)) or ((0.0,) if goal else ()),
        )


class Outlook(Value, frozen=True):
    """The odds of one total, which a repeat gives `times` over (None if that is rolled).

    `successes` holds the chance of a success or better, then of one raise or better, and so on.
    A target that is itself rolled is `judged`, but is no single `goal`.
    """

    name: str
    times: int | None
    chances: dict[int, float]
    critical_at: dict[int, float]
    judged: Judged | None
    goal: Goal | None
    successes: tuple[float, ...]

    @property
    def mean(self) -> float:
        return sum(total * chance for total, chance in self.chances.items())

    @property
    def critical(self) -> float:
        return sum(self.critical_at.values())

    def percentile(self, share: float) -> int:
        """The lowest total that this share of rolls does not pass."""
        so_far = 0.0
        for total, chance in self.chances.items():
            so_far += chance
            if so_far >= share - LEAST_CHANCE:
                return total
        return max(self.chances)

    def at_least(self) -> dict[int, float]:
        """The chance of each total or more, from the lowest total until it is negligible."""
        low, high = min(self.chances), max(self.chances)
        totals = range(low, high + 1) if high - low <= _DENSE_SPAN else self.chances
        tail, so_far = {}, 0.0
        for total in reversed(totals):
            so_far += self.chances.get(total, 0.0)
            if so_far >= LEAST_CHANCE:
                tail[total] = min(so_far, 1.0)
        return dict(reversed(tail.items()))

    def as_json(self) -> dict[str, object]:
        at_least = {str(total): _tidy(chance) for total, chance in self.at_least().items()}
        figures: dict[str, object] = {"mean": _tidy(self.mean), "at_least": at_least}
        if self.judged:
            figures["success"] = _tidy(self.successes[0])
            figures["raises"] = [_tidy(chance) for chance in self.successes[1:]]
            figures["critical_failure"] = _tidy(self.critical)
        return figures


class Odds(Value, frozen=True):
    """The odds of each total of a script.

    `samples` is how many rolls the figures rest on, or 0 when they are exact.
    """

    script: Script
    outlooks: tuple[Outlook, ...]
    samples: int = 0

    @property
    def exact(self) -> bool:
        return not self.samples

    def as_json(self) -> dict[str, object]:
        """The figures of the first total; those of all are under `totals` if there are others."""
        figures = {"exact": self.exact, **self.outlooks[0].as_json()}
        if self.samples:
            figures["samples"] = self.samples
        if len(self.outlooks) > 1:
            figures["totals"] = [
                {"name": outlook.name, "times": outlook.times, **outlook.as_json()}
                for outlook in self.outlooks
            ]
        return figures


def _tidy(figure: float) -> float:
    """Round off floating point noise, so that a certainty is 1.0 and a mean of 0 is 0.0."""
    return round(figure, 12 if abs(figure) < 100 else 9) + 0.0
