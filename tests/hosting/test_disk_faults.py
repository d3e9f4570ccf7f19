import asyncio
import resource
import sys

import pytest

from tests.loopback.payloads import id_of
from tests.loopback.saved import Saved
from tests.loopback.scenes import duel, tracker_shows


async def refused_to_start(bot):
    """The one line that it prints. The file must be as it was."""
    before = bot.database.read_bytes()
    status, printed = await bot.tool("run")
    assert (status, len(printed.splitlines())) == (2, 1)
    assert bot.database.read_bytes() == before
    return printed


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
async def test_a_full_disk_refuses_moves_until_there_is_room(discord, bot):
    await duel(discord)
    await discord.until(discord.pinned)
    before, size = bot.saved.snapshot(), resource.RLIMIT_FSIZE

    # There is room for one page of the next commit, even if the bot empties its log meanwhile.
    bot.saved.column("PRAGMA wal_checkpoint(TRUNCATE)")
    room = 6000
    limits = resource.prlimit(bot.process.pid, size)
    resource.prlimit(bot.process.pid, size, (room, limits[1]))
    refusal = await discord.play("fight deal")
    assert "Nothing was changed" in refusal.text
    assert "disk is full" in refusal.text
    assert (refusal.public, bot.saved.snapshot()) == ([], before)

    resource.prlimit(bot.process.pid, size, limits)
    assert "Round 2" in (await discord.play("fight deal")).text
    assert not bot.saved.faults()


async def test_a_locked_database_refuses_moves_until_it_is_free(discord, bot):
    await duel(discord)
    with bot.saved.connect() as other:
        other.execute("BEGIN IMMEDIATE")
        refusal = await discord.play("fight deal")
    assert "locked by another program" in refusal.text
    assert not refusal.public
    assert "Round 2" in (await discord.play("fight deal")).text


async def test_a_newer_or_ruined_database_is_named_and_left_alone(bot):
    await bot.stop()
    bot.saved.column("PRAGMA user_version = 999")
    assert "newer Wild Die" in await refused_to_start(bot)
    bot.database.write_bytes(b"ruined" * 1000)
    assert "is damaged" in await refused_to_start(bot)


async def test_a_damaged_page_is_named_in_play_and_is_not_backed_up(discord, bot):
    await duel(discord)
    await bot.stop()
    (page,) = bot.saved.column("SELECT rootpage FROM sqlite_master WHERE name = 'snapshots'")
    (size,) = bot.saved.column("PRAGMA page_size")
    with bot.database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)

    await bot.start()
    assert "restore a backup" in (await discord.play("fight deal")).text
    assert (await bot.tool("backup", "copy.db"))[0] == 2
    assert not list(bot.folder.glob("copy*"))


async def test_one_unreadable_fight_stops_no_other_and_can_be_stepped_back(discord, bot):
    for channel in ("table", "other"):
        await duel(discord, channel)
    await discord.play("fight deal")
    sql = "UPDATE snapshots SET state = ? WHERE channel = ? AND revision = ?"
    bot.saved.column(sql, b'{"figures": [{', id_of("table"), bot.saved.snapshot().revision)

    assert "/gm undo" in (await discord.play("fight deal")).text
    assert "777" in (await discord.play("roll", dice="700+77")).text
    assert (await discord.play("roll", dice="s8")).public
    assert "Round 2" in (await discord.play("fight deal", channel="other")).text
    await discord.play("gm undo")
    assert bot.saved.table().fight.round == 1


async def test_a_backup_taken_during_play_restores_a_fight_that_goes_on(discord, bot):
    await duel(discord)
    await discord.play("attack", who="Ana", target="Golem")
    await discord.until(discord.pinned)
    backing_up = asyncio.create_task(bot.tool("backup"))
    while not backing_up.done():
        await discord.play("fight deal")
    status, copy = await backing_up
    assert status == 0
    kept = Saved(copy).table().fight.round
    await discord.play("fight deal")

    status, printed = await bot.tool("restore", copy)
    assert (status, "stop the bot first" in printed) == (2, True)
    await bot.kill()
    assert (await bot.tool("restore", copy))[0] == 0

    await bot.start()
    assert f"Round {kept + 1}" in (await discord.play("fight deal")).text
    assert [await tracker_shows(discord, f"Round {kept + 1} ")] == discord.pinned()
    assert not bot.saved.faults()
