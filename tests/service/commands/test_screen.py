"""What the GM hides stays hidden, and what the GM is told has happened."""

import pytest

from bot.render.hints import drawn
from bot.service.data.validate.table import check_table
from tests.service.test_travel import public

VEILED = """
/fight start
/gm settings hide_numbers:true
/fight add Ana player:Ana parry:2 toughness:20 traits:"agility d6, fighting d8, strength d6"
/fight add Troll wild:true parry:8 traits:"agility d6, fighting d6, strength d12" weapon:Str+d8
"""


async def names(game, *, hidden):
    return [each["name"] for each in (await game.state())["figures"] if each["hidden"] == hidden]


@pytest.mark.parametrize(
    "lines",
    [
        "/fight add Orc count:3 hidden:true\n/fight add Orc count:2",
        "/fight start names:3 Orcs hidden, 2 Orcs",
        "/fight add Orc count:3 hidden:true\n/unit add Orcs 2",
    ],
)
async def test_seen_figures_take_the_lowest_numbers_and_the_gm_is_told(game, lines):
    assert "Orc 1-3 → Orc 3-5" in await game(lines)
    assert "3-5" not in public(game)
    assert await names(game, hidden=False) == ["Orc 1", "Orc 2"]
    assert await names(game, hidden=True) == ["Orc 3", "Orc 4", "Orc 5"]


async def test_a_revealed_figure_takes_the_next_number(game):
    await game('/fight start names:2 Orcs, 3 Orcs hidden\n/gm set "Orc 5" parry:9')
    assert "Revealed: Orc 3" in await game('/gm reveal "Orc 5"')
    assert (await game.figure("Orc 3"))["parry"] == 9
    assert await names(game, hidden=True) == ["Orc 4", "Orc 5"]


async def test_a_figure_that_gives_itself_away_takes_the_next_number(game):
    await game(f"{VEILED}\n/fight add Orc count:2")
    await game('/fight add Orc count:3 hidden:true traits:"fighting d6, strength d6" weapon:Str+d6')
    await game('/attack Ana who:"Orc 5"')
    assert "**Orc 3** comes out of hiding" in public(game) and "Orc 5" not in public(game)


async def test_a_number_that_is_part_of_a_name_survives_a_reveal(game):
    await game('/fight add "Agent 47" hidden:true\n/gm reveal Agent')
    assert await names(game, hidden=False) == ["Agent 47"]


@pytest.mark.parametrize(
    "probe",
    [
        '/fight join "Orc 1"',
        "/fight join Orc2",
        "/fight join Orc",
        "/fight join Dragon",
        "/sheet new Kit\n/fight join\n/sheet edit rename:Dragon",
    ],
)
async def test_a_player_is_told_the_same_whether_or_not_a_hidden_figure_has_the_name(game, probe):
    await game("/fight start names:3 Orcs hidden, Dragon wild hidden\n.in den\n/fight start")
    told = []
    for channel, player in (("table", "Ana"), ("den", "Bo")):
        told.append((await game(f".in {channel}\n.as {player}\n{probe}"), game.reply.tracker.pages))
        async with game.terminal.service._context(game.terminal.caller) as context:
            check_table(context.table, context.row.last)
    assert told[0] == told[1]


async def test_revealing_a_seen_figure_shows_no_numbers(game):
    assert "Already seen: Troll" in await game(f"{VEILED}\n/gm reveal Troll")
    await game("/fight show")
    assert "Troll** ·" not in drawn(game.reply.tracker.pages[0])
    await game("/gm reveal Troll numbers:true")
    assert "Troll** · 2 Bennies" in drawn(game.reply.tracker.pages[0])


async def test_showing_a_hidden_figures_numbers_does_not_claim_that_players_see_them(game):
    printed = await game(f"{VEILED}\n/gm hide Troll\n/gm reveal Troll numbers:true")
    assert "Still hidden: Troll" in printed and "can now see" not in printed
    await game("/gm reveal Troll")
    assert "Troll** · 2 Bennies" in drawn(game.reply.tracker.pages[0])


async def test_an_allys_numbers_are_not_claimed_to_be_hidden(game):
    await game(VEILED)
    await game.refused("/gm hide Ana numbers:true")


async def test_an_enemys_damage_shows_its_total_but_not_its_strength(game):
    assert "d12 [3] + d8 [4]" in await game(f"{VEILED}\n.dice 4 1 3 4\n/attack Ana who:Troll")
    assert "Damage 7 vs Toughness 20" in public(game)
    assert "d12" not in public(game)


async def test_an_enemys_run_does_not_show_its_pace(game):
    await game(f"{VEILED}\n/fight deal\n.dice 3\n/move run who:Troll")
    assert 'runs 9"' in public(game) and "Pace" not in public(game)


async def test_power_points_sets_what_is_left_and_leaves_the_maximum(game):
    assert "10 of 10 Power Points" in await game(f"{VEILED}\n/gm set Ana power_points:10")
    assert "at most 10 Power Points" in await game("/gm set Ana power_points:30")
    assert "3 of 10 Power Points" in await game("/gm set Ana power_points:3")
    assert "8 of 15 Power Points" in await game("/gm set Ana max_power_points:15")
    assert "0 of 5 Power Points" in await game("/gm set Ana max_power_points:5")
    assert "18 of 20" in await game("/gm set Ana power_points:18 max_power_points:20")


@pytest.mark.parametrize(
    "leaving",
    ["/fight remove Ana", "/gm set Ana wild:false\n/fight remove Ana", "/fight remove Troll"],
)
@pytest.mark.parametrize("dice", ["2 1 5 1", "5 1 2 1"])
async def test_a_removed_figure_leaves_no_turn_waiting(game, leaving, dice):
    await game(f"{VEILED}\n.cards KS 5C\n/fight deal\n/hold Ana")
    await game(f".dice {dice}\n/act Ana interrupt:true\n{leaving}")
    async with game.terminal.service._context(game.terminal.caller) as context:
        check_table(context.table, context.row.last)
