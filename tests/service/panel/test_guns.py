"""What the attack's panel says of guns and dynamite."""

import pytest

ARMED = (
    '/gm set Ana traits:"athletics d8, throwing d8" '
    'weapon:"3 sticks of dynamite (4/8/16, 2d6), Colt (12/24/48, 2d6, Shots 6)"'
)


async def test_each_weapon_that_is_counted_says_what_is_left(table, edition):
    await table.begin(edition, ARMED)
    thrown = await table('.dice 2 2 1 1\n/attack "Orc 1" weapon:dynamite')
    assert "dynamite · " in thrown and "3 sticks" not in thrown
    await table('.dice 2 2\n/attack "Orc 1" weapon:Colt\n.press Attack')
    about = table.menu("Weapon")
    assert about["dynamite"] == "2d6 · 4/8/16 · 2 left"
    assert about["Colt"] == "2d6 · 12/24/48 · 5 left"
    assert about["Bow"] == "2d6 · 12/24/48"


async def test_a_throw_gives_its_chance_of_landing(table, edition):
    await table.begin(edition, ARMED)
    # It fails if the d8 and the Wild Die are both under 4, or at −2 both under 6.
    assert "81% to land on target" in await table(".press Attack\n.pick dynamite")
    assert "48% to land on target" in await table(".pick Medium range")


@pytest.mark.parametrize(("edition", "dark"), [("explorer", "−2"), ("swade", "−4")])
async def test_darkness_says_what_it_costs(table, edition, dark):
    await table.begin(edition, ARMED)
    await table(".press Attack\n.pick Colt")
    assert table.menu("Range")["Dark"] == f"{dark} to hit"


async def test_a_stray_blast_gives_the_dice_to_deal(table):
    await table.begin("swade", ARMED)
    thrown = await table('.dice 2 2 1 1\n/attack "Orc 1" weapon:dynamite')
    assert "Use /damage amount:2d6 on anyone it lands on" in thrown


STRAY = '.dice 2 2 1 1\n/attack "Orc 1" weapon:dynamite'


async def test_the_gm_presses_those_who_are_under_a_stray_blast(table, edition):
    await table.begin(edition, ARMED)
    await table(f"{STRAY}\n.as Ana")
    assert (await table.press(table.buttons["Who is under it? (GM)"])).refused
    await table(".press End turn\n.as GM")
    assert "[Orc 1] [Ana]" in await table.game.refused(".press Who is under it")
    second = table.buttons["Orc 2"]
    assert "d6 [1] + d6 [2] = 3" in await table(".dice 1 2\n.press Orc 2")
    assert (await table.press(second)).refused
    assert "d6 [2] + d6 [2] = 4" in await table(".dice 2 2\n.press Orc 1")


async def test_a_stray_blast_does_not_outlast_the_fight(table):
    await table.begin("swade", ARMED)
    await table(STRAY)
    landing = table.buttons["Who is under it? (GM)"]
    await table(".as GM\n/fight end")
    assert (await table.press(landing)).refused


async def test_a_blast_too_close_to_drift_catches_those_it_was_aimed_at(table):
    await table.begin("swade", ARMED)
    # Half of 1" is no whole inch. The Orc fails to dive clear, and a miss earns no raise die.
    script = '.dice 2 2 5 9 3 1 2\n/attack "Orc 1" weapon:dynamite situation:"1 inches"'
    thrown = await table(script)
    assert "still catches Orc 1" in thrown and "d6 [1] + d6 [2] = 3" in thrown
    assert "/damage" not in thrown
