"""What each format version stored still opens, and plays on.

The fixtures were written by playing evening.txt and interrupted.txt. Once released they are never
made again: each format adds files of its own, which remake.py writes.
"""

import shutil
from pathlib import Path

import pytest

from bot.store.sqlite import MIGRATIONS
from bot.store.upgrade import FORMAT

HERE = Path(__file__).parent
DATABASES = sorted(HERE.glob("database-*.db"))
EXPORTS = sorted(HERE.glob("server-*.json"))


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_every_format_has_its_fixtures(version):
    assert HERE / f"database-{version}.db" in DATABASES
    assert HERE / f"server-{version}.json" in EXPORTS
    assert (HERE / f"sheet-{version}.json").exists()
    assert version == 1 or (HERE / f"night-{version}.db.gz").exists()


def test_the_database_and_its_json_have_one_format_number():
    assert len(list(MIGRATIONS.glob("*.sql"))) == FORMAT


async def test_an_export_that_kept_the_turn_of_a_figure_who_had_left_is_restored(game):
    await game(f'/gm restore "{HERE / "interrupted-1.json"}"\n.press Restore')
    assert (await game.state())["turn"] == "Orc"
    await game("/next")
    assert (await game.state())["round"] == 2


async def holds_the_evening(game):
    state = await game.state()
    figures = {each["name"]: each for each in state["figures"]}
    assert (state["round"], figures["Lurker"]["hidden"]) == (1, True)
    assert (figures["Ana"]["card"], figures["Troll"]["card"]) == ("2C", "KS")
    assert [(unit["name"], unit["cells"]) for unit in state["units"]] == [("Guards", [3, 3])]
    screen = await game("/gm screen")
    assert all(part in screen for part in ("Blessed", "Broken", "Waiting for Ana"))
    assert "Orcs, Troll" in await game("/gm prepare")
    assert "Club (Str+d8)" in await game("/sheet show Troll")
    assert "d12 [6] + d8 [7] = 13" in await game("/gm log")
    assert "d8 × 1: average 3.00" in await game("/luck Ana")


@pytest.mark.parametrize("stored", DATABASES, ids=lambda path: path.name)
async def test_a_database_opens_with_its_buttons_and_its_undo(on_disk, game, stored):
    game.database = shutil.copy(stored, game.database.with_name("stored.db"))
    await game.restart()
    await holds_the_evening(game)
    assert "s8+1" in await game(".as Ana\n/macro list")
    await game(".dice 5 1\n.press Soak\n.press Take")
    assert (await game.figure("Ana"))["wounds"] == 1
    await game(".as GM" + "\n/gm undo" * 4)
    assert (await game.state())["round"] == 0


@pytest.mark.parametrize("stored", EXPORTS, ids=lambda path: path.name)
async def test_an_export_is_restored(game, stored):
    await game(f'/gm restore "{stored}"\n.press Restore')
    await holds_the_evening(game)


@pytest.mark.parametrize("stored", sorted(HERE.glob("sheet-*.json")), ids=lambda path: path.name)
async def test_an_exported_sheet_is_imported(game, stored):
    shown = await game(f'.as Ana\n/sheet import "{stored}"')
    assert "Spellcasting d8" in shown and "Sabre (Str+d6)" in shown
