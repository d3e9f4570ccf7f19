import pytest

START = """
/fight start edition:{edition}
/unit add Guns count:2 traits:"shooting d6" weapon:"Rifle (24/48/96, 2d8)"
/fight add Ana player:Ana toughness:5
.cards KS 9H
/fight deal
/hold
"""


@pytest.mark.parametrize("edition", ["explorer", "swade"])
async def test_a_units_order_uses_up_its_hold_until_that_is_undone(game, edition):
    await game(START.format(edition=edition))
    assert "uses up the Hold of Guns" in await game(".dice 2 2\n/unit fire Guns Ana")
    assert not (await game.figure("Gun 1"))["holding"]
    await game("/gm undo")
    assert (await game.figure("Gun 1"))["holding"]
    assert (await game.state())["turn"] == "Ana"
