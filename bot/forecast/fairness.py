"""Finding the number of one foe against which the party wins half the time."""

from collections.abc import Mapping
from math import hypot
from typing import NamedTuple

from bot.forecast.tally import margin

EVEN = 0.5
FIRST_LOOK = 12
SECOND_LOOK = 30
"""The fights after which a count that may be on either side of even is taken as it looks."""
_PLAINLY = 1.3
"""Margins of error. Each look is another chance to be misled, so one margin is too little."""


class Score(NamedTuple):
    """How the party has fared against one count of the foe."""

    wins: float = 0
    fights: int = 0

    @property
    def lead(self) -> float:
        return self.wins - EVEN

    @property
    def margin(self) -> float:
        return margin(self.wins, self.fights)

    @property
    def unsure(self) -> bool:
        return abs(self.lead) <= self.margin


Scores = Mapping[int, Score]


class Trial(NamedTuple):
    foes: int
    fights: int
    """In all, with those already played against this count."""


def next_trial(scores: Scores, start: int, most: int, enough: int) -> Trial | None:
    """Return what to play next, or None once the nearest to even is known.

    It widens from `start` until the party loses, and halves the gap. Then the nearest count is
    played off against its neighbours, until it is plainly nearer or both have `enough` fights.
    """

    def more(count: int) -> Trial:
        played = scores.get(count, Score()).fights
        return Trial(count, min(max(2 * played, FIRST_LOOK), enough))

    if not scores:
        return more(min(start, most))
    easy, hard = _bracket(scores, most)
    if hard - easy > 1:
        for end in scores.keys() & {easy, hard}:
            if scores[end].unsure and scores[end].fights < min(SECOND_LOOK, enough):
                return Trial(end, min(SECOND_LOOK, enough))
        return more(min(2 * easy, most) if hard > most else (easy + hard) // 2)

    best = nearest(scores)
    for rival in (best - 1, best + 1):
        if 1 <= rival <= most and not _beats(scores, best, rival):
            behind = min(best, rival, key=lambda count: scores.get(count, Score()).fights)
            if scores.get(behind, Score()).fights < enough:
                return more(behind)
    return None


def nearest(scores: Scores) -> int:
    """Return whichever is nearer to even, of the counts on each side of where the odds turn."""
    ends = scores.keys() & set(_bracket(scores, max(scores)))
    return min(ends, key=lambda count: (abs(scores[count].lead), count))


def _bracket(scores: Scores, most: int) -> tuple[int, int]:
    """Return the fewest that beat the party, and before it the most below that which do not."""
    hard = min((count for count, score in scores.items() if score.lead <= 0), default=most + 1)
    return max((count for count in scores if count < hard), default=0), hard


def _beats(scores: Scores, best: int, rival: int) -> bool:
    """Say whether a count is nearer to even than its neighbour, beyond the margin of error."""
    own, other, sign = scores[best], scores.get(rival), best - rival
    if sign * own.lead > _PLAINLY * own.margin:
        return True
    if other is None:
        return False
    return sign * (own.lead + other.lead) > _PLAINLY * hypot(own.margin, other.margin)
