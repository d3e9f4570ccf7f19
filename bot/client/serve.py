"""`wilddie run`: the bot as a process, from its first request to a signal to stop."""

import asyncio
import logging
import signal
from contextlib import suppress
from pathlib import Path

import discord

from bot.client import health, tuning
from bot.client.bot import WildDie
from bot.client.chores import connected
from bot.client.faults import FAILURES
from bot.client.logs import start_logging
from bot.config import Config, ConfigError
from bot.store.sqlite import StoreError

log = logging.getLogger(__name__)

FREE_LOGINS = 100
"""Gateway logins a day that cost no wait. Discord resets the token of a bot that uses them all."""
_WRONG_TOKEN = "Discord refused DISCORD_TOKEN. Reset it in the Developer Portal, under Bot."
_BAD_TOKEN_CODE = 4004
_BAD_SHARD_CODES = (4010, 4011)


class Unreachable(Exception):
    """Discord is down or the network is: starting again later may work."""


def stop_signal() -> asyncio.Event:
    """An event that is set by SIGTERM or Ctrl+C."""
    stop = asyncio.Event()
    # Windows has no such handlers; there, Ctrl+C cancels the task, and its clean-up still runs.
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def serve(config: Config) -> None:
    start_logging(config)
    bot = WildDie(config)
    stop = stop_signal()

    async with bot:
        running = asyncio.create_task(_run(bot))
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopping.cancel()
            running.cancel()
            await asyncio.wait((running,))
            await bot.close()
    if not running.cancelled():
        running.result()
    log.info("Stopped.")


def pause_before_login(total: int, remaining: int, reset_after: float, shards: int) -> float:
    """Seconds to wait, so that even a crash loop spreads the day's logins over the whole day."""
    if total - remaining < FREE_LOGINS and remaining > shards:
        return 0
    return min(reset_after, 2 * reset_after * shards / max(remaining, 1))


async def _run(bot: WildDie) -> None:
    try:
        await bot.login(bot.config.token)
        tuning.settle()
        await _plan_shards(bot)
        pulse = asyncio.create_task(_beat(bot, bot.config.database))
        try:
            await bot.connect()
        finally:
            pulse.cancel()
    except discord.LoginFailure as error:
        raise ConfigError(_WRONG_TOKEN) from error
    except discord.ConnectionClosed as error:
        if error.code == _BAD_TOKEN_CODE:
            raise ConfigError(_WRONG_TOKEN) from error
        if error.code in _BAD_SHARD_CODES and bot.config.shards:
            raise ConfigError("Discord refused WILDDIE_SHARDS. Set it to auto.") from error
        raise Unreachable(f"Discord closed the connection with code {error.code}.") from error
    except FAILURES as error:
        cause = " ".join(str(error).replace(bot.config.token, "[token]").split())[:200]
        raise Unreachable(f"Cannot reach Discord: {cause or type(error).__name__}") from error


async def _plan_shards(bot: WildDie) -> None:
    try:
        recommended, _, limit = await bot.http.get_bot_gateway()
    except discord.GatewayNotFound:
        log.warning("Discord did not recommend a number of shards. Using %s.", bot.shard_count)
        return
    shards = bot.shard_count = bot.config.shards or recommended
    total, remaining = limit["total"], limit["remaining"]
    if pause := pause_before_login(total, remaining, limit["reset_after"] / 1000, shards):
        log.warning("Only %d of today's %d logins remain. Waiting %.0f s.", remaining, total, pause)
        await asyncio.sleep(pause)


async def _beat(bot: WildDie, database: Path | None) -> None:
    if database is None:
        return
    file = health.pulse_file(database)
    try:
        await bot.wait_until_ready()
        while True:
            try:
                await bot.service.host.note("health")
                if connected(bot):
                    health.beat(file, bot.publisher.trouble)
            except (StoreError, OSError) as error:
                log.error("Unwell: %s", error)
            await asyncio.sleep(health.BEAT)
    finally:
        with suppress(OSError):
            file.unlink()
