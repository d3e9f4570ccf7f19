"""However much one move has to tell, its working is shown or is behind a button."""

import pytest

from bot.render.markup import is_small
from bot.service.telling.messages import paged

HERO = """
/fight start edition:{edition}
/fight add Ana player:Ana parry:4 toughness:5 traits:"vigor d6, spirit d6"
/fight add Orc count:3 parry:5 toughness:5 traits:"fighting d6, strength d6" weapon:Str+d6
"""
# With −3 for Wounds, snake eyes on the Vigor roll kill in either edition.
DEATH = "1 1"


@pytest.fixture(params=["explorer", "swade"])
async def hero(game, request):
    await game(HERO.format(edition=request.param))
    return game


async def test_a_heros_fall_keeps_its_sums_among_many_blows(hero):
    await hero("/gm set Ana bennies:0 wounds:3")
    told = await hero(f'.dice 1 1 4 5 5 {DEATH} 1 1\n/attack Ana who:"Orc 1-3"')
    assert "Ana is dead" in told
    assert "= 10 vs Toughness 5" in told and "Vigor d6 [1]" in told
    assert "Fighting d6 [1]" not in told
    assert "Fighting d6 [1]" in await hero(".press Show dice")


async def test_a_hit_that_waits_is_dropped_when_its_target_dies(hero):
    await hero("/gm set Ana wounds:3\n/damage Ana 9\n/damage Ana 6\n/damage Ana 20")
    told = await hero(f"/gm set Ana bennies:0\n.dice {DEATH} 1 1\n/soak who:Ana take:true")
    assert "Ana is dead" in told and "The damage that waited for Ana no longer matters" in told
    assert "no effect" not in told and told.count("Incapacitated") == 1


async def test_a_hit_that_would_only_shake_the_fallen_says_why_it_does_nothing(hero):
    await hero("/gm set Ana wounds:3\n/damage Ana 9\n/damage Ana 6")
    told = await hero("/gm set Ana bennies:0\n.dice 6 2 1 2 2 2 2\n/soak who:Ana take:true")
    assert "no effect (already down)" in told


def test_no_page_parts_an_outcome_from_its_sums():
    lines = [line for n in range(200) for line in (f"Orc {n} misses", "-# " + "d6 " * (n % 30))]
    texts = paged(lines)
    assert "\n".join(texts) == "\n".join(lines)
    assert not any(map(is_small, texts))


async def read_on(game, label):
    """Return all that a button shows, pressing on for as long as there is more."""
    told = await game(f".press {label}")
    while game.reply.messages[-1].buttons:
        told += await game(".press Show the rest")
    assert all(each.private and not each.files for each in game.reply.messages)
    return told


async def test_the_dice_of_a_horde_are_all_read_without_a_file(game):
    await game("/fight start\n/fight add Orc count:100 toughness:50")
    await game('/damage "Orc 1-100" 2d6+2d8+2d10')
    told = await read_on(game, "Show dice")
    assert told.count("vs Toughness 50") == 100


async def test_the_middle_of_an_overlong_reply_is_one_press_away(game, monkeypatch):
    monkeypatch.setattr("bot.service.telling.messages.PAGE", 110)
    await game(HERO.format(edition="explorer") + "/gm set Ana bennies:0 wounds:3")
    told = await game('.dice 4 5 5 2 2 2 2 2 2 2 2\n/attack Ana who:"Orc 1"')
    assert "Show the rest has what happened here" in told and "Vigor d6 [2]" not in told
    assert "Vigor d6 [2]" in await read_on(game, "Show the rest")
