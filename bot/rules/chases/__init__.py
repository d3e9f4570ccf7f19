"""Chases: parties on a row of cards, their maneuvers, Bumps and Complications."""

from bot.rules.chases import complications, sharing
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Reaction

REACTIONS = (
    Reaction(Moment.ROUND_BEGINS, sharing.round_begins, if_table="scene"),
    Reaction(Moment.TURN_BEGINS, complications.turn_begins, if_table="scene"),
    Reaction(Moment.TURN_SKIPPED, complications.turn_begins, if_table="scene"),
    Reaction(Moment.TURN_ENDS, complications.turn_ends, if_table="scene"),
)
