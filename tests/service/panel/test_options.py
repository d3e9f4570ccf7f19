"""Everything else that a turn can be spent on, by pressing."""

import pytest


@pytest.mark.parametrize(
    ("button", "prompt", "expected"),
    [
        ("Attack", "Weapon", {"Bow", "Sabre", "Grenade", "Unarmed"}),
        ("More", "Action", {"Defend", "Aim", "Support", "Grapple", "Healing", "Trait roll"}),
    ],
)
async def test_every_option_goes_through_as_the_panel_first_shows_it(
    table, edition, button, prompt, expected
):
    await table.begin(edition, "/gm set Bo wounds:1\n/gm set Ana power_points:20")
    await table(f".press {button}")
    listed = set(table.menu(prompt))
    assert expected <= listed
    for name in sorted(listed):
        await table(f".as Ana\n.press {button}\n.pick {name}")
        before = await table.game.state()
        reply = await table.press(table.panel.buttons[0].id)
        assert not reply.refused and not reply.messages[-1].private, (name, reply.messages[0].text)
        await table(".as GM\n/gm undo")
        assert await table.game.state() == before, name


async def test_boost_trait_asks_for_whom_and_which_trait(table, edition):
    await table.begin(edition, "/gm set Bo name:Kit")
    await table(".press Cast\n.pick Boost\n.pick Kit\n.pick Vigor\n.dice 5 2\n.press Roll")
    assert (await table.game.figure("Kit"))["toughness"] == 7


async def test_a_power_that_cannot_be_paid_for_says_so(table):
    await table.begin(before="/gm set Ana power_points:1")
    await table(".press Cast")
    assert "Bolt" in table.chosen
    await table(".pick Blast")
    assert "that costs 3" in table.panel.text and "Roll" not in table.buttons


async def test_healing_offers_the_wounded(table, edition):
    await table.begin(edition, "/gm set Bo wounds:1")
    await table(".press More\n.pick Healing")
    assert table.menu("Target") == {"Bo": "1 Wound"}
    await table(".dice 5 2\n.press Roll")
    assert (await table.game.figure("Bo"))["wounds"] == 0


async def test_the_shaken_recover_first_and_are_then_offered_attack(table, edition):
    await table.begin(edition, "/gm set Ana shaken:true")
    assert table.public[:3] == ["Unshake", "Move", "More"]
    await table(".press More\n.pick Benny to act\n.press Benny to act")
    assert table.public == ["Attack", "Cast", "Move", "More", "End turn (Ana)"]


async def test_each_way_to_move_is_a_button(table, edition):
    await table.begin(edition)
    await table(".press Move\n.press Prone\n.press Move")
    assert list(table.buttons) == ["Stand up"]
    await table(".press Stand\n.press Move\n.dice 3\n.press Run\n.press Attack")
    assert "−2 Running" in table.panel.text


async def test_conviction_is_offered_to_one_who_has_some(table):
    await table.begin(before="/benny give who:Ana conviction:true")
    await table(".press More\n.pick Conviction\n.press Conviction\n.press More")
    assert "Conviction" not in table.menu("Action")
    assert "Conviction [3]" in await table(".pick Trait roll\n.dice 2 2 3\n.press Roll")


async def test_a_choice_says_whose_it_is(table):
    await table.begin()
    await table(".as GM\n/damage Bo 10")
    soak = table.panel.buttons[0]
    await table(".as Bo")
    assert (soak.label, soak.owner) == ("Soak (Bo)", table.game.terminal.caller.user)
    await table(".as GM\n/fight add Troll wild:true toughness:6\n/damage Troll 10")
    assert table.public[:2] == ["Soak (GM)", "Take it (GM)"]
