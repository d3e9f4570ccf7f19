"""A move that lacks numbers asks for them once, waits in the open, and is never lost."""

import pytest

from bot.rules.engine.view import User, View
from bot.rules.waits import Awaited, waits
from bot.terminal.names import Kind

HERO = ("Sword (Str+d8)", "d8", "d8", "d6", "d6")
ORC = ("5", "7", "d6", "Axe (Str+d6)", "d8")
ARMED = '/fight join weapon:"Sword (Str+d8)" traits:"fighting d8, strength d8"'


@pytest.fixture(params=["explorer", "swade"])
async def fight(request, game):
    """The first fight of `/help`, with Ana up, then Bo, then the Orcs."""
    await game(f"""
        /fight start names:"Ana, Bo quick, 3 Orcs" edition:{request.param}
        .as Ana
        .press Join
        .as Bo
        .press Join
        .as GM
        .cards KS QS 9H
        .press Deal
        .as Ana""")
    return game


async def say(game, *lines):
    """Run lines that may be answered with a question, and give back all that they printed."""
    return "\n".join([await game.terminal.run_line(line) for line in lines])


async def give(game, user, label, answers):
    return await say(game, f".as {user}", f".press {label}", *(f".answer {a}" for a in answers))


def id_of(game, name):
    return game.terminal.names.find(Kind.USER, name).id


def labels(message):
    return [button.label for button in message.buttons]


async def waited_for(game):
    async with game.terminal.service._context(game.terminal.caller) as context:
        found = waits(View(context.table, User(0)))
    return [[who.name for who in w.figures] for w in found if w.kind is Awaited.NUMBERS]


async def is_out(game, name):
    return "incapacitated" in (await game.figure(name))["conditions"]


async def test_both_owners_are_asked_at_once_and_the_gm_is_pinged_once(fight):
    await say(fight, "/attack Orc 1")
    (question,) = fight.reply.messages
    assert not question.private
    assert labels(question) == ["Give Weapon (Ana)", "Give Parry (Orc 1-3)"]
    assert question.pings == {id_of(fight, "GM")}
    assert await waited_for(fight) == [["Ana"], ["Orc 1", "Orc 2", "Orc 3"]]

    await give(fight, "Ana", "Give", HERO)
    assert not any(message.pings for message in fight.reply.messages)
    assert await waited_for(fight) == [["Orc 1", "Orc 2", "Orc 3"]]


async def test_a_form_holds_what_the_move_needs_and_then_what_the_fight_will(fight):
    await say(fight, "/attack Orc 1", ".press Give Weapon")
    fields = fight.reply.form.fields
    assert [each.label for each in fields] == ["Weapon", "Fighting", "Strength", "Vigor", "Spirit"]
    assert ["can wait" in each.example for each in fields] == [False] * 3 + [True] * 2
    await say(fight, ".as GM", ".press Give Parry")
    labelled = [each.label for each in fight.reply.form.fields]
    assert labelled == ["Parry", "Toughness", "Fighting", "Weapon", "Strength"]


@pytest.mark.parametrize("order", [("Ana", "GM"), ("GM", "Ana")])
async def test_the_move_goes_ahead_whoever_answers_last(fight, order):
    await say(fight, "/attack Orc 1", ".dice 5 2 6 5")
    for user in order:
        await give(fight, user, *{"Ana": ("Give Weapon", HERO), "GM": ("Give Parry", ORC)}[user])
    assert await is_out(fight, "Orc 1")
    assert (await fight.figure("Orc 3"))["toughness"] == 7
    assert await waited_for(fight) == []


async def test_one_number_at_a_time_still_gets_through(fight):
    await say(fight, ".dice 5 2 6 5", "/attack Orc 1", ".press Give", ".answer Str+d8", ".as GM")
    for answer in ("5", "d8", "7", "d8"):
        await say(fight, ".press Give", f".answer {answer}")
    await say(fight, ".as GM")
    assert await is_out(fight, "Orc 1")


async def test_the_first_fight_takes_three_forms(fight):
    await say(fight, "/attack Orc 1", ".dice 5 2 6 5")
    await give(fight, "Ana", "Give", HERO)
    await give(fight, "GM", "Give", ORC)
    await say(fight, ".as Ana", "/next", ".as Bo", "/attack Orc 2", ".dice 5 2 6 5")
    await give(fight, "Bo", "Give", HERO)
    await fight("""
        /next
        .as GM
        .dice 6 3 3
        /attack Ana
        .cards KH QH 8H
        /next
        .as Ana
        .dice 5 2
        /unshake
        /next
        .as Bo
        .dice 5 2 6 5
        /attack Orc 3""")
    assert [await is_out(fight, f"Orc {n}") for n in (1, 2, 3)] == [True] * 3


async def test_a_player_is_asked_for_their_own_hero_when_the_gm_attacks(fight):
    await fight('.as GM\n/gm set Orc weapon:Str+d6 traits:"fighting d6, strength d6"')
    await say(fight, '/attack Bo who:"Orc 1"')
    assert fight.reply.messages[0].pings == {id_of(fight, "Bo")}
    await say(fight, ".as Ana")
    assert "not yours" in await fight.refused(".press Give")
    await say(fight, ".dice 5 3 2")
    await give(fight, "Bo", "Give Parry", ("5", "5", "-", "-", "-"))
    assert "shaken" in (await fight.figure("Bo"))["conditions"]


async def test_end_turn_loses_neither_the_move_nor_the_answer(fight):
    await say(fight, ARMED, "/attack Orc 1", ".as GM", ".press Give", ".as Ana")
    await fight(".press End turn\n.as GM\n.dice 5 2 6 5")
    await say(fight, *(f".answer {each}" for each in ORC))
    assert await is_out(fight, "Orc 1")


async def test_the_gms_move_is_still_that_of_the_figure_who_was_up(fight):
    await say(fight, ".as GM", "/attack Orc 1", "/next", ".dice 5 2 6 5")
    await give(fight, "GM", "Give Parry", ORC)
    assert "Sword" in await give(fight, "Ana", "Give Weapon", HERO)
    assert await is_out(fight, "Orc 1")


async def felling_a_troll(game):
    """Ana hits with a 7 and does 12 damage, which calls for the Vigor that the Troll lacks."""
    await game(f"""{ARMED}
        .as GM
        /fight add Troll wild:true parry:5 toughness:4 bennies:0
        /gm set Troll wounds:3
        .as Ana
        .dice 7 2 7 5""")
    assert "no Vigor" in await say(game, "/attack Troll")


async def rolled_with_vigor(game):
    await game(".dice" + " 3" * 8)
    return await give(game, "GM", "Give Vigor", ("d6", "-", "-", "-", "d6"))


async def test_neither_a_restart_nor_a_new_round_buys_new_dice(on_disk, fight):
    await felling_a_troll(fight)
    await fight(".as GM\n/fight deal")
    await fight.restart()
    assert await waited_for(fight) == [["Troll"]]
    assert "= 12" in await rolled_with_vigor(fight)


async def test_a_move_that_has_waited_too_long_is_explained_to_its_maker(fight):
    await say(fight, ARMED, "/attack Orc 1", ".as GM", "/fight deal", "/fight deal")
    assert await waited_for(fight) == []
    assert "until the end of the next round" in await give(fight, "GM", "Give", ORC)
    assert fight.reply.messages[-1].pings == {id_of(fight, "Ana")}
    assert (await fight.figure("Orc 1"))["parry"] == 5


async def test_a_move_that_has_become_impossible_is_explained_to_its_maker(fight):
    await say(fight, ARMED, "/attack Orc 1", ".as GM", "/gm set Ana shaken:true")
    assert "Ana is Shaken" in await give(fight, "GM", "Give", ORC)
    assert fight.reply.messages[-1].pings == {id_of(fight, "Ana")}
    assert (await fight.figure("Orc 2"))["toughness"] == 7
    assert await waited_for(fight) == []


async def test_a_move_that_is_typed_again_does_not_happen_twice(fight):
    await say(fight, ARMED, "/attack Orc 1", ".as GM", ".press Give")
    await fight("/gm set Orc parry:5 toughness:7\n.as Ana\n.dice 2 2\n/attack Orc 2\n.as GM")
    printed = await say(fight, *(f".answer {each}" for each in ("9", *ORC[1:])))
    assert "Fighting d8" not in printed
    assert (await fight.figure("Orc 1"))["parry"] == 5


async def test_undoing_an_answer_asks_again_with_the_same_dice(fight):
    await felling_a_troll(fight)
    await rolled_with_vigor(fight)
    await fight("/gm undo\n/gm undo")
    assert await waited_for(fight) == [["Troll"]]
    assert "= 12" in await rolled_with_vigor(fight)


async def test_undoing_the_question_withdraws_the_move_and_keeps_the_answer(fight):
    await say(fight, ARMED, "/attack Orc 1", ".as GM", "/gm undo")
    assert "No move is waiting" in await give(fight, "GM", "Give", ORC)
    assert (await fight.figure("Orc 1"))["parry"] == 5


async def test_one_answer_frees_every_move_that_waited_for_it(fight):
    await say(fight, ARMED, "/attack Orc 1", ".as Bo", ARMED, "/attack Orc 2")
    await say(fight, ".dice 5 2 6 5 5 2 6 5")
    await give(fight, "GM", "Give", ORC)
    assert await is_out(fight, "Orc 1")
    assert await is_out(fight, "Orc 2")


async def test_a_hidden_figures_question_stays_private(fight):
    await say(fight, ".as GM", "/fight add Lurker hidden:true", "/attack Ana who:Lurker")
    assert all(message.private for message in fight.reply.messages)
    assert fight.reply.tracker is None
    await give(fight, "GM", "Give Weapon", ("Str+d6", "d6", "d6", "-", "-"))
    assert all(message.private for message in fight.reply.messages)
    assert await waited_for(fight) == []


async def test_a_field_that_cannot_be_read_costs_none_of_the_others(fight):
    await say(fight, "/attack Orc 1")
    printed = await give(fight, "Ana", "Give", ("spoon", *HERO[1:]))
    assert "Str+d6" in printed
    assert "/sheet" not in printed
    await say(fight, ".press Give Weapon")
    assert [each.filled for each in fight.reply.form.fields] == ["", *HERO[1:]]


async def test_ones_own_question_outlives_other_moves_and_is_answered_once(fight):
    await say(fight, "/trait notice", ".as GM", "/next", ".dice 5 2")
    assert "Notice d8" in await give(fight, "Ana", "Give", ("d8", "-", "-", "-", "-"))
    await fight.refused(".press Give Notice")


async def test_the_tracker_shows_the_wait_with_a_button_to_end_it(fight):
    await say(fight, ARMED, "/attack Orc 1")
    tracker = fight.reply.tracker
    assert "numbers" in "".join(tracker.pages)
    (button,) = (each for each in tracker.buttons if each.label.startswith("Give"))
    await say(fight, ".as GM")
    form = (await fight.terminal.service.press(fight.terminal.caller, button.id)).form
    assert form.title == "Orc 1-3"


async def test_a_benny_that_needs_a_number_is_spent_after_other_moves_too(fight):
    await felling_a_troll(fight)
    await say(fight, ".as GM", "/gm undo", "/gm set Troll parry:9", ".as Ana", ".dice 7 2")
    await say(fight, "/attack Troll", ".dice 8 2 2 7 5")
    assert "no Vigor" in await say(fight, ".press Benny")
    await fight(".as Bo\n/orders unshake:true")
    assert "= 12" in await rolled_with_vigor(fight)
    assert (await fight.figure("Ana"))["bennies"] == 2


@pytest.mark.parametrize(("owner", "runs_it"), [("GM", ""), ("Bo", "player:Bo")])
async def test_an_adjustment_that_waited_is_its_makers_whoever_gives_the_number(
    fight, owner, runs_it
):
    await fight(f"""{ARMED}
        .as GM
        /fight add Troll wild:true side:foes parry:9 toughness:4 bennies:0 {runs_it}
        /gm set Troll wounds:3
        /gm set Bo traits:"notice d6"
        .as Ana
        .dice 7 2
        /attack Troll
        .as Bo
        .dice 3 2
        /trait notice who:Bo
        .as Ana
        .dice 7 5""")
    assert "no Vigor" in await say(fight, "/adjust mod:2")
    await fight(".dice" + " 3" * 8)
    told = await give(fight, owner, "Give Vigor", ("d6", "-", "-", "-", "d6"))
    assert "Ana adjusts the roll: +2" in told and "= 12" in told
