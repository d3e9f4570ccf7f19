"""Casting powers and keeping them up."""

from bot.rules.damage import Struck
from bot.rules.events import Noted
from bot.rules.play import Moment, Reaction, Trigger
from bot.rules.powers import disruption, points, running
from bot.rules.powers.casting import CastPower
from bot.rules.powers.points import ChangePoints
from bot.rules.powers.running import DropPower, MaintainPower

REACTIONS: tuple[Reaction, ...] = (
    Reaction(Moment.ROUND_BEGINS, running.round_begins),
    Reaction(Moment.TURN_BEGINS, running.turn_begins),
    Reaction(Moment.TURN_ENDS, running.turn_ends),
    Reaction(Moment.FIGHT_ENDS, running.fight_ends),
    Reaction(Moment.TIME_PASSES, running.time_passes),
    Reaction(Moment.TIME_PASSES, disruption.defeat_casters),
    Reaction(Moment.TIME_PASSES, points.recharge),
    Reaction(Moment.MOVE_MADE, disruption.defeat_casters),
    Reaction(Moment.MOVE_MADE, running.sweep),
)
TRIGGERS = (Trigger(Struck, disruption.when_struck), Trigger(Noted, disruption.when_shaken))

__all__ = ["REACTIONS", "TRIGGERS", "CastPower", "ChangePoints", "DropPower", "MaintainPower"]
