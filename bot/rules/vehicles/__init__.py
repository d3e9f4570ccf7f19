"""Vehicles: their crews, what damage does to them, ramming and repair."""

from bot.rules.engine.play import Moment, Reaction
from bot.rules.vehicles import jolts

REACTIONS = (Reaction(Moment.JOLTED, jolts.settle),)
