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


@pytest.mark.parametrize("first", ["/gm time hours:2", "/gm settings style:simple"])
async def test_none_is_offered_for_old_wounds_or_at_a_simple_table(hurt, first):
    await hurt(f"/fight end\n{first}\n/fight start")
    assert "Heal" not in await hurt("/fight end")
