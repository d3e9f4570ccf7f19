"""Powers, through the real commands."""

import pytest

from tests.service.gunner import GUNNER

AUROCHS = (
    "Attributes: Agility d6, Smarts d4 (A), Spirit d6, Strength d12, Vigor d10 Skills: Fighting d6 "
    "Pace: 7; Parry: 5; Toughness: 9 Special Abilities: • Horns: Str+d8. • Size 2: A ton of beef."
)


UNSEATED = """
/fight start edition:swade
.as Ana
/sheet paste text:"Ana Attributes: Smarts d8, Vigor d6 Skills: Spellcasting d8 Power Points: 20"
"""


async def test_a_hero_seated_by_a_casting_is_announced_though_it_stops_at_a_question(game):
    await game(UNSEATED)
    assert "[Give its numbers]" in await game("/power cast Zap")
    assert [each["name"] for each in (await game.state())["figures"]] == ["Ana"]
    assert game.reply.tracker
    assert [each for each in game.reply.messages if "Ana" in each.text and not each.private]


async def test_a_hero_seated_by_a_casting_takes_the_shape_that_it_names(game):
    await game(UNSEATED)
    assert "Wolf" in await game('.dice 5 1\n/power cast "Shape Change" on:Wolf')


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


async def test_an_owed_roll_to_resist_outlasts_a_restart_and_a_restore(game, on_disk, tmp_path):
    await game(f"{CASTERS}\n.dice 8 1\n/power cast Stun target:Ana who:Hag")
    await game.restart()
    await game(f"/gm export\n.save {tmp_path}/all.json\n/gm restore {tmp_path}/all.json")
    told = await game(".press Restore\n.as Ana\n/fight show\n.dice 5 2\n.press Resist")
    assert "−2 Raise" in told and "Ana: Stunned" in told


async def test_a_puppet_and_a_wall_come_back_from_an_export(game, tmp_path):
    await game(f"""{CASTERS}
        /gm set Ana power_points:20
        /fight add Orc parry:5 toughness:5 traits:"fighting d6, spirit d6, strength d6" weapon:2d4
        /map new size:12x12
        /map place Ana C3
        /map place Orc D3
        /map place Hag E3
        .dice 5 2 2 5 2
        /power cast Puppet target:Orc who:Ana
        /power cast Barrier target:B5:F5 who:Ana
        /gm export
        .save {tmp_path}/all.json
        /gm restore {tmp_path}/all.json
        .press Restore
        /gm set Hag parry:5
    """)
    assert "Orc misses Hag" in await game(".as Ana\n.dice 2\n/attack Hag who:Orc")
    assert "Bennies for it are the GM's" in await game.refused(".press Benny (Orc)")
    assert "#" in await game("/map show")
    assert "#" not in await game("/power drop Barrier who:Ana\n/map show")


@pytest.mark.parametrize(("edition", "cost"), [("swade", 8), ("explorer", 6)])
async def test_shape_change_takes_a_creature_of_the_bestiary_at_the_price_of_its_size(
    game, edition, cost
):
    await game(f"""
        /fight start edition:{edition}
        /fight add Ana player:Ana wild:true traits:"faith d8, smarts d8, vigor d6"
        /gm set Ana power_points:10
        /sheet paste Aurochs {AUROCHS}
    """)
    await game(".as Ana")
    assert "No creature called" in await game.refused("/power cast shape on:Aurochs")
    told = await game(".as GM\n.dice 5 2\n/power cast shape on:Aurochs who:Ana")
    assert "Horns Str+d8" in told and f"({10 - cost} of 10 left)" in told
    assert "d12" in await game("/trait strength who:Ana")
    assert "d8" in await game("/trait smarts who:Ana")
