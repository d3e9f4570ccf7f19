"""What the daily purge deletes and what it keeps."""

import asyncio

import pytest

from bot.rules.basics.chance import Fair
from bot.service.commands.fights.starting import StartFight
from bot.service.reply import Caller
from bot.service.service import Service
from tests.loopback.mock import PATIENCE
from tests.loopback.payloads import SERVER
from tests.loopback.saved import Saved

DAY = 24 * 60 * 60
WITHOUT_BOT = 3000
LAST_TO_GO = 9999
"""A server that left long ago, whose going shows that a purge is done."""


def wind_on(bot, days):
    """Make all that the purge goes by so much older."""
    with bot.saved.connect() as connection:
        connection.execute("UPDATE servers SET left_at = left_at - ?", (days * DAY,))
        connection.execute("UPDATE log SET at = at - ?", (days * DAY,))


async def purged(bot):
    """The servers that are left after a restart, whose first chores include a purge."""
    await bot.stop()
    with bot.saved.connect() as connection:
        connection.execute("INSERT INTO servers (id, left_at) VALUES (?, 0)", (LAST_TO_GO,))
    await bot.start()
    async with asyncio.timeout(PATIENCE):
        while LAST_TO_GO in (servers := bot.saved.column("SELECT id FROM servers")):
            await asyncio.sleep(0.02)
    return servers


async def test_a_server_without_the_bot_user_is_kept_for_as_long_as_it_plays(discord, bot):
    await discord.play("fight start", server=WITHOUT_BOT, names="Ana, Orcs")
    assert await purged(bot) == [WITHOUT_BOT]
    wind_on(bot, 29)
    await discord.play("gm screen", server=WITHOUT_BOT)
    wind_on(bot, 2)
    assert await purged(bot) == [WITHOUT_BOT]
    wind_on(bot, 31)
    assert await purged(bot) == []


class Hosted:
    def __init__(self, service, database):
        self.service, self.saved, self.day = service, Saved(database), 0
        service.clock = lambda: self.day * DAY

    async def start_fight(self, channel, names="Orcs"):
        reply = await self.service.handle(Caller(1, "GM", channel, SERVER), StartFight(names))
        assert not reply.refused

    async def purge(self, day, present=(SERVER,)):
        self.day = day
        await self.service.host.purge(present)

    def channels(self):
        kept = ("tables", "snapshots", "log", "offers", "whereabouts", "packed")
        return {row for each in kept for row in self.saved.column(f"SELECT channel FROM {each}")}


@pytest.fixture
async def hosted(tmp_path):
    service = await Service.open(tmp_path / "game.db", Fair())
    yield Hosted(service, tmp_path / "game.db")
    await service.close()


async def test_a_mark_that_an_older_release_did_not_clear_yields_to_the_log(hosted):
    hosted.day = 29
    await hosted.start_fight(1)
    with hosted.saved.connect() as connection:
        connection.execute("UPDATE servers SET left_at = 0")
    await hosted.purge(31, present=())
    assert hosted.channels() == {1}
    await hosted.purge(60, present=())
    assert hosted.channels() == set()


async def test_a_deleted_channel_goes_after_thirty_days_and_leaves_no_text(hosted, tmp_path):
    await hosted.start_fight(1, "Zanzibar")
    await hosted.start_fight(2)
    for channel in (1, 3):
        await hosted.service.host.channel_deleted(SERVER, channel)
    assert len(hosted.saved.column("SELECT key FROM notes")) == 1

    await hosted.purge(29)
    await hosted.service.host.pack_idle()
    assert hosted.channels() == set(hosted.saved.column("SELECT channel FROM packed")) == {1, 2}
    await hosted.purge(30)
    assert hosted.channels() == {2}
    assert hosted.saved.column("SELECT key FROM notes") == hosted.saved.faults() == []
    assert not any(b"Zanzibar" in file.read_bytes() for file in tmp_path.iterdir())
