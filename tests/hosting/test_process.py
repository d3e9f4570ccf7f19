import asyncio
import signal

import pytest

from bot.client.health import complaint
from tests.hosting.kills import kill_during_play
from tests.loopback.mock import PATIENCE
from tests.loopback.process import BotProcess
from tests.loopback.scenes import duel, tracker_shows

CALLBACK = "POST /interactions/*"


async def test_it_logs_in_plainly_and_publishes_its_commands_once(discord, bot):
    assert discord.logins[0]["intents"] == 1
    assert "permissions=2252074691709952" in bot.log
    assert await bot.stop() == 0
    await bot.start()
    assert discord.count("PUT /applications/*/commands") == 1


async def test_sigkill_loses_no_answered_command_and_half_applies_none(tmp_path):
    assert (await kill_during_play(tmp_path, kills=3, seed=1)).answered.total() > 0


async def test_a_waiting_soak_and_the_tracker_outlast_sigkill(discord, bot):
    await duel(discord)
    hit = await discord.play("damage", target="Ana", amount="10")
    await discord.until(discord.pinned)
    await bot.kill()
    await bot.start()

    await (await discord.click(hit.public[-1], "Take it", by="Ana"))
    await discord.play("fight deal")
    assert [await tracker_shows(discord, "Round 2")] == discord.pinned()
    assert len(bot.saved.table().figures[0].wounds) == 1


async def test_sigterm_finishes_what_is_under_way_and_takes_nothing_new(discord, bot):
    stuck = discord.hold(CALLBACK)
    start = await discord.command("fight start", names="Ana, Orcs")
    await discord.until(lambda: discord.count(CALLBACK))

    bot.process.send_signal(signal.SIGTERM)
    for _ in range(100):
        late = await discord.play("roll", dice="d6", by="Bo")
        if "restarting" in late.text:
            break
    stuck.set()

    assert await bot.ended() == 0
    assert "restarting" in late.text
    assert late.id not in bot.saved.applied()
    assert start.messages
    assert discord.pinned()
    assert complaint(bot.database)


async def test_sigterm_draws_a_tracker_that_was_resting(discord, tmp_path):
    async with BotProcess(discord, tmp_path, WILDDIE_TRACKER_DELAY="60") as bot:
        await duel(discord)
        await discord.play("fight deal")
        assert await bot.stop() == 0
    await tracker_shows(discord, "Round 2")
    assert discord.count("PATCH /channels/*") <= 1


async def test_it_is_healthy_only_while_it_runs(bot):
    async with asyncio.timeout(PATIENCE):
        while await bot.tool("health") != (0, "Well."):
            pass
    await bot.stop()
    assert await bot.tool("health") == (1, "The bot is not running, or has not connected yet.")


async def test_it_takes_the_number_of_shards_that_discord_recommends(discord, tmp_path):
    discord.shards = 3
    async with BotProcess(discord, tmp_path):
        assert discord.logins[0]["shard"] == [0, 3]


@pytest.mark.parametrize(
    ("settings", "status", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, 2, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong"}, 2, "Discord refused DISCORD_TOKEN"),
        ({"WILDDIE_DB": "nowhere/game.db"}, 2, "nowhere/game.db cannot be written"),
        ({}, 1, "Cannot reach Discord"),
    ],
)
async def test_a_failure_to_start_is_one_line(discord, tmp_path, settings, status, cause):
    if not settings:
        discord.fail("GET /users/@me", 503)
    bot = BotProcess(discord, tmp_path, **settings)
    ended, printed = await bot.tool("run")
    assert (ended, len(printed.splitlines())) == (status, 1)
    assert cause in printed
