"""Guns that run empty and are reloaded, through the real commands."""

import pytest

from tests.service.gunner import GUNNER

PISTOL = "(5/10/20, 2d6, Reload 2)"
FIRE = "/attack Wall who:Ana"


async def armed(game, weapons):
    await game(f'{GUNNER}\n/gm set Ana weapon:"{weapons}"')


@pytest.mark.parametrize(
    "weapons",
    [f"Pistol {PISTOL}, Pistol {PISTOL}", f"two Pistols {PISTOL}", f"a brace of Pistols {PISTOL}"],
)
async def test_a_pair_of_pistols_gives_two_shots(game, weapons):
    await armed(game, weapons)
    assert "Pistol 1 is empty" in await game(FIRE)
    assert "Unloaded (Pistol 1: 2)" in await game("/fight show")
    assert "Pistol 2 is empty" in await game(FIRE)
    assert "not loaded" in await game.refused(FIRE)
    await game("/action reload who:Ana weapon:Pistol 2\n/action reload who:Ana")
    assert "Pistol 2 is empty" in await game(FIRE)


@pytest.mark.parametrize("weapon", [f"Pistol {PISTOL}", "5/10/20, 2d6, Reload 2"])
async def test_time_loads_a_gun(game, weapon):
    await armed(game, weapon)
    await game(FIRE)
    assert "not loaded" in await game.refused(FIRE)
    assert "is empty" in await game(f"/gm time minutes:1\n{FIRE}")


async def test_a_second_reload_in_a_turn_must_be_declared(game):
    await armed(game, f"Pistol {PISTOL}")
    await game(f"/fight start\n/fight add Wall toughness:99\n{FIRE}\n.cards AS 2C 3C\n/fight deal")
    await game("/action reload who:Ana")
    assert "already reloaded" in await game.refused("/action reload who:Ana")
    await game(f".cards KS 4C 5C\n/fight deal\n/action reload who:Ana\n{FIRE}")


@pytest.mark.parametrize("second", [PISTOL, "(10/20/40, 2d8, Reload 2)"])
async def test_guns_with_no_name_run_out_like_any_others(game, second):
    await armed(game, f"{PISTOL}, {second}")
    for _ in range(2):
        assert "is empty" in await game(FIRE)
    assert "not loaded" in await game.refused(FIRE)
