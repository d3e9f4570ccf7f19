"""The switch for Joker's Wild."""

import pytest


@pytest.mark.parametrize(
    ("edition", "switch", "bennies"),
    [
        ("swade", "", 4),
        ("swade", "jokers_wild:false", 3),
        ("explorer", "", 3),
        ("explorer", "jokers_wild:true", 4),
    ],
)
async def test_a_joker_gives_a_benny_as_the_gm_or_else_the_edition_says(
    game, edition, switch, bennies
):
    await game(f"/fight start edition:{edition}")
    shown = "on" if bennies == 4 else "off"
    assert ("jokers_wild on" in await game(f"/gm settings {switch}")) == (bennies == 4)
    assert f"{shown} at this table" in await game('/rule "Joker\'s Wild"')
    await game("/fight add Ana wild:true player:Ana\n.cards JOKER\n/fight deal")
    assert (await game.figure("Ana"))["bennies"] == bennies
