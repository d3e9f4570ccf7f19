"""Coloured Bennies and Fanatics through the service: buttons, secrets, undo and travel."""

import pytest

SEATED = """
    /fight start
    /fight add Ana player:Ana traits:"fighting d8, strength d8, notice d6" weapon:Str+d6
    /fight add Bo player:Bo traits:"notice d6, vigor d6"
    /fight add Boss wild:true traits:"fighting d6, vigor d6, notice d6"
    /fight add Orc parry:5 toughness:7
"""
ON = "/gm settings rule:coloured_bennies value:on"
ALL_RED = f"""{SEATED}
    /gm settings rule:white_chips value:0
    /gm settings rule:blue_chips value:0
    /gm settings rule:red_chips value:50
    {ON}
"""


def public(game):
    told = [each for each in game.reply.messages if not each.private]
    return " ".join([*(m.text for m in told), *(b.label for m in told for b in m.buttons)]).lower()


async def hands(game):
    return [each["chips"] for each in (await game.state())["figures"]]


async def test_a_chip_is_played_once_by_its_owner_after_a_restart_and_later_moves(game, on_disk):
    await game(f"{ALL_RED}\n.as Ana\n.dice 2 3\n/trait notice\n.as GM\n/benny give Bo")
    await game.restart()
    await game(".as Bo")
    await game.refused(".press Red chip")
    assert "= 7" in await game(".as Ana\n.dice 4\n.press Red chip")
    assert "no open roll" in await game.refused("/benny chips add:red")
    assert [len(each) for each in await hands(game)] == [2, 4, 2, 0]
    assert (await game.state())["pool"] == 3

    await game(".as GM\n/gm undo\n.dice 4\n/benny chips add:red who:Ana")
    assert (await game.figure("Ana"))["bennies"] == 2


async def test_a_chip_is_refused_where_a_later_move_has_depended_on_the_roll(game):
    await game(f"{ALL_RED}\n.as Ana\n.dice 2 3\n/attack Orc\n.as Bo\n/damage Orc 8")
    await game(".as Ana\n.dice 2  5 5")
    assert "later move has depended" in await game.refused("/benny chips add:red")


async def test_no_undo_buys_a_new_draw(game):
    await game(f"{SEATED}\n{ON}\n/benny give Ana count:20")
    first = await hands(game)
    await game(f"/gm undo\n/gm undo\n/gm undo\n/gm redo\n{ON}\n/benny give Ana count:20")
    assert await hands(game) == first


async def test_the_gms_colours_are_told_to_no_player(game):
    await game(f"{ALL_RED}\n/fight add Lurker wild:true hidden:true\n/lend who:Boss to:Bo")
    for line in ("/benny give Boss", "/benny pool change:1", ".dice 2 3\n/trait notice who:Boss"):
        await game(line)
        assert "red" not in public(game)
    assert "[Red chip" in await game(".press Chips")
    shown = await game(".as Bo\n.press Chips")
    assert [word for word in ("Boss", "Lurker", "pool", "pot", "[Red") if word in shown] == []
    assert "Ana: 3 red" in shown
    assert "Only the GM" in await game.refused("/benny chips add:blue who:Boss")

    await game(".as GM\n.dice 2 3\n/trait notice who:Ana secret:true")
    assert "[" not in await game(".as Ana\n/benny chips")


async def test_a_hero_takes_his_colours_through_a_table_that_has_none(game):
    await game(f'.as Ana\n/sheet new Ana traits:"vigor d8"\n/fight join\n.as GM\n{ON}')
    await game("/benny give Ana count:9")
    chips = (await game.figure("Ana"))["chips"]
    await game(".in den\n/gm settings rule:coloured value:off\n.as Ana\n/fight join\n.press Bring")
    assert "spends a Benny" in await game("/benny spend")
    assert "are off here" in await game.refused("/benny chips")
    await game(".in table\n/fight join\n.press Bring")
    assert (await game.figure("Ana"))["chips"] == chips[1:]


async def test_an_export_keeps_the_colours_and_the_next_draws(game, tmp_path):
    file = tmp_path / "server.json"
    await game(f"{SEATED}\n{ON}\n/benny legend\n/gm export\n.save {file}\n/benny give count:6")
    drawn = await hands(game)
    await game(f"/benny reset\n/gm restore {file}\n.press Restore\n/benny give count:6")
    assert await hands(game) == drawn


@pytest.mark.parametrize("edition", ["explorer", "swade"])
async def test_only_the_gm_has_a_fanatic_take_a_hit(game, edition):
    await game(f"{SEATED}\n/gm settings edition:{edition} rule:fanatics value:on")
    await game(".as Ana\n.dice 5 2  7 5\n/attack Boss")
    await game.refused(".press Orc takes the hit")
    assert "Orc is out" in await game(".as GM\n.press Orc takes the hit")
    assert not (await game.figure("Boss"))["waiting"]


async def test_dumb_luck_holds_for_a_plain_roll_too(game):
    await game("/gm settings edition:swade rule:dumb_luck value:on\n.dice 1 1\n/roll s8")
    assert "only one Benny" in await game(".dice 2 3\n.press Benny")
    assert [each.label for each in game.reply.messages[-1].buttons] == ["Roll again"]
