"""The discord.py client: its cogs, its events, and its life from login to close."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.client import portal
from bot.client.access import open_channel
from bot.client.chores import Chores, attempt
from bot.client.emoji import Uploader
from bot.client.faults import FAILURES
from bot.client.frontend import DiscordFrontend
from bot.client.lettering import Lettering
from bot.client.publishing import Publisher
from bot.config import Config
from bot.render.pictures.emoji import PICTURES
from bot.render.views.guide import WELCOME
from bot.rules.basics.chance import Chance, Fair
from bot.service.reply import Message
from bot.service.service import Service
from cogs import COGS
from cogs.frontend import Frontend, context_menus_of

log = logging.getLogger(__name__)

GRACE = 8.0
"""Seconds to finish what is under way. Docker kills a container ten seconds after SIGTERM."""
LONGEST_RATE_LIMIT = 30.0


class _Tree(app_commands.CommandTree["WildDie"]):
    async def interaction_check(self, interaction: Interaction["WildDie"], /) -> bool:
        return await self.client.frontend.admit(interaction)

    async def on_error(
        self, interaction: Interaction["WildDie"], error: app_commands.AppCommandError, /
    ) -> None:
        await self.client.frontend.command_failed(interaction, error)


class WildDie(commands.AutoShardedBot):
    service: Service
    frontend: DiscordFrontend
    """Both exist from login on."""

    def __init__(
        self,
        config: Config,
        chance: Chance | None = None,
        *,
        cogs: Iterable[Callable[[Frontend], commands.Cog]] = COGS,
        open_service: Callable[[Path | None, Chance], Awaitable[Service]] = Service.open,
    ) -> None:
        # The bot has no use for voice, and should not warn of the packages that it would need.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            shard_count=config.shards or 1,
        )
        self.config = config
        self.publisher = Publisher(self)
        self._uploader = Uploader(self, PICTURES)
        self._chance = chance or Fair()
        self._cog_classes = tuple(cogs)
        self._open_service = open_service
        self._chores: Chores | None = None
        self._ending: asyncio.Task[None] | None = None

    async def login(self, token: str) -> None:
        # Before any request, so that a bad database is reported even with the network down.
        self.service = await self._open_service(self.config.database, self._chance)
        lettering = Lettering(self.publisher.ids, self._uploader.ids)
        self.frontend = DiscordFrontend(self, self.service, lettering, self.config)
        self._chores = Chores(self, self.service, self.frontend, self.publisher, self._uploader)
        await super().login(token)

    async def setup_hook(self) -> None:
        if self.application:
            portal.require_usable(self.application)
            portal.log_ways_in(self.application)
        for cog in self._cog_classes:
            await self.add_cog(cog(self.frontend))
        for menu in context_menus_of(self.cogs.values()):
            self.tree.add_command(menu)
        await self.publisher.publish()

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers.", self.user, len(self.guilds))
        if self._chores and not self._ending:
            self._chores.start()

    async def on_interaction(self, interaction: Interaction) -> None:
        await self.frontend.use(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await attempt(lambda: self.service.host.joined_server(guild.id))
        if channel := open_channel(guild):
            try:
                await self.frontend.announce(channel.id, Message(WELCOME))
            except FAILURES as error:
                log.warning("Could not greet server %s: %s", guild.id, error)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await attempt(lambda: self.service.host.left_server(guild.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await attempt(lambda: self.service.host.channel_deleted(channel.guild.id, channel.id))

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await attempt(lambda: self.service.host.channel_deleted(thread.guild_id, thread.thread_id))

    async def close(self) -> None:
        self._ending = self._ending or asyncio.create_task(self._end())
        await asyncio.shield(self._ending)

    async def _end(self) -> None:
        try:
            if self._chores:
                self._chores.stop()
                await asyncio.wait_for(self.frontend.finish(), GRACE)
        except TimeoutError:
            log.warning("Stopping with answers unsent. The moves behind them are saved.")
        finally:
            try:
                await super().close()
            finally:
                if self._chores:
                    await self.service.close()
