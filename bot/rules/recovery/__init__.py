"""Healing, Regeneration, and the passing of time."""

from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Reaction
from bot.rules.recovery import aftermath, regeneration

REACTIONS: tuple[Reaction, ...] = (
    Reaction(Moment.ROUND_BEGINS, regeneration.round_begins),
    Reaction(Moment.FIGHT_ENDS, aftermath.fight_ends),
)
