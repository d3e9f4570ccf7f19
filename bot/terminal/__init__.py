"""The bot at a terminal, with no token and no network."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.terminal.session import Terminal

__all__ = ["Terminal"]


def __getattr__(name: str) -> object:
    # Loaded on demand, or `wilddie roll` would spend most of its time importing discord.py.
    if name == "Terminal":
        from bot.terminal.session import Terminal

        return Terminal
    raise AttributeError(name)
