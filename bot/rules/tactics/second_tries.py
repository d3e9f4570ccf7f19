"""A Benny that is spent on a miss without asking, by making the move again from its tape."""

from collections.abc import Callable

from bot.rules.attack.events import comparisons
from bot.rules.basics.roll_plans import TARGET
from bot.rules.engine.play import Play
from bot.rules.engine.tape import RetakeBy
from bot.rules.state.chips import Chip
from bot.rules.state.figure import Figure


def with_a_benny(first: Play, figure: Figure, again: Callable[[], Play]) -> Play:
    """Return the move as it goes with one reroll, if the figure missed, and else as it went."""
    key, bennies = _missed_roll(first, figure), first.tape.bennies
    # In a replay the tape has the Benny already.
    if key is None or key in bennies:
        return first
    bennies[key] = 1
    second = again()
    second.thrown[:0] = first.thrown
    return second


def _missed_roll(play: Play, figure: Figure) -> str | None:
    """Return the key of the figure's roll, if it missed and a Benny can be spent on it."""
    roll = next((each for each in play.rolls if each.who.id == figure.id and each.plan), None)
    if roll is None or figure.bennies <= figure.chips.count(Chip.LEGEND):
        return None
    blows = [each for each in comparisons(play.events) if each.by.id == figure.id]
    missed = not any(each.successes for each in blows) if blows else roll.total < TARGET
    paid = (each.key for each in play.retakes if each.means is RetakeBy.REROLL and not each.free)
    return roll.key if missed and roll.key in paid else None
