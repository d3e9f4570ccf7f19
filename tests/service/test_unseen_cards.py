"""Telling the GM, and nobody else, that a hidden figure's card has passed."""

import pytest

PASSED = "The card of Wight passed unseen in round 1."


@pytest.fixture
async def passed(game):
    """Ana has ended her turn, the Wight's card has passed, and the Orc is up."""
    await game("""
        /fight start
        /fight add Ana player:Ana wild:true parry:6 toughness:6
        /fight add Wight hidden:true traits:"fighting d6, strength d6" weapon:"Str+d6"
        /fight add Orc traits:"fighting d6, strength d6" weapon:"Str+d6"
        /fight add Bo player:Bo wild:true
        .cards AS KS QS JS
        /fight deal
    """)
    assert "Wight" not in await game(".as Ana\n.press End turn")
    await game(".as GM")
    return game


async def test_the_gm_is_told_once_and_in_private_with_their_next_move(passed):
    assert f"(private) {PASSED}" in await passed(".dice 1\n/attack Ana")
    assert "Wight" not in await passed("/next")


async def test_an_undo_of_that_move_keeps_the_reminder(passed):
    await passed("/next\n/gm undo")
    assert PASSED in await passed("/next")


async def test_nothing_is_said_of_one_that_has_since_come_out(passed):
    assert "unseen" not in await passed(".dice 1\n/attack Ana who:Wight")


async def test_a_move_that_is_held_up_for_a_number_does_not_use_up_the_reminder(passed):
    assert "waiting for numbers" in await passed.terminal.run_line("/attack Bo")
    assert PASSED in await passed("/next")
