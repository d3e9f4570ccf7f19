"""Units through the real commands: sheets, secrets, undo, restart and Discord's limits."""

import random

import pytest

from bot.render.markup import MESSAGE_LIMIT
from bot.render.views.tracker import EMBED_LIMIT

TWO_UNITS = """
    /fight start
    /unit add Redcoats 4 formation:formed bloodthirsty:true
    /unit add Militia 7 formation:irregular side:party
    .cards AS KS
    /fight deal
"""
VOLLEY = """
    .dice 4 7 7 4 7 7 1 1 2 3
    /unit fire Redcoats Militia
"""


async def units(game):
    return {unit["name"]: unit for unit in (await game.state())["units"]}


async def test_undo_takes_back_a_volley_with_its_losses_and_morale(game):
    await game(TWO_UNITS)
    before = await game.state()
    await game(VOLLEY)
    militia = (await units(game))["Militia"]
    assert (militia["standing"], militia["status"], militia["cells"]) == (5, "broken", [2, 3])
    await game("/gm undo")
    assert await game.state() == before


async def test_a_restart_keeps_units_and_their_buttons(on_disk, game):
    await game(TWO_UNITS + VOLLEY + "/unit surrender Militia 5 2")
    before = await game.state()
    await game.restart()
    assert await game.state() == before
    assert "every other turn" in await game.refused("/unit fire Redcoats Militia")
    await game(".press Accept")
    assert (await units(game))["Militia"]["status"] == "prisoner"


async def test_a_benny_replays_the_morale_roll_and_not_the_volley(game):
    await game(TWO_UNITS + "/fight add Ana wild:true side:party")
    await game(VOLLEY + ".dice 5 1\n.press Benny")
    militia = (await units(game))["Militia"]
    assert (militia["standing"], militia["status"]) == (5, "steady")


async def test_a_unit_takes_its_numbers_from_the_bestiary(game):
    await game(
        '/fight start\n/unit add "Earth Elementals" 3\n/unit add Wall 2 sheet:"earth elemental"'
    )
    assert (await game.figure("Earth Elemental 3"))["toughness"] == 11
    assert (await game.figure("Wall 1"))["toughness"] == 11
    assert "no sheet called" in await game.refused("/unit add Mob 2 sheet:Nobody")


async def test_players_learn_nothing_of_a_hidden_unit(game):
    await game(TWO_UNITS)
    for line in (
        "/unit add Jaegers 6 formation:irregular hidden:true leader:Hauptmann",
        "/unit move Jaegers 8",
        "/unit losses Jaegers 2",
        "/unit morale Jaegers result:broken",
        "/fight deal",
        "/next",
        "/next",
        "/fight show",
    ):
        await game(line)
        shown = [message.text for message in game.reply.messages if not message.private]
        shown += game.reply.tracker.pages if game.reply.tracker else ()
        assert not any(name in text for text in shown for name in ("Jaeger", "Hauptmann")), line
    assert "Jaeger" not in await game(".as Ana\n/unit show")


async def test_hidden_numbers_stay_hidden_in_the_summary_and_behind_the_button(game):
    await game("/gm settings hide_numbers:true" + TWO_UNITS + VOLLEY)
    public = "\n".join(message.text for message in game.reply.messages if not message.private)
    assert "Shooting d6" not in public
    dice = await game(".as Ana\n.press Show dice")
    assert "Militia 1 is out" in dice
    assert "Shooting d6" not in dice
    assert "Toughness" not in await game("/unit show name:Redcoats")


async def test_a_run_does_not_show_a_hidden_pace(game):
    await game("/gm settings hide_numbers:true" + TWO_UNITS + "\n.dice 3\n/unit move Redcoats 8")
    public = "\n".join(message.text for message in game.reply.messages if not message.private)
    assert 'moved 8" at a run, −2 to actions' in public


def fits(reply):
    for message in reply.messages:
        assert len(message.text) <= MESSAGE_LIMIT
        assert len(message.buttons) <= 25
        assert not message.files, "the middle of a reply was cut out"
    if tracker := reply.tracker:
        assert all(len(page) <= EMBED_LIMIT for page in tracker.pages)
        assert sum(map(len, (tracker.title, *tracker.pages))) <= 6000
        assert "…" not in "".join(tracker.pages)


@pytest.mark.parametrize("edition", ["explorer", "swade"])
async def test_a_battle_of_200_figures_fits_discord_with_nothing_cut(game, edition):
    choose = random.Random(edition).choice
    names = [f"His Majesty's Own Regiment of Foot, Company {letter}" for letter in "ABCDEFGHIJKL"]
    await game(f"/fight start edition:{edition}")
    for place, name in enumerate(names):
        formation = ("formation:formed", "formation:irregular", "")[place % 3]
        side = ("party", "foes")[place % 2]
        await game(f'/unit add "{name}" {17 - place // 8} {formation} side:{side}')
        fits(game.reply)
    assert len((await game.state())["figures"]) == 200

    await game("/fight deal")
    for _ in range(48):
        present = await units(game)
        name, target = choose(list(present)), choose(list(present))
        order = f'{choose(("fire", "fire", "melee"))} "{name}" "{target}"'
        if present[name]["status"] == "broken":
            order = f'surrender "{name}" 9 4'
        for line in (f"/unit {order}", "/next"):
            assert "went wrong inside" not in await game.terminal.run_line(line)
            assert len(game.reply.messages) == 1
            fits(game.reply)

    await game("/fight show")
    tracker = "\n".join(game.reply.tracker.pages)
    for name, unit in (await units(game)).items():
        numbers = f"** {unit['standing']} of {unit['strength']}" if unit["standing"] else " · all"
        assert tracker.count(name + numbers) == 1
    for line in ("/unit show", "/gm screen", "/fight end"):
        await game(line)
        fits(game.reply)
