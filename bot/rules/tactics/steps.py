"""The steps of a turn that nobody plays, in the order in which they are tried."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.rules.engine.play import Move
from bot.rules.engine.view import REFEREE, User, View, owner
from bot.rules.going.advancing import Advance
from bot.rules.state.figure import Figure
from bot.rules.status.halts import striker_of
from bot.rules.tactics.answering import answer, questions
from bot.rules.tactics.brief import Brief
from bot.rules.tactics.turn import next_moves, up_now
from bot.rules.triggers.free_attacks import TakeOpening
from bot.rules.waits import Awaited

Briefing = Callable[[Figure], Brief]


class Step(NamedTuple):
    actor: User
    move: Move


def answering(
    view: View, brief_of: Briefing, may: Callable[[Figure, Awaited], bool] = lambda *_: True
) -> Iterator[Step]:
    """Yield the ways to answer whatever is being asked of those for whom the bot `may` answer."""
    for wait in questions(view):
        figure = view.table.figure(wait.figures[0].id)
        if figure and may(figure, wait.kind):
            yield from (Step(REFEREE, move) for move in answer(view, wait, brief_of(figure)))
    for opening in view.table.fight.openings if view.table.fight else ():
        figure = striker_of(view, opening)
        if figure and not figure.hidden and brief_of(figure).sharp and may(figure, Awaited.STRIKE):
            yield Step(owner(figure), TakeOpening(opening))


def acting(view: View, brief_of: Briefing, tried: list[Move]) -> Iterator[Step]:
    """Yield what those who are up could do next. `tried` keeps a turn from repeating a move."""
    if up := up_now(view):
        for figure, move in next_moves(view, brief_of(up[0])):
            if move not in tried and not (isinstance(move, Advance) and _set_off(figure, tried)):
                tried.append(move)
                yield Step(owner(figure), move)


def _set_off(figure: Figure, tried: list[Move]) -> bool:
    return any(isinstance(each, Advance) and figure.id in each.who for each in tried)
