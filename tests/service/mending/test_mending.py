"""Adjust, Bennies that outlive other moves, and the one message of an ask."""

import pytest

TRAITS = "fighting d8, strength d6, notice d6, spirit d6, vigor d6, healing d6, athletics d8"
HERO = f'parry:5 toughness:5 weapon:"Axe (Str+d6, 3/6/12)" traits:"{TRAITS}"'
FIGHT = f"""
/fight start edition:swade
/fight add Ana player:Ana {HERO}
/fight add Bo player:Bo {HERO}
/fight add Orc count:3 {HERO}
.cards KS 9C 5C
/fight deal
"""
MISS = '.as Ana\n.dice 3 2\n/attack "Orc 1"'
"""Three against Parry 5."""


def labels(game):
    return [button.label for message in game.reply.messages for button in message.buttons]


def button(game, label):
    shown = (each for message in game.reply.messages for each in message.buttons)
    return next(each.id for each in shown if each.label.startswith(label))


async def press(game, id):
    return await game.terminal.service.press(game.terminal.caller, id)


async def conditions(game, name):
    return (await game.figure(name))["conditions"]


def tally(game):
    return [edit.message for edit in game.reply.edits if edit.message][-1]


async def test_an_adjustment_by_pressing_keeps_the_dice_and_the_consequences_follow(game):
    await game(f"{FIGHT}{MISS}")
    tag = game.reply.messages[-1].tag
    assert {"Benny (Ana)", "Adjust (Ana)"} <= set(labels(game))
    await game(".press Adjust")
    assert game.reply.messages[0].private
    assert "Ana adjusts the roll: +2" in await game(".dice 3 2\n.pick +2")
    assert [(edit.tag, bool(edit.mark)) for edit in game.reply.edits] == [(tag, True)]
    assert await conditions(game, "Orc 1") == ["shaken"]


async def test_going_back_and_forth_never_rerolls(game):
    await game(f"{FIGHT}{MISS}\n.dice 3 2\n/adjust mod:2\n/adjust situation:cover")
    assert await conditions(game, "Orc 1") == []
    await game('.dice 5 5\n/adjust situation:"no cover"')
    assert await conditions(game, "Orc 1") == ["shaken"]
    await game("/adjust damage:4")
    assert "incapacitated" in await conditions(game, "Orc 1")


async def test_a_benny_outlives_other_peoples_moves_and_a_restart(game, on_disk):
    await game(f"{FIGHT}{MISS}\n.press End turn\n.as Bo\n/trait notice\n/move prone")
    await game.restart()
    await game(".as Ana\n.dice 7 1  3 2\n.press Benny")
    assert await conditions(game, "Orc 1") == ["shaken"]
    assert await conditions(game, "Bo") == ["prone"]
    assert (await game.figure("Ana"))["bennies"] == 2
    await game(".as Bo\n.press Benny\n.press End turn")
    assert (await game.figure("Bo"))["bennies"] == 2


async def test_a_second_tap_on_a_benny_button_spends_nothing(game):
    await game(f"{FIGHT}{MISS}\n.dice 2 1")
    benny = button(game, "Benny")
    assert not (await press(game, benny)).refused
    assert (await press(game, benny)).refused
    assert (await game.figure("Ana"))["bennies"] == 2


async def test_the_figures_next_roll_of_its_own_closes_a_roll(game):
    await game(f"{FIGHT}{MISS}")
    ids = {button(game, "Benny"), button(game, "Adjust")}
    await game(".as GM\n/trait notice who:Bo against:Ana resist:notice")
    assert not await game.terminal.service.lapsed(game.terminal.caller, ids)
    await game(".as Ana\n/trait spirit")
    assert await game.terminal.service.lapsed(game.terminal.caller, ids) == ids
    for id in ids:
        assert "rolled again" in (await press(game, id)).messages[0].text


async def test_a_roll_is_open_for_twenty_later_steps(game):
    await game(f"{FIGHT}.as Ana\n/trait notice\n.as GM\n" + "/benny give Bo\n" * 20)
    await game("/adjust mod:1 who:Ana\n/adjust mod:1 who:Ana\n/benny give Bo")
    await game.refused("/adjust mod:1 who:Ana")
    assert "20 steps" in await game(".as Ana") + await game.refused(".press Benny")


async def test_a_move_in_the_way_is_named_and_buys_no_new_dice(game):
    await game(f'{FIGHT}{MISS}\n.as Bo\n.dice 5 1  3 2\n/attack "Orc 1"\n.as Ana\n.dice 7 1  3 2')
    refusal = await game.refused(".press Benny")
    assert "depended" in refusal and "Bo " in refusal
    await game(".as GM\n/gm undo\n.as Ana\n.dice 2 1\n.press Benny (Ana)")
    assert await conditions(game, "Orc 1") == ["shaken"]


async def test_a_secret_move_in_the_way_is_not_named(game):
    await game(f'{FIGHT}{MISS}\n.as GM\n/gm set "Orc 1" shaken:true\n.as Ana\n.dice 3 2')
    assert "Orc" not in await game.refused("/adjust mod:2")
    assert "Orc 1" in await game(".as GM") + await game.refused("/adjust mod:2")


async def test_a_later_waiting_soak_and_later_ids_survive_a_mend(game):
    await game(f"{FIGHT}{MISS}\n.as GM\n/fight add Rat {HERO}\n/damage Bo 9")
    take = button(game, "Take it")
    await game(".dice 3 2\n/trait notice who:Rat")
    rats = button(game, "Adjust")
    await game(".dice 3 2\n/adjust mod:2 who:Ana")
    assert "Rat" in (await press(game, rats)).messages[0].text
    assert not (await press(game, take)).refused
    assert (await game.figure("Bo"))["wounds"] == 1
    await game(f"/adjust damage:4 who:Ana\n/fight add Bat {HERO}\n/damage Bat 5")
    assert (await conditions(game, "Bat"), await conditions(game, "Rat")) == (["shaken"], [])


async def test_a_mend_is_one_step_of_undo_and_redo_brings_its_buttons_back(game):
    await game(f"{FIGHT}{MISS}\n.as Bo\n/move prone")
    before = await game.state()
    await game(".as Ana\n.dice 3 2\n/adjust mod:2\n.as GM")
    after = await game.state()
    await game("/gm undo")
    assert await game.state() == before
    await game("/gm redo")
    assert await game.state() == after
    await game("/gm undo\n/gm undo\n/gm undo\n/gm redo")
    assert {"Benny: Ana, Fighting", "Adjust (Ana)"} <= set(labels(game))
    await game(".as Ana\n.dice 7 1  3 2\n.press Benny")
    assert await conditions(game, "Orc 1") == ["shaken"]


async def test_a_choice_from_before_the_roll_waits_for_the_gm(game):
    await game(f'{FIGHT}{MISS}\n/adjust situation:"wild attack"')
    assert game.reply.messages[0].pings and await conditions(game, "Orc 1") == []
    await game.refused(".press Allow")
    assert "as the GM allows" in await game(".as GM\n.dice 2 1\n.press Allow")
    assert await conditions(game, "Orc 1") == ["shaken"]
    assert "vulnerable" in await conditions(game, "Ana")


async def test_an_adjustment_against_hidden_numbers_waits_for_the_gm(game):
    await game(f"{FIGHT}/gm settings hide_numbers:true\n{MISS}")
    before = await game.state()
    assert "waits for the GM" in await game("/adjust mod:2")
    assert "declined" in await game(".as GM\n.press Decline")
    assert await game.state() == before
    assert "Ana adjusts" in await game(".as Ana\n/trait notice\n/adjust mod:2")


async def test_adjust_is_the_rollers_and_can_be_kept_to_the_gm(game):
    await game(f"{FIGHT}{MISS}\n.as Bo")
    assert "not yours" in await game.refused(".press Adjust")
    assert "no recent roll" in await game.refused("/adjust mod:1")
    await game(".as GM\n/gm settings rule:players_adjust value:off\n.as Ana")
    assert "only the GM" in await game.refused("/adjust mod:1")
    assert "The GM adjusts the roll of Ana" in await game(".as GM\n/adjust mod:1")


async def test_a_simple_table_sees_no_adjust_button(game):
    await game(f"{FIGHT}/gm settings style:simple\n{MISS}")
    assert not any(label.startswith("Adjust") for label in labels(game))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("damage:2", "change nothing"),
        ("situation:thrown", "other dice"),
        ("situation:fog", "no situation called"),
    ],
)
async def test_what_is_no_adjustment_is_refused(game, options, cause):
    await game(f"{FIGHT}{MISS}\n.as GM")
    assert cause in await game.refused(f"/adjust {options}")


async def test_a_roll_behind_the_screen_stays_there(game):
    await game(f"{FIGHT}/trait notice who:Ana secret:true\n/gm ask spirit secret:true")
    assert all(message.private for message in game.reply.messages)
    assert "Results" in game.reply.messages[0].text
    assert "no recent roll" in await game(".as Ana") + await game.refused("/adjust mod:1")
    assert "Fear" in await game(".as GM") + await game.refused("/gm ask fear:gore secret:true")


async def test_a_hidden_figures_roll_is_mended_unheard(game):
    await game(f"{FIGHT}/fight add Spy hidden:true {HERO}\n/trait notice who:Spy\n/adjust mod:2")
    assert all(message.private for message in game.reply.messages) and not game.reply.edits


async def test_a_groups_bennies_are_one_menu_that_a_script_can_still_press(game):
    await game(f'{FIGHT}.dice 2 2 2\n/attack Bo who:"Orc 1-3"')
    assert not any(label.startswith("Benny") for label in labels(game))
    assert len(game.reply.messages[-1].menus[0].choices) == 3
    await game(".dice 2\n.pick Benny: Orc 2\n.dice 2\n.press Benny: Orc 3, Fighting")
    assert (await game.state())["pool"] == 0


async def test_much_work_since_a_roll_is_refused(game, monkeypatch):
    await game(f"{FIGHT}{MISS}\n.as Bo\n/trait notice\n.as Ana")
    monkeypatch.setattr("bot.service.mending.history.MOST_WORK", 50)
    assert "Too much" in await game.refused("/adjust mod:1")
    await game(".as Bo\n/adjust mod:1")


async def test_a_move_too_large_to_make_twice_is_not_mended(game, monkeypatch):
    await game(f"{FIGHT}{MISS}")
    monkeypatch.setattr("bot.service.mending.history.MOST_WORK_ALONE", 10)
    before = await game.state()
    assert "did too much" in await game.refused("/adjust mod:1")
    assert await game.state() == before


async def test_everyone_in_an_ask_can_reroll_and_its_one_message_stays_true(game):
    await game(f"{FIGHT}/gm ask notice\n.as Ana\n.dice 2 1\n.press Roll")
    printed = await game(".as Bo\n.dice 3 1\n.press Roll")
    assert printed.count("Results") == 1 and not tally(game).buttons
    await game(".as Ana\n.dice 5 1\n.press Benny\n.as Bo\n/adjust mod:1")
    assert "Ana: 5, success" in tally(game).text and "Bo: 4, success" in tally(game).text
    await game(".as GM\n/gm undo\n/gm undo")
    assert "Ana: 2, failure" in tally(game).text and "Bo: 3, failure" in tally(game).text
    await game("/gm undo")
    assert "Waiting for Bo" in tally(game).text and tally(game).buttons
    await game("/gm redo")
    assert "Bo: 3, failure" in tally(game).text
    await game("/gm undo\n.as Bo\n.dice 4 1\n.press Roll")
    assert "Bo: 4, success" in tally(game).text


async def test_an_ask_that_has_left_the_tracker_is_still_kept_true(game):
    await game(f"{FIGHT}/gm ask notice who:Ana\n.as Ana\n.dice 2 1\n.press Roll")
    await game(".as GM\n/fight deal\n/adjust mod:2 who:Ana")
    assert "Ana: 4, success" in tally(game).text


async def test_a_second_ask_calls_the_first_off_aloud(game):
    await game(f"{FIGHT}/gm ask notice")
    first = game.reply.messages[-1].tag
    assert "called off" in await game("/gm ask spirit")
    (edit,) = game.reply.edits
    assert edit.tag == first and "Waiting" not in edit.message.text and not edit.message.buttons


async def test_a_fear_check_for_a_party_keeps_its_dice_behind_a_button(game):
    await game(f'{FIGHT}/gm ask fear:terror who:"Ana, Bo, Orcs"\n.press GM: roll')
    (told,) = game.reply.messages
    assert len(told.text.splitlines()) == 1 and "Show dice" in labels(game)
    assert len(tally(game).text.splitlines()) == 4


async def test_results_from_before_a_fight_stay_off_its_tracker(game):
    await game(f"{FIGHT}/fight end\n/gm ask notice\n.press GM: roll\n/fight start")
    assert "Results" not in "".join(game.reply.tracker.pages)


async def test_a_misspelt_trait_is_answered_with_the_same_command(game):
    await game(FIGHT)
    assert "/gm ask trait:Notice" in await game.refused("/gm ask notise")


async def test_a_groups_adjustment_reaches_one_who_strikes_only_after_it(game):
    await game(f'{FIGHT}/fight add Rat {HERO}\n.dice 4  5 5\n/attack Rat who:"Orc 1-2"')
    await game(".dice 4\n/adjust mod:-1")
    assert await conditions(game, "Rat") == []


async def test_an_adjustment_does_not_change_which_trait_was_best(game):
    traits = 'traits:"taunt d6, intimidation d6, smarts d6, spirit d6"'
    await game(f'{FIGHT}/fight add "Imp" count:2 {traits}\n/action test who:"Imp 1" target:"Imp 2"')
    assert "−2 Adjusted" in await game("/adjust mod:-2")


async def test_a_roll_is_mended_past_a_tactician_giving_away_the_last_spare_card(game):
    await game(
        f"""
        /fight start edition:swade
        /fight add Ana player:Ana {HERO}
        /fight add Bo player:Bo edges:Tactician {HERO}
        /fight add Archer count:2 side:party {HERO}
        /fight add Orc count:3 {HERO}
        .cards KS 9C 5C 4C 3C
        /fight deal
        .as Ana
        .dice 3 2
        /trait notice
        .as Bo
        /action tactician target:Archers
        .as Ana
        """
    )
    assert "Notice: success" in await game("/adjust mod:2")
