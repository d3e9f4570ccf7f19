"""Casting powers and keeping them up."""

from bot.rules.damage.resolve import Struck
from bot.rules.damage.wounds import Wounded
from bot.rules.engine.events import Noted
from bot.rules.engine.play import Moment, Reaction, Trigger
from bot.rules.powers import (
    backlash,
    banishing,
    disruption,
    lasting,
    later_harm,
    maintaining,
    points,
    power_edges,
    resisting,
    shaking_off,
    swaying,
    zones,
)
from bot.rules.powers.casting import CastPower
from bot.rules.powers.maintaining import DropPower, MaintainPower
from bot.rules.powers.points import ChangePoints
from bot.rules.turns.deck import Drew

REACTIONS: tuple[Reaction, ...] = (
    Reaction(Moment.ROUND_BEGINS, maintaining.round_begins),
    Reaction(Moment.TURN_BEGINS, maintaining.turn_begins),
    Reaction(Moment.TURN_ENDS, later_harm.turn_ends),
    Reaction(Moment.TURN_ENDS, maintaining.turn_ends),
    Reaction(Moment.FIGHT_ENDS, maintaining.fight_ends),
    Reaction(Moment.ROUND_BEGINS, lasting.end_the_slain),
    Reaction(Moment.TURN_BEGINS, later_harm.turn_begins),
    Reaction(Moment.TURN_BEGINS, shaking_off.turn_begins),
    Reaction(Moment.TURN_ENDS, shaking_off.turn_ends),
    Reaction(Moment.TIME_PASSES, shaking_off.time_passes),
    Reaction(Moment.TURN_BEGINS, resisting.turn_begins),
    Reaction(Moment.FIGHT_ENDS, resisting.let_lapse),
    Reaction(Moment.FIGHT_ENDS, backlash.wears_off),
    Reaction(Moment.TIME_PASSES, resisting.require_settled),
    Reaction(Moment.TIME_PASSES, backlash.wears_off),
    Reaction(Moment.TIME_PASSES, points.recharge),
    Reaction(Moment.TIME_PASSES, maintaining.time_passes),
    Reaction(Moment.TIME_PASSES, disruption.defeat_casters),
    Reaction(Moment.MOVE_MADE, resisting.settle_unasked),
    Reaction(Moment.MOVE_MADE, disruption.defeat_casters),
    Reaction(Moment.MOVE_MADE, banishing.send_home),
    Reaction(Moment.MOVE_MADE, zones.keep_zones),
    Reaction(Moment.MOVE_MADE, lasting.end_the_spent),
    Reaction(Moment.MOVE_MADE, maintaining.sweep),
    Reaction(Moment.MOVE_MADE, swaying.lend_the_swayed),
)
TRIGGERS = (
    Trigger(Wounded, later_harm.share_pain),
    Trigger(Drew, power_edges.surge),
    Trigger(Struck, disruption.when_struck),
    Trigger(Noted, disruption.when_shaken),
)

__all__ = ["REACTIONS", "TRIGGERS", "CastPower", "ChangePoints", "DropPower", "MaintainPower"]
