"""Which sheet a name means, and a hero's way from table to table."""

import pytest

ANA = '.as Ana\n/sheet new Ana traits:"vigor d8, fighting d6"'


async def names_at(game, channel):
    await game(f".in {channel}")
    return [figure["name"] for figure in (await game.state())["figures"]]


@pytest.fixture
async def wounded(game):
    """Ana is at the first table, between fights, and it is she who speaks."""
    await game(f"{ANA}\n/fight join\n.as GM\n/gm set Ana wounds:2 bennies:1 fatigue:1")
    await game(".dice 1 2\n/injury who:Ana\n.as Ana")
    return game


async def test_a_hero_takes_wounds_injuries_and_bennies_to_another_table(wounded):
    before = await wounded.figure("Ana")
    await wounded(".in den\n/fight join\n.press Bring")
    assert await wounded.figure("Ana") == before
    assert await names_at(wounded, "table") == []
    await wounded("/fight join\n.press Bring")
    assert await wounded.figure("Ana") == before
    assert await names_at(wounded, "den") == []


async def test_a_hero_does_not_leave_in_mid_fight_until_taken_out_of_it(wounded):
    await wounded(".as GM\n/fight start\n.as Ana\n.in den")
    assert "middle of a fight" in await wounded.refused("/fight join")
    await wounded(".as GM")
    await wounded.refused("/fight add Ana")
    await wounded(".as Ana\n.in table\n/fight remove Ana\n.in den\n/fight join\n.press Bring")
    assert (await wounded.figure("Ana"))["wounds"] == 2


async def test_a_refused_arrival_leaves_the_hero_at_home(wounded):
    await wounded(".as Bo\n.in den\n/fight join name:Ana\n.as Ana\n/fight join")
    await wounded.refused(".press Bring")
    assert "At #table: 2 Wounds" in await wounded("/sheet show")


async def test_a_quick_hero_does_not_take_the_sheet_of_one_who_lives_elsewhere(wounded):
    await wounded(".as Dana\n.in den\n/fight start names:Ana\n.as Ana\n/sheet edit parry:9")
    assert (await wounded.figure("Ana"))["parry"] is None
    await wounded("/fight join\n.press Bring")
    ana = await wounded.figure("Ana")
    assert (ana["parry"], ana["wounds"]) == (9, 2)
    assert await names_at(wounded, "table") == []


async def test_only_a_server_gm_fetches_a_hero_from_another_table(wounded):
    assert "no sheet matched" in await wounded(".as Dana\n.in den\n/fight start names:Ana")
    assert await names_at(wounded, "table") == ["Ana"]
    await wounded(".as GM\n.in keep\n/fight start names:Ana\n.press Bring")
    assert (await wounded.figure("Ana"))["wounds"] == 2
    assert await names_at(wounded, "table") == []


async def test_a_tables_gm_seats_a_hero_who_has_no_table_for_its_player(game):
    await game(f"{ANA}\n.as Dana\n/fight start names:Ana\n.as Ana")
    assert "Vigor d8" in await game("/trait vigor")


@pytest.mark.parametrize("line", ["/fight add Orc side:foes", "/fight start names:Orcs"])
async def test_a_gms_own_character_serves_as_a_pattern_for_foes(game, line):
    await game("/sheet new Orc parry:5 bestiary:false")
    assert "enemy Extra, Parry 5" in await game(line)
    assert "at #" not in await game("/sheet list")


async def test_ones_own_bestiary_comes_before_anothers_and_before_the_stock(game):
    await game("/sheet new Orc parry:4\n.as Dana\n/fight start\n/sheet new Orc parry:7")
    await game('/sheet new "Air Elemental" parry:9\n.as GM')
    assert "Parry 4" in await game("/fight add Orc")
    assert "Parry 6" in await game('/fight add "Air Elemental"')
    assert "Parry 9" in await game('.as Dana\n/fight add "Air Elemental"')


async def test_a_figure_left_by_a_deleted_sheet_takes_its_successor_even_after_an_undo(wounded):
    await wounded("/sheet delete Ana\n.press Delete")
    await wounded(".as GM\n/gm undo\n.as Ana\n.in chat\n/sheet new Ana parry:9")
    await wounded(".in table\n/fight join")
    ana = await wounded.figure("Ana")
    assert (ana["parry"], ana["wounds"]) == (9, 2)


@pytest.mark.parametrize("line", ["/fight start 2 trols", "/fight add Trol"])
async def test_a_name_that_nearly_matches_a_sheet_is_pointed_out_in_private(game, line):
    await game(f"/sheet new Troll toughness:9\n{line}")
    (hint,) = [message for message in game.reply.messages if "Troll" in message.text]
    assert hint.private and "/gm undo" in hint.text


async def test_a_near_miss_names_no_sheet_of_another_gm(game):
    assert "Troll" not in await game("/sheet new Troll\n.as Bo\n.in den\n/fight start Trol")


@pytest.mark.parametrize(
    ("word", "place"), [("Aiming", "what:aim"), ("head", "called:"), ("wild attack", "maneuver:")]
)
async def test_what_is_no_situation_is_pointed_to_its_option(game, word, place):
    await game("/fight start Ana, Orc")
    assert place in await game.refused(f"/attack Orc who:Ana situation:{word}")


async def test_a_mention_names_a_players_character_when_seating_or_showing_it(game):
    await game(".as Ana\n/sheet new Kit parry:7")
    ana = f"<@{game.terminal.caller.user}>"
    assert "Kit · Wild Card" in await game(f".as GM\n/sheet show {ana}")
    assert "Kit: hero, Parry 7" in await game(f"/fight start names:{ana}, Orcs")
    assert "Kit: hero · 1 Wound" in await game(f"/gm set {ana} wounds:1")


@pytest.mark.parametrize(
    "line",
    ["/fight add", "/fight join", "/sheet show", "/sheet new", "/sheet delete", "/fight remove"],
)
async def test_a_mention_of_someone_with_no_hero_is_refused_without_the_id(game, line):
    await game("/fight start Orcs")
    assert "987654" not in await game.refused(f"{line} <@!987654>")
    assert not game.reply.messages[0].pings


@pytest.mark.parametrize("name", ["Ninja", "Kratos"])
async def test_a_counted_name_finds_its_sheet_whether_or_not_that_ends_like_a_plural(game, name):
    await game(f"/sheet new {name} parry:9\n/fight start names:2 {name.removesuffix('s')}s")
    assert (await game.figure(f"{name} 2"))["parry"] == 9
