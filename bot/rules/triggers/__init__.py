"""What a move sets off for others: free attacks, counters to a casting, and Fear checks."""

from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Play, Reaction
from bot.rules.state.table import Table
from bot.rules.triggers import dispel_from_hold
from bot.rules.triggers.dread import offer_fear
from bot.rules.triggers.free_attacks import close_openings
from bot.rules.triggers.melee import answer_blows, answer_withdrawals

REACTIONS = (
    Reaction(Moment.ROUND_BEGINS, close_openings),
    Reaction(Moment.TURN_ENDS, dispel_from_hold.turn_ends, if_fight="castings"),
    Reaction(Moment.MOVE_MADE, dispel_from_hold.settle_castings, if_fight="castings"),
)


def make_offers(play: Play, before: Table) -> None:
    """Offer whatever the move has triggered. Nothing waits for an answer."""
    if play.table.fight and not play.table.settings.simple:
        offer_fear(play, before)
        answer_blows(play)
        answer_withdrawals(play)
