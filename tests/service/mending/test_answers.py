"""Mending a move that others answer: a grenade, and a blow that First Strike interrupts."""

import pytest

TRAITS = "agility d6, athletics d8, throwing d8, fighting d8, strength d6, vigor d6"
BODY = f'toughness:20 traits:"{TRAITS}" weapon:"Axe (Str+d6), Grenade"'
THREES = ".dice" + " 3" * 20


def fight(edition="swade", edges="Luck"):
    return f"""
    /fight start edition:{edition}
    /fight add Ana player:Ana {BODY} edges:"{edges}"
    /fight add Orc count:2 {BODY}
    /fight deal
    """


def public_labels(game):
    public = (each for each in game.reply.messages if not each.private)
    return [
        [*(each.label for each in message.buttons), *(m.choices for m in message.menus)]
        for message in public
    ]


@pytest.mark.parametrize("edition", ["swade", "explorer"])
async def test_a_hero_who_is_caught_asks_to_throw_it_back_by_pressing(game, edition):
    await game(f'{fight(edition)}.dice 5 6 3 1\n/attack Ana who:"Orc 1" weapon:grenade')
    said = await game(".as Ana\n.press Adjust\n.pick Thrown back")
    assert "waits for the GM" in said
    snatch = "8 3 1" if edition == "swade" else ""  # Explorer's keeps the Agility dice.
    await game(f".as GM\n.dice {snatch} 1 1 1 1")
    said = await game(".press Allow")
    assert "Ana, Throwing it back" in said
    assert "Orc 1 is caught" in said
    assert "Ana is caught" not in said


async def test_only_the_gm_has_a_foe_cover_a_players_grenade(game):
    await game(f"{fight()}.as Ana\n.dice 5 1 1 3 3 3 1 3 3 3\n/attack Orcs weapon:grenade")
    assert "waits for the GM" in await game(".press Adjust\n.pick Covered")
    said = await game(f".as GM\n{THREES}\n.press Adjust\n.pick Covered")
    assert "Orc 1 covers the grenade" in said


async def test_neither_a_friend_nor_someone_hidden_throws_it_back(game):
    await game(f"{fight()}/fight add Bo player:Bo {BODY}\n/fight add Shade hidden:true {BODY}")
    throw = '/attack "Bo, Shade" who:Ana weapon:grenade situation:"thrown back"'
    assert "Throwing it back" not in await game(f".dice 5{THREES[5:]}\n{throw}")


async def test_the_tables_buttons_are_the_same_with_someone_hidden_under_the_blast(game):
    await game(f"{fight()}/fight add Shade hidden:true {BODY}")
    seen = []
    for targets in "Orc 1", "Orc 1, Shade":
        await game(f'.dice 5{THREES[5:]}\n/attack "{targets}" who:Ana weapon:grenade')
        seen.append(public_labels(game))
        own = [b.label for each in game.reply.messages if each.private for b in each.buttons]
        await game("/gm undo")
    assert seen[0] == seen[1]
    assert "Benny: Ana, damage to Shade" in own


async def test_one_adjustment_does_not_help_both_a_first_strike_and_the_blow_after_it(game):
    await game(f'{fight(edges="First Strike")}/attack Ana who:"Orc 1" weapon:axe')
    await game(".dice 1 2 3\n.press First Strike")
    assert "Add who:" in await game.refused("/adjust mod:1")
    said = await game(".press Adjust\n.pick +1")
    assert said.count("+1 Adjusted") == 1
