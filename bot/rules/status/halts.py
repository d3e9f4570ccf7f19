"""Holding up a figure's move while its foes take the free attacks that interrupt it."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from msgspec import json

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.features import AttackEdge
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.state.field import Square
from bot.rules.state.figure import Figure, ids
from bot.rules.state.opening import Halt, Opening
from bot.rules.status.action_economy import helpless

MOST_OFFERED = 8
"""Free attacks in one move. Any others can be typed."""
MOST_HALTS = 30


class HaltFact(Enum):
    HELD_UP = auto()
    PASSED = auto()
    STOPPED = auto()
    DROPPED = auto()


def may_strike(view: View, figure: Figure, edge: AttackEdge | None) -> bool:
    """Whether it is fit for a free attack, with a use of the Edge left this round."""
    use = edge and view.stats(figure).technique(edge)
    if edge and not (use and figure.turn.used.count(edge) < use.uses):
        return False
    return figure.standing and not (helpless(view, figure, free=True) or figure.sheet.vehicle)


def striker_of(view: View, opening: Opening) -> Figure | None:
    """The figure that has this opening, for as long as it could still take it."""
    figure, foe = view.table.figure(opening.figure), view.table.figure(opening.foe)
    in_reach = foe is not None and foe.standing and not foe.hidden
    return figure if figure and in_reach and may_strike(view, figure, opening.edge) else None


def halt(
    play: Play,
    movers: Sequence[Figure],
    openings: Iterable[Opening],
    then: Move,
    bound_for: Square | None = None,
) -> bool:
    """Put `then` off until the openings are taken or passed, and say whether there were any.

    `triggers/interrupts.py` offers them and makes the move, whose type it must list.
    """
    fight = play.table.fight
    if fight is None or play.table.settings.simple:
        return False
    live = tuple(each for each in openings if striker_of(play, each))[:MOST_OFFERED]
    if live:
        held = Halt(ids(movers), live, json.encode(then).decode(), fight.stamp, bound_for)
        fight.halts = (*fight.halts, held)[-MOST_HALTS:]
    return bool(live)


def after_the_halts(play: Play, movers: Sequence[Figure], then: Move) -> bool:
    """Put `then` off until every move that is held up has gone on, and say whether any is."""
    fight = play.table.fight
    if fight is None or not fight.halts:
        return False
    held = Halt(ids(movers), (), json.encode(then).decode(), fight.stamp, comes_last=True)
    fight.halts = (*fight.halts, held)[-MOST_HALTS:]
    return True


def require_not_halted(view: View, figures: Sequence[Figure]) -> None:
    """Refuse a second move by a figure whose first is held up, or both would be made."""
    for held in view.table.fight.halts if view.table.fight else ():
        for figure in (each for each in figures if each.id in held.figures):
            cause = f"{figure.name} is held up by a free attack, and goes on once that is settled."
            raise Refusal(cause, Hint("fight show"))
