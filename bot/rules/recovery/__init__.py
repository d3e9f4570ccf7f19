"""Healing, Regeneration, and the passing of time."""

from bot.rules.play import Reaction

REACTIONS: tuple[Reaction, ...] = ()
