"""What a cog needs from whoever runs it: the Discord client, or the terminal."""

from collections.abc import Iterable
from typing import Protocol, TypeVar, cast

from discord import Interaction
from discord.app_commands import ContextMenu, allowed_contexts, allowed_installs
from discord.ext import commands

from bot.service.orders import Order
from bot.service.reply import Topic

_T = TypeVar("_T")


class Frontend(Protocol):
    async def play(self, interaction: Interaction, order: Order) -> None:
        """Carry out the order for whoever sent the interaction, and answer them."""

    async def suggest(self, interaction: Interaction, topic: Topic, typed: str) -> list[str]:
        """Completions for an option that is being typed."""


class HasFrontend(Protocol):
    frontend: Frontend


def frontend_of(interaction: Interaction) -> Frontend:
    return cast(HasFrontend, interaction.client).frontend


def anywhere(command: _T) -> _T:
    """Offer a command or a group in direct messages too, and as a user's own app."""
    in_any_chat = allowed_contexts(guilds=True, dms=True, private_channels=True)
    return allowed_installs(guilds=True, users=True)(in_any_chat(command))


class Commands(commands.Cog):
    """A cog that hands every command to the front end, and never reads the interaction itself."""

    def __init__(self, frontend: Frontend) -> None:
        self.frontend = frontend

    def context_menus(self) -> list[ContextMenu]:
        """Its entries in a message's menu, which discord.py has no way for a cog to declare."""
        return []


def context_menus_of(cogs: Iterable[commands.Cog]) -> list[ContextMenu]:
    return [menu for cog in cogs if isinstance(cog, Commands) for menu in cog.context_menus()]
