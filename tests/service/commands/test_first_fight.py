"""Setting up a fight from `/help`, by people who press in no particular order."""

import pytest

from bot.service.commands.fights.first_fight import FOES
from bot.sheets.packs.starters import starters

START = "/help\n.press Start a fight\n.press Start"


async def names(game):
    return [each["name"] for each in (await game.state())["figures"]]


@pytest.mark.parametrize("band", FOES)
async def test_every_band_of_foes_is_ready_to_fight(game, band):
    printed = await game(f"/help\n.press Start a fight\n.pick {band}\n.press Start")
    assert printed.count("enemy") == printed.count("Toughness") == len(band.split(", "))
    assert ("Wild Card" in printed) >= ("Wild Card" in FOES[band])
    assert all(not message.private for message in game.reply.messages)


async def test_a_player_may_pick_a_hero_before_there_is_a_fight(game):
    await game(".as Ana\n/help\n.press Pick a hero\n.press Rogue\n.as GM")
    printed = await game(START)
    assert await names(game) == ["Rogue", "Orc 1", "Orc 2", "Orc 3"]
    assert "[Fighter] [Wizard]" in printed


async def test_the_second_to_press_start_is_offered_a_hero(game):
    await game(f".as Ana\n/help\n.press Start a fight\n.as GM\n{START}\n.as Ana")
    assert "Play has already begun here. Pick a hero." in await game(".press Start")
    await game(".press Cleric")
    assert await names(game) == ["Orc 1", "Orc 2", "Orc 3", "Cleric"]


async def test_only_the_gm_is_offered_the_next_fight(game):
    await game(f"{START}\n/fight end")
    assert "[Start a fight]" in await game("/help")
    assert "[Start a fight]" not in await game(".as Ana\n/help")


async def test_the_second_to_press_a_hero_is_offered_the_rest(game):
    await game(START)
    fighter = game.reply.messages[-1].buttons[0]
    await game(".as Ana\n.press Fighter\n.as Bo")
    reply = await game.terminal.service.press(game.terminal.caller, fighter.id)
    (message,) = reply.messages
    assert (message.text, message.private) == ("The Fighter is taken. Pick a hero.", True)
    assert len(message.buttons) == len(starters(heroes_only=True)) - 1


async def test_a_second_pick_before_the_deal_is_a_change_of_mind(game):
    await game(f"{START}\n.as Ana\n.press Fighter")
    assert "GM's pool: 1 Benny" in await game(".press Wizard\n/fight show")
    assert await names(game) == ["Orc 1", "Orc 2", "Orc 3", "Wizard"]
    await game(".as GM\n.press Deal\n.as Ana\n.press Rogue")
    assert (await names(game))[3:] == ["Wizard", "Rogue"]


async def test_a_gm_alone_may_run_a_whole_party(game):
    await game(f"{START}\n.press Fighter\n.press Wizard")
    assert (await names(game))[3:] == ["Fighter", "Wizard"]


async def test_join_offers_ready_heroes_only_among_ready_foes(game):
    await game(f"{START}\n.press Deal\n.as Ana")
    assert "[Detective] [New hero]" in await game(".press Join")
    await game(".press Detective")
    assert "Detective" in await names(game)
    await game(".as GM\n.in other\n/fight start names:Orcs\n.as Bo\n.press Join")
    assert await names(game) == ["Orcs", "Bo"]


async def test_a_player_can_read_the_sheet_of_a_ready_hero_but_not_of_a_foe(game):
    assert "Fighting d10" in await game(f"{START}\n.as Ana\n.press Fighter\n/sheet show")
    await game.refused("/sheet show name:Orc 1")


@pytest.mark.parametrize(("style", "obvious"), [("live", "Attack"), ("simple", "End turn")])
async def test_a_turn_opens_with_one_obvious_button(game, style, obvious):
    await game(f"/gm settings style:{style}\n{START}\n.press Fighter\n.press Deal")
    assert [each.label for each in game.reply.messages[-1].buttons if each.primary] == [obvious]
