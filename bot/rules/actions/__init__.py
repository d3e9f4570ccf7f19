"""Trait rolls and every action that is not an attack."""

from bot.rules.play import Reaction

REACTIONS: tuple[Reaction, ...] = ()
