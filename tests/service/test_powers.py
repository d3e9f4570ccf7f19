"""Powers, through the real commands."""

from tests.service.gunner import GUNNER


async def test_two_boosts_on_one_figure_are_dropped_apart(game):
    await game(f"{GUNNER}\n/gm set Ana power_points:10\n.as Ana")
    for trait in ("vigor", "shooting"):
        await game(f".dice 5 2\n/power cast Boost Trait trait:{trait}")
    await game('/power drop "Boost Trait (shooting die)"')
    assert "d10" in await game("/trait vigor")
    assert "d10" not in await game("/trait shooting")


CASTERS = """
/fight start edition:swade
/fight add Ana player:Ana wild:true traits:"focus d8, vigor d6" edges:"Extra Effort"
/gm set Ana power_points:10
/fight add Hag traits:"spellcasting d8, vigor d6"
"""


async def test_extra_effort_is_added_after_the_roll(game):
    await game(f"{CASTERS}\n.as Ana\n.dice 3 2\n/power cast Stun target:Hag")
    told = await game('.dice 3\n/adjust situation:"extra effort 1"')
    assert "Hag: Stunned" in told and "(7 of 10 left)" in told


async def test_a_roll_to_resist_can_be_undone_and_bought_again_with_a_benny(game):
    await game(f"{CASTERS}\n.dice 5\n/power cast Stun target:Ana who:Hag")
    assert "Ana: Stunned" in await game(".as Ana\n.dice 3 2\n.press Resist")
    assert "Resist Stun" in await game(".as GM\n/gm undo")
    assert "Ana: Stunned" in await game(".as Ana\n.dice 2 2\n/power resist")
    told = await game(".dice 5 2\n.press Benny")
    assert "resists" in told and "Stunned" not in told
