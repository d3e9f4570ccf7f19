"""Vehicles: their crews, what damage does to them, ramming and repair."""

from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Reaction, Trigger
from bot.rules.figures.joining import Joined
from bot.rules.vehicles import jolts, upkeep
from bot.rules.vehicles.boarding import offer_seats

REACTIONS = (
    Reaction(Moment.JOLTED, jolts.settle),
    Reaction(Moment.ROUND_BEGINS, upkeep.round_begins),
    Reaction(Moment.TURN_BEGINS, upkeep.turn_begins, if_any="effects"),
    Reaction(Moment.TURN_SKIPPED, upkeep.turn_begins, if_any="effects"),
    Reaction(Moment.TURN_ENDS, upkeep.turn_ends, if_any="effects"),
)
TRIGGERS = (Trigger(Joined, offer_seats),)
