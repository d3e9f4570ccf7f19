"""Guns that run empty and are reloaded, through the real commands."""

import pytest

from tests.service.gunner import GUNNER

PISTOL = "(5/10/20, 2d6, Reload 2)"
FIRE = "/attack Wall who:Ana"


async def armed(game, weapons):
    await game(f'{GUNNER}\n/gm set Ana weapon:"{weapons}"')


@pytest.mark.parametrize(
    "weapons",
    [f"Pistol {PISTOL}, Pistol {PISTOL}", f"two Pistols {PISTOL}", f"a brace of Pistols {PISTOL}"],
)
async def test_a_pair_of_pistols_gives_two_shots(game, weapons):
    await armed(game, weapons)
    assert "Pistol 1 is empty" in await game(FIRE)
    assert "Unloaded (Pistol 1: 2)" in await game("/fight show")
    assert "Pistol 2 is empty" in await game(FIRE)
    assert "is empty" in await game.refused(FIRE)
    await game("/action reload who:Ana weapon:Pistol 2\n/action reload who:Ana")
    assert "Pistol 2 is empty" in await game(FIRE)


@pytest.mark.parametrize("weapon", [f"Pistol {PISTOL}", "5/10/20, 2d6, Reload 2"])
async def test_time_loads_a_gun(game, weapon):
    await armed(game, weapon)
    await game(FIRE)
    assert "is empty" in await game.refused(FIRE)
    assert "is empty" in await game(f"/gm time minutes:1\n{FIRE}")


async def test_a_second_reload_in_a_turn_must_be_declared(game):
    await armed(game, f"Pistol {PISTOL}")
    await game(f"/fight start\n/fight add Wall toughness:99\n{FIRE}\n.cards AS 2C 3C\n/fight deal")
    await game("/action reload who:Ana")
    assert "already reloaded" in await game.refused("/action reload who:Ana")
    await game(f".cards KS 4C 5C\n/fight deal\n/action reload who:Ana\n{FIRE}")


@pytest.mark.parametrize("second", [PISTOL, "(10/20/40, 2d8, Reload 2)"])
async def test_guns_with_no_name_run_out_like_any_others(game, second):
    await armed(game, f"{PISTOL}, {second}")
    for _ in range(2):
        assert "is empty" in await game(FIRE)
    assert "is empty" in await game.refused(FIRE)


COLT = "Colt (12/24/48, 2d6, Shots 2)"


async def loads(game, name="Ana"):
    return (await game.figure(name))["loads"]


async def test_shots_are_counted_shown_and_undone(game):
    await armed(game, f"{COLT}, Knife (Str+d4), Bow (12/24/48, 2d6, Shots 1)")
    assert await loads(game) == {"Colt": 2}
    assert "Colt: 1 of 2 shots left" in await game(f"{FIRE} weapon:Colt")
    assert "Colt 1/2" in await game("/fight show")
    assert await loads(game) == {"Colt": 1}
    await game("/gm undo")
    assert await loads(game) == {"Colt": 2}


async def test_an_empty_gun_offers_reload_and_fire_anyway(game):
    await armed(game, f"{COLT}, Knife (Str+d4)")
    await game(f".as Ana\n{FIRE}\n{FIRE}")
    assert "[Reload] [Fire anyway]" in await game.refused(FIRE)
    assert "fires anyway" in await game(".press Fire anyway")
    assert await loads(game) == {"Colt": 0}
    await game.refused(FIRE)
    await game(".press Reload")
    assert await loads(game) == {"Colt": 2}


async def test_too_few_bullets_for_the_dice(game):
    await armed(game, "Uzi (12/24/48, 2d6, RoF 3, Shots 8)")
    told = await game.refused(f"{FIRE} shots:3")
    assert "has 8 left, and this attack needs 9" in told and "[Reload]" not in told
    await game(f"{FIRE} shots:2")
    assert "[Reload] [Fire anyway]" in await game.refused(f"{FIRE} shots:2")
    await game(FIRE)
    assert await loads(game) == {"Uzi": 1}


async def test_the_panel_offers_both_for_an_empty_gun(game):
    await armed(game, COLT)
    await game(f"/fight start Ana, Wall\n{FIRE}\n{FIRE}\n.cards AS 2C\n/fight deal\n.as Ana")
    assert "[Reload] [Fire anyway]" in await game(".press Attack")
    assert "fires anyway" in await game(".press Fire anyway")
    await game(".as GM\n/gm undo\n.as Ana\n/fight show\n.press Attack\n.press Reload")
    assert await loads(game) == {"Colt": 2}


@pytest.mark.parametrize(
    ("setting", "hero", "extra"),
    [
        ("ammunition:wild-cards", {"Colt": 1, "Pistol": 1}, {}),
        ("ammunition:everyone", {"Colt": 1, "Pistol": 1}, {"Colt": 1}),
        ("ammunition:off", {"Pistol": 1}, {}),
        ("style:simple", {}, {}),
    ],
)
async def test_whose_shots_are_counted(game, setting, hero, extra):
    await armed(game, f"{COLT}, Pistol {PISTOL}")
    await game(f'/fight add Thug traits:"shooting d6" weapon:"{COLT}"\n/gm settings {setting}')
    told = await game(f"/attack Wall who:Thug\n{FIRE} weapon:Colt")
    assert (await loads(game), await loads(game, "Thug")) == (hero, extra)
    assert ("shots left" in told) == ("Colt" in hero)


async def test_a_group_that_runs_dry_reloads_with_one_press(game):
    await game(f"{GUNNER}\n/gm settings ammunition:everyone")
    await game(f'/fight add Thug count:2 traits:"shooting d6" weapon:"{COLT}"')
    await game("/attack Wall who:Thugs\n/attack Wall who:Thugs")
    await game.refused("/attack Wall who:Thugs")
    await game(".press Reload")
    assert [await loads(game, name) for name in ("Thug 1", "Thug 2")] == [{"Colt": 2}] * 2


async def test_switching_it_off_loads_an_empty_gun(game):
    await armed(game, COLT)
    await game(f"{FIRE}\n{FIRE}\n/gm settings ammunition:off")
    assert "Unloaded" not in await game("/fight show")


async def test_a_hidden_count_is_kept_from_the_players(game):
    await game(f"{GUNNER}\n/gm settings hide_numbers:true")
    await game(f'/fight add Boss wild:true traits:"shooting d6" weapon:"{COLT}"')
    assert "shots left" not in await game("/attack Wall who:Boss")
    assert "Colt 1/2" in await game("/gm screen")
    assert "Colt 1/2" not in await game(".as Ana\n/fight show")


@pytest.mark.parametrize(
    ("edition", "gun", "actions"),
    [
        ("swade", "Crossbow", 1),
        ("swade", "Musket", 3),
        ("swade", "Machine Gun", 2),
        ("explorer", "Musket", 2),
        ("explorer", "Machine Gun", 1),
    ],
)
async def test_a_reload_that_is_not_printed_follows_the_edition(game, edition, gun, actions):
    await armed(game, f"{gun} (10/20/40, 2d8, Shots 1)")
    assert f"Reload takes {actions} action" in await game(f"/gm settings edition:{edition}\n{FIRE}")


async def test_a_bursts_misses_on_one_foe_take_one_line(game):
    said = await game("""
        /fight add Cole wild:true traits:"shooting d8" weapon:"Submachine gun"
        /fight add Thug parry:5 toughness:5
        .dice 2 2 2 2
        /attack Thug who:Cole shots:3
    """)
    assert said.count("missed") == 1
    assert "Thug: missed (3 times)" in said


@pytest.mark.parametrize("name", ["two Colts", "Colt x2", "Colts ×2"])
async def test_each_hand_fires_its_own_gun(game, name):
    await armed(game, f"{name} (12/24/48, 2d6, Shots 6)")
    assert "Colt 1: 5 of 6" in await game(FIRE)
    assert "Colt 2: 5 of 6" in await game(f'{FIRE} situation:"off hand"')
    assert "Colt 1: 4 of 6" in await game(FIRE)


async def test_the_tracker_counts_shots_only_where_they_matter(game):
    await armed(game, "Derringer (3/6/12, 2d4, Shots 2)")
    assert "Derringer" not in await game("/fight show")
    await game(f"{FIRE}\n{FIRE}")
    shown = await game("/fight show")
    assert "Derringer 0/2" in shown and "Unloaded" not in shown


@pytest.mark.parametrize(("shots", "drawn"), [(6, "Pistol"), (1, "Knife")])
async def test_of_even_skills_a_repeater_is_drawn_before_a_knife(game, shots, drawn):
    arms = f"Knife (Str+d4), Pistol (12/24/48, 2d6, Shots {shots})"
    traits = "fighting d6, shooting d6, strength d6"
    await game(f'{GUNNER}\n/fight add Outlaw traits:"{traits}" weapon:"{arms}"')
    assert f"{drawn} · " in await game("/attack Wall who:Outlaw")


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("2 sticks of dynamite", "dynamite"),
        ("two grenades", "grenade"),
        ("Dynamite x2", "Dynamite"),
        ("a pair of bombs", "bomb"),
    ],
)
async def test_what_bursts_is_counted_as_it_is_thrown_until_a_new_night(game, name, called):
    await armed(game, f"{name} (4/8/16, 2d6, SBT)")
    assert f"{called}: 1 of 2 left" in await game(FIRE)
    assert f"{called} 1/2" in await game("/fight show")
    assert f"Ana has no {called} left" in await game(f"{FIRE}\n/gm undo\n{FIRE}")
    await game("/gm time minutes:5\n/fight start\n/fight end\n/fight add Wall toughness:99")
    assert f"no {called} left" in await game.refused(FIRE)
    assert "Ana" in await game(".press Use one anyway")
    assert "1 of 2 left" in await game(f"/benny reset\n{FIRE}")


async def test_the_last_stick_is_not_offered_again(game):
    await armed(game, "2 sticks of dynamite (4/8/16, 2d6), Colt (12/24/48, 2d6)")
    assert "dynamite 2/2" in await game("/fight start")
    await game(f".cards AS 2C\n/fight deal\n{FIRE} weapon:dynamite")
    assert "[Again: dynamite on Wall]" in await game(".cards QS 4C\n/fight deal")
    assert "Ana: dynamite on Wall" in await game(".as Ana\n.press Attack")
    await game(f"{FIRE} weapon:dynamite\n.as GM")
    assert "[Again" not in await game(".cards KS 3C\n/fight deal")


async def test_a_new_number_of_sticks_starts_the_count_again(game):
    await armed(game, "1 stick of dynamite (4/8/16, 2d6)")
    assert "Ana has no dynamite left" in await game(FIRE)
    await game('/gm set Ana weapon:"12 sticks of dynamite (4/8/16, 2d6)"')
    assert "dynamite: 11 of 12 left" in await game(f"{FIRE} weapon:12 sticks")


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("Dynamite", "ammunition:everyone"),
        ("40 mm grenade", "ammunition:everyone"),
        ("2 grenade launchers", "ammunition:everyone"),
        ("2 grenades", "ammunition:off"),
        ("2 grenades", "style:simple"),
    ],
)
async def test_a_supply_is_counted_only_with_a_number_at_a_table_that_counts(game, name, setting):
    await armed(game, f"{name} (4/8/16, 2d6)")
    assert " left" not in await game(f"/gm settings {setting}\n{FIRE}")


async def test_dynamite_has_a_grenades_rules(game):
    await armed(game, "3 sticks of dynamite (4/8/16, 2d6)")
    await game('/gm settings edition:swade\n/gm set Ana traits:"smarts d6, athletics d6"')
    told = await game(f".dice 5 5 5 5\n{FIRE} situation:cooked")
    assert "nobody has time to react" in told and "Medium" in told
