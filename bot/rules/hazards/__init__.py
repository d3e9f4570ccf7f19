"""Dangers that are not attacks: cold, falls, fire, poison, disease, Fear and the rest."""

from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Reaction
from bot.rules.hazards import disease, ordeals
from bot.rules.hazards.fear import settle_stomachs
from bot.rules.hazards.fire import burn
from bot.rules.hazards.heart_attack import watch_hearts
from bot.rules.hazards.poisoning import watch_poisons
from bot.rules.hazards.venom import resist_venoms

REACTIONS = (
    Reaction(Moment.TURN_BEGINS, burn, if_any="effects"),
    Reaction(Moment.TURN_BEGINS, ordeals.turn_begins, if_any="ordeals"),
    Reaction(Moment.TURN_SKIPPED, burn, if_any="effects"),
    Reaction(Moment.TURN_SKIPPED, ordeals.turn_begins, if_any="ordeals"),
    Reaction(Moment.ROUND_BEGINS, ordeals.round_begins, if_any="ordeals"),
    Reaction(Moment.FIGHT_ENDS, ordeals.fight_ends),
    Reaction(Moment.NIGHT_BEGINS, disease.night_begins),
    Reaction(Moment.FIGHT_ENDS, settle_stomachs),
    Reaction(Moment.TIME_PASSES, watch_hearts),
    Reaction(Moment.MOVE_MADE, watch_hearts, if_any="timers"),
    Reaction(Moment.MOVE_MADE, resist_venoms),
    Reaction(Moment.TIME_PASSES, watch_poisons),
    Reaction(Moment.MOVE_MADE, watch_poisons, if_any="poisoning"),
)
