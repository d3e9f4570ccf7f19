import pytest

START = """
/fight start edition:{edition}
/fight add Ana player:Ana toughness:5 traits:"vigor d6, spirit d6"
/fight add Orc count:2 toughness:5
.cards KS 9H
/fight deal
"""


@pytest.fixture(params=["explorer", "swade"])
async def table(game, request):
    await game(START.format(edition=request.param))
    return game


def public(game):
    return [message for message in game.reply.messages if not message.private]


def offers_the_end(place):
    return any(button.label.startswith("End fight") for button in place.buttons)


async def test_felling_the_last_foe_says_so_once_and_offers_the_end(table):
    assert "No foes" not in await table('/damage "Orc 1" 9')
    assert "No foes are left" in await table('.as Ana\n/damage "Orc 2" 9')
    assert offers_the_end(public(table)[-1])
    assert "No foes" not in await table("/next")
    assert offers_the_end(table.reply.tracker)
    assert "One side is down" in table.reply.tracker.pages[-1]
    await table.refused(".press End fight")
    assert "The fight is over" in await table(".as GM\n.press End fight")


async def test_the_offer_lapses_when_more_foes_come(table):
    await table('/damage "Orc 1-2" 9')
    button = next(each for each in public(table)[-1].buttons if each.label.startswith("End fight"))
    await table("/fight add Troll toughness:5")
    assert not offers_the_end(table.reply.tracker)
    assert (await table.terminal.service.press(table.terminal.caller, button.id)).refused
    assert "No foes are left" in await table("/damage Troll 9")


async def test_the_table_hears_the_same_whether_or_not_a_foe_is_hidden(table):
    await table('/damage "Orc 1-2" 9')
    without = [message.text for message in public(table)]
    await table("/gm undo\n/fight add Lurker hidden:true")
    assert "Lurker" in await table('/damage "Orc 1-2" 9')
    assert [message.text for message in public(table)] == without
    assert offers_the_end(table.reply.tracker)


async def test_a_fallen_party_is_told(table):
    assert "The party is down" in await table("/fatigue who:Ana levels:3")


async def test_a_simple_table_is_offered_nothing(table):
    assert "No foes" not in await table('/gm settings style:simple\n/damage "Orc 1-2" 9')
    assert not offers_the_end(table.reply.tracker)


@pytest.mark.parametrize(("answer", "fate"), [("Accept", "Dead"), ("Benny", "Unconscious")])
async def test_the_recap_waits_for_a_dying_heros_choice(game, answer, fate):
    await game(START.format(edition="explorer"))
    await game(".dice 2 3\n/incapacitation who:Ana\n.dice 6 5 2\n.press Accept")
    assert "The fight is over" not in await game(".dice 2 3\n/fight end")
    assert (await game.figure("Ana"))["waiting"]
    dice = ".dice 6 5 2  1 1\n" * (answer == "Benny")
    recap = await game(f".as Ana\n{dice}.press {answer}")
    assert "The fight is over" in recap
    assert f"{fate}: Ana" in recap
    assert (await game.state())["round"] == 0


async def test_the_recap_tells_of_a_routed_unit(table):
    await table('/unit add Hessians count:6 traits:"spirit d6, vigor d6" toughness:5')
    await table(".dice 1 1\n/unit losses Hessians 2")
    assert "Hessians: routed, after losing 2. 4 fled" in await table("/fight end")


async def test_the_recap_explains_a_wiped_out_unit(table):
    await table('/unit add Hessians count:3 traits:"spirit d6, vigor d10" toughness:5')
    await table("/unit losses Hessians 3")
    recap = await table(".dice 2 5 5\n/fight end")
    assert "Hessians: wiped out. Aftermath: 2 Incapacitated, 1 dead" in recap


async def test_a_new_round_calls_off_an_ending_that_was_waiting(game):
    await game(START.format(edition="explorer"))
    await game(".dice 2 3\n/incapacitation who:Ana\n.dice 6 5 2\n.press Accept")
    await game(".dice 2 3\n/fight end\n.cards 4C\n/fight deal")
    assert "The fight is over" not in await game("/soak who:Ana take:true")
    assert (await game.state())["round"] == 2
