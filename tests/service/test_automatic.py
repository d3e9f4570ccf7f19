import re

import pytest

FIGHT = """
    /fight start edition:swade
    /fight add Orc traits:"fighting d6, strength d6" weapon:Str+d6 parry:5 toughness:5
    .as Ana
    /fight join traits:"vigor d6" parry:5 toughness:5
    .as GM
    .cards KS 5C
"""


async def test_a_played_turn_takes_a_benny_and_is_one_step_of_undo(game, on_disk):
    await game(FIGHT + "/fight deal")
    before = await game.state()
    assert "Up now: Ana" in await game(".dice 1 6\n.press Play for me")
    await game("/gm undo")
    assert await game.state() == before

    await game(".dice 2\n/fight play tactics:plain")
    assert "Ana is Shaken" in await game(".dice 3 3\n/adjust mod:3 who:Orc")
    await game("/gm undo\n.dice 5 5 5")
    assert "Soak 1 Wound?" in await game(".press Benny")
    await game.restart()
    assert "Up now: Ana" in await game(".as Ana\n/soak take:true")


async def test_a_simple_table_is_offered_nothing(game):
    assert "Play" not in await game(FIGHT + "/gm settings style:simple\n/fight deal")


async def test_a_missing_number_is_asked_for(game):
    await game('/fight start names:"2 Orcs, Ana"\n.cards KS 5C')
    await game("/fight deal")
    assert "Give" in await game.terminal.run_line("/fight play")


async def test_a_formed_unit_fires_a_volley_and_then_reloads(game):
    await game("""
        /fight start
        /unit add name:Redcoats count:3 formation:formed
        /fight add Troll side:party parry:5 toughness:50
        .cards KS 5C KH 5H
        /fight deal
    """)
    assert "volley at Troll" in await game(".press Play for me")
    assert "Redcoats: loaded" in await game("/next\n/fight play")


async def test_play_on_is_not_offered_while_a_player_must_answer(game):
    await game(FIGHT + "/fight deal\n.dice 5 5 5\n/fight play tactics:plain")
    assert "Play on" not in await game("/fight show")


@pytest.mark.parametrize("tactics", ["plain", "sharp"])
async def test_with_no_map_the_bot_keeps_to_the_range_and_cover_that_were_given(game, tactics):
    await game("""
        /fight start edition:swade
        /fight add Ana player:Ana traits:"shooting d8" weapon:"Colt (12/24/48, 2d6)" toughness:50
        /fight add Bandit traits:"shooting d6, fighting d12, strength d12" toughness:50
        /gm set Bandit weapon:"Colt (12/24/48, 2d6), Axe (Str+d12)"
        .cards KS 5C
        /fight deal
        /attack Bandit who:Ana situation:"long range"
        /next
        .cards 5D KH
    """)
    told = await game(f"/fight play tactics:{tactics}")
    assert "−4 Long range" in told and "Axe ·" not in told

    await game('/attack Ana who:Bandit weapon:Colt situation:"medium range, light cover"')
    for suit in "SH":
        await game(f".cards 6{suit} Q{suit}\n/fight deal")
        assert "−2 Medium range · −2 Light cover" in await game(f"/fight play tactics:{tactics}")


RAIDERS = """
    /fight start edition:explorer
    /gm settings auto_morale:false
    /unit add name:Raiders count:8 traits:"fighting d8, strength d8" weapon:"{weapon}" toughness:5
    /unit add name:Militia count:8 side:party player:Ana parry:2 toughness:50
"""
ON_A_MAP = '/map new size:20x12\n/map place "Raider 1-8" A1:A8\n/map place "Militia 1-8" C1:C8'


@pytest.mark.parametrize("ground", ["", ON_A_MAP], ids=["no map", "map"])
@pytest.mark.parametrize("weapon", ["Axe (Str+d8)", "Bow (12/24/48, 2d6)"])
async def test_a_units_turn_is_told_in_sum_with_its_dice_behind_a_button(game, weapon, ground):
    await game(f"{RAIDERS.format(weapon=weapon)}{ground}\n.cards KS 5C\n/fight deal")
    told = await game(".press Play for me")
    while "[Let it pass" in await game("/fight show"):
        told = await game(".press Let it pass")
    assert re.search("Militia: 8 (blows|shots), ", told)
    assert " on Militia" not in told and "vs Toughness" not in told
    assert "vs " in await game(".press Show dice")


async def test_a_units_summary_does_not_unfold_the_dice_of_others_in_the_same_reply(game):
    await game("""
        /fight start edition:explorer
        /fight add Orc count:4 traits:"fighting d6, strength d6" weapon:Str+d6 toughness:5
        /unit add name:Militia count:3 side:party player:Ana toughness:50
        /damage "Militia 1" shaken
        .cards KS 5C
        /fight deal
    """)
    told = await game(".press Play for me")
    assert "Orc 1-4 attack" in told and "vs Parry" not in told
