"""Showdown units."""

from bot.rules.play import Reaction

REACTIONS: tuple[Reaction, ...] = ()
