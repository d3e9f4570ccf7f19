"""What a script rolled: every die, every step and every verdict."""

from __future__ import annotations

from typing import TypeAlias

from bot.rules.basics.record import Value
from bot.rules.basics.roll_plans import successes
from grammar import core
from grammar.core import Judged

# A trait roll of several dice carries one number for each through the arithmetic.
Amount: TypeAlias = int | tuple[int, ...]


class Thrown(Value, frozen=True):
    """One set of dice. A die's score includes its aces; a Wild Die's score comes last."""

    dice: core.Dice | core.Trait | core.TableDice
    value: Amount
    scores: list[int]
    dropped: frozenset[int] = frozenset()
    rerolled: tuple[tuple[int, ...], ...] = ()


class Worked(Value, frozen=True):
    """Any other term, with what each of its parts came to, in reading order."""

    term: core.Term
    value: Amount
    parts: list[Part]
    dropped: frozenset[int] = frozenset()


Part: TypeAlias = int | Thrown | Worked


def faces(score: int, sides: int) -> list[int]:
    """The throws of an acing die, which its score gives away: every one but the last was an ace."""
    aces, last = divmod(score, sides)
    return [sides] * aces + [last]


class Goal(Value, frozen=True):
    """A target with its numbers known, and the working of those that had to be rolled."""

    judged: Judged
    number: int
    step: int
    parts: tuple[Part, ...] = ()

    def successes(self, total: int) -> int:
        """Count a total's successes.

        0 for a failure, 1 for a success (or Shaken), and one more for each raise (or Wound).
        """
        match self.judged:
            case Judged.AT_MOST:
                return int(total <= self.number)
            case Judged.AT_LEAST:
                return int(total >= self.number)
            case _:
                return successes(total, self.number, self.step)


class Result(Value, frozen=True):
    roll: core.Roll
    working: Part
    totals: tuple[int, ...]
    goal: Goal | None
    critical: bool

    def successes(self, total: int) -> int:
        return self.goal.successes(total) if self.goal and not self.critical else 0


class Rolled(Value, frozen=True):
    """A script that has been rolled.

    `lines` has the results of each line of the script; `counts`, its rolled repeat counts.
    """

    script: core.Script
    lines: list[list[Result]]
    counts: list[tuple[int, Part]]

    @property
    def results(self) -> list[Result]:
        return [result for line in self.lines for result in line]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple([total for line in self.lines for result in line for total in result.totals])

    @property
    def critical(self) -> bool:
        return any(result.critical for result in self.results)

    @property
    def has_trait_roll(self) -> bool:
        return any(result.roll.trait for result in self.results)

    @property
    def rank(self) -> tuple[int, ...]:
        """A key to order attempts: no critical failure, traits that succeed, raises, totals."""
        hits = successes = points = 0
        for result in self.results:
            under = result.goal is not None and result.goal.judged is Judged.AT_MOST
            each = list(map(result.successes, result.totals))
            hits += sum(map(bool, each)) if result.roll.trait else 0
            successes += sum(each)
            points += -sum(result.totals) if under else sum(result.totals)
        return int(not self.critical), hits, successes, points
