"""What the panels presume and offer on a map. Mira is at C5, with Bo at J5 among three Orcs."""

import pytest

MAGE = (
    "Attributes: Agility d6, Smarts d8, Spirit d6, Strength d6, Vigor d6 Skills: Spellcasting d8, "
    "Fighting d6 Powers: Blast, barrier, teleport, deflection. Power Points: 30"
)


@pytest.fixture
async def field(table, edition):
    await table(f"""
        /fight start edition:{edition}
        /fight add Orc count:4 parry:5 toughness:20 traits:"agility d6, spirit d6"
        /fight add Bo player:Bo parry:5 toughness:20
        .as Ana
        /sheet paste Mira {MAGE}
        /fight join
        .as GM
        /map new size:20x10
        /map place Mira C5
        /map place Bo J5
        /map place "Orc 1" K5
        /map place "Orc 2-4" N4:N6
        .cards 5C 4C KS
        /fight deal
        .as Ana
        .press Cast
    """)
    return table


async def at(table, name):
    return (await table.game.figure(name))["at"]


async def test_a_blast_is_presumed_where_it_catches_most_foes_and_no_friend(field):
    assert "It would catch Orc 2-4." in field.panel.text
    targets = field.menu("Target")
    assert "catches 1 foe and 1 of your side" in targets["Orc 1"]
    assert "catches 3 foes ·" in targets["Orc 3"]
    assert next(each for each in field.panel.menus if each.prompt == "Target").most == 1


async def test_again_aims_a_blast_afresh_and_is_not_offered_at_a_friend(field):
    await field(".dice 5 2  1 1  1 1  1 1\n.press Roll\n.as GM\n/map place 'Orc 1' O5")
    await field(".cards 5D 4D KH\n/fight deal\n.as Ana")
    assert "Orc 1-4" in await field(".dice 5 2  1 1  1 1  1 1  1 1\n.press Again")
    await field(".as GM\n/map place Bo M5\n.cards 5H 4H KD\n/fight deal")
    assert not [label for label in field.public if label.startswith("Again")]


@pytest.mark.parametrize("edition", ["swade"])
async def test_a_blasts_rerolls_of_damage_go_in_a_menu_and_can_still_be_pressed(field):
    await field(
        ".as GM\n/map place 'Orc 1' O5\n.as Ana\n.dice 5 2  1 1  1 1  1 1  1 1\n.press Roll"
    )
    assert not [label for label in field.public if "damage" in label]
    await field(".dice 2 2\n.press Benny: damage to Orc 4")
    assert (await field.game.figure("Mira"))["bennies"] == 2


async def test_a_barrier_goes_halfway_to_the_nearest_foe(field, edition):
    await field(".pick Barrier")
    block = {"explorer": "G5", "swade": "G3:G7"}[edition]
    assert f"Between you and Orc 1 ({block})" in field.chosen
    assert block in await field(".dice 5 2\n.press Roll")
    assert "Refused" in await field.game.terminal.run_line("/go G5")


async def test_a_teleport_goes_to_a_place_that_is_picked(field):
    await field(".pick Teleport\n.pick Beside Bo (I5)\n.dice 5 2\n.press Roll")
    assert await at(field, "Mira") == "I5"


async def test_a_square_can_be_written_in_and_a_wrong_one_is_refused(field):
    await field(".pick Teleport\n.press Squares")
    assert "is no square" in await field.game.refused(".answer north")
    await field(".press Squares\n.answer d9\n.dice 5 2\n.press Roll")
    assert await at(field, "Mira") == "D9"


async def test_one_casting_can_be_pressed_onto_several_allies(field):
    await field(".as GM\n/map place Bo D6\n.as Ana\n.pick Deflection\n.pick Mira, Bo")
    assert '1" away' in field.menu("Target")["Bo"]
    assert "Mira, Bo" in await field(".dice 5 2\n.press Roll")


async def test_a_panel_that_the_map_refuses_stays_and_its_button_works_once(field):
    await field(".pick Deflection\n.pick Mira, Bo")
    await field(".as GM\n/map place Bo D5\n.as Ana\n.pick Mira, Bo")
    roll = field.buttons["Roll"]
    await field(".as GM\n/map place Bo T10\n.as Ana")
    reply = await field.press(roll)
    assert [each.label for each in reply.messages[-1].buttons][-1] == "Ask the GM"
    assert reply.redraw is None

    await field(".as GM\n/map place Bo D5\n.as Ana\n.dice 5 2")
    reply = await field.press(roll)
    assert not reply.refused and not reply.redraw.controls
    assert (await field.press(roll)).refused


@pytest.mark.parametrize(("square", "weapon"), [("D5", "Sabre"), ("H5", "Bow")])
async def test_the_bow_is_kept_until_a_foe_is_too_close_for_it(table, edition, square, weapon):
    placing = "/map new size:20x10\n/map place Ana C5\n/map place Bo A1\n/map place Orc N4:N6"
    await table.begin(edition, placing)
    await table(".dice 2 2\n/attack 'Orc 1' weapon:Bow")
    await table(f".as GM\n/map place 'Orc 1' {square}")
    await table.next_round()
    await table(".as Ana\n.press Attack")
    assert f"Ana: {weapon} on Orc 1" in table.panel.text
    assert "Roll" in table.buttons
