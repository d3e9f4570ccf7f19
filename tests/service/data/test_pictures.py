"""Maps and portraits through undo, encounters, quotas, export, restore and forgetting."""

import json
from base64 import b64encode
from random import Random

import pytest
from PIL import Image

from bot.service.data import copying
from bot.service.reply import Illustration
from tests.maps.files import picture, saved, two_rooms
from tests.service.data.test_archive import export, restore

START = "/fight start\n/fight add Ana player:Ana wild:true\n/fight add Orc count:2"


@pytest.fixture
def files(game, tmp_path, unpainted):
    game.terminal.folder = tmp_path
    (tmp_path / "rooms.dd2vtt").write_bytes(two_rooms())
    (tmp_path / "face.png").write_bytes(picture())
    for seed in range(3):
        noise = Image.frombytes("L", (300, 300), Random(seed).randbytes(300**2))
        (tmp_path / f"{seed}.jpg").write_bytes(saved(noise, "JPEG"))
    return tmp_path


async def sketch(game):
    return await game.terminal.service.sketch(game.terminal.caller)


async def stored(game, sql="SELECT count(*) FROM pictures"):
    async with game.terminal.service._database.transaction() as tx:
        return (await tx.one(sql))[0]


async def test_a_map_is_stored_once_and_undo_finds_it_after_a_restart(game, files, on_disk):
    await game(f"{START}\n/map new file:rooms.dd2vtt\n/map new file:rooms.dd2vtt apart:3")
    before = await sketch(game)
    assert len(before.field.layout.doors) == len(before.stored) == await stored(game) == 1
    assert await stored(game, "SELECT count(*) FROM parts WHERE key LIKE 'layout:%'") == 1
    assert await stored(game, "SELECT count(*) FROM snapshots WHERE instr(state, 'walls')") == 0
    await game("/map end")
    await game.terminal.service.host.purge({1})
    await game.restart()
    await game("/gm undo")
    assert await sketch(game) == before


async def test_a_wrong_file_or_user_changes_nothing(game, files):
    await game(START)
    assert "no map" in await game.refused("/map show")
    assert "size:30x20" in await game.refused("/map new file:face.png")
    await game(".as Ana")
    assert "GM" in await game.refused("/map new file:rooms.dd2vtt")
    assert await stored(game) == 0


async def test_an_encounter_keeps_its_map_and_places(game, files):
    await game("""
        .in workshop
        /fight start names:"Ana, 2 Orcs, Lich hidden"
        /map new file:rooms.dd2vtt fog:true
        /map mark cover H2
        /map place Ana B2
        /map place "Orc 2" K7
        /map place Lich L1
    """)
    prepared = await game('/gm prepare Vault names:"3 Orcs, Lich hidden" map:true')
    assert "12 by 8 squares, with 4 places" in prepared
    await restore(game.terminal, await export(game.terminal))
    await game(".in table\n/fight start names:Bo encounter:Vault")
    assert all("Lich" not in each.text for each in game.reply.messages if not each.private)
    places = {each["name"]: each["at"] for each in (await game.state())["figures"]}
    assert (places["Bo"], places["Orc 2"], places["Lich"]) == ("B2", "K7", "L1")
    assert places["Orc 3"]
    laid = await sketch(game)
    assert laid.field.fog and laid.field.marks and laid.stored
    assert "keeps no map" in await game("/gm prepare Vault map:false")


async def test_at_the_quota_only_undo_loses_pictures(game, files, monkeypatch):
    await game(f"{START}\n/map new 10x10 file:0.jpg")
    size = await stored(game, "SELECT length(body) FROM pictures")
    monkeypatch.setattr("bot.store.pictures.SERVER_BYTES", 2.5 * size)
    await game("/map new 10x10 file:1.jpg\n.in other\n/fight start")
    assert "deleted 1 picture that only undo" in await game("/map new 10x10 file:2.jpg")
    await game(".in third\n/fight start")
    assert "A server is limited" in await game.refused("/map new 10x10 file:0.jpg")
    assert "Ana at" in await game(".in table\n/gm undo\n/map show")

    monkeypatch.setattr("bot.store.pictures.MEMBER_BYTES", size / 2)
    await game(".in own\n.as Bo\n/fight start")
    assert "One member is limited" in await game.refused("/map new 10x10 file:0.jpg")


async def test_a_full_export_leaves_out_the_oldest_picture(game, files, monkeypatch):
    old = two_rooms(image=b64encode((files / "0.jpg").read_bytes()).decode())
    (files / "old.uvtt").write_bytes(old)
    await game(f"{START}\n/map new file:old.uvtt\n.in new\n/fight start\n/map new 9x9 file:1.jpg")
    whole = await export(game.terminal)
    assert len(whole["data"]["pictures"]) == 2
    monkeypatch.setattr(copying, "LARGEST_FILE", len(json.dumps(whole)) - 20_000)
    assert "the oldest 1 picture" in await game("/gm export")

    assert not (await restore(game.terminal, await export(game.terminal))).refused
    assert (await sketch(game)).stored
    await game(".in table")
    bare = await sketch(game)
    assert bare.field.layout.walls and not bare.stored


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data["pictures"][0].update(jpeg=b64encode(picture()).decode()), "picture"),
        (lambda data: data["tables"][0]["state"]["field"].update(opened=[1]), "open door"),
        (lambda data: data["tables"][0]["state"]["figures"][0].update(at=[12, 0]), "off its map"),
    ],
)
async def test_a_restore_checks_maps_and_pictures(game, files, spoil, cause):
    await game(f"{START}\n/map new file:rooms.dd2vtt")
    document = await export(game.terminal)
    del document["checksum"]
    spoil(document["data"])
    reply = await restore(game.terminal, document)
    assert reply.refused and cause in reply.messages[0].text


async def test_a_portrait_comes_with_its_turn_and_goes_with_its_owner(game, files):
    await game("""
        /fight start
        .as Ana
        /sheet new Ana
        /sheet portrait file:face.png
        /sheet edit pace:5
        /fight join
        .as GM
        .cards AS
        /fight deal
    """)
    illustration = game.reply.messages[-1].illustration
    service, caller = game.terminal.service, game.terminal.caller
    assert (await service.illustrate(caller, illustration)).alt == "A portrait of Ana"
    await game("/map new file:rooms.dd2vtt")
    assert game.reply.messages[0].illustration == Illustration()
    assert illustration.portrait in (await sketch(game)).stored

    await game(".as Ana\n/forget\n.press Delete")
    assert await service.illustrate(caller, illustration) is None
    assert await stored(game) == 1
    await game(".as GM\n/gm forget\n.press Delete")
    assert await stored(game) == 0


async def test_a_picture_that_nothing_names_is_purged(game, files):
    await game(
        "/sheet new Lich\n/sheet portrait file:face.png name:Lich\n/sheet portrait name:Lich"
    )
    await game.terminal.service.host.purge({1})
    assert await stored(game) == 0


async def test_save_writes_the_map_that_the_channel_was_shown(game, tmp_path):
    await game(f"{START}\n/map new 14x10\n.as Ana\n.save {tmp_path}/map.webp")
    assert Image.open(tmp_path / "map.webp").format == "WEBP"


async def test_a_hidden_figure_that_attacks_is_drawn_with_its_cone(game):
    await game("""
        /fight start edition:swade
        /fight add Ana player:Ana wild:true traits:"agility d6" parry:5 toughness:40
        /fight add Drake hidden:true traits:"shooting d8, athletics d8" weapon:"Breath (Cone, 2d6)"
        /map new apart:4
    """)
    assert [token.name for token in (await sketch(game)).board().tokens] == ["Ana"]
    await game("/attack Ana who:Drake")
    board = (await sketch(game)).board()
    assert [token.name for token in board.tokens] == ["Ana", "Drake"] and board.template
