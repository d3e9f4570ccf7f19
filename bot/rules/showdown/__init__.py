"""Showdown units: ordinary figures on one card, with morale, surrender and black powder."""

from bot.rules.engine.events import Contested
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Reaction, Trigger
from bot.rules.showdown import reactions
from bot.rules.showdown.intimidation import notice_intimidation

REACTIONS = (
    Reaction(Moment.ROUND_BEGINS, reactions.round_begins, if_table="units"),
    Reaction(Moment.TURN_BEGINS, reactions.turn_begins, if_table="units"),
    Reaction(Moment.TURN_ENDS, reactions.turn_ends, if_table="units"),
    Reaction(Moment.FIGHT_ENDS, reactions.fight_ends),
    Reaction(Moment.MOVE_MADE, reactions.move_made, if_table="units"),
)
TRIGGERS = (Trigger(Contested, notice_intimidation),)
