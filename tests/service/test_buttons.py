"""Buttons, Benny replays, missing numbers, and coming back after a restart."""

from bot.terminal.names import Kind

FIGHT = """
/fight start
/fight add Ana wild:true player:Ana parry:6 toughness:6 bennies:2 weapon:"Str+d6" traits:"vigor d8, spirit d6, strength d6, fighting d8, notice d6"
/fight add Orc count:2 parry:5 toughness:7 traits:"vigor d6, spirit d6"
.cards KS 5C
/fight deal
"""  # noqa: E501


def button(game, label):
    shown = (each for message in game.reply.messages for each in message.buttons)
    return next(each.id for each in shown if each.label.startswith(label))


async def press(game, id):
    return await game.terminal.service.press(game.terminal.caller, id)


async def test_a_turns_button_pressed_twice_ends_one_turn(game):
    await game(FIGHT)
    end_turn = button(game, "End turn")
    assert not (await press(game, end_turn)).refused
    again = await press(game, end_turn)
    assert again.refused and again.messages[0].private
    assert (await game.state())["turn"] == "Orc 1-2"


async def test_a_soak_button_pressed_twice_spends_one_benny(game):
    await game(f"{FIGHT}\n/damage Ana 18\n.dice 5 1")
    soak = button(game, "Soak")
    await press(game, soak)
    assert "out of date" in (await press(game, soak)).messages[0].text
    assert (await game.figure("Ana"))["bennies"] == 1


async def test_another_players_press_is_refused(game):
    await game(f"{FIGHT}\n/damage Ana 10\n.as Bo")
    assert "not yours" in await game.refused(".press Soak")
    assert "with Ana" in await game.refused(".press End turn")


async def test_a_button_works_only_in_its_own_channel(game):
    await game(FIGHT)
    end_turn = button(game, "End turn")
    await game(f".in tavern\n{FIGHT}\n/next")
    await game(".in cellar")
    assert (await press(game, end_turn)).refused


async def test_only_the_player_who_is_up_or_asked_is_pinged(game):
    await game(FIGHT)
    ana = game.terminal.names.find(Kind.USER, "Ana").id
    assert game.reply.messages[-1].pings == {ana}
    await game("/next")
    assert not game.reply.messages[-1].pings


async def test_a_benny_replays_a_miss_as_a_hit(game):
    await game(f'{FIGHT}\n.as Ana\n.dice 2 1\n/attack "Orc 1"')
    await game(".dice 7 1  5 6 1\n.press Benny")
    assert "incapacitated" in (await game.figure("Orc 1"))["conditions"]
    assert (await game.figure("Ana"))["bennies"] == 1


async def test_a_worse_reroll_costs_the_benny_and_keeps_the_other_dice(game):
    await game(f'{FIGHT}\n.as Ana\n.dice 5 1  3 4\n/attack "Orc 1"')
    printed = await game(".dice 2 3\n.press Benny")
    assert "d6 [3] + d6 [4] = 7" in printed
    assert (await game.figure("Orc 1"))["conditions"] == ["shaken"]
    assert (await game.figure("Ana"))["bennies"] == 1


async def test_bennies_cannot_be_overspent_on_rerolls(game):
    await game(f"{FIGHT}\n.as Ana\n.dice 1 2  1 2  1 2\n/trait notice\n.press Benny\n.press Benny")
    await game.refused(".press Benny")
    await game.refused("/benny spend")
    assert (await game.figure("Ana"))["bennies"] == 0


async def test_a_benny_button_outlives_a_plain_roll_and_the_end_of_the_turn(game):
    await game(f"{FIGHT}\n.as Ana\n.dice 1 2\n/trait notice\n/roll 2d6\n.press Benny\n/next")
    assert "Up now" not in await game(".press Benny")
    assert (await game.figure("Ana"))["bennies"] == 0
    assert (await game.state())["turn"] == "Orc 1-2"


async def test_the_gms_pool_soaks_after_the_fact(game):
    await game(f'{FIGHT}\n/damage "Orc 1" 11')
    assert "incapacitated" in (await game.figure("Orc 1"))["conditions"]
    await game(".as Ana")
    await game.refused(".press Soak")

    await game(".as GM\n.dice 4\n/soak")
    assert (await game.figure("Orc 1"))["conditions"] == []
    assert (await game.state())["pool"] == 0


async def test_a_missing_number_is_asked_of_the_gm_and_the_players_move_goes_ahead(game):
    await game('/fight start names:"Ana, 2 Orcs"\n.as Ana')
    await game.terminal.run_line('/damage "Orc 1" 12')
    assert not game.reply.messages[0].private
    await game.refused(".press Give Toughness")

    await game(".as GM\n.press Give Toughness")
    await game(".answer tough\n.answer -\n.answer -\n.answer -")
    assert "written like this" in await game.terminal.run_line(".answer -")
    await game(".answer 8 (1)\n.as GM")
    assert "incapacitated" in (await game.figure("Orc 1"))["conditions"]
    assert (await game.figure("Orc 2"))["toughness"] == 8


async def test_a_hero_who_came_as_a_name_is_asked_for_each_skill(game):
    await game("/fight start names:Ana\n.as Ana")
    for trait, answer, shown in (
        ("notice", "d8", "Notice d8"),
        ("stealth", "none", "Stealth d4-2"),
    ):
        await game.refused(f"/trait {trait}")
        assert shown in await game(f".press Give\n.answer {answer}\n.as Ana")


async def test_asking_for_a_number_buys_no_second_roll(game):
    await game('/fight start\n/fight add Ana wild:true toughness:5 bennies:0 traits:"vigor d8"')
    await game(".dice 2 3")
    assert "Spirit" in await game.refused("/damage Ana 30")
    printed = await game(".dice 5 5\n.press Give\n.answer d6\n.as GM")
    assert "Vigor d8 [2] · Wild [3]" in printed


async def test_the_fight_the_deck_a_wait_and_old_buttons_outlast_a_restart(game, on_disk):
    await game(f"{FIGHT}\n/damage Ana 10")
    before = await game.state()
    await game.restart()
    assert await game.state() == before

    await game(".as Ana\n.dice 4 1\n.press Soak\n.press End turn\n.as GM")
    assert (await game.figure("Ana"))["wounds"] == 0
    dealt = {"KS", "5C"}
    while "JOKER" not in dealt:
        await game("/fight deal")
        cards = {each["card"] for each in (await game.state())["figures"]}
        assert not cards & dealt
        dealt |= cards


async def test_each_channel_and_thread_has_its_own_table(game):
    await game(".as Gil\n/fight start names:Ana edition:swade\n.in table/side-quest")
    assert (await game.state())["figures"] == []
    assert "swade" in await game("/gm settings")

    await game(".in tavern")
    await game.refused("/gm settings")
    await game(".as Hal\n/fight start")
    assert (await game.state())["edition"] == "swade"
    await game(".in table")
    await game.refused("/gm undo")


async def test_only_a_servers_first_fight_offers_the_other_edition(game):
    await game("/fight start\n.press Use Adventure")
    assert (await game.state())["edition"] == "swade"
    assert "[Use" not in await game(".in tavern\n/fight start")


async def test_turn_commands_need_a_fight(game):
    for line in ("/next", "/hold", "/act", "/fight deal", "/fight end"):
        assert "no fight" in await game.refused(line)
