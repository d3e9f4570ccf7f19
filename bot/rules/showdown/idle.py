"""Why some of a unit take no part in its fire or its melee."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.rules.damage.shaken import held_back
from bot.rules.engine.view import View
from bot.rules.field.measuring import beside, on_map
from bot.rules.showdown.troops import duty_of
from bot.rules.state.figure import Figure
from bot.rules.status.action_economy import unfit


class Idle(Enum):
    SHAKEN = auto()
    RECOVERING = auto()
    UNABLE = auto()
    OUT_OF_REACH = auto()
    IN_MELEE = auto()
    NO_SHOT = auto()
    SHORT_CELL = auto()
    HURRIED = auto()


def why_unable(view: View, figure: Figure) -> Idle | None:
    if held_back(figure):
        return Idle.SHAKEN if figure.shaken else Idle.RECOVERING
    return Idle.UNABLE if unfit(view, figure) or duty_of(figure) else None


def why_no_shot(view: View, figures: Sequence[Figure]) -> Idle:
    """Say why none of a cell, or a figure by itself, has fired."""
    causes = [why_unable(view, each) for each in figures]
    if None not in causes:
        return next(filter(None, causes))
    figure = figures[causes.index(None)]
    field = on_map(view.table, figure)
    foes = (f for f in view.table.present if f.side != figure.side and f.fights_on and not f.hidden)
    return Idle.IN_MELEE if field and beside(field, figure, foes) else Idle.NO_SHOT
