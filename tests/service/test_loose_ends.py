"""What one command leaves unfinished, and the next must not lose or trip over."""

import pytest

GUNNER = """
    /fight add Ana wild:true player:Ana toughness:6 traits:"shooting d8, vigor d8, faith d8"
    /fight add Wall parry:2 toughness:99
"""
PISTOL = "(5/10/20, 2d6, Reload 2)"
FIRE = "/attack Wall who:Ana"


async def armed(game, weapons):
    await game(f'{GUNNER}\n/gm set Ana weapon:"{weapons}"')


async def test_a_fight_cannot_end_over_a_heros_choice(game):
    await game(f"/fight start\n{GUNNER}\n/damage Ana 10")
    assert "Ana has a choice" in await game.refused("/fight end")
    assert "over" in await game(".press Take it\n/fight end")


async def test_an_injury_for_the_fight_that_was_taken_outside_one_ends_with_time(game):
    await game(f"{GUNNER}\n.dice 1 2\n/injury Ana lasts:fight")
    assert (await game.figure("Ana"))["injuries"]
    await game("/gm time minutes:5")
    assert not (await game.figure("Ana"))["injuries"]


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


async def test_two_boosts_on_one_figure_are_dropped_apart(game):
    await game(f"{GUNNER}\n/gm set Ana power_points:10\n.as Ana")
    for trait in ("vigor", "shooting"):
        await game(f".dice 5 2\n/power cast Boost Trait trait:{trait}")
    await game('/power drop "Boost Trait (shooting die)"')
    assert "d10" in await game("/trait vigor")
    assert "d10" not in await game("/trait shooting")


@pytest.mark.parametrize(
    "options", ["how:natural who:Ana", "how:natural supplies:false", "how:power supplies:true"]
)
async def test_heal_refuses_an_option_that_it_would_not_use(game, options):
    await game(f"{GUNNER}\n/gm set Ana wounds:1")
    assert "Leave" in await game.refused(f"/heal Ana {options}")


@pytest.mark.parametrize("second", [PISTOL, "(10/20/40, 2d8, Reload 2)"])
async def test_guns_with_no_name_run_out_like_any_others(game, second):
    await armed(game, f"{PISTOL}, {second}")
    for _ in range(2):
        assert "is empty" in await game(FIRE)
    assert "not loaded" in await game.refused(FIRE)
