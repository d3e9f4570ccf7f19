"""The Drop, which the GM is offered under an attack from hiding."""

import pytest

OFFER = "Give the Drop"


@pytest.fixture(params=["explorer", "swade"])
async def ambush(game, request):
    await game(f"""
        /fight start edition:{request.param}
        /fight add Ana player:Ana parry:6 toughness:7 traits:"vigor d8" weapon:"Sword (Str+d8)"
        /fight add Wight hidden:true traits:"fighting d8, strength d6" weapon:"Axe (Str+d6)"
        .cards AS 2S
        /fight deal
    """)
    return game


async def test_it_is_offered_and_adds_4_to_hit_and_to_damage_only_at_the_gms_press(ambush):
    told = await ambush(".dice 3\n/attack Ana who:Wight")
    assert "misses" in told
    assert "+4" not in told
    await ambush(".as Ana")
    assert "GM" in await ambush.refused(f".press {OFFER}")
    told = await ambush(f".as GM\n.dice 1 1\n.press {OFFER}")
    assert "+4 The Drop = 7 vs Parry 6" in told
    assert "+4 The Drop = 6 vs Toughness 7" in told
    assert OFFER not in told


async def test_it_is_offered_when_the_attacker_first_moves_up(ambush):
    await ambush("/map new\n/map place Ana C3\n/map place Wight G3")
    await ambush.refused("/attack Ana who:Wight")
    await ambush(".dice 3\n.press Move and attack")
    assert "+4 The Drop = 7 vs Parry 6" in await ambush(f".dice 1 1\n.press {OFFER}")


@pytest.mark.parametrize(
    ("first", "options"),
    [("/gm reveal Wight", ""), ("/gm settings style:simple", ""), ("", "situation:drop")],
)
async def test_it_is_not_offered_in_the_open_at_a_simple_table_or_twice(ambush, first, options):
    told = await ambush(f"{first}\n.dice 1\n/attack Ana who:Wight {options}")
    assert "misses" in told
    assert OFFER not in told
