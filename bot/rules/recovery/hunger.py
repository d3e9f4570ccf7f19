"""Going without food and water."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from bot.rules.checks import check, plan_trait
from bot.rules.dice import Mod
from bot.rules.figure import Fatigue, Figure
from bot.rules.health import FATIGUE_LIMIT, kill, tire
from bot.rules.play import Play
from bot.rules.recovery.natural import has_vigor
from bot.rules.recovery.schedule import Due, Stretch, every
from bot.rules.settings import Edition
from bot.rules.table import DAY, HOUR

NO_RATIONS = -2


class HungerFact(Enum):
    DIES_IN = auto()


class Need(NamedTuple):
    cause: str
    hours_between_rolls: dict[Edition, int]
    hours_to_die: tuple[int, ...]

    @property
    def unmet(self) -> str:
        return f"{self.cause} since"

    @property
    def met(self) -> str:
        return f"{self.cause} met"

    @property
    def kills(self) -> str:
        return f"{self.cause} kills"


HUNGER = Need("hunger", {Edition.EXPLORER: 12, Edition.SWADE: 12}, (6, 6, 6))
THIRST = Need("thirst", {Edition.EXPLORER: 6, Edition.SWADE: 8}, (6, 6))
NEEDS = (HUNGER, THIRST)

_SLOW_HOURS = {Edition.EXPLORER: 12, Edition.SWADE: 1}
"""For each level to lift, after a collapse."""
_COLLAPSED = "starved"


def go_without(play: Play, figure: Figure, needs: Iterable[Need] = NEEDS) -> None:
    for need in needs:
        figure.timers.setdefault(need.unmet, play.table.clock)


def provide(play: Play, figure: Figure, needs: Iterable[Need] = NEEDS) -> None:
    for need in needs:
        if lacks(figure, need):
            figure.timers[need.met] = play.table.clock
        figure.timers.pop(need.unmet, None)
        figure.timers.pop(need.kills, None)


def lacks(figure: Figure, need: Need) -> bool:
    """It is going without, or has not had any since it last took Fatigue for the want."""
    taken = [level.at for level in figure.fatigue if need_behind(level) is need]
    met = figure.timers.get(need.met)
    return need.unmet in figure.timers or any(met is None or met < at for at in taken)


def in_want(figure: Figure) -> bool:
    return any(lacks(figure, need) for need in NEEDS)


def need_behind(level: Fatigue) -> Need | None:
    return next((need for need in NEEDS if need.cause in level.cause.lower()), None)


def hours_to_lift(play: Play, figure: Figure, level: Fatigue) -> int:
    collapsed = figure.timers.get(_COLLAPSED, level.at - 1) >= level.at
    return _SLOW_HOURS[play.book.edition] if collapsed else 1


def privation(need: Need, play: Play, figure: Figure, stretch: Stretch) -> Due | None:
    since = figure.timers.get(need.unmet)
    if since is None or figure.dead or not has_vigor(play, figure):
        return None
    if need.kills in figure.timers:
        return Due(figure.timers[need.kills], partial(_perish, play, figure, need))
    period = need.hours_between_rolls[play.book.edition] * HOUR
    roll = partial(_endure, play, figure, need)
    return every(play, figure, need.cause, period, since + DAY - period, roll)


def _endure(play: Play, figure: Figure, need: Need) -> None:
    plan = plan_trait(play, figure, "vigor", mods=[Mod("No rations", NO_RATIONS)])
    if check(play, figure, plan, need.cause.title()).successes:
        return
    tire(play, figure, need.cause)
    if len(figure.fatigue) > FATIGUE_LIMIT:
        hours = play.throw(HungerFact.DIES_IN, figure, *need.hours_to_die, name=need.cause)
        figure.timers[need.kills] = play.table.clock + hours * HOUR
        figure.timers[_COLLAPSED] = play.table.clock


def _perish(play: Play, figure: Figure, need: Need) -> None:
    del figure.timers[need.kills]
    kill(play, figure)
