"""An export restores and says what it lacks, and a restore destroys nothing that has no copy."""

import json

import pytest

from bot.service.data import restoring
from bot.store import archive, replacing


@pytest.fixture
async def restore(game, tmp_path):
    """The line that restores a server on which only Ana had a sheet."""
    await game(f".as Ana\n/sheet new Pip\n.as GM\n/gm export\n.save {tmp_path}/old.json")
    await game("/sheet new Troll\n/fight start names:Troll")
    return f"/gm restore {tmp_path}/old.json"


def attached(game):
    return game.reply.messages[0].files[0].data.decode()


@pytest.mark.parametrize(
    "line",
    [
        "/sheet new Bat",
        "/sheet edit Troll parry:9",
        "/roll d6",
        "/fatigue Troll",
        "/gm undo",
        "/gm prepare name:Den names:Orc",
        "/gm role role:Staff",
        "/gm handover Bo",
    ],
)
async def test_the_press_is_refused_with_a_fresh_copy_if_anything_was_stored(game, restore, line):
    await game(restore)
    first = attached(game)
    await game(f"{line}\n/gm export")
    present = attached(game)
    assert "fresh" in await game.refused(".press Restore")
    assert attached(game) == present != first
    assert "Restored" in await game(".press Restore")
    assert (await game.state())["figures"] == []


async def test_looking_and_a_restart_do_not_outdate_the_copy(on_disk, game, restore):
    await game(f"{restore}\n/gm screen\n/gm export\n/sheet list")
    await game.restart()
    assert "Restored" in await game(".press Restore")


async def test_what_is_stored_while_the_file_is_being_read_is_not_lost(
    game, store, restore, monkeypatch
):
    replace = restoring.ReplaceServer.run

    async def overtaken(self, context):
        context.tx.later("INSERT INTO encounters VALUES (1, 5, 'den', 'Den', 'Orc', NULL)")
        return await replace(self, context)

    monkeypatch.setattr(restoring.ReplaceServer, "run", overtaken)
    await game(restore)
    await game.refused(".press Restore")
    assert "Den" in attached(game) and "Den" in await store.dump()


async def test_a_member_who_keeps_rolling_cannot_hold_off_a_restore(game, restore):
    roll = ".as Mal\n/roll d6\n.as GM"
    await game(f"{restore}\n{roll}")
    assert "loses whatever comes after" in await game.refused(".press Restore")
    assert "Restored" in await game(f"{roll}\n.press Replace anyway")


@pytest.mark.parametrize(
    "ending", [".press Restore", "/gm forget\n.press Delete", ".as Ana\n/forget\n.press Delete"]
)
async def test_the_waiting_file_goes_when_it_is_used_or_forgotten(game, store, restore, ending):
    await game(restore)
    assert await store.sql("SELECT count(*) FROM restores") == [(1,)]
    await game(f"{ending}\n.as GM")
    assert await store.sql("SELECT count(*) FROM restores") == [(0,)]
    assert await store.sql("SELECT * FROM whereabouts WHERE channel = 0") == []
    await game.refused(".press Restore")


async def test_the_waiting_file_lapses(game, store, restore):
    await game(restore)
    store.later(601)
    assert "lapsed" in await game.refused(".press Restore")
    await game.terminal.service.due_reminders()
    assert await store.sql("SELECT count(*) FROM restores") == [(0,)]


async def test_sheets_saved_later_never_take_a_restored_sheets_id(game, restore):
    await game(f"{restore}\n.press Restore\n.as Ana\n/sheet new Zip")
    listed = await game("/sheet list")
    assert "Pip" in listed and "Zip" in listed


async def test_old_log_entries_that_are_left_out_are_counted(game, restore, monkeypatch):
    await game(".in tavern" + "\n/roll d6" * 5 + "\n.in table" + "\n/roll d6" * 2)
    monkeypatch.setattr(archive, "LOG_ENTRIES", 3)
    assert "oldest 4 entries of the log in #tavern" in await game("/gm export")
    monkeypatch.setattr(archive, "LOG_CHARACTERS", 0)
    told = await game(restore)
    assert "lost for good" in told and "oldest 5 entries of the log in #tavern" in told


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ("UPDATE snapshots SET state = x'7b'", "the table in #table"),
        ("UPDATE snapshots SET format = 99", "the table in #table"),
        ("""UPDATE snapshots SET state = CAST('{"pool":-1}' AS BLOB)""", "the table in #table"),
        ("UPDATE sheets SET body = x'7b' WHERE key = 'troll'", "the sheet “troll” of @GM"),
        ("INSERT INTO luck VALUES (1, 5, 6, 1, 99, 0, 0, 0)", "the tally of the d6"),
        ("UPDATE servers SET settings = x'7b'", "the server's settings"),
    ],
)
async def test_a_damaged_part_is_left_out_by_name_and_the_rest_restores(
    game, store, restore, tmp_path, damage, named
):
    await store.sql(damage)
    assert named in await game("/gm export")
    assert len(json.loads(attached(game))["left_out"]) == 1
    await game(f".save {tmp_path}/new.json")
    assert named in await game(f"/gm restore {tmp_path}/new.json")
    assert "Pip" in await game(".press Restore\n.as Ana\n/sheet list")


async def test_a_long_list_of_what_is_left_out_still_fits_a_message(game, store):
    for number in range(60):
        await game(f"/sheet new Goblin{number}")
    await store.sql("UPDATE sheets SET format = 99")
    assert "more, which the file lists" in await game("/gm export")
    assert len(game.reply.messages[0].text) < 2000
    assert len(json.loads(attached(game))["left_out"]) == 60


@pytest.fixture
async def long_log(game, tmp_path, monkeypatch):
    """The log of a server whose export is offered for restoring, and too long to stay loose."""
    monkeypatch.setattr(replacing, "_LOOSE_ENTRIES", 4)
    await game(".in other\n" + "".join(f"/roll d6+{n}\n" for n in range(9)) + ".in table")
    await game(f"/fight start\n/gm export\n.save {tmp_path}/old.json")
    log = other_log(game)
    await game(f"/gm restore {tmp_path}/old.json")
    return log


def other_log(game):
    return max((each["log"] for each in json.loads(attached(game))["data"]["tables"]), key=len)


async def test_a_long_log_is_restored_packed_and_opens_whole(game, store, long_log):
    await game(".press Restore\n/gm export")
    assert await store.sql("SELECT entries FROM packed") == [(8,)]
    assert other_log(game) == long_log and len(long_log) == 9
    await game(".in other\n/roll d8\n/gm export")
    assert await store.sql("SELECT entries FROM packed") == []
    assert other_log(game)[:-1] == long_log


async def test_a_restore_whose_ids_another_has_taken_is_prepared_again(game, long_log, monkeypatch):
    free, asked = replacing.free_entry_id, []

    async def taken_at_first(tx):
        asked.append(await free(tx) if asked else 1)
        return asked[-1]

    monkeypatch.setattr(replacing, "free_entry_id", taken_at_first)
    assert "Restored" in await game(".press Restore")
    await game("/gm export")
    assert len(asked) == 2 and other_log(game) == long_log
