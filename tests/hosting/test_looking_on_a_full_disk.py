import asyncio
import resource
import sys

import pytest

from tests.loopback.mock import PATIENCE
from tests.loopback.scenes import duel


async def left_idle(bot):
    await bot.stop()
    bot.saved.column("UPDATE log SET at = at - 3 * 24 * 3600")
    await bot.start()
    async with asyncio.timeout(PATIENCE):
        while not bot.saved.column("SELECT 1 FROM packed"):
            await asyncio.sleep(0.02)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
@pytest.mark.parametrize("idle", [False, True])
async def test_on_a_full_disk_discord_users_can_look_and_export(discord, bot, idle):
    await duel(discord)
    await discord.until(discord.pinned)
    if idle:
        await left_idle(bot)
    entries = bot.saved.column("SELECT count(*) FROM log")
    _, hard = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, hard))

    assert "disk is full" in (await discord.play("fight deal")).text
    assert "Round 1" in (await discord.play("gm screen")).text
    assert "Golem" in (await discord.play("gm log")).text
    assert "This server's data" in (await discord.play("gm export")).text
    assert "d1" in (await discord.play("roll", dice="d10")).text
    assert "disk is full" not in (await discord.play("fight show")).text
    assert bot.saved.column("SELECT count(*) FROM log") == entries
