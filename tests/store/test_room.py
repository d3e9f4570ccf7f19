"""The caps on a table, a member and a server, and what works on a full disk."""

import json
from dataclasses import replace

import pytest

from bot.service.data import copying, exporting
from bot.store import room
from bot.store.snapshots import SIZE

ORC = """Orc Chieftain
Attributes: Agility d8, Smarts d6, Spirit d6, Strength d10, Vigor d10
Skills: Athletics d8, Battle d6, Fighting d12, Intimidation d10, Notice d6, Shooting d8, Stealth d6
Pace: 6; Parry: 8; Toughness: 11 (3)
Edges: Sweep, Command, Level Headed
Gear: Plate (+3), battle axe (Str+d10), bow (12/24/48, 2d6), dagger (Str+d4)
Special Abilities:
""" + "".join(
    f"* Custom {n}: {'He is feared by all the tribes of the hills. ' * 4}\n" for n in "ABCDE"
)


@pytest.fixture
def tome(tmp_path):
    """Import a sheet of about 50,000 bytes, under some name."""

    def line(name):
        text = f"{name}\nAttributes: Vigor d6\nToughness: 5\nSpecial Abilities:\n"
        text += "".join(f"* Lore {n}: {'long tale ' * 165}\n" for n in range(30))
        (tmp_path / f"{name}.txt").write_text(text)
        return f"/sheet import {tmp_path}/{name}.txt"

    return line


@pytest.fixture
def small_caps(monkeypatch):
    for name, size in {
        "MEMBER_BYTES": 130_000,
        "SERVER_BYTES": 230_000,
        "GM_RESERVE": 50_000,
    }.items():
        monkeypatch.setattr(room, name, size)


async def test_four_hundred_ordinary_figures_fit(game, tmp_path):
    (tmp_path / "orc.txt").write_text(ORC)
    await game(f".as Bo\n/fight start\n/sheet import {tmp_path}/orc.txt")
    await game('/fight add "Orc Chieftain" count:400\n/fight deal')
    assert len((await game.state())["figures"]) == 400


def versions(first, last):
    """Give each of these Sages a sheet of its own."""
    return "\n".join(f'/gm set "Sage {n}" toughness:{n + 5}' for n in range(first, last + 1))


async def test_a_horde_with_one_long_sheet_is_small(game, store, tome):
    await game(f".as Mal\n/fight start\n{tome('Sage')}\n/fight add Sage count:399\n/fight deal")
    await game("/gm set Sage parry:7")
    ((size,),) = await store.sql(f"SELECT max({SIZE}) FROM snapshots AS p")
    assert size < 50_000 + 399 * 200


async def test_a_full_table_takes_no_more_sheets_but_plays_on(game, tome):
    await game(f"/fight start\n{tome('Sage')}\n/fight add Sage count:50\n{versions(1, 40)}")
    assert "table is limited to 2 MiB" in await game.refused(versions(41, 41))
    assert "remove some figures" in await game.refused("/fight add Sage count:300 parry:3")

    await game("/fight deal" + '\n/condition Prone who:"Sage 1"\n/move stand who:"Sage 1"' * 2)
    await game(f'/gm undo\n/gm redo\n/fight remove "Sage 1-5"\n{versions(41, 43)}')
    assert "Left out" not in await game("/gm export")


async def test_undo_keeps_only_so_many_bytes_of_old_sheets(game, store, tome, monkeypatch):
    monkeypatch.setattr(room, "UNDO_BYTES", 300_000)
    await game(f"/fight start\n{tome('Sage')}\n/fight add Sage")
    await game("\n".join(f"/gm set Sage toughness:{n}" for n in range(6, 26)))
    assert (await store.sql("SELECT total(length(body)) FROM parts"))[0][0] < 300_000 + 51_000
    await game("/gm undo\n" * 4)
    assert (await game.figure("Sage"))["toughness"] == 21


async def test_a_table_from_before_the_caps_shrinks_and_is_named(game, tome, monkeypatch):
    await game(f"/gm prepare name:Den names:Orc\n.in vault\n/fight start\n{tome('Sage')}")
    await game(f"/fight add Sage count:12\n{versions(1, 9)}")
    for cap in ("TABLE_BYTES", "TABLE_BYTES_IN_PLAY"):
        monkeypatch.setattr(room, cap, 200_000)
    monkeypatch.setattr(exporting, "LARGEST_FILE", 300_000)

    told = await game("/gm export")
    assert "the table in #vault (too large to fit)" in told
    assert "Largest: the table in #vault" in told
    assert json.loads(game.reply.messages[0].files[0].data)["data"]["encounters"]
    await game('/fight remove "Sage 1-3"\n/gm undo')
    assert "limited" in await game.refused("/fight add Bat")


async def test_one_member_cannot_take_the_room_of_others(game, tome, small_caps):
    await game(f".as Mal\n.in spare\n/fight start\n{tome('Sage')}\n/fight add Sage count:2")
    assert "One member is limited" in await game.refused(versions(1, 1))
    assert "One member is limited" in await game.refused(tome("Seer"))
    await game("/gm handover Ana\n.in another\n/fight start")
    assert "One member is limited" in await game.refused("/fight add Sage")

    await game(f".as Ana\n.in table\n{tome('Bard')}\n/fight start\n/fight add Orc count:9")
    await game(".as GM\n/gm export")


async def test_undo_cannot_bring_back_more_than_a_members_share(game, tome, small_caps):
    await game(f".as Mal\n{tome('Sage')}\n/sheet new Pip\n.in one\n/fight start\n/fight add Sage")
    await game("/gm undo\n.in two\n/fight start\n/fight add Sage\n.in one")
    assert "One member is limited" in await game.refused("/gm redo")
    await game(".as GM\n/gm redo")


async def test_being_forgotten_again_and_again_does_not_fill_a_server(
    game, store, tome, small_caps, monkeypatch
):
    monkeypatch.setattr(room, "UNCLAIMED_BYTES", 60_000)
    for number in range(5):
        await game(f".as Mal\n.in spare{number}\n{tome('Sage')}\n/fight start\n/fight add Sage")
        await game("/gm handover Ana\n/forget\n.press Delete")
    await game(f".as Ana\n.in table\n{tome('Bard')}\n{tome('Seer')}\n.in spare0")
    assert await game.figure("Sage")
    await game(".in spare4")
    assert "was cleared" in await game("/gm log")
    await game(".as GM\n/gm undo")
    assert await game.figure("Sage")


async def test_a_table_where_others_play_passes_to_one_of_them(game, store, monkeypatch):
    monkeypatch.setattr(room, "UNCLAIMED_BYTES", 0)
    await game("/fight start\n.as Ana\n/fight join\n/forget\n.press Delete\n.as GM")
    assert await game.figure("Ana")
    assert await store.sql("SELECT keeper FROM tables") == [(game.terminal.caller.user,)]


async def test_a_full_server_plays_on_and_can_be_made_smaller(game, tome, small_caps, tmp_path):
    await game("/fight start\n/fight add Orc toughness:5")
    for user, name in (("Ana", "Aa"), ("Ana", "Bb"), ("Bo", "Cc"), ("Bo", "Dd")):
        await game(f".as {user}\n{tome(name)}")
    await game(".as Cy")
    assert "A server is limited" in await game.refused(tome("Ee"))
    await game(f".as GM\n{tome('Ee')}")
    assert "A server is limited" in await game.refused(tome("Ff"))

    await game("/fight deal\n/damage Orc 6\n/gm undo\n.as Ana\n/roll d6")
    assert "A server is limited" in await game.refused("/sheet new Pip")
    for name in ("Aa", "Bb"):
        (tmp_path / "short.txt").write_text(f"{name}\nAttributes: Vigor d6\nToughness: 5")
        await game(f"/sheet import {tmp_path}/short.txt\n.press Delete the old")
    await game("/sheet new Pip")


async def test_a_file_that_would_not_fit_loses_its_logs_then_its_largest_parts(
    game, tome, monkeypatch, tmp_path
):
    await game(f"{tome('Sage')}\n/sheet new Pip\n/roll d6")
    monkeypatch.setattr(copying, "LARGEST_FILE", 10_000)
    told = await game("/gm export")
    assert "sheet “Sage” of @GM (too large to fit)" in told and "1 entry of the log" in told
    await game(f".save {tmp_path}/x.json\n/gm restore {tmp_path}/x.json\n.press Restore")
    assert "Pip" in await game("/sheet list")


LOOKS = [
    "/gm screen",
    "/gm export",
    "/gm log",
    "/fight show",
    "/sheet show Orc",
    "/odds 2d6",
    "/roll s8",
]


@pytest.fixture
async def full_disk(game, store):
    """Any write to these tables now needs a page that the file may not have."""
    await game("/sheet new Orc\n/fight start names:Orc\n/fight deal" + "\n/roll d6" * 12)
    await store.sql("CREATE TABLE ballast (x)")
    for table in ("log", "offers", "luck", "snapshots", "interactions", "macros"):
        await store.sql(
            f"CREATE TRIGGER fill_{table} BEFORE INSERT ON {table} "
            "BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END"
        )
    ((pages,),) = await store.sql("PRAGMA page_count")
    await store.sql(f"PRAGMA max_page_count = {pages + 20}")


@pytest.mark.parametrize("line", LOOKS)
async def test_on_a_full_disk_people_can_look_and_roll(game, store, full_disk, monkeypatch, line):
    terminal = type(game.terminal)
    plain = terminal.caller.fget
    monkeypatch.setattr(
        terminal, "caller", property(lambda self: replace(plain(self), interaction=7))
    )
    before = await store.dump()
    assert "disk is full" not in await game(line)
    assert await store.dump() == before


@pytest.mark.parametrize("line", ["/fatigue Orc", "/macro save a d6", "/forget", "/gm undo"])
async def test_on_a_full_disk_what_must_be_saved_is_refused(game, full_disk, line):
    assert "disk is full" in await game.refused(line)
