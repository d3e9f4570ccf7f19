"""The steps of a turn that nobody plays, in the order in which they are tried."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.rules.attack.attack import Attack
from bot.rules.attack.weapons import take_up
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Move, Play
from bot.rules.engine.tape import Tape
from bot.rules.engine.view import REFEREE, User, View, owner
from bot.rules.map_moves.advancing import Advance
from bot.rules.state.figure import Figure
from bot.rules.status.halts import striker_of
from bot.rules.tactics.answering import answer, questions
from bot.rules.tactics.brief import Brief
from bot.rules.tactics.second_tries import with_a_benny
from bot.rules.tactics.turn import next_moves, up_now
from bot.rules.triggers.free_attacks import TakeOpening
from bot.rules.waits import Awaited

Briefing = Callable[[Figure], Brief]


class Step(NamedTuple):
    actor: User
    move: Move
    rerolls: Figure | None = None
    """Who spends a Benny if the move is a miss."""

    def made(self, make: Callable[[Tape | None], Play]) -> Play:
        """Return the step as `make` plays it. That is given the tape, if it is to play it again."""
        first = make(None)
        if self.rerolls is None:
            return first
        return with_a_benny(first, self.rerolls, lambda: make(first.tape))


Tried = list[tuple[Move, int]]
"""A turn's moves so far, each with the number of actions that its figure had then taken."""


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


def acting(view: View, brief_of: Briefing, tried: Tried) -> Iterator[Step]:
    """Yield what those who are up could do next. `tried` keeps a turn from repeating a move."""
    if up := up_now(view):
        brief = brief_of(up[0])
        for figure, move in next_moves(view, brief):
            attempt = move, len(figure.turn.actions) if figure.turn.declared > 1 else 0
            if attempt not in tried and not (isinstance(move, Advance) and _set_off(figure, tried)):
                tried.append(attempt)
                rerolls = brief.may_splurge(figure) and _is_a_shot(view, figure, move)
                yield Step(owner(figure), move, figure if rerolls else None)


def _set_off(figure: Figure, tried: Tried) -> bool:
    return any(isinstance(each, Advance) and figure.id in each.who for each, _ in tried)


def _is_a_shot(view: View, figure: Figure, move: Move) -> bool:
    """Say whether a miss is worth a Benny. For a blow or a power, one does as much as a Soak."""
    try:
        return isinstance(move, Attack) and not take_up(figure, move.intent(view)).melee
    except Refusal:
        return False
