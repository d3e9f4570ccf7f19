"""Showdown units."""

from bot.rules.play import Reaction
from bot.rules.showdown.report import unit_states
from bot.rules.showdown.troops import unit_names

__all__ = ["REACTIONS", "unit_names", "unit_states"]

REACTIONS: tuple[Reaction, ...] = ()
