"""A fight played by tactics alone, through the real rules, one turn at a time."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from bot.rules.apply import apply
from bot.rules.basics.chance import Chance
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Play
from bot.rules.engine.view import REFEREE, View
from bot.rules.state.table import Table
from bot.rules.tactics.steps import Briefing, Step, Tried, acting, answering
from bot.rules.turns.hold import interruptible
from bot.rules.turns.initiative import ActFromHold, EndTurn

MOST_MOVES = 500
"""In one turn. No real turn comes near it."""


def sides_left(table: Table) -> set[str]:
    return {each.side for each in table.present if each.fights_on}


def play_turn(table: Table, brief_of: Briefing, chance: Chance, stamp: int) -> Iterator[Play]:
    """Yield each move of the turn that is up, with every wait answered, the next turn's too.

    Before the first deal, the turn is the deal. The first move has this stamp, and the last one's
    table is the result. The turn is not ended once only one side is left. A number that a figure
    lacks raises `MissingNumber`.
    """
    tried: Tried = []
    ended = False
    for count in range(MOST_MOVES):
        view = View(table, REFEREE)
        steps = answering(view, brief_of)
        ending = Step(REFEREE, EndTurn())
        if table.fight and not ended and len(sides_left(table)) > 1:
            steps = chain(steps, _coming_off_hold(view), acting(view, brief_of, tried), [ending])
        for step in steps:
            try:
                play = step.made(
                    partial(apply, table, step.move, step.actor, chance, stamp + count)
                )
            except MissingNumber:
                raise
            except Refusal:
                continue
            table, ended = play.table, ended or step is ending
            yield play
            break
        else:
            return


def _coming_off_hold(view: View) -> Iterator[Step]:
    """Have whoever is on Hold act at once, since he is dealt no card while he waits."""
    for hand in view.fight.hands:
        if hand.holding and view.dealt:
            holders = [each for each in view.table.card_group(hand.card_group) if each.fights_on]
            if holders:
                contested = any(each.side != holders[0].side for each in interruptible(view))
                yield Step(REFEREE, ActFromHold((holders[0].id,), interrupt=contested))
