"""What a command's options may give away, where Discord shows them above its answer."""

import pytest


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
