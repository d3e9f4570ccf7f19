"""Fatigue lifting, a level at a time, as its cause allows."""

from functools import partial
from typing import NamedTuple

from bot.rules.basics.clock import HOUR
from bot.rules.content.conditions import Condition
from bot.rules.content.hazards import Hazard, hazard_behind
from bot.rules.content.hooks import Hook
from bot.rules.damage.down import knock_out
from bot.rules.damage.fatigue import refresh
from bot.rules.engine.play import Play
from bot.rules.hazards.exposure import holds_back, rule_of
from bot.rules.recovery.cravings import DEPRIVATION
from bot.rules.recovery.hunger import hours_to_lift, lacks, need_behind
from bot.rules.recovery.natural_healing import FAST_BRUISE_HOURS, heals_fast
from bot.rules.recovery.schedule import Due, Stretch, every
from bot.rules.state.figure import Fatigue, Figure, Health, Timer
from bot.rules.state.ordeal import Stage

ALTITUDE = "altitude"


class _Lifting(NamedTuple):
    since: int
    period: int


def _needs_rest(play: Play, level: Fatigue) -> bool:
    if need_behind(level):
        return False
    return ALTITUDE in level.cause.lower() or play.book.hardship.fatigue_needs_rest


def _lifting(play: Play, figure: Figure, level: Fatigue, stretch: Stretch) -> _Lifting | None:
    if need := need_behind(level):
        if lacks(figure, need):
            return None
        return _Lifting(figure.timers[need.met], hours_to_lift(play, figure, level) * HOUR)
    if level.lasts or (level.cause == DEPRIVATION and figure.has(Condition.DEPRIVED)):
        return None
    if holds_back(figure, level):
        return None
    if (hazard := hazard_behind(level.cause)) and (period := rule_of(play, hazard).lifts):
        quick = hazard is Hazard.BRUISES and heals_fast(play, figure)
        return _Lifting(level.at, FAST_BRUISE_HOURS * HOUR if quick else period)
    if not _needs_rest(play, level):
        return _Lifting(level.at, HOUR)
    since = max(level.at, figure.timers.get(Timer.RESTED, level.at))
    return _Lifting(since, HOUR) if stretch.resting else None


def recovering(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    if figure.dead:
        return None
    dues = [
        every(
            play,
            figure,
            Timer.FATIGUE,
            how.period,
            how.since,
            partial(refresh, play, figure, level),
        )
        for level in reversed(figure.fatigue)
        if (how := _lifting(play, figure, level, stretch))
    ]
    timed = (level for level in figure.fatigue if level.lasts)
    dues += [Due(each.at + each.lasts, partial(refresh, play, figure, each)) for each in timed]
    return min(dues, key=lambda due: due.at, default=None)


def collapse(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    """The knockout that is due to a figure that has collapsed from Fatigue, if any.

    In Adventure Edition, Fatigue of no special cause puts a figure out for 2d6 hours.
    """
    down = figure.down
    if not (down and down.by_fatigue and down.health is Health.INCAPACITATED):
        return None
    if not play.book.hardship.collapse_knocks_out or any(map(need_behind, figure.fatigue)):
        return None
    if figure.has(Condition.DEPRIVED) or any(holds_back(figure, each) for each in figure.fatigue):
        return None
    if any(each.stage is not Stage.ENDURING for each in figure.ordeals):
        return None
    return Due(down.at, partial(knock_out, play, figure, None, 6, 6, by_fatigue=True))


def toil(play: Play, figure: Figure) -> None:
    """Note that the figure has not been resting, so that its next hour of rest counts from now."""
    if figure.fatigue:
        figure.timers[Timer.RESTED] = play.table.clock
    put_off_recharging(play, figure, play.table.clock)


def put_off_recharging(play: Play, figure: Figure, until: int) -> None:
    """Let no Power Points come back for the time up to then, where they need rest."""
    if figure.points_spent > 0 and play.book.arcana.recharge_needs_rest:
        figure.timers[Timer.RECHARGING] = until


def points_an_hour(play: Play, figure: Figure) -> int:
    return play.book.arcana.points_an_hour * (1 + play.stats(figure).total(Hook.RECHARGE))


def recharged(play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    """Stop the clock when the last Power Point is back, so that it is told at its true time."""
    since = figure.timers.get(Timer.RECHARGING) if figure.points_spent > 0 else None
    if since is None or (rate := points_an_hour(play, figure)) <= 0:
        return None
    return Due(since + -(figure.points_spent // -rate) * HOUR, lambda: None)
