"""What format 2 added opens and plays on: a map, a pack, a power, a chase, a task, a queued turn.

night.txt made the databases and the exports. These tests go only by what a user sees.
"""

import gzip
from pathlib import Path

import pytest

HERE = Path(__file__).parent
DATABASES = sorted(HERE.glob("night-*.db.gz"))
EXPORTS = sorted(HERE.glob("night-*.json"))


async def resume(game, stored):
    if stored in EXPORTS:
        await game(f'/gm restore "{stored}"\n.press Restore')
    else:
        game.database = game.database.with_name("night.db")
        game.database.write_bytes(gzip.decompress(stored.read_bytes()))
        await game.restart()


@pytest.mark.parametrize("stored", DATABASES + EXPORTS, ids=lambda path: path.name)
async def test_every_table_plays_on(on_disk, game, stored):
    await resume(game, stored)

    seen = await game(".in tomb\n.as Ana\n/map show")
    assert "Dust Wolf at D5" in seen and "shut door" in seen and "Wight" not in seen
    ana = await game.figure("Ana")
    assert (ana["power_points"], ana["conditions"]) == (14, ["protection"])
    assert "+2 Brush Fighter" in await game("/trait Notice")

    secrets = await game(".as GM\n/map show")
    assert all(each in secrets and each not in seen for each in ("Mummy at K5", "Trap at A7"))

    chase = await game(".in road\n/fight show")
    assert "gap 3" in chase and "Bo drives" in chase

    task = await game(".in vault\n/fight show")
    assert "Tokens: 2 of 4" in task and "Exhausted (cold)" in task

    assert "Di hits Orc" in await game(".in letters\n.dice 5 2 1 1\n/next")


@pytest.mark.parametrize("stored", DATABASES, ids=lambda path: path.name)
async def test_a_stored_roll_is_mended_and_undone(on_disk, game, stored):
    await resume(game, stored)
    assert "Ana hits Dust Wolf" in await game(".in tomb\n.as Ana\n.dice 4 1 1 1\n.press Benny")
    await game(".as GM" + "\n/gm undo" * 3)
    assert (await game.figure("Ana"))["power_points"] == 15
