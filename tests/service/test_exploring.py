"""Walking a dungeon between fights. A passage runs from A4 to E7, with a door to the east."""

from pathlib import Path

import pytest

TOMB = Path(__file__).parents[1] / "transcripts" / "tomb.dd2vtt"
START = f"""
    /fight start
    /fight add Ana player:Ana wild:true
    /fight add Bo player:Bo wild:true
    /fight end
    /map new file:{TOMB} fog:true
    /fight add Ghoul
    /fight add Wight hidden:true
    /map place Ghoul K5
    /map place Wight K6
    /map place party A5:A6
"""


@pytest.fixture
async def tomb(game):
    await game(START)
    return game


async def at(game, name):
    return (await game.figure(name))["at"]


async def test_a_player_walks_their_own_hero_as_far_as_the_wall(tomb):
    await tomb(".as Ana\n.press East")
    assert (await at(tomb, "Ana"), await at(tomb, "Bo")) == ("E5", "A6")
    assert "no square that is farther east" in await tomb.refused(".press East")
    await tomb(".as Bo\n.press Follow Ana")
    assert await at(tomb, "Bo") in ("D5", "D6")


async def test_the_gm_walks_the_whole_party_in_one_step_of_undo(tomb):
    await tomb(".press East")
    assert (await at(tomb, "Ana"), (await at(tomb, "Bo"))[0]) == ("E5", "D")
    await tomb("/gm undo")
    assert (await at(tomb, "Ana"), await at(tomb, "Bo")) == ("A5", "A6")


async def test_an_opened_door_shows_who_is_behind_it_but_not_the_hidden(tomb):
    assert "Ghoul" not in await tomb(".as Ana\n.press To a door")
    told = await tomb(".press Open door")
    assert "In sight: Ghoul." in told
    assert "Wight" not in told
    assert "To a door" not in told
    assert "In sight" not in await tomb(".press East")


async def test_a_stranger_has_nobody_to_walk(tomb):
    await tomb(".as Cy")
    assert "nobody on the map" in await tomb.refused(".press East")


async def test_a_turn_with_no_foe_in_sight_offers_the_door_and_the_compass(tomb):
    told = await tomb("/fight start\n.cards AS 2S 3S 4S\n/fight deal\n.as Ana\n.press Move")
    assert 'To a door (4")' in told
    assert 'East (4")' in told
    assert "West" not in told
    assert "End turn" in await tomb(".press To a door\n.press Open door")


async def test_the_party_forgets_a_starting_place_but_not_what_it_has_explored(tomb):
    await tomb("/map place party M5\n/map place party A5:A6\n.as Ana")
    assert "not yet seen" in await tomb.refused("/go K4")
    await tomb("/go door\n.press Open door\n.as GM\n/map place party A5:A6\n.as Ana\n/go K4")
    assert await at(tomb, "Ana") == "K4"


async def test_a_simple_table_gets_no_compass(tomb):
    assert "North" not in await tomb("/gm settings style:simple\n.as Ana\n/go east")


async def test_a_door_can_be_opened_by_one_who_was_placed_beside_it(tomb):
    await tomb("/map place Bo E5\n.as Bo")
    assert "Bo opens the door" in await tomb(".press Open door")


async def test_the_table_is_told_of_a_figure_that_the_gm_reveals(tomb):
    await tomb("/gm reveal Wight")
    assert [each.text for each in tomb.reply.messages if not each.private] == [
        "Revealed: **Wight**."
    ]


@pytest.mark.parametrize(
    ("line", "told"),
    [("/go Ghoul", "Ana appears at"), ("/map mark open E5", "The door beside E5 opens")],
)
async def test_the_gm_can_overrule_the_fog_and_a_door_out_of_reach(tomb, line, told):
    await tomb("/gm reveal Ghoul\n.as Ana")
    await tomb.refused(line)
    assert told in await tomb(".press Ask the GM\n.as GM\n.press Do it anyway")


@pytest.fixture
async def hall(game):
    """A bare hall, in which an Ogre stands 28" east of Ana. Sight lifts the fog for 24"."""
    await game("""
        /fight start
        /fight add Ana player:Ana wild:true
        /fight end
        /map new size:40x3 fog:true
        /map place Ana A2
        /fight add Ogre
        /map place Ogre AC2
    """)
    return game


@pytest.mark.parametrize("walk", ["/go T2", "/go east"])
async def test_a_walk_stops_on_the_first_square_that_shows_a_foe(hall, walk):
    told = await hall(f".as Ana\n{walk}")
    assert await at(hall, "Ana") == "E2"
    assert "Stopped short on seeing someone: Ana." in told
    assert "In sight: Ogre." in told
    assert "Stopped" not in await hall("/go T2")
    assert await at(hall, "Ana") == "T2"


@pytest.mark.parametrize("first", ["/gm hide Ogre", "/gm set Ogre health:dead"])
async def test_nobody_stops_for_the_hidden_or_the_fallen(hall, first):
    assert "Stopped" not in await hall(f"{first}\n.as Ana\n/go T2")
    assert await at(hall, "Ana") == "T2"


async def test_a_foe_behind_a_wall_stops_nobody(tomb):
    await tomb("/map place Ghoul H8\n.as Ana\n.press To a door")
    assert await at(tomb, "Ana") in ("E5", "E6")


async def test_a_turn_s_move_is_not_cut_short(hall):
    await hall("/map place Ana D2\n/fight start\n.cards AS 2S\n/fight deal\n.as Ana\n/go J2")
    assert await at(hall, "Ana") == "J2"


async def test_move_and_attack_stops_on_seeing_someone_as_a_walk_does(hall):
    await hall('/gm set Ana traits:"fighting d6" weapon:2d6\n/fight add Rat parry:2 at:T2')
    await hall(".as Ana")
    await hall.refused("/attack Rat")
    assert "Stopped short on seeing someone: Ana." in await hall(".press Move and attack")
    assert await at(hall, "Ana") == "E2"


async def test_one_whom_a_trap_stops_first_is_not_said_to_have_seen_anyone(hall):
    told = await hall("/map mark trap C1:C3\n.as Ana\n/go J2")
    assert "comes upon a trap" in told
    assert "seeing someone" not in told


async def test_a_unit_s_march_stops_on_seeing_someone(hall):
    await hall("/fight start\n/unit add Guards 3 player:Ana\n/map place Guards B1:B3\n.as Ana")
    told = await hall("/unit move Guards to:T2")
    assert "In sight: Ogre." in told
    assert "E1:E3" in told
