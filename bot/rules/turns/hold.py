"""Who may Hold, who can still be interrupted, and how acting uses up a Hold."""

from enum import Enum, auto

from bot.rules.content.conditions import Condition
from bot.rules.engine.events import Noted
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.fight import Hand
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.rules.turns.card_groups import seen, seen_up
from bot.rules.turns.rounds import TurnFact, give_turn, join_turn
from bot.rules.turns.together import shares_turns


class HoldFact(Enum):
    USED = auto()
    ALLOWED_AFTER_ACTING = auto()
    ALLOWED_LATE = auto()


def fit_to_hold(view: View, card_group: list[Figure]) -> bool:
    for each in card_group:
        if not (each.shaken or (each.effects and each.has(Condition.STUNNED))):
            return True
    return view.book.shaken_may_hold


def turn_taken(card_group: list[Figure]) -> list[Figure]:
    """Those who have acted, if that leaves the card with no turn to hold.

    It does once a Wild Card has acted, or all of its Extras have.
    """
    acted = [figure for figure in card_group if figure.turn.deeds]
    return acted if acted == card_group or any(figure.wild for figure in acted) else []


def may_hold(view: View, card_group: list[Figure]) -> bool:
    return fit_to_hold(view, card_group) and not turn_taken(card_group)


def anyone_may_hold(view: View) -> bool:
    """Say whether any card group that is up may still Hold."""
    return any(may_hold(view, up) for each in view.fight.up if (up := seen(view, each)))


def interruptible(view: View) -> list[Figure]:
    """Those whose turn it is, and who have an action still to come."""
    return [figure for figure in seen_up(view) if not figure.turn.finished]


def use_up_holds(play: Play, before: Table) -> None:
    """Give the turn to each holder that has acted in this move, as if by Act now."""
    if not play.dealt:
        return
    for hand in play.fight.hands:
        if hand.holding and (actors := _acted_since(play, hand, before)):
            play.tell(Noted(HoldFact.USED, play.who(actors[0]), group=play.roll_call(actors)))
            step_in(play, hand)


def _acted_since(view: View, hand: Hand, before: Table) -> list[Figure]:
    return [
        figure
        for figure in seen(view, hand.card_group)
        if (was := before.figure(figure.id)) and figure.turn.deeds > was.turn.deeds
    ]


def step_in(play: Play, hand: Hand, *, alone: bool = False) -> None:
    """Give a hand the turn. Whoever was up carries on afterwards, or in play by post beside it."""
    fight = play.fight
    fight.acted = True
    up = fight.hand(fight.turn)
    if up and not alone and shares_turns(play, hand) and shares_turns(play, up):
        play.tell(Noted(TurnFact.JOINS, group=play.roll_call(seen(play, hand.card_group))))
        join_turn(play, hand)
        return
    fight.interrupted += reversed(fight.up)
    give_turn(play, hand)
