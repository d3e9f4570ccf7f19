"""An idle table's history is packed, and all of it is there when play resumes."""

import asyncio
import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.service.reply import Topic
from bot.store import archive, backup, history, idle, tables

EVENING = """/fight start edition:swade
/fight add Ana wild:true player:Ana parry:6 toughness:7 traits:"vigor d8, fighting d8"
/fight add Lurker parry:4 toughness:9
/fight remove Lurker
/fight add Orc count:2 parry:5 toughness:8
.cards KH 5C
/fight deal
.as Ana
/roll d20 # Zanzibar
.dice 2 1
/trait fighting
.as GM"""
KEPT = ("snapshots", "parts", "log", "offers", "posts")


async def rows(store):
    return {each: sorted(await store.sql(f"SELECT * FROM {each}"), key=repr) for each in KEPT}


async def leave(store):
    store.later(idle.IDLE_SECONDS + 1)
    await store.game.terminal.service.host.pack_idle()


async def packed(store):
    return len(await store.sql("SELECT 1 FROM packed"))


async def exported(game):
    await game("/gm export")
    return json.loads(game.reply.messages[0].files[0].data)


@pytest.fixture
async def played(game, store):
    await game(EVENING)
    place = game.terminal.caller.server, game.terminal.caller.channel
    await store.sql("INSERT INTO posts VALUES (?, ?, 7, NULL, x'7b7d')", *place)
    return await rows(store)


async def test_every_row_comes_back_as_it_was(game, store, played):
    await leave(store)
    left = await rows(store)
    assert [len(left[each]) for each in ("snapshots", "log", "offers", "posts")] == [1, 1, 0, 0]
    await game(".state")
    assert await rows(store) == played and not await packed(store)


async def test_only_idle_channels_are_packed_however_many_there_are(game, store, monkeypatch):
    monkeypatch.setattr(idle, "PAGE", 2)
    for number in range(5):
        await game(f".in thread{number}\n/roll d6")
    store.later(idle.IDLE_SECONDS - 60)
    await game(".in thread2\n/roll d8")
    store.later(120)
    await game.terminal.service.host.pack_idle()
    assert await packed(store) == 4


@pytest.mark.parametrize(
    ("script", "told"),
    [
        (".as Ana\n.dice 7 1\n.press Benny", "7"),
        (".as Ana\n.press Roll again", "Zanzibar"),
        ("/gm log", "Zanzibar"),
        ("/gm undo\n/gm undo\n/gm undo\n/gm undo\n/gm screen", "Lurker"),
    ],
)
async def test_play_resumes(game, store, played, script, told):
    await leave(store)
    assert told in await game(script)


async def test_what_was_undone_can_be_redone(game, store, played):
    state = await game.state()
    await game("/gm undo\n/gm undo")
    await leave(store)
    await game("/gm redo\n/gm redo")
    assert (await game.state())["figures"] == state["figures"]


async def test_a_refusal_and_a_completion_lose_nothing(game, store, played):
    await leave(store)
    assert "Ana" in await game.terminal.service.suggest(game.terminal.caller, Topic.FIGURE, "A")
    assert (await game.terminal.run_line("/fight remove Nobody")).startswith("Refused")
    assert await packed(store)
    await game(".state")
    assert await rows(store) == played


@pytest.mark.parametrize("limit", [{}, {"LOG_ENTRIES": 7}, {"LOG_CHARACTERS": 300}])
async def test_an_export_is_the_same_and_wakes_no_other_table(game, store, monkeypatch, limit):
    for name, value in limit.items():
        monkeypatch.setattr(archive, name, value)
    for number in range(12):
        await game(f".in thread{number % 3}\n/roll d6+{number} # {'word ' * number}")
    before = await exported(game)
    assert ("left_out" in before) == bool(limit)
    await leave(store)
    assert await exported(game) == before and await packed(store) == 2


async def test_a_restore_is_not_put_off_by_packing_and_leaves_none(game, store, played, tmp_path):
    store.later(idle.IDLE_SECONDS + 1)
    await game(f'.in tavern\n/gm export\n.save {tmp_path}/x\n/gm restore "{tmp_path}/x"')
    await game.terminal.service.host.pack_idle()
    assert await packed(store) == 1
    await game(".press Restore from")
    assert not await packed(store)
    assert (await game(".in table\n/gm log")).count("Zanzibar") == 1


async def test_forgetting_reaches_packed_history(game, store, played):
    await game(".as Ana\n.in tavern")
    ana = str(game.terminal.caller.user)
    await leave(store)
    await game("/forget\n.press Delete\n.as GM\n.in table\n.state")
    assert ana not in await store.dump()
    await leave(store)
    await game(".in tavern\n/gm forget\n.press Delete")
    assert not await packed(store)


async def test_a_table_that_changes_while_it_is_compressed_is_left_alone(
    game, store, played, monkeypatch
):
    async def meanwhile(compress, gathered):
        monkeypatch.undo()
        await game(".as Ana\n.in tavern\n/forget\n.press Delete")
        return compress(gathered)

    monkeypatch.setattr(asyncio, "to_thread", meanwhile)
    await leave(store)
    assert not await packed(store)


async def test_a_failure_part_of_the_way_changes_nothing(game, store, played):
    await store.sql(
        "CREATE TRIGGER fail BEFORE UPDATE ON packed BEGIN SELECT raise(FAIL, 'no'); END"
    )
    with pytest.raises(sqlite3.IntegrityError):
        await leave(store)
    assert await rows(store) == played and not await packed(store)


async def test_a_kill_at_any_statement_loses_nothing(on_disk, game, store, played):
    """The files as they are before each statement stand for what a kill would leave."""
    files = game.database, Path(f"{game.database}-wal")
    left = {}

    def note(statement):
        left[tuple(file.read_bytes() for file in files)] = statement

    await store.database._on_worker(lambda sqlite: sqlite.set_trace_callback(note))
    await leave(store)
    await game(".state\n.state")
    await store.database._on_worker(lambda sqlite: sqlite.set_trace_callback(None))
    assert len(left) >= 3
    for number, contents in enumerate(left):
        game.database = files[0].with_name(f"killed{number}.db")
        for name, content in zip((game.database, f"{game.database}-wal"), contents, strict=True):
            Path(name).write_bytes(content)
        await game.restart()
        await game(".state")
        assert await rows(store) == played


async def test_catching_up_is_the_same(game, store):
    await game(f"/gm settings style:post\n{EVENING}\n/next\n/next\n.as Ana")
    told = await game(".press Catch up")
    await leave(store)
    assert await packed(store) and await game(".press Catch up") == told


async def test_rows_past_the_budget_stay_as_they_are(game, store, played, monkeypatch):
    everything = await store.database._on_worker(
        lambda sqlite: idle.gather(sqlite, (1, game.terminal.caller.channel))
    )
    monkeypatch.setattr(idle, "MOST_BYTES", everything.size - 1)
    await leave(store)
    assert len((await rows(store))["snapshots"]) == 2
    await game(".state")
    assert await rows(store) == played


@pytest.mark.parametrize(("steps", "undone"), [(50, True), (1, False)])
async def test_another_table_may_make_steps_here(game, store, monkeypatch, steps, undone):
    await game("/fight add Lurker\n/fight remove Lurker\n.as Ana\n/sheet new Ana\n/fight join")
    await leave(store)
    monkeypatch.setattr(tables, "UNDO_STEPS", steps)
    await game(".in tavern\n/sheet edit parry:7\n/sheet edit parry:8")
    assert await packed(store) == 1
    await game(".as GM\n.in table\n/gm undo")
    if undone:
        assert "Lurker" in await game("/gm undo\n/gm undo\n/gm undo\n/gm screen")
    else:
        assert "nothing to undo" in await game.refused("/gm undo")


async def test_packed_history_counts_toward_the_cap(game, store, played, monkeypatch):
    await leave(store)
    monkeypatch.setattr(history, "SERVER_BYTES", 2 * history.LEAST_BYTES + 1000)
    await game(".in tavern\n/roll d6\n.in table")
    assert "nothing to undo" in await game.refused("/gm undo")


async def test_damaged_history_costs_only_itself(game, store, played, caplog):
    await leave(store)
    await store.sql("UPDATE packed SET rest = substr(rest, 1, 99)")
    assert "Zanzibar" in await game("/next\n/gm log")
    assert "packed history is damaged" in caplog.text


async def test_a_backup_holds_packed_history(on_disk, game, store, played):
    await leave(store)
    backup.copy(game.database, copy := game.database.with_name("copy.db"))
    game.database = copy
    await game.restart()
    await game(".state")
    assert await rows(store) == played


async def test_the_first_release_s_tables_are_packed_and_their_pages_used_again(
    on_disk, game, store
):
    game.database = game.database.with_name("campaign.db")
    campaign = Path(__file__).parents[1] / "stored" / "campaign-1.db.gz"
    game.database.write_bytes(gzip.decompress(campaign.read_bytes()))
    await game.restart()
    before, pages = await rows(store), await store.sql("PRAGMA page_count")
    await store.sql("UPDATE log SET at = at - 1e9")
    await leave(store)
    assert (await store.sql("PRAGMA freelist_count"))[0][0] > pages[0][0] / 2
    pages = await store.sql("PRAGMA page_count")
    await game(".in tavern\n/fight start\n/fight add Troll count:30" + "\n/fight deal" * 5)
    assert await store.sql("PRAGMA page_count") == pages

    await game(".in table\n/gm screen\n.in frontier\n/gm screen")
    after = await rows(store)
    assert set(before["snapshots"]) < set(after["snapshots"])
    await game("/gm undo")
    with closing(sqlite3.connect(game.database)) as sqlite:
        assert sqlite.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
