"""A turn that comes up while its figure has still to answer a hit."""

import pytest

START = """
    /fight start edition:{edition}
    /fight add Ana player:Ana toughness:5 traits:"fighting d6, spirit d6, vigor d6"
    /fight add Orc parry:5 toughness:6
    .cards 9S KC
    /fight deal
"""
HIT = '/damage Ana "2 wounds"\n/next\n.as Ana'


@pytest.fixture(params=["explorer", "swade"])
async def table(game, request):
    await game(START.format(edition=request.param))
    return game


def labels(table):
    return [button.label.split(" (")[0] for button in table.reply.messages[-1].buttons]


async def test_the_turn_asks_for_the_soak_again(table):
    await table('/damage Ana "2 wounds"')
    told = await table("/next")
    assert "Soak 2 Wounds?" in told and "Up now: Ana" in told
    assert labels(table)[:2] == ["Soak", "Take it"]


async def test_the_roll_to_unshake_waits_for_the_wounds_and_suffers_them(table):
    await table(f"/gm set Ana shaken:true\n{HIT}")
    assert "Unshake" not in labels(table)
    assert "must first settle the hit" in await table.refused("/unshake")
    assert "−2 Wounds = 3" in await table(".press Take it\n.dice 5 2\n.press Unshake")


async def test_unshake_is_offered_after_a_soak_that_was_rerolled(table):
    await table(f"{HIT}\n.dice 2 3\n.press Soak\n.dice 2 3\n.press Soak again\n.press Take it")
    assert labels(table)[0] == "Unshake"


async def test_attack_is_offered_once_every_wound_is_soaked(table):
    await table(f"{HIT}\n.dice 6 3 2\n.press Soak")
    assert "Attack" in labels(table) and "Unshake" not in labels(table)
