"""Attacks, from the plan to the damage."""

from bot.rules.play import Reaction

REACTIONS: tuple[Reaction, ...] = ()
