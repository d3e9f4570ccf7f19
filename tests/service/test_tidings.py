import pytest

START = """
/fight start edition:{edition}
/fight add Ana player:Ana traits:"vigor d8, spirit d6, survival d6"
/fight add Bo player:Bo traits:"vigor d6, spirit d6"
/gm set Ana wounds:1
"""


@pytest.fixture(params=["explorer", "swade"])
async def table(game, request):
    await game(START.format(edition=request.param))
    return game


def public(game):
    return "\n".join(message.text for message in game.reply.messages if not message.private)


async def test_the_table_hears_what_time_did_to_its_heroes(table):
    await table(".dice 5 2\n/gm time days:5")
    assert "heals 1 Wound (none left)" in public(table)
    assert "Natural healing" in public(table)
    assert "Bo" not in public(table)


async def test_time_that_did_nothing_stays_private(table):
    await table("/gm time minutes:5")
    assert public(table) == ""


async def test_a_simple_table_hears_nothing(table):
    await table("/gm settings style:simple\n.dice 5 2\n/gm time days:5")
    assert public(table) == ""


async def test_a_player_spends_their_own_benny_and_learns_no_secret(table):
    await table('/fight add Ogre wild:true traits:"vigor d6"\n/gm set Ogre wounds:1')
    await table('/fight add Spy wild:true side:party hidden:true traits:"vigor d6"')
    await table("/gm set Spy wounds:1\n.dice 2 2  2 2  2 2\n/gm time days:5")
    assert "Ogre" not in public(table)
    assert "Spy" not in public(table)
    await table(".as Bo")
    await table.refused(".press Benny")
    printed = await table(".as Ana\n.dice 7 2\n.press Benny")
    assert "heals 1 Wound" in public(table)
    assert [edit.mark for edit in table.reply.edits] == ["Played again with a Benny"]
    assert "Ogre" not in printed
    assert "Spy" not in printed
    ana = await table.figure("Ana")
    assert (ana["wounds"], ana["bennies"]) == (0, 2)


async def test_altitude_and_foraging_are_told_too(table):
    await table(".dice 7 1  2 2\n/gm altitude 6000")
    assert "gains 1 level of Fatigue" in public(table)
    await table(".dice 6 5 1\n/gm forage")
    assert "Foraging" in public(table)


async def test_headings_give_the_true_time_in_round_numbers(table):
    await table("/gm set Bo power_points:10\n/power points who:Bo change:-1")
    await table(".cards 2C 3C  4C 5C\n/fight deal\n/fight deal")
    report = await table(".dice 2 2\n/gm time days:5")
    assert "seconds" not in report
    first_hour = report.partition("After 1 hour")[2].partition("After")[0]
    assert "The hour for healing" in first_hour
    assert "Power Point" in first_hour
