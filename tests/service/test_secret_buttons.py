"""A button that is made from a secret move, or that names a hidden figure, is the GM's alone."""

import pytest

TRAITS = 'traits:"fighting d8, shooting d8, strength d8, vigor d8" parry:5 toughness:5'
AMBUSH = f"""
    /fight start edition:swade
    /fight add Ana player:Ana {TRAITS} weapon:"Axe (Str+d8)"
    /fight add Bo player:Bo {TRAITS} weapon:"Musket (10/20/40, 2d8)"
    /fight add Orc {TRAITS}
    /fight add Lurker hidden:true {TRAITS}
"""
WILD_SWING = ".dice 3 2 2 2\n/attack Lurker who:Ana maneuver:wild"
"""The table is told that Ana's guard is down, so the move has a public message."""


def all_chips(colour):
    counts = {each: 50 * (each == colour) for each in ("white", "red", "blue")}
    lines = [f"/gm settings rule:{each}_chips value:{count}" for each, count in counts.items()]
    return "\n".join([*lines, "/gm settings rule:coloured_bennies value:on"])


def labels(game, *, private):
    told = (each for each in game.reply.messages if each.private == private)
    return [button.label for each in told for button in each.buttons]


@pytest.mark.parametrize(("square", "label"), [("X5", "Toward Lurker"), ("E1", "Move and attack")])
@pytest.mark.parametrize("hidden", [True, False])
async def test_the_way_to_a_target_is_as_secret_as_the_target(game, square, label, hidden):
    await game(f"""
        {AMBUSH.replace("hidden:true", f"hidden:{hidden}")}
        /map new size:30x10
        /map place Ana A1
        /map place Bo M5
        /map place Lurker {square}
        /fight deal
        .dice 2 2
        /attack Lurker who:"Bo, Ana"
    """)
    assert f"{label} (Ana)" in labels(game, private=hidden)
    assert f"{label} (Ana)" not in labels(game, private=not hidden)


async def test_a_roll_that_the_table_did_not_see_is_mended_by_the_gm_alone(game):
    await game(f"{AMBUSH}\n{all_chips('red')}\n.cards AS 2C 3C 4C\n/fight deal\n{WILD_SWING}")
    assert labels(game, private=False) == ["End turn (Ana)"]
    assert {"Benny: Ana, Fighting", "Chips (GM)", "Adjust (Ana)"} <= set(labels(game, private=True))

    await game(".as Ana\n/benny chips")
    assert not labels(game, private=True)
    assert "no recent roll" in await game.refused("/adjust mod:1")
    assert "Lurker" in await game(".as GM\n/adjust mod:1 who:Ana")


async def test_a_surrender_to_someone_hidden_is_offered_to_the_gm_alone(game):
    await game("""
        /fight start edition:explorer
        /fight add Lurker side:party hidden:true traits:"intimidation d8"
        /unit add Rangers 4 formation:irregular
        /fight deal
        /unit morale Rangers result:broken
        .dice 7 1
        /trait Intimidation who:Lurker against:"Ranger 1"
    """)
    offers = (each.buttons for each in game.reply.messages if each.private)
    assert any("Surrender" in button.label for each in offers for button in each)
    assert not labels(game, private=False)
