"""A reply tells its outcome first, keeps every die, and fits a phone."""

import textwrap

import pytest

from bot.render.hints import drawn
from bot.terminal.plain import plain

WIDTH, SCREEN = 40, 20
"""Characters to a line, and lines to a screen, at 390 px."""

HERO = "agility d8, spirit d6, strength d8, vigor d8, fighting d8, spellcasting d10"
ORC = "agility d6, spirit d6, strength d8, vigor d8, fighting d6"
TABLE = f"""
/fight add Ana player:Ana traits:"{HERO}" edges:Sweep weapon:"Sabre (Str+d6)"
/fight add Orc count:4 parry:6 toughness:8 armor:1 traits:"{ORC}" weapon:"Axe (Str+d6)"
"""
BREATH = "Fiery Breath (2d10, Cone Template, may evade, may set alight)"


@pytest.fixture(params=["explorer", "swade"])
async def game(game, request):
    await game(f"/fight start edition:{request.param}\n{TABLE}")
    return game


def public(game):
    return drawn("\n".join(each.text for each in game.reply.messages if not each.private))


def height(game):
    """Lines on a phone, counting the small type as if it were full size."""
    return sum(len(textwrap.wrap(line, WIDTH)) for line in plain(public(game)).splitlines())


async def test_an_attack_gives_its_outcome_in_bold_and_its_sums_beneath(game):
    await game('.as Ana\n.dice 8 3 4  5 6 1 2\n/attack "Orc 2" maneuver:wild')
    assert public(game).splitlines()[:3] == [
        "**Ana hits Orc 2 with a raise: Orc 2 is out**",
        "-# Sabre · Fighting d8 [8+3] · Wild [4] · +2 Wild Attack = 13 vs Parry 6",
        "-# Damage d8 [5] + d6 [6+1] + raise [2] · +2 Wild Attack = 16 vs Toughness 8 (1): "
        "2 Wounds",
    ]


@pytest.mark.parametrize(
    ("dice", "line", "outcome"),
    [
        ("2 3", '/attack "Orc 1"', "Ana misses Orc 1"),
        ("1 1", '/attack "Orc 1"', "Ana misses Orc 1: critical failure"),
        ("6 2 1 1", '/attack "Orc 1"', "Ana hits Orc 1: no effect"),
        ("6 2 4 4", '/attack "Orc 1"', "Ana hits Orc 1: Orc 1 is Shaken"),
        ("5 2", "/trait strength", "Ana, Strength: success"),
        ("5 2 3", '/trait strength against:"Orc 1"', "Ana wins against Orc 1"),
        ("9 2", "/power cast Smite", "Ana casts Smite with a raise"),
        ("2 2", "/power cast Smite", "Ana fails to cast Smite"),
        ("4 4", '/damage "Orc 1" 2d6', "Orc 1 is Shaken"),
    ],
)
async def test_the_outcome_comes_first_and_no_die_is_in_full_size(game, dice, line, outcome):
    await game(f".as Ana\n.dice {dice}\n{line}")
    first, *rest = public(game).splitlines()
    assert first == f"**{outcome}**"
    sums = " ".join(each for each in rest if each.startswith("-# "))
    assert sums.count("[") == public(game).count("[") == len(dice.split())


async def test_a_benny_and_the_roll_that_it_replaced_follow_the_outcome(game):
    await game("/damage Ana 14\n.as Ana\n.dice 2 3\n.press Soak\n.dice 8 1 2\n.press Soak again")
    assert public(game).splitlines() == [
        "**Ana Soaks it all, and is not Shaken**",
        "-# Soak · Vigor d8 [8+1] · Wild [2] = 9: success with a raise",
        "-# Ana spends a Benny (1 left).",
        "-# Not kept: Vigor d8 [2] · Wild [3] = 3",
    ]


async def test_an_attack_followed_through_a_soak_to_an_injury_fits_a_phone(game):
    await game("/gm set Ana wounds:2 bennies:1\n.as Ana\n/orders soak:true\n.as GM")
    await game(".dice 6 5  7 5 4  2 2  7 2  3 4 3")
    await game('/attack Ana who:"Orc 1" maneuver:wild situation:"gang up 2"')
    assert public(game).startswith("**Orc 1 hits Ana with 2 raises: Ana is Incapacitated**")
    assert "Soak · Vigor d8 [2]" in public(game) and "Battered" in public(game)
    assert height(game) <= SCREEN


async def test_a_breath_on_six_fits_a_phone_and_keeps_every_die_behind_a_button(game):
    await game(f"""
        /fight add Bo player:Bo traits:"{HERO}"
        /fight add Dragon wild:true traits:"shooting d10, vigor d12" weapon:"{BREATH}"
        .dice 5 2  1 1 9 8 6  2 1 7 4 6  1 9 9  1 4 5 6  1 1 1 2  6 5
        /attack "Ana, Bo, Orc 1, Orc 2, Orc 3, Orc 4" who:Dragon
    """)
    told = public(game)
    assert told.startswith("**Dragon attacks Ana, Bo, Orc 1-4: 5 hits**")
    for outcome in ("Ana**: 2 Wounds", "Orc 1**: out", "Orc 2**: Shaken", "Orc 4**: clear"):
        assert outcome in told
    assert "**Ana, Bo, Orc 2**: Burning" in told and "[" not in told
    assert height(game) <= SCREEN
    assert (await game(".press Show dice")).count("[") == 24


async def test_a_group_attack_names_those_who_missed_together(game):
    await game(".dice 1 2 5 1 1 2\n/attack Ana who:Orcs")
    assert public(game).splitlines() == [
        "**Orc 1-4 attack Ana: 1 hit**",
        "-# Axe",
        "**Orc 1-2, 4** on Ana: miss",
        "**Orc 3** on Ana: hit, no effect",
    ]
    assert "[5] · +3 Gang up = 8 vs Parry 6" in await game("/gm log")


async def test_a_hidden_figure_changes_nothing_in_what_players_see_of_a_blast(game):
    await game("/fight add Lurker hidden:true toughness:5")
    await game('/damage "Orc 1, Orc 2" 3')
    without = game.reply.messages[-1]
    await game('/damage "Orc 1, Lurker, Orc 2" 3')
    assert game.reply.messages[-1].text == without.text
    assert not game.reply.messages[-1].buttons


async def test_the_dice_behind_the_button_keep_hidden_numbers(game):
    await game("/gm settings hide_numbers:true\n.as Ana\n.dice 8 1 2" + " 1 2" * 4)
    await game("/attack Orcs edge:sweep")
    dice = await game(".press Show dice")
    assert dice.count("Damage d8 [1] + d6 [2] = 3") == 4
    assert "Parry" not in dice and "Toughness" not in dice


async def test_undo_quotes_the_outcome(game):
    await game('.as Ana\n.dice 6 2 4 4\n/attack "Orc 1"\n.as GM\n/gm undo')
    assert public(game).splitlines()[1:] == ["> **Ana hits Orc 1: Orc 1 is Shaken**"]


async def test_a_boost_names_the_dice_and_later_rolls_name_the_boost(game):
    cast = await game('.as Ana\n.dice 9 2\n/power cast "Boost Trait" trait:spellcasting')
    assert "Spellcasting d10 → d12+1" in cast
    assert "Spellcasting d12+1 (Boost Trait) [5]" in await game(".dice 5 2\n/trait spellcasting")


async def test_an_injury_is_explained_on_the_roll_the_tracker_and_the_sheet(game):
    await game(".as Bo\n/sheet paste Bo Attributes: Strength d8, Spirit d6, Vigor d8\n/fight join")
    await game(".as GM\n.dice 7 2  3 4 5\n/incapacitation who:Bo\n/gm set Bo health:up")
    assert "Busted (Strength d6)" in await game("/fight show")
    assert "Strength d6 (Busted) [5]" in await game(".as Bo\n.dice 5 2\n/trait strength")
    assert "Busted (Strength d6)" in await game("/sheet show")


async def test_a_troopers_roll_is_credited_to_its_unit_in_the_recap(game):
    await game("/unit add Dragoons 4\n.dice 6 6 2 1\n/unit morale Dragoons")
    assert "Best roll: Dragoons, Spirit 14" in await game("/fight end")


async def test_the_odds_keep_each_chance_with_its_name(game):
    await game("/odds s8")
    chances = game.reply.messages[0].text.splitlines()[1].split(" · ")
    assert len(chances) > 2 and not any(" " in each for each in chances)
