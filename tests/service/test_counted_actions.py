"""A turn's actions are counted, and a late declaration puts the penalty on its rolls."""

import pytest

TRAITS = "fighting d8, shooting d8, strength d6, smarts d6, spirit d6, vigor d6, taunt d8"
ARMS = "Axe (Str+d6), Knife (Str+d4), Pistol (2d6, 12/24/48), Derringer (2d4, 3/6/12)"
BUTTON = "Make it a multi-action (Ana)"
HIT = '.dice 5 2 3 3\n/attack "Orc 1" weapon:Axe\n'
"""Five against Parry 5, for damage that Shakes."""
both = pytest.mark.parametrize("edition", ["explorer", "swade"])


def fight(edition="swade", edges="Quick", settings=""):
    return f"""
/fight start edition:{edition}
/gm settings {settings}
/fight add Ana player:Ana traits:"{TRAITS}" weapon:"{ARMS}" edges:"{edges}"
/fight add Orc count:3 parry:5 toughness:5 traits:"{TRAITS}" weapon:"Club (Str+d4)"
/fight add Boss wild:true side:foes parry:5 toughness:2 traits:"{TRAITS}"
.cards KS 9C 5C
/fight deal
.as Ana
"""


def miss(weapon, more=""):
    return f'.dice 2 2\n/attack "Orc 2" weapon:{weapon} {more}\n'


def labels(game):
    return [button.label for message in game.reply.messages for button in message.buttons]


async def conditions(game, name):
    return (await game.figure(name))["conditions"]


@both
@pytest.mark.parametrize("cure", [".press Make it", "/action declare actions:2"])
async def test_a_late_declaration_adjusts_both_rolls_in_one_step(game, edition, cure):
    assert "declared" not in await game(fight(edition) + HIT)
    first = game.reply.messages[-1].tag
    assert "not declared" in await game(miss("Knife"))
    assert BUTTON in labels(game)
    assert await conditions(game, "Orc 1") == ["shaken"]

    told = await game(cure)
    assert "declared late" in told
    assert "−2 Multi-action = 3 vs Parry 5" in told
    assert "−2 Multi-action = 0 vs Parry 5" in told
    assert first in [edit.tag for edit in game.reply.edits]
    assert BUTTON not in labels(game)
    assert await conditions(game, "Orc 1") == []

    told = await game(".as GM\n/gm undo")
    assert "Ana hits Orc 1" in told
    assert await conditions(game, "Orc 1") == ["shaken"]
    await game("/gm redo")
    assert await conditions(game, "Orc 1") == []


async def test_the_last_roll_stays_open_and_a_third_action_can_be_declared_too(game):
    await game(fight() + HIT + miss("Axe") + ".press Make it")
    assert "−2 Multi-action" in await game(".dice 3 3\n.press Benny")
    assert "3 actions in a turn" in await game(miss("Axe"))
    assert (await game(".press Make it")).count("vs Parry 5") == 3
    assert "3 actions this turn, each at −4" in game.reply.messages[-1].text
    assert "too many actions" in await game(miss("Axe"))
    assert BUTTON not in labels(game)


async def test_a_roll_that_has_been_soaked_stands(game):
    await game(
        fight() + ".dice 5 2 3 3\n/attack Boss weapon:Axe\n.as GM\n.dice 5 2\n/soak who:Boss"
    )
    told = await game(".as Ana\n" + miss("Knife") + ".press Make it")
    assert "stands as it was rolled" in told
    assert told.count("−2 Multi-action =") == 1


async def test_a_group_is_warned_once_and_adjusted_together(game):
    attack = ".dice 2 2 2\n/attack Ana who:Orcs\n"
    await game(fight() + "/next\n.as GM\n" + attack)
    assert (await game(attack)).count("not declared") == 1
    assert "Orc 1-3: 2 actions" in await game(".press Make it")


@pytest.mark.parametrize("script", [".as Bo", "/next"])
async def test_the_button_is_its_owners_and_for_that_turn(game, script):
    await game(fight() + HIT + miss("Knife"))
    shown = (each for message in game.reply.messages for each in message.buttons)
    id = next(each.id for each in shown if each.label == BUTTON)
    await game(script)
    assert (await game.terminal.service.press(game.terminal.caller, id)).refused
    assert await conditions(game, "Orc 1") == ["shaken"]


async def test_the_button_is_the_gms_where_players_do_not_adjust(game):
    await game(fight(settings="rule:players_adjust value:off") + HIT + miss("Knife"))
    assert "Make it a multi-action (GM)" in labels(game)
    assert "not declared" in await game("/action declare actions:2")
    assert await conditions(game, "Orc 1") == ["shaken"]


@both
@pytest.mark.parametrize(
    "script",
    [
        "/action declare actions:2\n" + miss("Axe") + miss("Knife"),
        miss("Axe", 'situation:"2 actions"') + miss("Knife", 'situation:"2 actions"'),
        miss("Axe") + miss("Axe", 'situation:"free attack"'),
        ".as GM\n/gm settings style:simple\n.as Ana\n" + miss("Axe") + miss("Axe"),
    ],
)
async def test_declared_actions_free_attacks_and_simple_tables_draw_nothing(game, edition, script):
    told = await game(fight(edition, settings="strict_actions:true") + script)
    assert "Ana misses" in told
    assert "declared" not in told


@both
async def test_a_strict_table_refuses_until_the_gm_declares_late(game, edition):
    await game(fight(edition, settings="strict_actions:true") + HIT)
    for command in ('/attack "Orc 2" weapon:Knife', "/action declare actions:2"):
        assert "only the GM can declare one late" in await game.refused(command)
    assert "declared late" in await game(".as GM\n/action declare actions:2 who:Ana")
    assert "−2 Multi-action" in await game(".as Ana\n" + miss("Knife"))


@both
async def test_only_explorers_edition_forbids_the_same_action_twice(game, edition):
    told = await game(fight(edition) + "/action declare actions:2\n" + miss("Axe") * 2)
    assert ("the same action twice" in told) == (edition == "explorer")


@pytest.mark.parametrize(
    ("edition", "edges", "first", "second", "paired"),
    [
        ("explorer", "Two-Fisted", "Axe", "Knife", True),
        ("explorer", "Two-Fisted", "Axe", "Pistol", True),
        ("explorer", "Two-Gun Kid", "Pistol", "Derringer", False),
        ("swade", "Two Fisted", "Axe", "Knife", True),
        ("swade", "Two-Fisted", "unarmed", "unarmed", True),
        ("swade", "Two-Fisted", "Axe", "Axe", False),
        ("swade", "Two-Fisted", "Axe", "Pistol", False),
        ("swade", "Two-Gun Kid", "Pistol", "Derringer", True),
        ("swade", "Two-Gun Kid", "Axe", "Knife", False),
        ("swade", "Two-Gun Kid, Two-Fisted", "Axe", "Pistol", True),
    ],
)
async def test_an_attack_with_each_hand_is_one_action(game, edition, edges, first, second, paired):
    await game(fight(edition, edges) + miss(first))
    told = await game(miss(second))
    assert ("−2 Off hand = 0" in told, "not declared" in told) == (paired, not paired)


@both
async def test_the_ambidextrous_pay_nothing_for_a_pair_but_do_for_a_third_action(game, edition):
    await game(fight(edition, "Two-Fisted, Ambidextrous") + miss("Axe"))
    assert "Attack" in labels(game)
    assert "Wild [2] = 2 vs" in await game(miss("Knife"))
    assert "With 2 actions" in await game('.dice 2 2 5\n/action test target:"Orc 1"')


async def test_additional_action_takes_two_off_the_penalty(game):
    told = await game(fight(edges="Additional Action") + miss("Axe"))
    assert "Additional" not in told
    assert "+2 Additional Action = 2" in await game(miss("Axe", 'situation:"2 actions"'))
    told = await game("/action declare actions:3")
    assert told.count("−4 Multi-action · +2 Additional Action = 0") == 2


async def test_declaring_one_action_is_no_step_of_undo(game):
    await game(fight() + HIT + "/action declare actions:1\n.as GM\n/gm undo")
    assert await conditions(game, "Orc 1") == []


@pytest.mark.parametrize(
    ("choice", "dice", "outcome"),
    [
        ("Push", "5 2 3 2", 'Orc 1 is pushed 1" away'),
        ("Disarm", "7 2 3 3 2", "drops the weapon"),
        ("Rabble-Rouser", "7 2 3", "Orc 1 is Provoked: −2 against anyone but Ana"),
    ],
)
async def test_actions_can_be_pressed(game, choice, dice, outcome):
    await game(fight(edges="Rabble-Rouser, Provoke") + f".press More\n.pick {choice}")
    assert outcome in await game(f".dice {dice}\n.press Roll")
