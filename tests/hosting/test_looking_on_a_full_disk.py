import resource
import sys

import pytest

from tests.loopback.scenes import duel


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
async def test_on_a_full_disk_discord_users_can_look_and_export(discord, bot):
    await duel(discord)
    await discord.until(discord.pinned)
    entries = bot.saved.column("SELECT count(*) FROM log")
    _, hard = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, hard))

    assert "disk is full" in (await discord.play("fight deal")).text
    assert "Round 1" in (await discord.play("gm screen")).text
    assert "This table's log" in (await discord.play("gm log")).text
    assert "This server's data" in (await discord.play("gm export")).text
    assert "d1" in (await discord.play("roll", dice="d10")).text
    assert "disk is full" not in (await discord.play("fight show")).text
    assert bot.saved.column("SELECT count(*) FROM log") == entries
