"""Fatigue lifting, a level at a time, as its cause allows."""

from functools import partial
from typing import NamedTuple

from bot.rules.figure import Fatigue, Figure, Health
from bot.rules.health import knock_out, refresh
from bot.rules.play import Play
from bot.rules.recovery.hunger import hours_to_lift, lacks, need_behind
from bot.rules.recovery.schedule import Due, Stretch, every
from bot.rules.settings import Edition
from bot.rules.table import HOUR

ALTITUDE = "altitude"
_RESTED = "rested"
_NEEDS_REST = {Edition.EXPLORER: True, Edition.SWADE: False}
"""Whether Fatigue of no special cause lifts only with rest."""
_KNOCKS_OUT = {Edition.EXPLORER: False, Edition.SWADE: True}


class _Lifting(NamedTuple):
    since: int
    period: int


def _needs_rest(play: Play, level: Fatigue) -> bool:
    if need_behind(level):
        return False
    return ALTITUDE in level.cause.lower() or _NEEDS_REST[play.book.edition]


def _lifting(play: Play, figure: Figure, level: Fatigue, stretch: Stretch) -> _Lifting | None:
    if need := need_behind(level):
        if lacks(figure, need):
            return None
        return _Lifting(figure.timers[need.met], hours_to_lift(play, figure, level) * HOUR)
    if not _needs_rest(play, level):
        return _Lifting(level.at, HOUR)
    since = max(level.at, figure.timers.get(_RESTED, level.at))
    return _Lifting(since, HOUR) if stretch.resting else None


def recovering(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    if figure.dead:
        return None
    dues = [
        every(play, figure, "fatigue", how.period, how.since, partial(refresh, play, figure, level))
        for level in reversed(figure.fatigue)
        if (how := _lifting(play, figure, level, stretch))
    ]
    return min(dues, key=lambda due: due.at, default=None)


def collapse(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    """In Adventure Edition, Fatigue of no special cause puts a figure out for 2d6 hours."""
    down = figure.down
    if not (down and down.by_fatigue and down.health is Health.INCAPACITATED):
        return None
    if not _KNOCKS_OUT[play.book.edition] or any(map(need_behind, figure.fatigue)):
        return None
    return Due(down.at, partial(knock_out, play, figure, None, 6, 6, by_fatigue=True))


def toil(play: Play, figure: Figure) -> None:
    """Time without rest: the next hour of it counts from now."""
    if figure.fatigue:
        figure.timers[_RESTED] = play.table.clock
