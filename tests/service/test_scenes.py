"""Scenes through the service: mending across other moves, secrets, and what is stored."""

import pytest
from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.scenes.battle import BeginBattle
from bot.rules.state.scene import Cards
from bot.service.data.validate.table import check_table
from tests.rules.tabletop import Tabletop

PARTY = """
    .as Ana
    /fight join Ana traits:"repair d8, fighting d8, vigor d6"
    .as Bo
    /fight join Bo traits:"repair d8, fighting d8, vigor d6"
    .as GM
    .cards KS QS
"""


async def scene(game):
    now = (await game.state())["scene"]
    return now["tokens"], now["outcome"]


async def test_a_late_benny_wins_a_task_that_has_run_out_and_an_undo_takes_it_back(game):
    await game(f"""{PARTY}
        /scene task 3 1 trait:Repair
        .dice 4 1
        /scene roll
        /next
        .dice 5 1
        /scene roll
        /next
    """)
    assert await scene(game) == (2, "lost")
    told = await game(".as Ana\n.dice 8 1 2\n.press Benny: Ana")
    assert "Dramatic Task: won" in told and "Tokens: 3 of 3" in told
    assert await scene(game) == (3, "won")
    await game(".as GM\n/gm undo")
    assert await scene(game) == (2, "lost")


async def test_a_late_benny_ends_a_task_and_an_adjustment_opens_it_again(game):
    await game(f"""{PARTY}
        /scene task 2 3 trait:Repair
        .dice 4 1
        /scene roll
        /next
        .dice 2 1
        /scene roll
        .as Ana
        .dice 8 1 2
        .press Benny: Ana
    """)
    assert (await scene(game), (await game.state())["turn"]) == ((2, "won"), None)
    assert game.reply.tracker.ended

    await game("/adjust mod:-2")
    assert (await scene(game), (await game.state())["turn"]) == ((1, None), "Bo")
    assert game.reply.tracker.fresh


async def test_a_benny_on_an_earlier_hero_counts_until_the_commanders_have_rolled(game):
    await game(f"""{PARTY}
        /scene battle 10 10
        .dice 2 1
        /scene roll who:Ana
        .dice 4 1
        /scene roll who:Bo
        .dice 5 1
    """)
    assert "Commander +2" in await game(".press Benny: Ana")
    await game(".dice 5 1  2 1  6 1 1\n.press Commanders roll\n.dice 8 1 1  3 3")
    assert "A later move has depended" in await game.refused(".press Benny: Bo")


async def test_a_hidden_figure_is_in_no_menu_or_tally(game):
    await game(f"""{PARTY}
        /scene quick
        /scene end
        /fight add Shade wild:true side:party hidden:true traits:"repair d8"
        /scene quick
        .as Ana
    """)
    shown = await game(".press Roll or Support") + await game("/fight show")
    assert "Support Bo" in shown and "0 of 2" in shown and "Shade" not in shown
    assert "Shade" not in (await game.refused("/scene roll repair supports:Shad")).partition("”")[2]
    await game.refused("/scene roll repair who:Bo")


async def test_a_missing_die_is_asked_for_and_the_pick_then_goes_ahead(game):
    await game("/fight start names:Ana\n/scene quick\n.press Roll or Support")
    assert "Ana has no Notice" in await game.terminal.run_line(".pick Notice")
    await game(".dice 7 1\n.press Give\n.answer d8" + "\n.answer -" * 4)
    assert await scene(game) == (1, "won")


async def test_a_battle_goes_through_an_export(game, tmp_path):
    await game(f"{PARTY}\n/scene battle 7 10\n.dice 4 1\n/scene roll who:Ana")
    before, file = await game.state(), tmp_path / "export.json"
    await game(f"/gm export\n.save {file}\n/scene end\n/gm restore {file}\n.press Restore")
    assert await game.state() == before
    assert "Commander +1" in await game("/fight show")


@pytest.mark.parametrize(
    "damage", [{"kind": "duel"}, {"terms": None}, {"round": 0}, {"cards": Cards.OWN}]
)
def test_a_damaged_scene_is_not_restored(damage):
    top = Tabletop()
    top.do(BeginBattle(7, 10))
    check_table(top.table, 1)
    top.table.scene = replace(top.table.scene, **damage)
    with pytest.raises(Refusal, match="scene"):
        check_table(top.table, 1)


async def test_the_gm_rolls_battle_for_the_commander_and_then_passes_the_hours(game):
    await game(f"{PARTY}\n/scene battle 10 10\n.dice 4 1 4 1 5 1 5 1\n/scene roll Battle")
    assert (await game.state())["scene"]["round"] == 2
    assert "It lasted about 2 hours" in await game("/scene end")
    await game(".press Pass 2 hours")
    assert (await game.state())["clock"] == 2 * 60 * 60


async def test_a_chase_offers_to_put_a_map_away(game):
    await game(f"{PARTY}\n/fight add Thief\n/map new\n/scene chase lead:4")
    assert (await game.state())["scene"] is None
    told = await game(".cards 4H 9S KD 7C 2H JS 5D QC 8H KH QH 2D\n.press Put the map away")
    assert "The map is put away" in told
    assert "gap 4" in told
    assert "in place of a map" in await game.terminal.run_line("/map new")


async def test_a_complication_and_a_roll_for_control_can_be_adjusted(game):
    await game("""
        /gm settings edition:swade
        /fight add Ana player:Ana traits:"driving d8, vigor d6"
        /fight add "Family car (starter)"
        /vehicle board car who:Ana
        /fight add Thief
        .cards 4H 9S KD 7C 2H JS 5D QC 8H KC 2D
        /scene chase
        .as Ana
        .dice 2 2
    """)
    assert "Bumped" in await game(".press Complication")
    assert "card 1: Family car" in await game(".press Adjust\n.pick +2")
    await game(".as GM\n/damage car 11\n.as Ana\n.dice 2 2 3 4")
    assert "Out of Control" in await game(".press Roll for control")
    assert "keeps control" in await game(".press Adjust\n.pick +2")
    assert "distracted" not in (await game.state())["figures"][0]["conditions"]


@pytest.mark.parametrize("command", ["chase", "task 3 1", "quick", "interlude"])
async def test_whoever_begins_a_scene_at_a_table_with_no_gm_becomes_one(game, command):
    await game(".as Ana\n/fight join Ana")
    assert "no GM yet" in await game.refused("/gm screen")
    await game(f"/scene {command}")
    assert "Ana" in await game("/gm screen")
