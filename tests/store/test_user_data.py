"""`/forget` finds all that names a user, and does no work for what does not."""

import stat
from pathlib import Path

import pytest

from bot.store import user_data

EVENING = (Path(__file__).parents[1] / "stored" / "evening.txt").read_text()
FORGET = "/forget\n.press Delete my data"


async def id_of(game, name):
    await game(f".as {name}")
    return str(game.terminal.caller.user)


async def add_other_servers(store, count):
    """Copy all of server 1's rows to other servers, with other users and channels."""
    for number in range(2, count + 2):
        await store.sql("INSERT INTO servers (id) VALUES (?)", number)
        for table in ("tables", "snapshots", "log", "offers", "sheets", "luck", "whereabouts"):
            names = [row[1] for row in await store.sql(f"PRAGMA table_info({table})")]
            names = [name for name in names if name != "id" or table == "offers"]
            moved = ("server", "channel", "user", "owner", "gm", "keeper")
            values = [f"{name} + {number - 1}" if name in moved else name for name in names]
            await store.sql(
                f"INSERT INTO {table} ({', '.join(names)}) "
                f"SELECT {', '.join(values)} FROM {table} WHERE server = 1"
            )


@pytest.mark.parametrize("user", ["Ana", "Stranger"])
async def test_forgetting_costs_the_same_however_much_the_host_holds(game, store, user):
    async def cost(other_servers):
        await game(f"{EVENING}\n.as {user}\n/forget")
        await add_other_servers(store, other_servers)
        work = await store.work(".press Delete my data")
        await game.restart()
        return work

    alone = await cost(0)
    assert await cost(40) < alone * 1.1


@pytest.mark.parametrize(
    "script",
    [
        ".as Zed\n/roll d6",
        "/fight start\n/fight add Hero wild:true player:Zed",
        "/fight start\n/fight add Hero wild:true player:Zed\n/gm undo",
        "/fight start\n/unit add Guards 3 player:Zed",
        "/fight start\n.as Ana\n/fight join\n/lend to:Zed",
        "/fight start\n/gm handover Zed",
        ".as Zed\n/fight start\n/gm prepare name:Den names:Orc\n/sheet new Zed\n/macro save a d6",
    ],
)
@pytest.mark.parametrize("restored", [False, True])
async def test_no_row_names_a_forgotten_user(game, store, tmp_path, script, restored):
    await game(f"{script}\n.in tavern\n.as GM")
    if restored:
        await game(f"/gm export\n.save {tmp_path}/x.json\n/gm forget\n.press Delete")
        await game(f"/gm restore {tmp_path}/x.json\n.press Restore")
    zed = await id_of(game, "Zed")
    assert zed in await store.dump() or (restored and "undo" in script)
    await game(FORGET)
    assert zed not in await store.dump()


async def test_large_tables_are_done_in_parts_and_every_table_is_reached(game, store, monkeypatch):
    monkeypatch.setattr(user_data, "_SNAPSHOTS_AT_ONCE", 1)
    for channel in ("a", "b", "c"):
        await game(f".in {channel}\n/fight start\n/fight add Hero player:Zed\n/fatigue Hero")
    zed = await id_of(game, "Zed")
    await game(FORGET)
    assert zed not in await store.dump()
    assert (await game.figure("Hero"))["fatigue"] == 1


@pytest.mark.parametrize("forget", [FORGET, "/gm forget\n.press Delete"])
async def test_what_is_forgotten_is_in_none_of_the_files(on_disk, game, forget):
    def on_the_disk():
        return b"".join(file.read_bytes() for file in game.database.parent.iterdir())

    await game("/gm prepare name:Den names:Basilisk")
    assert b"Basilisk" in on_the_disk()
    await game(forget)
    assert b"Basilisk" not in on_the_disk()


async def test_the_files_are_their_owners_alone(on_disk, game):
    await game("/roll d6")
    modes = {stat.S_IMODE(file.stat().st_mode) for file in game.database.parent.iterdir()}
    assert modes == {0o600}


@pytest.mark.parametrize(
    "script",
    [
        "/adjust mod:1",
        "/adjust mod:1\n.as GM\n/gm undo\n/gm redo",
        '/adjust situation:"wild attack"\n.as GM\n.press Allow',
        '/adjust situation:"wild attack"\n.as GM\n.press Decline',
    ],
)
async def test_no_row_keeps_the_name_of_a_forgotten_user_who_adjusted_a_roll(game, store, script):
    await game(f"""
        /fight start
        /fight add Orc parry:9 toughness:9
        /fight add Mara player:Zebedee traits:"fighting d6, strength d6" weapon:Str+d6
        .as Zebedee
        .dice 2 3
        /attack Orc
        {script}
        .as Zebedee
        {FORGET}""")
    logged = await store.sql("SELECT name, public, full FROM log")
    assert "adjust" in str(logged) and "Zebedee" not in str(logged)
