"""The headline of a casting whose Dynamic Backlash hurts the caster."""

import pytest


@pytest.mark.parametrize("power", ["Blast", "Bolt", "Burst"])
async def test_a_casters_own_hurt_is_not_told_as_a_hit_on_the_target(game, power):
    await game("""
        /gm settings edition:swade
        /gm settings rule:dynamic_backlash value:on
        /fight add Ana player:Ana traits:"spellcasting d10, smarts d8, vigor d6"
        /gm set Ana power_points:10
        /fight add Orc traits:"agility d6, vigor d6" parry:5
        .dice 1 1 4 5 5 4
    """)
    told = await game(f"/power cast {power} who:Ana target:Orc")
    assert "Orc: critical failure" in told
    assert "A hit on Ana" in told
