"""What the bot does unasked: publishing its commands, sending reminders, and purging."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta

import discord
from discord.ext import commands, tasks

from bot.client.faults import FAILURES, Fault, fault_of
from bot.client.parts import message_parts
from bot.service.service import Service
from bot.store.database import StoreError

log = logging.getLogger(__name__)

PURGE_EVERY = timedelta(days=1)


class Chores:
    def __init__(self, bot: commands.AutoShardedBot, service: Service) -> None:
        self._bot = bot
        self._service = service
        self._sync_due = True
        self._purge_due = discord.utils.utcnow()
        self._minutely = tasks.loop(minutes=1)(self._do_all)

    def start(self) -> None:
        if not self._minutely.is_running():
            self._minutely.start()

    def stop(self) -> None:
        self._minutely.cancel()

    async def sync_commands(self) -> None:
        """Publish the commands if they differ from those last published for this application."""
        if not self._sync_due:
            return
        tree = self._bot.tree
        declared = json.dumps([one.to_dict(tree) for one in tree.get_commands()], sort_keys=True)
        digest = hashlib.sha256(declared.encode()).hexdigest()
        key = f"commands:{self._bot.application_id}"
        try:
            if await self._service.host.note(key) != digest:
                log.info("Published %d commands to Discord.", len(await tree.sync()))
                self._sync_due = False
                await self._service.host.set_note(key, digest)
            self._sync_due = False
        except FAILURES as error:
            log.error("Could not publish the commands: %s", error)
            self._sync_due = fault_of(error) is Fault.PASSING

    async def _do_all(self) -> None:
        for chore in (self.sync_commands, self._remind, self._purge):
            await attempt(chore)

    async def _remind(self) -> None:
        for channel, message in await self._service.due_reminders():
            try:
                await self._bot.get_partial_messageable(channel).send(**message_parts(message))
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
    """Nobody waits on a chore, and one that fails must not stop the rest."""
    try:
        await chore()
    except StoreError as error:
        log.error("%s", error)
    except Exception:
        log.exception("A chore failed")
