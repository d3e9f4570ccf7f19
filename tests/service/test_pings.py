import pytest

from bot.rules.basics.clock import HOUR

START = """
/fight start edition:{edition}
/gm settings remind_hours:1
/fight add Ana player:Ana toughness:5 traits:"fighting d6, athletics d6, agility d6"
/fight add Bo player:Bo toughness:5
/fight add Troll wild:true toughness:5 traits:"athletics d6, agility d6"
.cards KS 4C 9H
/fight deal
"""


@pytest.fixture(params=["explorer", "swade"])
async def table(game, request):
    """Ana, then a Troll, then Bo."""
    await game(START.format(edition=request.param))
    return game


async def user(game, name):
    await game(f".as {name}")
    return game.terminal.caller.user


async def pinged(game, script):
    await game(script)
    for message in game.reply.messages:
        assert not (message.private and message.pings)
        assert all(f"<@{each}>" in message.text for each in message.pings)
    return {each for message in game.reply.messages for each in message.pings}


async def reminded(game):
    service = game.terminal.service
    now = service.clock()
    service.clock = lambda: now + 2 * HOUR
    return [message for _, message in await service.due_reminders()]


async def test_the_gm_is_pinged_once_for_a_foes_turn(table):
    gm = await user(table, "GM")
    assert await pinged(table, ".as Ana\n/hold") == {gm}
    assert await pinged(table, ".dice 2 2 5 1\n/act interrupt:true") == set()


async def test_nobody_is_pinged_for_a_wait_of_their_own_making(table):
    assert await pinged(table, "/next") == set()
    assert await pinged(table, "/damage Troll 9") == set()
    assert await pinged(table, ".as Bo\n/damage Bo 9") == set()


async def test_a_choice_pings_even_where_turns_do_not(table):
    await table("/gm settings turn_pings:false")
    gm, bo = await user(table, "GM"), await user(table, "Bo")
    assert await pinged(table, '.as Ana\n/damage "Troll, Bo" 9') == {gm, bo}
    assert await pinged(table, "/next") == set()
    assert await pinged(table, ".as GM\n/next") == set()


async def test_the_gm_is_reminded_with_the_buttons_that_answer(table):
    gm = await user(table, "GM")
    await table("/next")
    (reminder,) = await reminded(table)
    assert reminder.pings == {gm}
    assert f"<@{gm}>" in reminder.text
    assert any(button.label.startswith("End turn") for button in reminder.buttons)
    assert await reminded(table) == []


async def test_a_hidden_figures_choice_is_in_no_reminder(table):
    await table("/fight add Lurker wild:true toughness:5 hidden:true\n/damage Lurker 9")
    (reminder,) = await reminded(table)
    assert reminder.pings == {await user(table, "Ana")}
    assert "Lurker" not in reminder.text


async def test_a_simple_table_pings_only_its_players(table):
    await table("/gm settings style:simple")
    bo = await user(table, "Bo")
    assert await pinged(table, ".as Ana\n/next") == set()
    assert await reminded(table) == []
    assert await pinged(table, ".as GM\n/next") == {bo}


async def test_a_late_interrupt_offers_to_act_now(table):
    await table(".as Ana\n/hold\n.as GM\n/action defend\n.as Ana")
    assert "too late" in await table.refused("/act interrupt:true")
    assert [button.label[:7] for button in table.reply.messages[0].buttons] == ["Act now"]
    await table(".press Act now")
    assert (await table.state())["turn"] == "Ana"
