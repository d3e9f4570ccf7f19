"""Moving on a map, through the cogs and the database."""

from bot.service.reply import Topic
from bot.terminal.names import Kind

FIGHTER = 'traits:"fighting d8, strength d8, vigor d6, spirit d6" weapon:Str+d6'
FIGHT = f"""
    /fight start edition:swade
    .press Line up on a map
    /fight add Ana player:Ana wild:true {FIGHTER} parry:6 toughness:5
    /fight add Orc count:4 {FIGHTER} toughness:7
    .cards AS KS
    /fight deal
"""


async def at(game, name):
    return (await game.figure(name))["at"]


async def test_a_player_asks_and_only_the_gm_can_do_it_anyway(game):
    await game(FIGHT + ".as Ana")
    start = await at(game, "Ana")
    assert "of Pace left" in await game.refused("/go A1")
    await game(".press Ask the GM")
    assert game.reply.messages[0].pings == {game.terminal.names.find(Kind.USER, "GM").id}
    assert "GM" in await game.refused(".press Do it anyway")
    await game(".as GM\n.press Do it anyway")
    assert await at(game, "Ana") == "A1"
    await game("/gm undo")
    assert await at(game, "Ana") == start


async def test_a_move_and_attack_waits_for_a_missing_number_and_then_is_made_whole(game):
    await game(FIGHT + "/fight add Imp\n/map place Imp L10\n/map place Ana I10\n.as Ana")
    await game.refused("/attack Imp")
    assert "Parry" in await game.terminal.run_line(".press Move and attack")
    assert await at(game, "Ana") == "I10"
    answers = "".join(f"\n.answer {each}" for each in (5, 5, "d4", "Str", "d4"))
    told = await game(f".as GM\n.dice 2 2\n.press Give Parry{answers}")
    assert "Ana moves up to Imp" in told
    assert "Ana misses Imp" in told


async def test_a_held_move_outlasts_a_restart_and_a_restore(game, on_disk, tmp_path):
    await game(FIGHT + '/map place Ana C3\n/map place "Orc 1" D3\n.as Ana\n/go A8')
    await game.restart()
    await game(f"/gm export\n.save {tmp_path}/all.json\n/gm restore {tmp_path}/all.json")
    await game(".press Restore\n/fight show\n.dice 2\n.press Free attack")
    assert await at(game, "Ana") == "A8"


async def test_a_square_is_not_completed_into_a_figures_name(game):
    await game(FIGHT)
    service, caller = game.terminal.service, game.terminal.caller
    assert await service.suggest(caller, Topic.DESTINATION, "C4") == ["C4", "Orc 4"]
    assert await service.suggest(caller, Topic.DESTINATION, "aw") == ["away"]


async def test_a_simple_table_is_offered_no_map(game):
    assert "Line up" not in await game("/gm settings style:simple\n/fight start")
