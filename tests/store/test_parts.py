"""A table holds each sheet and pack once, for as long as one of its snapshots names it."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.rules.content.packs import read_pack
from bot.service.orders import Request
from bot.service.reply import whisper
from bot.store import backup, tables
from bot.store.sqlite import Database

STORED = Path(__file__).parents[1] / "stored"
ORCS = '/fight start\n/fight add Orc count:9 parry:4 toughness:6 edges:Thorny traits:"vigor d6"'
PACK = read_pack(
    'name = "Briars"\nedge = [{ name = "Thorny", bonus = [{ on = "vigor", amount = 3 }] }]'
)


class Adopt(Request, frozen=True, tag="Adopt"):
    packs: tuple

    async def run(self, context):
        tables.push(context.tx, context.row, replace(context.table, packs=self.packs), None, None)
        return whisper("Adopted.")


async def parries(store):
    bodies = await store.sql("SELECT body FROM parts WHERE key LIKE 'sheet:%'")
    return sorted(json.loads(body).get("parry", 0) for (body,) in bodies)


async def thorny(game):
    return "+3 Thorny" in await game('/trait vigor who:"Orc 1"')


async def test_figures_and_snapshots_share_one_sheet(game, store):
    await game(f"{ORCS}\n/fight deal\n/fatigue Orc")
    assert await parries(store) == [4]
    assert not await store.sql("SELECT 1 FROM snapshots WHERE instr(state, 'parry')")


async def test_undo_and_redo_bring_back_a_sheet_and_a_new_step_drops_the_undone_one(game, store):
    await game(f"{ORCS}\n/gm set Orc parry:9\n/gm undo")
    assert (await game.figure("Orc 2"))["parry"] == 4
    await game("/gm redo")
    assert (await game.figure("Orc 2"))["parry"] == 9
    await game("/gm undo\n/gm set Orc parry:7")
    assert await parries(store) == [4, 7]
    await game("/gm undo\n/gm set Orc parry:7")
    assert (await game.figure("Orc 2"))["parry"] == 7


async def test_a_sheet_goes_with_the_last_snapshot_that_names_it(game, store, monkeypatch):
    monkeypatch.setattr(tables, "UNDO_STEPS", 3)
    await game(f"{ORCS}\n/gm set Orc parry:9\n/gm set Orc bennies:1\n/gm set Orc bennies:2")
    assert await parries(store) == [4, 9]
    await game("/gm set Orc bennies:3")
    assert await parries(store) == [9]


async def test_each_table_has_its_own_and_forgetting_the_server_deletes_them(game, store):
    await game(f"{ORCS}\n.in tavern\n{ORCS}")
    assert await parries(store) == [4, 4]
    await game("/gm forget\n.press Delete")
    assert await parries(store) == []


async def test_forgetting_a_player_leaves_the_figure_and_its_sheet(game, store):
    await game("/fight start\n.as Ana\n/fight join parry:8\n/fatigue Ana\n/forget\n.press Delete")
    await game(".as GM\n/gm undo")
    assert (await game.figure("Ana"))["parry"] == 8


async def test_a_pack_is_stored_once_and_is_covered_by_undo(game, store):
    await game(ORCS)
    assert not await thorny(game)
    await store.order(Adopt((PACK,)))
    await game("/fight deal")
    assert (await store.dump()).count("Briars") == 1
    assert await thorny(game)
    await game("/gm undo\n" * 3)
    assert not await thorny(game)


async def exported(game, store):
    await game(ORCS)
    await store.order(Adopt((PACK,)))
    await game("/gm export")
    return game.reply.messages[0].files[0].data


async def test_an_export_holds_each_part_once_and_restores_them(game, store, tmp_path):
    file = await exported(game, store)
    assert file.count(b'"parry"') == file.count(b"Briars") == 1
    (tmp_path / "x.json").write_bytes(file)
    await game(f"/gm set Orc parry:9\n/gm restore {tmp_path}/x.json\n.press Restore")
    assert await parries(store) == [4]
    assert await thorny(game)


async def test_a_pack_in_an_export_is_checked(game, store, tmp_path):
    document = json.loads((await exported(game, store)).replace(b'"on": "vigor"', b'"on": "luck"'))
    del document["checksum"]
    (tmp_path / "x.json").write_text(json.dumps(document))
    assert "no trait or number called" in await game.refused(f"/gm restore {tmp_path}/x.json")


async def test_a_backup_holds_the_parts(on_disk, game, tmp_path):
    await game(ORCS)
    backup.copy(game.database, tmp_path / "copy.db")
    game.database = tmp_path / "copy.db"
    await game.restart()
    assert (await game.figure("Orc 9"))["parry"] == 4


@pytest.mark.parametrize("first", ["/fatigue Troll", ".as Ana\n/forget\n.press Delete\n.as GM"])
async def test_a_table_of_format_one_gets_its_parts_when_it_is_next_written(on_disk, game, first):
    game.database = shutil.copy(STORED / "database-1.db", game.database.with_name("stored.db"))
    await game.restart()
    toughness = (await game.figure("Troll"))["toughness"]
    await game(first)
    await game.restart()
    for line in ("/gm undo", "/gm redo"):
        await game(line)
        assert (await game.figure("Troll"))["toughness"] == toughness


async def test_reading_a_table_with_its_parts_takes_no_trip(game, store, monkeypatch):
    await game(ORCS)
    await store.order(Adopt((PACK,)))
    trips, on_worker = [], Database._on_worker
    monkeypatch.setattr(Database, "_on_worker", lambda *job: trips.append(job) or on_worker(*job))
    await store.order(Adopt((PACK,)))
    assert len(trips) == 1, "only to write and commit"
