"""Undo and redo, corrections, handing over, lending and reminders."""

from bot.terminal.names import Kind

FIGHT = """
.as Gil
/fight start
/fight add Ana wild:true player:Ana toughness:6 traits:"vigor d8, spirit d6, notice d6"
/fight add Orc toughness:7
.cards KS 5C
/fight deal
"""


async def test_undo_and_redo_restore_exactly(game):
    await game(FIGHT)
    states = [await game.state()]
    for line in ("/damage Ana 10", "/soak take:true", "/next", "/fight end", "/benny give"):
        await game(line)
        states.append(await game.state())
    for state in reversed(states[:-1]):
        await game("/gm undo")
        assert await game.state() == state
    for state in states[1:]:
        await game("/gm redo")
        assert await game.state() == state
    await game.refused("/gm redo")


async def test_undo_reaches_fifty_steps(game):
    await game(FIGHT + "/benny give\n" * 55 + "/gm undo\n" * 50)
    assert (await game.figure("Ana"))["bennies"] == 3 + 5
    assert "nothing to undo" in await game.refused("/gm undo")


async def test_a_new_move_ends_redo(game):
    await game(f"{FIGHT}\n/next\n/gm undo\n/benny give")
    await game.refused("/gm redo")


async def test_the_table_is_told_of_an_undo_but_not_of_a_secret(game):
    await game(f"{FIGHT}\n/fight add Sniper hidden:true\n/gm undo")
    (own,) = game.reply.messages
    assert own.private and "Sniper" in own.text
    await game("/gm redo")
    assert all(message.private for message in game.reply.messages)
    await game("/gm log file:true")
    assert b"a step" not in game.reply.messages[0].files[0].data

    await game("/benny give\n/gm undo")
    public = game.reply.messages[-1]
    assert not public.private and public.text.startswith("The GM undid a step.")


async def test_buttons_of_an_undone_step_are_dead_even_if_it_is_played_again(game):
    await game(f"{FIGHT}\n/damage Ana 10")
    soak = game.reply.messages[0].buttons[0].id
    await game("/gm undo\n/damage Ana 10")
    assert (await game.terminal.service.press(game.terminal.caller, soak)).refused


async def test_an_undone_soak_can_be_chosen_again(game):
    await game(f"{FIGHT}\n/damage Ana 10\n.press Take it\n/gm undo\n.dice 4 1\n.press Soak")
    assert (await game.figure("Ana"))["wounds"] == 0


async def test_undoing_the_end_of_a_fight_posts_its_tracker_anew(game):
    await game(f"{FIGHT}\n/fight end")
    assert game.reply.tracker.ended
    await game("/gm undo")
    assert game.reply.tracker.fresh


async def test_the_gm_sets_any_number_in_private(game):
    await game(f'{FIGHT}\n/gm set Ana wounds:2 fatigue:1 bennies:5 traits:"vigor d12" card:2D')
    assert game.reply.messages[0].private
    ana = await game.figure("Ana")
    assert [ana[key] for key in ("wounds", "fatigue", "bennies", "toughness")] == [2, 1, 5, 8]
    assert (await game.state())["turn"] == "Orc"
    assert "at most 3" in await game.refused("/gm set Ana bennies:0 wounds:4")


async def test_a_table_can_be_handed_on(game):
    await game(f"{FIGHT}\n/gm handover Hal")
    await game.refused("/gm screen")
    await game(".as Hal\n/gm screen")


async def test_a_lent_hero_answers_to_the_borrower_until_taken_back(game):
    await game(f"{FIGHT}\n.as Ana\n/lend to:Bo\n.as Bo\n/trait notice")
    await game.refused("/lend to:Cy")
    await game(".as Ana\n/lend\n.as Bo")
    await game.refused("/trait notice who:Ana")


async def test_a_player_takes_the_hero_entered_under_their_name(game):
    await game('/fight start names:"Ana, Bo"\n.cards KS 5C\n/fight deal\n.as Ana\n/next')
    assert "claimed Bo" in await game.refused("/hold who:Bo")
    await game(".as Cy\n.press Join\n.press Play Bo\n/hold")
    await game(".as Di")
    assert "Another player" in await game.refused("/fight join name:Bo")


async def test_a_reset_gives_three_to_heroes_two_to_villains_and_one_a_hero_to_the_pool(game):
    await game(f'{FIGHT}\n/fight add Bo player:Bo edges:"Great Luck" bennies:0')
    await game("/fight add Chief wild:true bennies:9\n/benny pool change:4\n/benny reset")
    state = await game.state()
    assert [each["bennies"] for each in state["figures"]] == [3, 0, 5, 2]
    assert state["pool"] == 2


async def test_a_player_who_is_waited_on_is_reminded_once(game):
    service, now = game.terminal.service, [0.0]
    service.clock = lambda: now[0]
    await game(f"{FIGHT}\n/gm settings remind_hours:6")
    now[0] = 6 * 3600 - 1
    assert await service.due_reminders() == []

    now[0] += 1
    ((channel, message),) = await service.due_reminders()
    assert channel == game.terminal.channel.id
    assert message.pings == {game.terminal.names.find(Kind.USER, "Ana").id}
    assert await service.due_reminders() == []


async def test_at_a_terminal_a_first_option_of_text_may_go_unnamed(game):
    await game("/fight start Ana, 2 Orcs\n/fatigue Orc 2 levels:1")
    assert [each["fatigue"] for each in (await game.state())["figures"]] == [0, 0, 1]
    assert "needs an option's name" in await game.refused("/gm time 5")
