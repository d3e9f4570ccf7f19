"""The log, the recap, luck and prepared encounters."""

import pytest

from bot.service.commands.fights.encounters import MOST_ENCOUNTERS

AMBUSH = """
    /fight start names:Ana
    /fight add Lurker hidden:true toughness:5
"""


def attached(game):
    (file,) = game.reply.messages[0].files
    return file.data.decode()


async def test_the_log_says_who_rolled_what_in_pages_of_ten(game):
    await game("/fight start\n.as Ana")
    for number in range(101, 115):
        await game(f".dice 3\n/roll d6+{number}")
    newest = await game(".as GM\n/gm log")
    assert newest.count("Ana: d6+") == 10
    assert "[3] + 114 = 117" in newest and "d6+104" not in newest and "[Newer]" not in newest
    older = await game(".press Older")
    assert "A fight begins" in older and "d6+104" in older and "[Older]" not in older
    assert "d6+105" in await game(".press Newer")


async def test_the_logs_file_holds_secrets_only_if_asked(game):
    await game(f"{AMBUSH}\n/gm log file:true")
    assert "Ana" in attached(game) and "Lurker" not in attached(game)
    await game("/gm log secrets:true")
    assert "Lurker" in attached(game)


async def test_an_undone_step_is_marked_in_the_log_until_it_is_redone(game):
    await game(f"{AMBUSH}\n/fatigue Ana\n/gm undo\n/gm log file:true")
    marks = attached(game).lower().count("undone")
    await game("/gm redo\n/gm log file:true")
    assert attached(game).lower().count("undone") == marks - 1


async def test_each_table_has_its_own_log(game):
    assert "Nothing has been written" in await game(f"{AMBUSH}\n.in tavern\n/gm log")


async def test_luck_counts_every_face_of_an_ace(game):
    told = await game(".as Ana\n.dice 6 6 1  3\n/roll d6!\n/roll d6\n/luck")
    assert "d6 × 4: average 4.00 (fair: 3.5) · 2 top faces, 1 one" in told
    assert "Too few" in told


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ("1 2 3 4 5 6", "about 50 would have rolled lower"),
        ("1 1 1 1 1 1", "Very unlucky so far. Of players with fair dice, fewer than 1 in 1,000"),
        # 36 dice of mean 4 are 18 over 126, which is 1.76 deviations: a tail of 3.9%.
        ("4 4 4 4 4 4", "Lucky so far. Of players with fair dice, about 1 in 2"),
    ],
)
async def test_luck_is_told_against_fair_dice(game, faces, verdict):
    assert verdict in await game(f".dice {f'{faces} ' * 6}\n/roll 36d6\n/luck")


async def test_luck_shows_secret_dice_to_their_thrower_alone(game):
    await game(".as Ana\n/roll d20 secret:true\n/luck")
    assert [message.private for message in game.reply.messages] == [True]
    assert "no dice in the open" in await game(".as Bo\n/luck player:Ana")


async def test_a_prepared_encounter_starts_with_one_command_in_any_channel(game):
    await game("""
        /sheet new Troll toughness:11 wild:true
        /gm prepare name:Ford names:"2 Orcs, Troll hidden"
        .in river
        /fight start encounter:ford
    """)
    figures = (await game.state())["figures"]
    assert [(each["name"], each["hidden"]) for each in figures] == [
        ("Orc 1", False),
        ("Orc 2", False),
        ("Troll", True),
    ]
    assert figures[2]["toughness"] == 11


async def test_an_encounter_is_its_authors_alone(game):
    await game('/gm prepare name:Crypt names:"2 Orcs"\n.in tavern\n.as Bo')
    assert "Crypt" not in await game.refused("/fight start encounter:Crypd")
    assert "no encounters" in await game("/fight start\n/gm prepare")


async def test_encounters_are_replaced_deleted_and_limited(game):
    for number in range(MOST_ENCOUNTERS):
        await game(f"/gm prepare name:Room{number} names:Orc")
    assert "limit" in await game.refused("/gm prepare name:Attic names:Bat")
    assert "Replaced" in await game("/gm prepare name:room7 names:Bat")
    assert "Bat" in await game("/gm prepare name:Room7 delete:true")
    assert "Prepared" in await game("/gm prepare name:Attic names:Bat")


async def test_an_encounter_that_could_not_start_is_refused_when_it_is_prepared(game):
    await game.refused('/gm prepare name:Horde names:"9999 Orcs"')
    assert "no encounters" in await game("/gm prepare")
