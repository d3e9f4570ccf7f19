"""The adapter between Discord and the service."""

from bot.client.bot import WildDie

__all__ = ["WildDie"]
