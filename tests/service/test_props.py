import pytest

START = """
/fight start
/fight add Ana player:Ana
/fight add Bo player:Bo
/fight add Spy hidden:true
"""


def public(game):
    return "\n".join(message.text for message in game.reply.messages if not message.private)


async def test_a_hand_is_seen_by_its_holder_alone_and_lasts(game, on_disk):
    await game(START)
    seen = await game(".cards QH 7D 9S\n/draw 3 who:Ana keep:true")
    seen += await game("/gm undo") + await game("/gm redo") + await game("/gm screen")
    seen += await game(".as Bo\n.press My hand") + await game("/fight show")
    assert "Cards in hand: Ana 3" in seen
    await game(".as GM\n/fight end")
    await game.restart()
    assert "Q♥ 7♦ 9♠" in await game(".as Ana\n/hand show")

    await game(".pick Give 7\n.pick Bo")
    assert "gives **Bo** 1 card" in public(game)
    await game("/hand show\n.pick Discard 9")
    seen += await game(".as GM\n/gm log") + await game(".state")
    assert not any(card in seen for card in ("Q♥", "7♦", "9♠", "QH", "7D", "9S"))
    assert "7♦" in await game(".as Bo\n/hand show")
    assert "Ana plays Q♥" in await game(".as Ana\n/hand play QH")


async def test_a_secret_draw_is_for_its_figure_and_the_gm(game):
    await game(START)
    assert "K♣" in await game(".cards KC\n/draw who:Ana secret:true")
    assert "clubs" not in public(game)
    await game(".as Bo")
    await game.refused(".press Peek")
    assert "K♣" in await game(".as Ana\n.press Peek")

    await game(".as GM\n/draw who:Spy keep:true")
    assert public(game) == ""
    assert "Spy" not in await game(".as Bo\n/fight show")


async def test_cards_and_counters_need_no_fight(game):
    assert "A♠ 2♣" in await game(".cards AS 2C\n/draw 2")
    await game("/counter Alarm 2 goal:3")
    assert "the goal is reached" in await game(".press +1")
    assert "Alarm 3 of 3" in await game("/fight show")
    await game("/gm undo")
    assert (await game.state())["counters"] == {"Alarm": 2}


@pytest.mark.parametrize(
    ("line", "veiled"),
    [("/hand discard QH", True), ("/hand give QH to:Bo", True), ("/hand play QH", False)],
)
async def test_a_command_that_names_a_card_face_down_keeps_its_options_back(game, line, veiled):
    await game(f"{START}.as Ana\n.cards QH\n/draw keep:true\n{line}")
    assert public(game) and game.reply.veiled == veiled


async def test_the_gms_own_cards_are_kept_back_while_a_figure_is_hidden(game):
    await game(f"{START}.cards QH\n/draw keep:true\n/hand discard QH")
    assert game.reply.veiled
