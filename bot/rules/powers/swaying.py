"""Puppets and befriended beasts, who are lent to their caster's player while the power lasts."""

from enum import Enum, auto

from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.play import Play
from bot.rules.state.fight import Hand
from bot.rules.state.figure import Figure


class SwayFact(Enum):
    PLAYED = auto()


def lend_the_swayed(play: Play, figures: list[Figure]) -> None:
    table = play.table
    if not (table.powers or table.swayed):
        return
    masters = {id: each.caster for each in table.powers if each.sways for id in each.targets}
    before, table.swayed = table.swayed, ()
    for figure in filter(None, map(table.figure, dict.fromkeys((*before, *masters)))):
        if figure.id in before:
            figure.lent_to = None
        master = table.figure(masters.get(figure.id))
        if master and master.run_by and _can_be_lent(play, figure):
            figure.lent_to = master.run_by
            table.swayed += (figure.id,)
            if figure.id not in before:
                _set_apart(play, figure)
                play.note(SwayFact.PLAYED, figure, master)


def _can_be_lent(play: Play, figure: Figure) -> bool:
    """A Wild Card has Bennies and Soaks of its own to decide, and secret numbers must stay so."""
    own = figure.wild or figure.run_by is not None or figure.unit is not None
    return not own and PLAYERS.knows(play.who(figure))


def _set_apart(play: Play, figure: Figure) -> None:
    """Give it its own turn, so that its player cannot end that of the rest of its group."""
    table, hand = play.table, play.table.hand(figure)
    if len(table.card_group(figure.card_group)) > 1:
        figure.card_group = table.new_id()
        # One that has yet to act this round draws a card, as a late joiner does.
        if hand and (hand.done or (hand.begun and not hand.holding)):
            play.fight.hands.append(Hand(figure.card_group, done=True))
