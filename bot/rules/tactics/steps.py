"""The steps of a turn that nobody plays, in the order in which they are tried."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.rules.engine.play import Move
from bot.rules.engine.view import User, View
from bot.rules.state.figure import Figure
from bot.rules.tactics.answering import answer, questions
from bot.rules.tactics.brief import REFEREE, Brief, owner
from bot.rules.tactics.turn import next_moves, up_now

Briefing = Callable[[Figure], Brief]


class Step(NamedTuple):
    actor: User
    move: Move


def answering(view: View, brief_of: Briefing) -> Iterator[Step]:
    """Yield the ways to answer whatever is being asked."""
    for wait in questions(view):
        figure = view.table.figure(wait.figures[0].id)
        for move in answer(view, wait, brief_of(figure) if figure else Brief()):
            yield Step(REFEREE, move)


def acting(view: View, brief_of: Briefing, tried: list[Move]) -> Iterator[Step]:
    """Yield what those who are up could do next. `tried` keeps a turn from repeating a move."""
    if up := up_now(view):
        for figure, move in next_moves(view, brief_of(up[0])):
            if move not in tried:
                tried.append(move)
                yield Step(owner(figure), move)
