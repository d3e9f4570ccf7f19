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
