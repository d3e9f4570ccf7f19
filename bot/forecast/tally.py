"""What many fights come to."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from bot.forecast.fights import Fought, Verdict
from bot.forecast.matchup import Matchup
from bot.rules.tactics.brief import Tactic

_Z = 1.96
"""The standard errors that hold 95% of a normal distribution."""


class Risk(NamedTuple):
    """One hero's chances, and what a fight costs him on average."""

    down: float
    dying: float
    dead: float
    wounds: float
    bennies: float


class Forecast(NamedTuple):
    fights: int
    party_wins: float
    margin: float
    stalemates: float
    rounds: float
    """The mean of the fights that ended, or 0 if none did."""
    someone_down: float
    """Of the heroes who were standing at the start."""
    someone_dead: float
    heroes: dict[str, Risk]
    foes: dict[str, int]
    harm: dict[str, float]
    """The mean Wounds that each kind of foe leaves on the party, the worst first."""
    tactics: Tactic
    uncounted: dict[str, list[str]]
    side: str

    @property
    def party_loses(self) -> float:
        return max(round(1 - self.party_wins - self.stalemates, 9), 0)


def share(fought: Sequence[Fought], verdict: Verdict) -> float:
    return fmean(each.verdict is verdict for each in fought)


def margin(chance: float, fights: int) -> float:
    """Return half of Wilson's 95% interval, which is not 0 even when every fight goes one way."""
    spread = sqrt(chance * (1 - chance) / fights + (_Z / fights / 2) ** 2)
    return _Z * spread / (1 + _Z**2 / fights)


def tally(matchup: Matchup, fought: Sequence[Fought]) -> Forecast:
    wins, heroes, foes = share(fought, Verdict.WON), matchup.heroes, matchup.foes
    ended = [each.rounds for each in fought if each.verdict is not Verdict.STALEMATE]
    standing = [place for place, hero in enumerate(heroes) if hero.standing]
    harm = Counter(dict.fromkeys(foes, 0))
    for each in fought:
        harm.update(each.harm)
    return Forecast(
        fights=len(fought),
        party_wins=wins,
        margin=margin(wins, len(fought)),
        stalemates=share(fought, Verdict.STALEMATE),
        rounds=fmean(ended) if ended else 0,
        someone_down=fmean(any(each.fates[at].down for at in standing) for each in fought),
        someone_dead=fmean(any(fate.dead for fate in each.fates) for each in fought),
        heroes={
            hero.name: Risk(*map(fmean, zip(*(each.fates[at] for each in fought), strict=True)))
            for at, hero in enumerate(heroes)
        },
        foes={name: len(figures) for name, figures in foes.items()},
        harm={name: wounds / len(fought) for name, wounds in harm.most_common()},
        tactics=matchup.tactic,
        uncounted=matchup.uncounted(),
        side=matchup.side,
    )
