"""The bot's slash commands at a terminal, with no token and no network."""

from bot.terminal.session import Terminal

__all__ = ["Terminal"]
