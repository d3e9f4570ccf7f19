"""The recap tells once of each figure that fell."""

import pytest


@pytest.fixture(params=["explorer", "swade"])
async def fight(game, request):
    await game(f"""
        /fight start edition:{request.param}
        /fight add Ana player:Ana wild:true
        /fight add Wight wild:true toughness:5 traits:"vigor d6, spirit d6"
        /fight add Ghoul count:2 toughness:5 traits:"vigor d6"
        /fight add Rat toughness:2
        .cards AS KS QS JS
        /fight deal
    """)
    return game


def recap(told):
    return told.partition("The fight is over")[2]


async def test_those_of_whom_the_aftermath_tells_are_not_listed_again(fight):
    await fight("/damage Ghouls 20\n/damage Rat 20")
    told = await fight(".dice 1 4\n/fight end")
    assert "Dead: Ghoul 1 (1). Only Incapacitated: Ghoul 2 (4)." in told
    assert "Ghoul" not in recap(told)
    assert "Incapacitated: Rat" in recap(told)


@pytest.mark.parametrize(
    "choice", [".dice 1 2\n.press Take it\n.dice 1 2 1 2 1 2 1 2", ".dice 1 2 1 2 1 2 1 2 1 2"]
)
async def test_a_villain_s_open_choice_is_settled_with_no_benny(fight, choice):
    told = await fight(f"/damage Wight 21\n{choice}\n/fight end")
    assert "Wight spends no Benny" in told
    assert "Wight" in recap(told)


async def test_a_hidden_villain_s_choice_is_settled_in_private(fight):
    await fight("/damage Wight 21\n/gm hide Wight\n.dice 1 2 1 2 1 2 1 2 1 2")
    assert "Wight" not in (await fight("/fight end")).partition("The fight is over")[2]


async def test_one_with_no_vigor_to_roll_is_named_and_does_not_hold_the_fight_up(fight):
    told = await fight("/fight add Imp wild:true toughness:5\n/damage Imp 21\n/fight end")
    assert "Gone with a hit that was never settled: Imp." in told
    assert recap(told)
