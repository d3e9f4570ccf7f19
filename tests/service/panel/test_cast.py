"""Casting by pressing, saved castings, and powers that the bot does not know."""

import json

from tests.service.data.test_archive import export, restore

MAGE = (
    "Attributes: Agility d6, Smarts d8, Spirit d6, Strength d6, Vigor d6 Skills: Spellcasting d8 "
    "Powers: Blast, bolt (fire), boost/lower trait, Thornwall, Wasps. Power Points: 20"
)


async def begin(table, edition="swade"):
    await table(f"""
        /fight start edition:{edition}
        /fight add Orc count:3 parry:5 toughness:20 traits:"agility d6, spirit d6"
        .as Ana
        /sheet paste Mira {MAGE}
        /fight join
        .as GM
        .cards 5C KS
        /fight deal
        .as Ana
    """)


async def points(table):
    return (await table.game.figure("Mira"))["power_points"]


async def test_the_total_is_shown_before_the_roll_and_again_repeats_it(table, edition):
    await begin(table, edition)
    blast = {"explorer": 2, "swade": 3}[edition]
    await table(".press Cast")
    listed = table.menu("Power")
    assert list(listed)[:4] == ["Blast", "Bolt (fire)", "Boost Trait", "Lower Trait"]
    assert listed["Blast"].startswith(f"{blast} PP")

    await table(".pick Damage\n.pick Orc 1, Orc 2")
    assert f"Cost: {blast + 2} Power Points** of 20" in table.panel.text
    assert len(table.panel.menus) == 4 and len(table.panel.buttons) <= 5
    await table(".dice 5 2  1 1 1  1 1 1\n.press Roll")
    assert await points(table) == 18 - blast

    await table(".as GM\n.cards 5D KH\n/fight deal")
    assert f"Again: Blast on Orc 1-2, damage ({blast + 2} PP)" in table.public
    await table(".as Ana\n.dice 5 2  1 1 1  1 1 1\n.press Again")
    assert await points(table) == 16 - 2 * blast


async def test_bolts_and_shorting_are_among_the_modifiers(table):
    await begin(table, "explorer")
    await table(".press Cast\n.pick Bolt\n.pick 3 bolts, Damage")
    assert "Cost: 6 Power Points" in table.panel.text and "Short 1" not in table.menu("Modifiers")

    await table(".as GM\n/gm settings edition:swade\n/gm set Mira power_points:2")
    await table(".as Ana\n.press Cast\n.pick Blast")
    assert "Roll" not in table.buttons
    await table(".pick Small, Short 1")
    assert "Cost: 2 Power Points" in table.panel.text and "Roll" in table.buttons
    await table(".pick Small, Large")
    assert "Large" in table.chosen and "Small" not in table.chosen


async def test_a_saved_casting_lasts_with_the_sheet_until_it_is_deleted(table):
    await begin(table)
    await table(".press Cast\n.pick Damage\n.press Save as\n.answer Fireball\n.answer fire")
    assert table.chosen[0] == "Fireball" and "Delete Fireball" in table.buttons
    await table("/power save Nova power:Fireball modifiers:large")
    assert "Nova (Blast, damage, large) · 6 PP" in await table("/power list")

    async def stored():
        await table(".as Ana\n/sheet export")
        sheet = json.loads(table.game.reply.messages[0].files[0].data)["sheet"]
        return [each["name"] for each in sheet.get("castings", [])]

    assert await stored() == ["Fireball", "Nova"]
    await table(".as GM\n/gm undo")
    assert await stored() == ["Fireball"]
    await table(f"/sheet paste Mira {MAGE.replace('Vigor d6', 'Vigor d8')}")
    assert await stored() == ["Fireball"]

    await table(".as GM")
    terminal = table.game.terminal
    everything = await export(terminal, manages_server=True)
    assert not (await restore(terminal, everything, manages_server=True)).refused
    await table('.as Ana\n.dice 5 2  1 1 1\n/power cast fireb target:"Orc 1"')
    assert await points(table) == 15
    await table("/power list\n.press Delete Fireball")
    assert await stored() == []
    await table.game.refused('/power cast Fireball target:"Orc 1"')


async def test_an_unknown_power_is_asked_about_once(table):
    await begin(table)
    await table(".press Cast\n.pick Thornwall")
    assert "Roll" not in table.buttons and not any(map(str.isdigit, table.panel.text))
    await table(".press Give its numbers\n.answer 3\n.answer 5\n.answer -")
    assert "lasts 5 rounds" in await table(".dice 5 2\n.press Roll")
    assert await points(table) == 17

    await table.game.refused('/power cast Wasps target:"Orc 1"')
    await table(".pick Bolt\n.dice 5 2  1 1\n.press Cast Wasps")
    await table('.dice 5 2  1 1\n/power cast Wasps target:"Orc 1"')
    assert await points(table) == 15

    await table('.dice 5 2\n/power cast "Stone Skin" cost:2 rounds:3 bonus:2 on:toughness')
    await table('/power drop "Stone Skin"\n.dice 5 2\n/power cast "Stone Skin"')
    assert await points(table) == 11 and (await table.game.figure("Mira"))["toughness"] == 7


async def test_what_the_gm_says_of_a_foes_power_goes_to_its_fellows_and_the_bestiary(game):
    await game(f"/fight start\n/sheet paste Hag {MAGE}\n/fight add Hag count:2")
    await game('/power save Wasps cost:4 who:"Hag 1"\n/fight add Hag')
    for hag in ("Hag 2", "Hag 3"):
        await game(f'.dice 5\n/power cast Wasps who:"{hag}"')
        assert (await game.figure(hag))["power_points"] == 16


async def test_dispel_asks_which_of_several_powers_it_ends(table, edition):
    await table(f"""
        /fight start edition:{edition}
        /fight add Hag traits:"spellcasting d8, vigor d6"
        .as Ana
        /sheet paste Mira Attributes: Smarts d8 Skills: Spellcasting d8 Powers: Dispel.
        /fight join
        .as GM
        .dice 5 5
        /power cast Deflection who:Hag
        /power cast Smite who:Hag
        .cards 5C KS
        /fight deal
        .as Ana
        .press Cast
    """)
    assert list(table.menu("Which power")) == ["Smite", "Deflection"]
    assert "Hag's Deflection ends" in await table(".pick Deflection\n.dice 5 2 3\n.press Roll")
