"""Small ways in which a secret could get out. `tests/random_play` searches for the rest."""

import pytest

from bot.rules.attack.attack import Attack
from bot.rules.map_moves.advancing import Advance
from bot.service.reply import Message, Reply
from bot.service.telling import veiling


@pytest.mark.parametrize(
    ("targets", "veiled"), [("Ana, Lurker 1", True), ("Ana, lurkers", True), ("Ana, Bo", False)]
)
async def test_a_hidden_name_is_kept_back_though_the_move_never_touches_it(game, targets, veiled):
    numbers = 'traits:"fighting d6, strength d6" parry:5 toughness:5 weapon:Str+d6'
    await game.terminal.run_line("/fight start edition:swade")
    for who in ("Ana side:party edges:'First Strike'", "Bo", "Orc count:2", "Lurker hidden:true"):
        await game.terminal.run_line(f"/fight add {who} {numbers}".replace("'", '"'))
    await game.terminal.run_line('/gm set Lurker name:"Lurker 1"')
    await game.terminal.run_line("/fight deal")
    printed = await game.terminal.run_line(f'/attack "{targets}" who:"Orc 1, 2"')
    reply = game.terminal.last_reply
    assert "First Strike" in printed and not reply.messages[0].private
    assert reply.veiled == veiled


async def test_a_hidden_name_is_kept_back_when_the_table_is_asked_for_a_number(game):
    await game("""
        /fight start edition:swade
        /fight add Ana player:Ana traits:"shooting d8" weapon:"Flamer (12/24/48, 2d6)"
        /fight add Orc player:Bo side:foes
        /fight add Lurker hidden:true parry:5 toughness:5
    """)
    printed = await game.terminal.run_line('/attack "Orc, Lurker" who:Ana template:stream')
    assert "Orc has no Toughness" in printed and not game.reply.messages[0].private
    assert game.reply.veiled


async def test_a_hidden_name_is_kept_back_from_an_order_inside_another(game):
    await game("/fight start\n/fight add Orc\n/fight add Lurker hidden:true")
    public = Reply((Message("Orc moves."),))
    async with game.terminal.service._context(game.terminal.caller) as context:
        assert veiling.veiled(context, Advance(Attack("Lurker"), (1,)), public).veiled
        assert not veiling.veiled(context, Advance(Attack("Orc"), (1,)), public).veiled


async def test_an_ally_who_spends_from_a_secret_pool_does_not_give_its_size_away(game):
    await game("/fight start\n/gm settings hide_numbers:true\n/fight add Ana player:Ana")
    await game('/fight add Dog side:party wild:false traits:"spirit d6"\n/damage Dog shaken')
    await game("/unshake who:Dog benny:true")
    (public,) = (each.text for each in game.reply.messages if not each.private)
    assert "Dog spends a Benny." in public
