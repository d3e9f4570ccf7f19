"""What a cog needs from whoever runs it: the Discord client, or the terminal."""

from typing import Protocol, cast

from discord import Interaction
from discord.ext import commands

from bot.service.orders import Order
from bot.service.reply import Topic


class Front(Protocol):
    async def play(self, interaction: Interaction, order: Order) -> None:
        """Carry out the order for whoever sent the interaction, and answer them."""

    async def suggest(self, interaction: Interaction, topic: Topic, typed: str) -> list[str]:
        """Completions for an option that is being typed."""


class HasFront(Protocol):
    front: Front


def front_of(interaction: Interaction) -> Front:
    return cast(HasFront, interaction.client).front


class Commands(commands.Cog):
    """A cog that hands every command to the front, and never reads the interaction itself."""

    def __init__(self, front: Front) -> None:
        self.front = front
