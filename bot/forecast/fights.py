"""Playing a matchup to its end. A fight follows from its seed and its number alone."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from math import inf
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from bot.forecast.matchup import Matchup, TooLarge
from bot.rules.basics.chance import Fair
from bot.rules.engine.play import Play
from bot.rules.sparring import play_turn, sides_left
from bot.rules.state.figure import PARTY, Figure, Health
from bot.rules.state.table import Table
from bot.rules.tactics.brief import Brief

MOST_ROUNDS = 100
MOST_QUIET_ROUNDS = 30
"""In a row, in which nobody is wounded or falls."""
_FIGHTS_OF_A_SEED = 2**32


class Verdict(Enum):
    WON = auto()
    LOST = auto()
    STALEMATE = auto()


class Fate(NamedTuple):
    """What one fight did to one hero."""

    down: bool
    """At any time, even if he got up again."""
    dying: bool
    """As the fight ended."""
    dead: bool
    wounds: int
    bennies: int


class Fought(NamedTuple):
    verdict: Verdict
    rounds: int
    fates: tuple[Fate, ...]
    """In the order of the matchup's heroes."""
    harm: Counter[str]
    """The Wounds that each kind of foe left on the party. A fallen ally counts as one."""


def play_fights(
    matchup: Matchup, seed: int, numbers: range, seconds: float = inf, longest: float = inf
) -> list[Fought]:
    """Play the fights of these numbers in order: at least one, and none begun after `seconds`.

    A fight that takes more than `longest` seconds raises `TooLarge`.
    """
    fought, until = [], monotonic() + seconds
    for number in numbers:
        chance = Fair(seed * _FIGHTS_OF_A_SEED + number)
        fought.append(_fight(matchup, chance, monotonic() + longest))
        if monotonic() >= until:
            break
    return fought


def _fight(matchup: Matchup, chance: Fair, deadline: float) -> Fought:
    ledger = _Ledger(matchup)
    for play in _moves(matchup, chance):
        if monotonic() > deadline:
            raise TooLarge
        ledger.enter(play)
    return ledger.closed()


def _moves(matchup: Matchup, chance: Fair) -> Iterator[Play]:
    table, stamp, brief = matchup.table, matchup.stamp, Brief(matchup.tactic)
    if table.pot:
        # With its own seed, the pot would give the very chips that the table is to draw.
        table = replace(table, pot=replace(table.pot, seed=chance.face(_FIGHTS_OF_A_SEED)))
    first = last_blood = _round(table)
    toll = _toll(table)
    while True:
        before = stamp
        for play in play_turn(table, lambda figure: brief, chance, stamp):
            table, stamp = play.table, play.stamp + 1
            yield play
        if stamp == before or _verdict(table) is not Verdict.STALEMATE:
            return
        now, was, toll = _round(table), toll, _toll(table)
        last_blood = now if toll != was else last_blood
        if now - last_blood > MOST_QUIET_ROUNDS or now - first > MOST_ROUNDS:
            return


def _verdict(table: Table) -> Verdict:
    """Return what the fight comes to if it goes no further."""
    sides = sides_left(table)
    if PARTY not in sides:
        return Verdict.LOST
    return Verdict.WON if len(sides) == 1 else Verdict.STALEMATE


def _round(table: Table) -> int:
    return table.fight.round if table.fight else 0


def _toll(table: Table) -> int:
    return sum(len(each.wounds) + (each.down is not None) for each in table.figures)


class _Ledger:
    """What a fight has cost the party so far."""

    def __init__(self, matchup: Matchup) -> None:
        self._table = matchup.table
        self._first_round = max(_round(matchup.table), 1)
        self._heroes = [each.id for each in matchup.heroes]
        self._party = {each.id: each for each in matchup.party}
        self._kinds = {foe.id: name for name, foes in matchup.foes.items() for foe in foes}
        self._culprit = ""
        self._fell = {each.id for each in matchup.heroes if each.down}
        self._wounds = Counter[int]()
        self._bennies = Counter[int]()
        self._harm = Counter[str]()

    def enter(self, play: Play) -> None:
        self._table = play.table
        # A Wound lands only once its Soak is settled, so it is laid on the last foe to roll.
        for roll in play.rolls:
            self._culprit = self._kinds.get(roll.who.id, self._culprit)
        for figure in play.table.figures:
            if was := self._party.get(figure.id):
                self._compare(was, figure)

    def _compare(self, was: Figure, now: Figure) -> None:
        self._party[now.id] = now
        fell = was.down is None and now.down is not None
        if fell:
            self._fell.add(now.id)
        if now.bennies < was.bennies:
            self._bennies[now.id] += was.bennies - now.bennies
        if (wounds := max(len(now.wounds) - len(was.wounds), 0)) or fell:
            self._wounds[now.id] += wounds
            if self._culprit:
                self._harm[self._culprit] += wounds or 1

    def closed(self) -> Fought:
        rounds = max(_round(self._table) - self._first_round + 1, 1)
        fates = tuple(map(self._fate, self._heroes))
        return Fought(_verdict(self._table), rounds, fates, self._harm)

    def _fate(self, id: int) -> Fate:
        hero = self._party[id]
        dying = hero.down is not None and hero.down.health in (Health.BLEEDING_OUT, Health.DYING)
        return Fate(id in self._fell, dying, hero.dead, self._wounds[id], self._bennies[id])
