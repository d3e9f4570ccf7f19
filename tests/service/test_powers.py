"""Powers, through the real commands."""

from tests.service.gunner import GUNNER


async def test_two_boosts_on_one_figure_are_dropped_apart(game):
    await game(f"{GUNNER}\n/gm set Ana power_points:10\n.as Ana")
    for trait in ("vigor", "shooting"):
        await game(f".dice 5 2\n/power cast Boost Trait trait:{trait}")
    await game('/power drop "Boost Trait (shooting die)"')
    assert "d10" in await game("/trait vigor")
    assert "d10" not in await game("/trait shooting")
