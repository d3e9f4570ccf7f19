"""The buttons that heal the party after a fight."""

import pytest

MEDIC = (
    "Attributes: Agility d6, Smarts d8, Spirit d6, Strength d6, Vigor d6 "
    "Skills: Healing d8, Spellcasting d8 Powers: Healing. Power Points: 10"
)


@pytest.fixture(params=["explorer", "swade"])
async def hurt(game, request):
    await game(f"""
        /fight start edition:{request.param}
        /fight add Bo player:Bo traits:"vigor d6"
        .as Ana
        /sheet paste Mira {MEDIC}
        /fight join
        .as GM
        /gm set Bo wounds:1
    """)
    return game


@pytest.mark.parametrize("label", ["Heal Bo", "Cast Healing on Bo"])
async def test_whoever_presses_under_the_recap_is_the_healer(hurt, label):
    assert "Mira]" not in await hurt("/fight end")
    told = await hurt(f".as Ana\n.dice 6 2\n.press {label}")
    assert "Bo heals 1 Wound (none left)" in told
    assert ("Power Points" in told) == label.startswith("Cast")


async def test_a_healing_power_with_a_trapping_is_offered_too(game):
    priest = MEDIC.replace("Powers: Healing", "Powers: Healing (holy light)")
    await game(f"""
        /fight start
        /fight add Bo player:Bo traits:"vigor d6"
        .as Ana
        /sheet paste Mira {priest}
        /fight join
        .as GM
        /gm set Bo wounds:1
        /fight end
    """)
    assert "Bo heals 1 Wound" in await game(".as Ana\n.dice 6 2\n.press Cast Healing on Bo")


@pytest.mark.parametrize("first", ["/gm time hours:2", "/gm settings style:simple"])
async def test_none_is_offered_for_old_wounds_or_at_a_simple_table(hurt, first):
    await hurt(f"/fight end\n{first}\n/fight start")
    assert "Heal" not in await hurt("/fight end")


@pytest.mark.parametrize(
    ("asking", "healers"),
    [
        (".press Heal Bo", "[Mira (Healing d8)] [Bo]"),
        ("/heal Bo", "[Mira (Healing d8)] [Bo]"),
        (".press Cast Healing on Bo", "[Mira]"),
    ],
)
async def test_the_gm_with_nobody_up_picks_the_healer_by_a_button(hurt, asking, healers):
    await hurt("/fight end")
    assert (await hurt.refused(asking)).endswith(f"Who heals Bo?\n{healers}")
    told = await hurt(".dice 6 2\n.press Mira")
    assert "Bo heals 1 Wound (none left)" in told
    assert "(private)" not in told


async def test_with_no_map_the_gm_rests_the_party_until_it_heals(hurt):
    offered = await hurt("/fight end\n.press More")
    assert "[Rest an hour] [Rest 8 hours] [Rest 5 days to heal]" in offered
    assert "Trap" not in offered
    assert "Bo heals 1 Wound (none left)" in await hurt(".dice 5 2\n.press Rest 5 days")
    assert "5 days to heal" not in await hurt("/fight start\n/fight end\n.press More")


async def test_with_no_map_a_caster_casts_from_under_the_recap(hurt):
    assert "Rest" not in await hurt("/fight end\n.as Ana\n.press More")
    assert "Bo heals 1 Wound" in await hurt(".press Cast\n.dice 6 2\n.press Roll")


@pytest.mark.parametrize("first", ["/gm settings style:simple", "/fight remove Bo, Mira"])
async def test_a_simple_table_or_one_with_no_heroes_has_no_more(hurt, first):
    assert "[More]" not in await hurt(f"{first}\n/fight end")
