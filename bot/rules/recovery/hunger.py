"""Going without food and water."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from bot.rules.basics.clock import DAY, HOUR
from bot.rules.basics.roll_plans import Mod
from bot.rules.content.hazards import Hazard
from bot.rules.damage.down import kill
from bot.rules.damage.fatigue import tire
from bot.rules.engine.play import Play
from bot.rules.hazards.exposure import has_collapsed, ordeal_of, rule_of, withstand
from bot.rules.recovery.natural_healing import has_vigor
from bot.rules.recovery.schedule import Due, Stretch, every
from bot.rules.state.figure import Fatigue, Figure, Timer


class HungerFact(Enum):
    DIES_IN = auto()


class Need(NamedTuple):
    cause: str
    hours_to_die: tuple[int, ...]
    rolled: Timer
    unmet: Timer
    met: Timer
    kills: Timer


HUNGER = Need("hunger", (6, 6, 6), Timer.HUNGER, Timer.HUNGRY_SINCE, Timer.FED, Timer.STARVES)
THIRST = Need("thirst", (6, 6), Timer.THIRST, Timer.THIRSTY_SINCE, Timer.WATERED, Timer.PARCHES)
NEEDS = (HUNGER, THIRST)
MAX_MOUTHS = 100
"""Figures that one command may leave with neither food nor water, since each rolls for both."""


def go_without(play: Play, figure: Figure, needs: Iterable[Need] = NEEDS) -> None:
    for need in needs:
        figure.timers.setdefault(need.unmet, play.table.clock)


def provide(play: Play, figure: Figure, needs: Iterable[Need] = NEEDS) -> None:
    for need in needs:
        if lacks(figure, need):
            figure.timers[need.met] = play.table.clock
        figure.timers.pop(need.unmet, None)
        figure.timers.pop(need.kills, None)
        figure.ordeals = tuple(each for each in figure.ordeals if each.hazard != need.cause)


def lacks(figure: Figure, need: Need) -> bool:
    """Whether the figure is going without, or has had none since it last took Fatigue for that."""
    taken = [level.at for level in figure.fatigue if need_behind(level) is need]
    met = figure.timers.get(need.met)
    return need.unmet in figure.timers or any(met is None or met < at for at in taken)


def in_want(figure: Figure) -> bool:
    return any(lacks(figure, need) for need in NEEDS)


def need_behind(level: Fatigue) -> Need | None:
    return next((need for need in NEEDS if need.cause in level.cause.lower()), None)


def hours_to_lift(play: Play, figure: Figure, level: Fatigue) -> int:
    collapsed = figure.timers.get(Timer.COLLAPSED, level.at - 1) >= level.at
    return play.book.hardship.hours_to_lift_after_collapse if collapsed else 1


def privation(need: Need, play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    since = figure.timers.get(need.unmet)
    if since is None or figure.dead or not has_vigor(play, figure):
        return None
    if need.kills in figure.timers:
        return Due(figure.timers[need.kills], partial(_perish, play, figure, need))
    terms = ordeal_of(figure, Hazard(need.cause))
    period = (terms or rule_of(play, Hazard(need.cause))).period
    roll = partial(_endure, play, figure, need)
    return every(play, figure, need.rolled, period, since + DAY - period, roll)


def _endure(play: Play, figure: Figure, need: Need) -> None:
    hazard, nothing = Hazard(need.cause), play.book.hardship.going_without[need.cause]
    terms = ordeal_of(figure, hazard)
    roll = withstand(play, figure, hazard, terms.mods if terms else [Mod("No rations", nothing)])
    if roll.successes:
        return
    tire(play, figure, need.cause)
    if roll.critical and rule_of(play, hazard).a_critical_exhausts and len(figure.fatigue) == 1:
        tire(play, figure, need.cause)
    if has_collapsed(figure):
        hours = play.throw(HungerFact.DIES_IN, figure, *need.hours_to_die, want=need.cause)
        figure.timers[need.kills] = play.table.clock + hours * HOUR
        figure.timers[Timer.COLLAPSED] = play.table.clock


def _perish(play: Play, figure: Figure, need: Need) -> None:
    del figure.timers[need.kills]
    kill(play, figure)
