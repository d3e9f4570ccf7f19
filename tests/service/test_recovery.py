"""Healing and the passing of time, through the real commands."""

import pytest

from tests.service.gunner import GUNNER


async def test_an_injury_for_the_fight_that_was_taken_outside_one_ends_with_time(game):
    await game(f"{GUNNER}\n.dice 1 2\n/injury Ana lasts:fight")
    assert (await game.figure("Ana"))["injuries"]
    await game("/gm time minutes:5")
    assert not (await game.figure("Ana"))["injuries"]


@pytest.mark.parametrize(
    "options", ["how:natural who:Ana", "how:natural supplies:false", "how:power supplies:true"]
)
async def test_heal_refuses_an_option_that_it_would_not_use(game, options):
    await game(f"{GUNNER}\n/gm set Ana wounds:1")
    assert "Leave" in await game.refused(f"/heal Ana {options}")
