"""Healing, Regeneration, and the passing of time."""

from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Reaction
from bot.rules.recovery import aftermath, regeneration
from bot.rules.recovery.altitude import Altitude
from bot.rules.recovery.forage import Forage
from bot.rules.recovery.healing_skill import Heal
from bot.rules.recovery.natural_healing import HealNaturally
from bot.rules.recovery.passing_time import PassTime

REACTIONS: tuple[Reaction, ...] = (
    Reaction(Moment.ROUND_BEGINS, regeneration.round_begins),
    Reaction(Moment.FIGHT_ENDS, aftermath.fight_ends),
)

__all__ = ["REACTIONS", "Altitude", "Forage", "Heal", "HealNaturally", "PassTime"]
