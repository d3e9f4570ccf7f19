"""Casting powers and keeping them up."""

from bot.rules.play import Reaction

REACTIONS: tuple[Reaction, ...] = ()
