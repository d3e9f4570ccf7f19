"""Enter takes the first completion, so it must not change text that is already valid."""

import pytest

from bot.service.reply import Topic


@pytest.mark.parametrize(
    ("topic", "typed", "first"),
    [
        (Topic.FIGURES, "Orc", "Orc"),
        (Topic.FIGURES, "Ana, orc", "Ana, orc"),
        (Topic.FIGURES, "Or", "Orc 1"),
        (Topic.FIGURE, "Sham", "Goblin Shaman"),
        (Topic.FIGURE, "ana", "Ana"),
        (Topic.SITUATION, "cover", "cover"),
        (Topic.SITUATION, "lon", "long range"),
        (Topic.RECRUIT, "Fire", "Fire"),
        (Topic.RULE, "ammu", "ammunition"),
        (Topic.EFFECT, "Bless", "Bless"),
        (Topic.EFFECT, "blessed", "Blessed"),
    ],
)
async def test_the_first_completion_means_what_was_typed(game, topic, typed, first):
    await game("/fight start names:Anabel, Ana, 3 Orcs, Goblin Shaman")
    await game("/effect Blessed who:Ana mod:1")
    found = await game.terminal.service.suggest(game.terminal.caller, topic, typed)
    assert found[0] == first


async def test_a_starter_is_found_by_its_other_name(game):
    found = await game.terminal.service.suggest(game.terminal.caller, Topic.RECRUIT, "stage")
    assert found == ["stage", "Stagecoach (starter)"]
    assert "Stagecoach: vehicle" in await game(f"/fight add {found[1]}")


async def test_weapons_and_powers_are_the_callers_own_and_then_the_usual(game):
    await game("""
        .as Ana
        /sheet paste Ana Attributes: Agility d6, Smarts d8, Spirit d6, Strength d6, Vigor d6 \
Skills: Spellcasting d8 Gear: Sword (Str+d8) Powers: Boost/Lower Trait, Zap. Power Points: 10
        /fight join
    """)

    async def offered(topic):
        return await game.terminal.service.suggest(game.terminal.caller, topic, "")

    assert await offered(Topic.WEAPON) == ["Sword", "Unarmed"]
    assert (await offered(Topic.POWER))[:4] == ["Boost Trait", "Lower Trait", "Zap", "Armor"]
    await game(".as Bo")
    assert await offered(Topic.WEAPON) == []
    assert "Zap" not in await offered(Topic.POWER)


@pytest.mark.parametrize(
    ("typed", "found"),
    [("Bolt\ndamage, ap", ["damage, ap 2", "damage, ap 4", "damage, ap 6"]), ("Stun\nap", [])],
)
async def test_modifiers_are_those_of_the_power_named(game, typed, found):
    await game("/fight start edition:swade names:Ana")
    service, caller = game.terminal.service, game.terminal.caller
    assert await service.suggest(caller, Topic.POWER_MODIFIERS, typed) == found
