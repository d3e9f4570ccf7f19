"""A service that answers what a test tells it to, and cogs with one option of every kind."""

import asyncio
from collections import deque
from dataclasses import dataclass
from enum import Enum
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.service.reply import Message, Reply, Topic


@dataclass
class Said:
    """An order that only records what the cog was given."""

    values: dict
    private: bool = False
    anywhere: bool = False
    gm_only: bool = False


class ScriptedService:
    def __init__(self):
        self.replies = deque()
        """Each is a Reply, an exception to raise, or a function that is awaited for one."""
        self.host = self
        self.calls = []
        self.news = []
        self.changes = []
        self.dead = set()
        self.notes = {}
        self.trackers = {}
        self.reminders = []
        self.servers = []
        self.suggestions = ["Ana", "Orc 1", "Orc 2"]
        self.closed = False

    async def open(self, path, chance):
        self.closed = False
        return self

    async def drawn(self, tracker):
        return tracker

    def drop_idle(self, seconds):
        """It keeps no tables."""

    async def close(self):
        self.closed = True

    async def handle(self, caller, *asked):
        self.calls.append((caller, *asked))
        await asyncio.sleep(0)
        reply = self.replies.popleft() if self.replies else Reply((Message("Done"),))
        if isinstance(reply, Exception):
            raise reply
        return await reply() if callable(reply) else reply

    press = pick = submit = handle

    async def lapsed(self, caller, ids):
        return self.dead & set(ids)

    async def tidy(self, caller, news, spare):
        self.news += news
        due, self.changes = self.changes, []
        return due

    async def tag_of(self, channel, message):
        return next((n.message.tag for n in self.news if getattr(n, "id", 0) == message), "")

    async def server_of(self, channel):
        return None

    async def suggest(self, caller, topic, typed):
        return [name for name in self.suggestions if name.lower().startswith(typed.lower())]

    async def state(self, caller):
        return {"round": 2, "asked by": caller.name}

    async def tracker_message(self, channel):
        return self.trackers.get(channel)

    async def set_tracker_message(self, channel, message):
        self.trackers[channel] = message

    async def note(self, key):
        return self.notes.get(key)

    async def set_note(self, key, value):
        self.notes[key] = value

    async def due_reminders(self):
        due, self.reminders = self.reminders, []
        return due

    async def left_server(self, server):
        self.servers.append(("left", server))

    async def joined_server(self, server):
        self.servers.append(("joined", server))

    async def channel_deleted(self, server, channel):
        self.servers.append(("deleted", server, channel))

    async def pack_idle(self):
        """It keeps no tables."""

    async def purge(self, present):
        self.servers.append(("purge", present))


class Figure(app_commands.Transformer):
    async def transform(self, interaction, value):
        return value

    async def autocomplete(self, interaction, value):
        names = await interaction.client.frontend.suggest(interaction, Topic.FIGURE, value)
        return [app_commands.Choice(name=name, value=name) for name in names]


class Side(Enum):
    HEROES = "heroes"
    BY_STANDERS = "bystanders"


class Sample(commands.Cog):
    fight = app_commands.Group(name="fight", description="The fight")

    def __init__(self, frontend):
        self.frontend = frontend

    async def say(self, interaction, private=False, **values):
        given = {name: value for name, value in values.items() if value is not None}
        await self.frontend.play(interaction, Said(given, private, anywhere="dice" in given))

    @app_commands.command(description="Roll dice")
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    async def roll(
        self, interaction: Interaction, dice: app_commands.Range[str, 1, 30], secret: bool = False
    ):
        await self.say(interaction, secret, dice=dice)

    @app_commands.command(description="Deal damage")
    @app_commands.rename(piercing="ap")
    async def damage(
        self,
        interaction: Interaction,
        target: app_commands.Transform[str, Figure],
        amount: str,
        piercing: app_commands.Range[int, 0, 99] | None = None,
        kind: Literal["fire", "cold-iron"] | None = None,
    ):
        await self.say(interaction, target=target, amount=amount, piercing=piercing, kind=kind)

    @fight.command(description="Add a figure")
    async def add(
        self,
        interaction: Interaction,
        player: discord.Member | None = None,
        role: discord.Role | None = None,
        side: Side | None = None,
        sheet: discord.Attachment | None = None,
    ):
        await self.say(
            interaction,
            player=player and (player.id, player.display_name),
            role=role and role.id,
            side=side,
            sheet=sheet and (sheet.filename, sheet.size, await sheet.read()),
        )


COGS = (Sample,)
