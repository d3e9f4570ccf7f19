"""Ending a fight, through the real commands."""

from tests.service.gunner import GUNNER


async def test_a_fight_cannot_end_over_a_heros_choice(game):
    await game(f"/fight start\n{GUNNER}\n/damage Ana 10")
    assert "Ana has a choice" in await game.refused("/fight end")
    assert "over" in await game(".press Take it\n/fight end")
