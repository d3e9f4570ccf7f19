"""An answer for each kind of wait."""

from collections.abc import Iterator

from bot.rules.actions.party_roll import ClosePoll
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.engine.choice import Choice
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import can_spare
from bot.rules.state.damage_steps import Jolt, Peril, Wounding
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.rules.tactics.brief import Brief
from bot.rules.waits import Awaited, Wait, answers, waits

_NO_QUESTION = (Awaited.DEAL, Awaited.TURN, Awaited.NUMBERS, Awaited.SCENE)
_WORTH_A_REROLL = 2
"""The Wounds that a Soak must have left."""


def questions(view: View) -> list[Wait]:
    """Return the waits that are a choice or a roll of someone's, and not the turn itself."""
    if not _may_be_asking(view.table):
        return []
    return [wait for wait in waits(view) if wait.kind not in _NO_QUESTION]


def _may_be_asking(table: Table) -> bool:
    fight = table.fight
    if table.threats or table.poll or table.units or (fight and (fight.halts or fight.castings)):
        return True
    return any(each.queue or (each.effects and each.charms) for each in table.figures)


def answer(view: View, wait: Wait, brief: Brief) -> Iterator[Move]:
    """Yield the answers to a wait, the best first. The last costs nothing."""
    figure = view.table.figure(wait.figures[0].id)
    if wait.kind is Awaited.CHOICE and figure:
        if _spends_a_benny(view, figure, brief):
            yield AnswerWait((figure.id,), benny=True)
        yield AnswerWait((figure.id,), benny=False)
    elif wait.kind is Awaited.ROLL and view.table.poll:
        yield ClosePoll(view.table.poll.id)
    else:
        counters = figure is not None and brief.may_cast(figure)
        offers = answers(view, wait)
        yield from (each.move for each in offers if counters or each.kind is not Choice.COUNTER)


def _spends_a_benny(view: View, figure: Figure, brief: Brief) -> bool:
    rerolls = brief.spare_bennies(figure) > 0
    match figure.waiting:
        case Wounding(best=None):
            return can_spare(figure) or not brief.binds(figure)
        case Wounding() as step:
            falls = len(figure.wounds) + step.left > view.stats(figure).wound_limit
            return rerolls and (falls or step.left >= _WORTH_A_REROLL)
        case Peril(best=roll):
            return rerolls and roll is not None and not roll.successes
        case Jolt() | None:
            return False
