"""Exporting, restoring and forgetting a server's data."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from bot.service.data.export_file import LARGEST_FILE
from bot.service.data.exporting import Export
from bot.service.data.restoring import Restore
from bot.terminal.session import Terminal

EVENING = (Path(__file__).parents[2] / "stored" / "evening.txt").read_text()
DAY = 24 * 3600


async def ordered(terminal, order, **caller):
    return await terminal.service.handle(replace(terminal.caller, **caller), order)


async def export(terminal, **caller):
    reply = await ordered(terminal, Export(), **caller)
    return json.loads(reply.messages[0].files[0].data)


async def press(terminal, reply, label="Restore", **caller):
    (button,) = (each for each in reply.messages[0].buttons if each.label.startswith(label))
    return await terminal.service.press(replace(terminal.caller, **caller), button.id)


async def restore(terminal, document, **caller):
    offered = await offer(terminal, document, **caller)
    return offered if offered.refused else await press(terminal, offered, **caller)


async def offer(terminal, document, **caller):
    file = document if isinstance(document, bytes) else json.dumps(document).encode()
    return await ordered(terminal, Restore(len(file), file), **caller)


def unsealed(document):
    """The data without its checksum, as someone who edits a file on purpose leaves it."""
    return {key: value for key, value in document.items() if key != "checksum"}


def without_history(document):
    for table in document["data"]["tables"]:
        del table["log"], table["revision"]
    return document["data"]


def later(game, seconds):
    now = game.terminal.service.clock()
    game.terminal.service.clock = lambda: now + seconds


@pytest.fixture
async def evening(game):
    await game(EVENING)
    return await export(game.terminal)


@pytest.fixture
async def other_host():
    terminal = await Terminal.open(None, seed=3)
    yield terminal
    await terminal.close()


async def test_an_export_comes_back_whole_on_another_host(evening, other_host):
    assert not (await restore(other_host, evening)).refused
    again = await export(other_host)
    (before,), (after,) = evening["data"]["tables"], again["data"]["tables"]
    assert after["log"][:-1] == before["log"]
    assert without_history(again) == without_history(evening)

    await other_host.run_line(".as Ana")
    await other_host.run_line(".dice 5 1")
    await other_host.run_line("/soak")
    await other_host.run_line(".press Take")
    state = json.loads(await other_host.run_line(".state"))
    assert [each["wounds"] for each in state["figures"] if each["name"] == "Ana"] == [1]


async def test_a_restore_hands_over_the_copy_before_it_replaces_anything(game, evening):
    await game(".press Take it\n/fight end\n/sheet delete Troll")
    present = await export(game.terminal)
    offered = await offer(game.terminal, evening)
    assert json.loads(offered.messages[0].files[0].data) == present
    assert await export(game.terminal) == present
    reply = await press(game.terminal, offered)
    assert (await game.state())["round"] == 1
    assert reply.tracker


def first_sheet(file):
    key = first_figure(file)["sheet"]
    return next(t["parts"][key] for t in file["data"]["tables"] if key in t.get("parts", ()))


def first_figure(document):
    return document["data"]["tables"][0]["state"]["figures"][0]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.update(version=3), "newer Wild Die"),
        (lambda file: file.update(version="1"), "no version number"),
        (lambda file: file.update(format="wilddie-sheet"), "not an export of a server"),
        (lambda file: file.update(checksum="0" * 64), "altered"),
        (lambda file: file["data"].pop("sheets"), "sheets"),
        (lambda file: file["data"]["tables"].extend(file["data"]["tables"]), "channel"),
        (lambda file: file["data"]["luck"][0].update(tops=999), "impossible"),
        (lambda file: first_figure(file).update(wounds="two"), "wounds"),
        (lambda file: first_figure(file).update(bennies=-1), "damaged"),
        (lambda file: first_figure(file).update(band=999), "damaged"),
        (lambda file: first_sheet(file).update(mood="grim"), "unknown field, mood"),
        (lambda file: first_figure(file).update(sheet="sheet:gone"), "lacks a sheet"),
        (lambda file: file.update(version=1, data=[]), "damaged"),
    ],
)
async def test_a_damaged_or_newer_file_changes_nothing(game, evening, spoil, cause):
    spoilt = unsealed(await export(game.terminal))
    spoil(spoilt)
    reply = await restore(game.terminal, spoilt)
    assert reply.refused and cause in reply.messages[0].text
    assert await export(game.terminal) == evening


@pytest.mark.parametrize("file", [b"", b'{"format": "wilddie-ser', b"\xff\xfe", b"[" * 100_000])
async def test_a_file_that_is_not_json_is_refused(game, file):
    assert "not JSON" in (await restore(game.terminal, file)).messages[0].text


async def test_a_file_saved_again_by_an_editor_still_reads(game, evening):
    text = json.dumps(evening, indent=4, sort_keys=True).replace("\n", "\r\n")
    assert not (await restore(game.terminal, text.encode("utf-8-sig"))).refused


async def test_a_file_over_the_limit_is_refused_unread(game):
    reply = await ordered(game.terminal, Restore(LARGEST_FILE + 1, None))
    assert "limited to 10 MiB" in reply.messages[0].text


async def test_one_server_reads_and_changes_nothing_of_another(game, evening):
    elsewhere = {"server": 2, "channel": 22}
    empty = (await export(game.terminal, **elsewhere))["data"]
    assert (empty["tables"], empty["sheets"], empty["luck"]) == ([], [], [])

    assert not (await restore(game.terminal, evening, **elsewhere)).refused
    moved = (await export(game.terminal, **elsewhere))["data"]
    assert [each["channel"] for each in moved["tables"]] in ([], [22])
    assert len(moved["sheets"]) == 2

    forged = unsealed({**evening, "data": {**evening["data"], "server": 2}})
    assert (await restore(game.terminal, forged, **elsewhere)).refused
    assert await export(game.terminal) == evening


async def test_a_server_is_forgotten_only_after_a_confirmation_that_lapses(game, evening):
    await game("/gm forget")
    later(game, 601)
    assert "lapsed" in await game.refused(".press Delete")
    assert await export(game.terminal) == evening

    await game("/gm forget\n.press Delete")
    left = (await export(game.terminal))["data"]
    assert not any(left[part] for part in ("tables", "sheets", "encounters", "luck"))
    await game.refused("/gm undo")


async def test_a_user_who_is_forgotten_leaves_no_id_even_behind_undo(game, evening):
    await game(".as Ana")
    ana = str(game.terminal.caller.user)
    assert ana in json.dumps(evening)
    assert "sabre" not in await game("/forget\n.press Delete my data\n/macro list")

    await game(".as GM")
    assert ana not in json.dumps(await export(game.terminal))
    assert (await game.figure("Ana"))["bennies"] == 3
    await game("/gm undo\n/gm undo")
    assert ana not in json.dumps(await export(game.terminal))


@pytest.mark.parametrize(("away", "kept"), [(30 * DAY - 1, True), (30 * DAY, False)])
async def test_a_server_that_removed_the_bot_is_kept_for_thirty_days(game, evening, away, kept):
    later(game, 0)
    await game.terminal.service.host.left_server(1)
    later(game, away)
    await game.terminal.service.host.purge(present=())
    assert bool((await export(game.terminal))["data"]["sheets"]) == kept


async def test_a_server_that_plays_without_the_bot_user_keeps_its_data(game, evening):
    for _ in range(5):
        await game.terminal.service.host.purge(present=())
        later(game, 20 * DAY)
        await game("/gm screen")
    assert await export(game.terminal) == evening


async def test_a_reminder_that_falls_due_does_not_keep_a_server_that_has_left(game):
    await game(
        "/gm settings remind_hours:1\n/fight start\n.as Ana\n/fight join\n.as GM\n/fight deal"
    )
    await game.terminal.service.host.left_server(1)
    later(game, 31 * DAY)
    assert await game.terminal.service.due_reminders() == []
    await game.terminal.service.host.purge(present=())
    assert not (await export(game.terminal))["data"]["tables"]


async def test_a_server_that_takes_the_bot_back_keeps_its_data(game, evening):
    await game.terminal.service.host.left_server(1)
    later(game, 40 * DAY)
    await game.terminal.service.host.purge(present=(1,))
    assert await export(game.terminal) == evening


HALTED = f"""
/fight start edition:swade
/fight add Bo player:Bo traits:"fighting d8, vigor d6" edges:"First Strike"
/fight add Orc traits:"fighting d6, strength d6, vigor d6" weapon:"Axe (Str+d6)"
/fight deal
/attack Bo who:Orc note:"{"He roars. " * 70}"
"""


SHOT_UP = """
    /fight start edition:swade
    /fight add Ana player:Ana traits:"driving d8"
    /fight add "Tank (starter)"
    /vehicle board who:Ana
    .dice 1 2
    /damage Tank 28 heavy:true
"""


async def test_a_roll_for_control_is_still_due_after_a_restore(game):
    await game(SHOT_UP)
    document = await export(game.terminal)
    await game("/fight remove Tank")
    assert not (await restore(game.terminal, document)).refused
    said = await game(".as Ana\n/fight show\n.dice 7 2\n.press Roll for control")
    assert "−3 Handling = 4" in said

    await game(".as GM")
    document = unsealed(document)
    ana, _ = document["data"]["tables"][0]["state"]["figures"]
    ana["effects"][0]["link"]["other"] = ana["id"]
    assert "no vehicle" in (await offer(game.terminal, document)).messages[0].text


async def test_an_attack_that_is_held_up_goes_on_after_a_restore(game):
    await game(HALTED)
    document = await export(game.terminal)
    await game("/fight end")
    assert not (await restore(game.terminal, document)).refused
    said = await game(".as Bo\n/fight show\n.dice 2\n.press Let it pass")
    assert "Orc misses Bo" in said
    assert "He roars." in said


@pytest.mark.parametrize(
    ("damage", "cause"),
    [({"move": '{"type":"EndFight"}'}, "cannot be read"), ({"turn": 10**6}, "stamp")],
)
async def test_a_halt_that_play_could_not_have_made_is_refused(game, damage, cause):
    await game(HALTED)
    document = unsealed(await export(game.terminal))
    document["data"]["tables"][0]["state"]["fight"]["halts"][0].update(damage)
    reply = await offer(game.terminal, document)
    assert reply.refused
    assert cause in reply.messages[0].text
