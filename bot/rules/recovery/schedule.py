"""How a slow rule tells the clock when it next has something to do."""

from collections.abc import Callable
from typing import NamedTuple

from bot.rules.engine.play import Play
from bot.rules.state.figure import Figure, Timer


class Stretch(NamedTuple):
    """How the time is being spent."""

    began: int
    resting: bool = True
    care: int = 0
    """Added to natural healing."""


class Due(NamedTuple):
    at: int
    happen: Callable[[], object]


SlowRule = Callable[[Play, Figure, Stretch], Due | None]
"""It changes nothing until its `Due` happens, after which it must give a later time or none."""


def every(
    play: Play, figure: Figure, timer: Timer, period: int, since: int, happen: Callable[[], object]
) -> Due:
    """Schedule `happen` for one `period` after `since`, or after the last time that it happened."""

    def once_more() -> None:
        figure.timers[timer] = play.table.clock
        happen()

    return Due(max(figure.timers.get(timer, since), since) + period, once_more)
