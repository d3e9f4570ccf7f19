"""Casting powers and keeping them up."""

from bot.rules.damage.resolve import Struck
from bot.rules.damage.wounds import Wounded
from bot.rules.engine.events import Noted
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Reaction, Trigger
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
from bot.rules.turns.deck import Drew

REACTIONS: tuple[Reaction, ...] = (
    Reaction(Moment.ROUND_BEGINS, maintaining.round_begins, if_table="powers"),
    Reaction(Moment.TURN_BEGINS, maintaining.turn_begins, if_table="powers"),
    Reaction(Moment.TURN_ENDS, later_harm.turn_ends, if_any="effects"),
    Reaction(Moment.TURN_ENDS, maintaining.turn_ends, if_table="powers"),
    Reaction(Moment.FIGHT_ENDS, maintaining.fight_ends),
    Reaction(Moment.ROUND_BEGINS, lasting.end_the_slain, if_table="powers"),
    Reaction(Moment.TURN_BEGINS, later_harm.turn_begins, if_any="effects"),
    Reaction(Moment.TURN_BEGINS, shaking_off.turn_begins, if_any="effects"),
    Reaction(Moment.TURN_SKIPPED, later_harm.turn_begins, if_any="effects"),
    Reaction(Moment.TURN_SKIPPED, shaking_off.turn_skipped, if_any="effects"),
    Reaction(Moment.TURN_ENDS, shaking_off.turn_ends, if_any="effects"),
    Reaction(Moment.TIME_PASSES, shaking_off.time_passes),
    Reaction(Moment.TURN_BEGINS, resisting.turn_begins, if_table="threats"),
    Reaction(Moment.FIGHT_ENDS, resisting.let_lapse),
    Reaction(Moment.FIGHT_ENDS, backlash.wears_off),
    Reaction(Moment.TIME_PASSES, resisting.require_settled),
    Reaction(Moment.TIME_PASSES, backlash.wears_off),
    Reaction(Moment.TIME_PASSES, points.recharge),
    Reaction(Moment.TIME_PASSES, maintaining.time_passes),
    Reaction(Moment.TIME_PASSES, disruption.defeat_casters),
    Reaction(Moment.MOVE_MADE, resisting.settle_unasked, if_table="threats"),
    Reaction(Moment.MOVE_MADE, disruption.defeat_casters, if_table="powers"),
    Reaction(Moment.MOVE_MADE, banishing.send_home, if_table="banished"),
    Reaction(Moment.MOVE_MADE, zones.keep_zones, if_table="powers"),
    Reaction(Moment.MOVE_MADE, lasting.end_the_spent, if_table="powers"),
    Reaction(Moment.MOVE_MADE, maintaining.sweep, if_any="effects"),
    Reaction(Moment.MOVE_MADE, swaying.lend_the_swayed),
)
TRIGGERS = (
    Trigger(Wounded, later_harm.share_pain),
    Trigger(Drew, power_edges.surge),
    Trigger(Struck, disruption.when_struck),
    Trigger(Noted, disruption.when_shaken),
)
