"""Casting by pressing while the party explores. Mira is beside Bo, and a Wight is out of sight."""

import pytest

from tests.service.test_dungeon import NUMBERS, TOMB

MAGE = (
    "Attributes: Agility d6, Smarts d8, Spirit d6, Strength d6, Vigor d6 Skills: Spellcasting d8 "
    "Powers: Bolt, healing, deflection, light. Power Points: 10"
)
CAST = ".as Ana\n.press More\n.press Cast"


@pytest.fixture
async def tomb(table, edition):
    await table(f"""
        /fight start edition:{edition}
        /fight add Bo player:Bo wild:true {NUMBERS}
        .as Ana
        /sheet paste Mira {MAGE}
        /fight join
        .as GM
        /fight end
        /map new file:{TOMB} fog:true
        /fight add Wight at:A1 {NUMBERS}
        /map place party A5
    """)
    return table


async def test_a_power_that_helps_is_presumed_and_is_cast_once(tomb):
    await tomb(CAST)
    assert "Deflection" in tomb.chosen
    assert list(tomb.menu("Target")) == ["Mira", "Bo"]
    await tomb(".pick Bo")
    roll = tomb.buttons["Roll"]
    told = await tomb(".dice 5 2\n.press Roll")
    assert "Mira casts Deflection on Bo" in told
    assert (await tomb.press(roll)).refused
    assert (await tomb.game.figure("Mira"))["power_points"] == 8


async def test_healing_is_presumed_for_one_who_is_hurt(tomb):
    await tomb(f"/gm set Bo wounds:1\n{CAST}")
    assert "Bo heals 1 Wound" in await tomb(".dice 6 2\n.press Roll")


async def test_the_panel_is_out_of_date_once_a_fight_begins(tomb):
    await tomb(CAST)
    roll = tomb.buttons["Roll"]
    await tomb(".as GM\n/fight start\n.as Ana")
    assert (await tomb.press(roll)).refused
    assert (await tomb.game.figure("Mira"))["power_points"] == 10


async def test_only_a_caster_is_offered_casting(tomb):
    await tomb("/gm set Bo wounds:1\n.as Ana\n.press More")
    assert {"Cast", "Cast Healing on Bo"} <= set(tomb.buttons)
    await tomb(".as Bo\n.press More")
    assert "Heal Bo" in tomb.buttons
    assert not any("Cast" in label for label in tomb.buttons)


async def test_light_is_centred_on_its_caster_unless_another_is_picked(tomb):
    assert "Mira: Light on Mira" in await tomb(f"{CAST}\n.pick Light")
    assert "counts for nobody" not in await tomb(".dice 5 2\n.press Roll")
