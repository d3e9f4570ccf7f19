"""Telling of what fell due unasked, and was left out for want of a number.

A command asks for a number that it lacks. A turn or the clock must not stop for one.
"""

from enum import Enum, auto

from bot.rules.engine.events import Noted
from bot.rules.engine.play import Play
from bot.rules.state.figure import Figure


class LeftOutFact(Enum):
    LACKS = auto()


def leave_out(play: Play, figure: Figure, rule: str, number: str) -> None:
    """Say so once in a move, however often the rule falls due in it."""
    notes = (e for e in play.events if isinstance(e, Noted) and e.fact is LeftOutFact.LACKS)
    if not any(e.who and e.who.id == figure.id and e.values["rule"] == rule for e in notes):
        play.note(LeftOutFact.LACKS, figure, rule=rule, lacking=number.title())
