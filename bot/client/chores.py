"""What the bot does unasked: publishing its commands and emoji, reminding, packing and purging."""

import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta

import discord
from discord.ext import commands, tasks

from bot.client.emoji import Uploader
from bot.client.faults import FAILURES
from bot.client.frontend import DiscordFrontend
from bot.client.publishing import Publisher
from bot.service.service import Service
from bot.store.sqlite import StoreError

log = logging.getLogger(__name__)

PURGE_EVERY = timedelta(days=1)
KEPT_IN_MEMORY = 300
"""Seconds for which a quiet table stays decoded, at the least."""


class Chores:
    def __init__(
        self,
        bot: commands.AutoShardedBot,
        service: Service,
        frontend: DiscordFrontend,
        publisher: Publisher,
        uploader: Uploader,
    ) -> None:
        self._bot = bot
        self._service = service
        self._frontend = frontend
        self._publisher = publisher
        self._uploader = uploader
        self._purge_due = discord.utils.utcnow()
        # Uploads can wait long on a rate limit, and reminders must not wait behind them.
        self._loops = (
            tasks.loop(minutes=1)(self._do_all),
            tasks.loop(minutes=1)(self._upload),
            tasks.loop(hours=6)(self._pack),
            tasks.loop(seconds=KEPT_IN_MEMORY)(self._free),
        )

    def start(self) -> None:
        for loop in self._loops:
            if not loop.is_running():
                loop.start()

    def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()

    async def _upload(self) -> None:
        await attempt(lambda: self._uploader.upload(self._service.host))

    async def _free(self) -> None:
        self._service.drop_idle(KEPT_IN_MEMORY)

    async def _pack(self) -> None:
        await attempt(self._service.host.pack_idle)

    async def _do_all(self) -> None:
        for chore in (self._publisher.publish, self._remind, self._purge):
            await attempt(chore)

    async def _remind(self) -> None:
        for channel, message in await self._service.due_reminders():
            try:
                await self._frontend.announce(channel, message)
            except FAILURES as error:
                log.warning("Could not send a reminder to channel %s: %s", channel, error)

    async def _purge(self) -> None:
        now = discord.utils.utcnow()
        # Servers in an outage stay in `guilds`, but those of a shard that is down may not.
        if now >= self._purge_due and connected(self._bot):
            await self._service.host.purge({guild.id for guild in self._bot.guilds})
            self._purge_due = now + PURGE_EVERY


def connected(bot: discord.AutoShardedClient) -> bool:
    return bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values())


async def attempt(chore: Callable[[], Awaitable[None]]) -> None:
    """Run a chore and log any failure, since one that fails must not stop the rest."""
    try:
        await chore()
    except StoreError as error:
        log.error("%s", error)
    except Exception:
        log.exception("A chore failed")
