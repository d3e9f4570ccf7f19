"""The real `wilddie run`, with the real service, against the loopback mock."""

import signal

import pytest

from bot.client.health import complaint
from tests.loopback.mock import MockDiscord
from tests.loopback.payloads import TOKEN
from tests.loopback.process import BotProcess

CALLBACK = "POST /interactions/*"


@pytest.fixture
async def discord():
    async with MockDiscord() as mock:
        yield mock


async def test_play_goes_on_through_discords_faults(discord, tmp_path):
    async with BotProcess(discord, tmp_path, WILDDIE_LOG_LEVEL="DEBUG") as bot:
        assert discord.logins[0]["intents"] == 1
        assert "permissions=2252074691709952" in bot.log

        discord.fail(CALLBACK, 429)
        assert "666" in (await (await discord.command("roll", dice="600+66"))).text

        # With the tracker's request stuck, answers still arrive.
        stuck = discord.hold("POST /channels/*")
        await (await discord.command("fight start", names="Ana, Orcs"))
        await (await discord.command("fight deal"))
        assert not discord.pinned()
        stuck.set()
        await discord.until(discord.pinned)

        discord.fail("PATCH /channels/*", 429, 30046, retry_after=600)
        (old,) = discord.pinned()
        await (await discord.command("next"))
        await discord.until(lambda: discord.pinned() not in ([], [old]))

        await discord.drop_gateway()
        await discord.until(lambda: discord.resumes)
        assert "777" in (await (await discord.command("roll", dice="700+77"))).text
        assert await bot.stop() == 0
    assert TOKEN not in bot.log
    assert "Traceback" not in bot.log


async def test_sigterm_finishes_what_is_under_way_and_takes_nothing_new(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        stuck = discord.hold(CALLBACK)
        start = await discord.command("fight start", names="Ana, Orcs")
        await discord.until(lambda: discord.count(CALLBACK))
        await discord.repeat(start)

        bot.process.send_signal(signal.SIGTERM)
        for _ in range(100):
            late = await (await discord.command("roll", dice="d6"))
            if "restarting" in late.text:
                break
        assert "restarting" in late.text
        stuck.set()

        assert await bot.ended() == 0
    assert discord.count(f"POST /interactions/{start.payload['id']}/*") == 1
    assert start.messages
    assert discord.pinned()
    assert complaint(bot.database)
    assert not (tmp_path / "wilddie.db-wal").exists()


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
    await bot.spawn()
    assert await bot.ended() == status
    (line,) = bot.log.splitlines()
    assert cause in line
