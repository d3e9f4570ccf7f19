"""The free attacks that melee brings: Counterattack, First Strike, and on one who leaves."""

from collections.abc import Iterator

from bot.rules.actions.withdraw import WithdrawFact
from bot.rules.attack.strike import Compared, Swung
from bot.rules.content.features import AttackEdge
from bot.rules.engine.events import Noted
from bot.rules.engine.play import Play
from bot.rules.state.figure import Figure
from bot.rules.triggers.free_attacks import offer_opening

MOST_PAIRS = 400


def answer_blows(play: Play) -> None:
    if not play.dealt:
        return
    for blow in _blows(play):
        foe, figure = play.table.figure(blow.by.id), play.table.figure(blow.who.id)
        if foe is None or figure is None or foe.side == figure.side:
            continue
        # Whoever strikes first has closed the distance, so the other has not moved into reach.
        _close_in(play, foe, figure)
        if _close_in(play, figure, foe):
            offer_opening(play, figure, foe, AttackEdge.FIRST_STRIKE)
        if not blow.successes:
            offer_opening(play, figure, foe, AttackEdge.COUNTERATTACK)


def answer_withdrawals(play: Play) -> None:
    for event in play.events:
        if isinstance(event, Noted) and event.fact is WithdrawFact.OPEN_TO and event.who:
            leaver = play.table.figure(event.who.id)
            for figure in (play.table.figure(each.id) for each in event.group):
                if figure and leaver:
                    offer_opening(play, figure, leaver, None)


def _blows(play: Play) -> Iterator[Compared]:
    """Each Fighting total that the move set against a Parry."""
    fighting = False
    for event in play.events:
        if isinstance(event, Swung):
            fighting = event.roll.plan.trait == "fighting"
            if fighting and event.only:
                yield event.only
        elif fighting and isinstance(event, Compared):
            yield event


def _close_in(play: Play, figure: Figure, foe: Figure) -> bool:
    """Remember that a figure with First Strike has met a foe, and say whether that is new."""
    fight, pair = play.fight, (figure.id, foe.id)
    if pair in fight.engaged:
        return False
    if play.stats(figure).technique(AttackEdge.FIRST_STRIKE) is None:
        return False
    fight.engaged = (*fight.engaged, pair)[-MOST_PAIRS:]
    return True
