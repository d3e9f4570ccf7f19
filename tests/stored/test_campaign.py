"""Two fights that release 1 left half fought carry on, one in each edition.

campaign.txt made both the database and the export. These tests go only by what a user sees, so
they hold however the code is rearranged.
"""

import gzip
import json
from pathlib import Path
from typing import NamedTuple

import pytest

HERE = Path(__file__).parent


class Scene(NamedTuple):
    channel: str
    edition: str
    rider: str
    caster: str
    defending_parry: int
    held: str
    armor_rounds: int


@pytest.fixture(
    params=[
        Scene("table", "swade", "Ana", "Bo", 9, "bound", 5),
        Scene("frontier", "explorer", "Cy", "Di", 7, "grappled", 3),
    ],
    ids=lambda scene: scene.edition,
)
def scene(request):
    return request.param


@pytest.fixture
async def opened(on_disk, game, scene):
    game.database = game.database.with_name("campaign.db")
    game.database.write_bytes(gzip.decompress((HERE / "campaign-1.db.gz").read_bytes()))
    await game.restart()
    await game(f".in {scene.channel}")
    return game


@pytest.fixture(params=["database", "export", "both"])
async def resumed(request, opened, scene, tmp_path):
    """The campaign as it was opened, restored from release 1's file, or exported and restored."""
    file = HERE / "campaign-1.json"
    if request.param == "both":
        file = tmp_path / "again.json"
        assert "Left out" not in await opened("/gm export")
        await opened(f".save {file}")
    if request.param != "database":
        await opened(f'/gm forget\n.press Delete\n/gm restore "{file}"\n.press Restore')
    return opened


async def test_everything_is_as_it_was_left(resumed, scene):
    state = await resumed.state()
    figures = {each["name"]: each for each in state["figures"]}
    rider, caster = figures[scene.rider], figures[scene.caster]
    assert (state["edition"], state["round"], state["turn"]) == (scene.edition, 1, "Orc 1-4")
    assert (rider["waiting"], rider["toughness"], rider["card"]) == (True, 8, "9H")
    assert (figures["Horse"]["card"], figures["Lurker"]["hidden"]) == ("9H", True)
    assert figures["Orc 1"]["parry"] == scene.defending_parry
    assert "aim" in figures["Orc 2"]["conditions"]
    assert "burning" in figures["Orc 4"]["conditions"]
    assert scene.held in caster["conditions"]
    assert [unit["name"] for unit in state["units"]] == ["Guards"]

    screen = await resumed("/gm screen")
    for part in ("Mounted", "Multi-action", "Unloaded", "Blessed", "Formed, loaded"):
        assert part in screen
    assert f"on {scene.rider}: {scene.armor_rounds} rounds left" in screen
    assert f"Waiting for {scene.rider}, Horse, Guard 1-6" in screen
    assert "Orcs, Troll" in await resumed("/gm prepare")


async def test_what_was_in_force_still_counts(resumed, scene):
    game = resumed
    await game(f".as {scene.rider}\n.dice 7 2\n/soak")
    assert "reload" in (await game.refused('/attack "Orc 1" weapon:Pistol')).lower()
    swing = await game('.dice 2 2\n/attack "Orc 1" weapon:Sabre')
    assert "−2 Multi-action" in swing and f"Parry {scene.defending_parry}" in swing

    assert "+1 Blessed" in await game(f".as {scene.caster}\n.dice 5 2\n/trait notice")
    await game(".dice 3 2 1\n/action escape\n/power drop name:war")
    assert "War Chant" not in await game(".as GM\n/gm screen")
    assert "Guards" in await game("/unit fire Guards Troll")
    await game("/fight deal")
    assert (await game.state())["round"] == 2


async def test_an_old_table_counts_no_shots_and_a_new_one_does(resumed):
    assert "ammunition off" in await resumed("/gm settings")
    assert "ammunition wild-cards" in await resumed(".in elsewhere\n/gm settings")


async def test_the_stored_benny_button_replays_its_roll(opened, scene):
    told = await opened(f".as {scene.caster}\n.dice 7 2\n.press Benny")
    assert "Smarts d8 [7]" in told and "success" in told
    assert (await opened.figure(scene.caster))["bennies"] == 2
    assert (await opened.figure(scene.rider))["waiting"]


async def test_the_stored_soak_button_soaks(opened, scene):
    await opened(f".as {scene.rider}\n.dice 7 2\n.press Soak")
    rider = await opened.figure(scene.rider)
    assert (rider["waiting"], rider["wounds"], rider["bennies"]) == (False, 0, 2)


async def test_the_stored_buttons_take_the_wound_answer_the_gm_and_end_the_turn(opened, scene):
    await opened(f".as {scene.rider}\n.press Take it")
    assert (await opened.figure(scene.rider))["wounds"] == 1
    assert "Waiting for Horse, Guard 1-6" in await opened(".dice 5 2\n.press Roll Notice")
    await opened(".as GM\n.press End turn")
    assert scene.rider in (await opened.state())["turn"]


async def test_fifty_steps_are_undone_and_redone(opened, scene):
    left = await opened.state()
    assert "Smarts" in await opened("/gm undo")
    await opened("/gm undo")
    assert not (await opened.figure(scene.rider))["waiting"]

    # The fight itself took 15 steps, and each step before those put a Benny in the pool.
    await opened("/gm undo\n" * 13)
    ready = await opened.state()
    assert (ready["round"], (await opened.figure(scene.caster))["power_points"]) == (0, 20)
    await opened("/gm undo\n" * 35)
    assert (await opened.state())["pool"] == ready["pool"] - 35
    assert "nothing to undo" in await opened.refused("/gm undo")

    await opened("/gm redo\n" * 50)
    assert await opened.state() == left


async def test_a_user_from_before_the_upgrade_is_forgotten_everywhere(opened, scene):
    await opened(f".as {scene.rider}")
    user = str(opened.terminal.caller.user)
    await opened("/forget\n.press Delete my data\n.as GM" + "\n/gm undo" * 20 + "\n/gm export")
    exported = opened.reply.messages[0].files[0].data.decode()
    assert user not in exported and json.loads(exported)["data"]["tables"]
    assert user in (HERE / "campaign-1.json").read_text()
