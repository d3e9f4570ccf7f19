"""What a typed attack, trait roll or casting presumes, and what it takes."""

import pytest

SYLVA = (
    '/fight add Sylva player:Ana traits:"shooting {}, fighting {}, strength d6, vigor d6, '
    'spellcasting d6" toughness:5 weapon:"{}"'
)
BOTH = "Bow (12/24/48, 2d6), Dagger (Str+d4)"


async def seat(game, shooting="d10", fighting="d6", weapons=BOTH):
    await game(f"""
        /fight start edition:swade
        {SYLVA.format(shooting, fighting, weapons)}
        /fight add Ogre parry:4 toughness:12
        /fight add Tobin player:Bo parry:5 toughness:5
        .cards KS 9C 5C
        /fight deal
    """)


@pytest.mark.parametrize(
    ("shooting", "fighting", "options", "weapon"),
    [
        ("d10", "d6", "", "Bow"),
        ("d6", "d10", "", "Dagger"),
        ("d6", "d6", 'situation:"light cover"', "Bow"),
        ("d10", "d6", "maneuver:desperate+2", "Dagger"),
        ("d6", "d10", 'situation:"long range"', "Bow"),
    ],
)
async def test_the_first_weapon_is_the_one_that_fits(game, shooting, fighting, options, weapon):
    await seat(game, shooting, fighting)
    assert weapon in await game(f"/attack Ogre mod:-20 {options}")


async def test_the_weapon_last_used_is_used_again(game):
    await seat(game)
    await game("/attack Ogre weapon:dagger mod:-20")
    assert "Dagger" in await game("/attack Ogre mod:-20")
    assert "Bow" in await game('/attack Ogre mod:-20 situation:"medium range"')
    assert "Bow" in await game("/attack Ogre mod:-20")


@pytest.mark.parametrize("line", ["/attack Tobin", "/power cast bolt target:Tobin"])
async def test_the_gm_must_name_one_who_attacks_an_ally(game, line):
    await seat(game)
    assert "same side" in await game.refused(line)
    await game(f".dice 2 2\n{line} who:Sylva\n.as Ana\n.dice 2 2\n{line}")


async def test_a_capped_weapon_die_is_explained(game):
    await seat(game, weapons="Axe (Str+d8)")
    assert "Strength d6 caps the weapon's d8" in await game(".dice 5 2  2 2\n/attack Ogre")


async def test_one_who_is_down_rolls_only_vigor(game):
    await seat(game)
    await game("/gm set Sylva health:unconscious\n.as Ana")
    assert "unconscious" in await game.refused("/trait strength")
    assert "Vigor" in await game("/trait vigor")


@pytest.mark.parametrize(
    "line",
    [
        "/trait vigor",
        "/attack Ogre",
        "/power cast bolt target:Ogre",
        "/power cast fly",
        "/action defend",
    ],
)
async def test_a_note_of_a_few_sentences_is_told(game, line):
    await seat(game)
    post = "She takes a long breath, and thinks of home. " * 12
    assert post.strip() in await game(f'{line} note:"{post}"')


async def test_a_secret_trait_roll_is_told_to_nobody_else(game):
    await seat(game)
    await game(".as Ana\n.dice 10 10 3 2\n/trait shooting secret:true")
    assert all(message.private for message in game.reply.messages)
    await game(".dice 2 2\n.press Benny")
    assert all(message.private for message in game.reply.messages)
    assert "23" not in await game(".as GM\n/fight end")
