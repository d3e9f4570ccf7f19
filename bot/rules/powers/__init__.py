"""Casting powers and keeping them up."""

from bot.rules.damage.resolve import Struck
from bot.rules.engine.events import Noted
from bot.rules.engine.play import Moment, Reaction, Trigger
from bot.rules.powers import disruption, maintaining, points
from bot.rules.powers.casting import CastPower
from bot.rules.powers.maintaining import DropPower, MaintainPower
from bot.rules.powers.points import ChangePoints

REACTIONS: tuple[Reaction, ...] = (
    Reaction(Moment.ROUND_BEGINS, maintaining.round_begins),
    Reaction(Moment.TURN_BEGINS, maintaining.turn_begins),
    Reaction(Moment.TURN_ENDS, maintaining.turn_ends),
    Reaction(Moment.FIGHT_ENDS, maintaining.fight_ends),
    Reaction(Moment.TIME_PASSES, maintaining.time_passes),
    Reaction(Moment.TIME_PASSES, disruption.defeat_casters),
    Reaction(Moment.TIME_PASSES, points.recharge),
    Reaction(Moment.MOVE_MADE, disruption.defeat_casters),
    Reaction(Moment.MOVE_MADE, maintaining.sweep),
)
TRIGGERS = (Trigger(Struck, disruption.when_struck), Trigger(Noted, disruption.when_shaken))

__all__ = ["REACTIONS", "TRIGGERS", "CastPower", "ChangePoints", "DropPower", "MaintainPower"]
