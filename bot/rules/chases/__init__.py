"""Chases: parties on a row of cards, their maneuvers, Bumps and Complications."""

from bot.rules.chases import complications, sharing
from bot.rules.engine.play import Moment, Reaction

REACTIONS = (
    Reaction(Moment.ROUND_BEGINS, sharing.round_begins),
    Reaction(Moment.TURN_BEGINS, complications.turn_begins),
    Reaction(Moment.TURN_ENDS, complications.turn_ends),
)
