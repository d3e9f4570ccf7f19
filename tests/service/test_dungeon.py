"""A stocked dungeon: foes who wait in the fog, traps, and the buttons between fights.

A passage runs from A4 to E7, with a door to the east. Behind it is a hall, and A1 is walled off.
"""

from pathlib import Path

import pytest

TOMB = Path(__file__).parents[1] / "transcripts" / "tomb.dd2vtt"
TRAITS = "agility d6, spirit d6, vigor d6, strength d6, fighting d6, notice d6, thievery d8"
NUMBERS = f'traits:"{TRAITS}" parry:5 toughness:5 weapon:Str+d6'
OPEN = ".as Ana\n.press To a door\n.press Open door"


@pytest.fixture
async def tomb(game):
    await game(f"""
        /fight start edition:swade
        /fight add Ana player:Ana wild:true {NUMBERS}
        /fight end
        /map new file:{TOMB} fog:true
        /map place party A5
        /fight add Ghoul count:2 at:K5 {NUMBERS}
        /fight add Wight at:A1 {NUMBERS}
    """)
    return game


def public(game):
    return "\n".join(each.text for each in game.reply.messages if not each.private)


async def at(game, name):
    return (await game.figure(name))["at"]


async def test_foes_added_in_the_fog_are_secret_until_they_are_seen(tomb):
    assert public(tomb) == ""
    assert await at(tomb, "Wight") == "A1"
    await tomb(".as Ana")
    assert "no figure called" in await tomb.refused("/attack Ghoul")
    told = await tomb(OPEN)
    assert "In sight: Ghoul 1-2." in told
    assert "Wight" not in told


async def test_a_foe_added_in_sight_is_met_at_once(tomb):
    await tomb("/fight add Rat at:C6")
    assert "In sight: **Rat**." in public(tomb)


async def test_the_gm_starts_the_fight_by_pressing_and_the_unmet_draw_no_card(tomb):
    await tomb(OPEN)
    await tomb.refused(".press Start fight")
    told = await tomb(".as GM\n.press Start fight\n/fight surprise\n.press Deal")
    assert "Round 1" in told
    assert "Wight" not in told


async def test_a_foe_met_in_a_fight_is_dealt_in(tomb):
    await tomb("/fight start\n.cards AS 9H\n/fight deal")
    await tomb(".as Ana\n/go door\n.press Open door")
    assert "Up now: Ghoul 1-2 (9♥)" in await tomb("/next")


async def test_a_foe_placed_in_the_fog_during_a_fight_is_secret_and_draws_no_card(tomb):
    await tomb("/fight start\n.cards AS\n/fight deal")
    assert "draws" not in await tomb(f"/fight add Mummy at:K6 {NUMBERS}")
    assert public(tomb) == ""
    assert (await tomb.figure("Mummy"))["card"] is None
    await tomb(".cards 9H 5H\n.as Ana\n/go door\n.press Open door")
    assert (await tomb.figure("Mummy"))["card"]


async def test_a_forecast_leaves_out_those_not_yet_met(tomb):
    await tomb(f"{OPEN}\n.as GM\n/fight start\n/fight deal")
    assert "Wight" not in await tomb("/gm forecast")


async def test_the_end_of_a_fight_leaves_the_rest_of_the_dungeon_stocked(tomb):
    await tomb(f"/fight add Shade hidden:true at:B7\n{OPEN}\n.as GM\n/fight start")
    told = await tomb("/fight end")
    assert "Still on the map, out of the party's sight: Wight, Shade." in told
    assert "Wight" not in public(tomb)
    screen = await tomb("/gm screen")
    assert ("Wight" in screen, "Shade" in screen, "Ghoul" in screen) == (True, True, False)


async def test_a_foe_who_has_fled_out_of_sight_can_be_met_again(tomb):
    await tomb(f"{OPEN}\n.as GM\n/fight start\n/map place Ghoul A9\n/fight end")
    assert "Ghoul" not in await tomb("/fight show")
    await tomb("/map place Ghoul K5")
    assert "In sight: **Ghoul 1-2**." in public(tomb)


async def test_the_unmet_go_with_their_map(tomb):
    assert "gone with the map: Ghoul 1-2, Wight." in await tomb("/map end")
    assert "Wight" not in await tomb("/gm screen")


async def test_one_left_in_hiding_does_not_follow_the_party_to_the_next_map(tomb):
    await tomb("/fight add Shade hidden:true at:B7\n/fight start\n/fight end")
    assert "gone with the map: Ghoul 1-2, Wight, Shade." in await tomb("/map end")
    assert "Shade" not in public(tomb)


async def test_one_whom_the_gm_hides_stays_hidden_in_plain_sight(tomb):
    await tomb("/gm hide Ghoul")
    assert "Ghoul" not in await tomb(OPEN)


@pytest.mark.parametrize(("first", "secret"), [("", True), ("/go B5 who:Ana", False)])
async def test_a_wall_drawn_before_the_party_sets_off_fogs_what_is_behind_it(tomb, first, secret):
    await tomb(f"/map new size:16x10 fog:true\n/map place Ana A5\n{first}\n/map mark wall G1:G10")
    await tomb("/map mark cover K5")
    assert (public(tomb) == "") is secret


async def test_a_bad_square_adds_nobody(tomb):
    assert "is no square" in await tomb.refused("/fight add Rat at:here")
    assert "Rat" not in await tomb("/gm screen")


async def test_a_marked_trap_is_secret_and_stops_the_first_to_step_there(tomb):
    await tomb("/map mark trap C4:C7")
    assert public(tomb) == ""
    assert "Trap at C5" in await tomb("/map show")
    assert "Trap" not in await tomb(".as Ana\n/map show")
    assert "Ana comes upon a trap." in await tomb(".press East")
    assert await at(tomb, "Ana") == "C5"
    await tomb.refused(".press Darts")
    assert "trap" not in await tomb("/go A5\n/go E5")


@pytest.mark.parametrize(
    "line", ["/map show", "/go T20", "/go K5", "/fight show log:true", "/fight catchup"]
)
async def test_a_player_is_told_the_same_with_a_trap_as_without(tomb, line):
    await tomb(".as Ana")
    without = await tomb.terminal.run_line(line)
    await tomb(".as GM\n/map mark trap C4:C7\n.as Ana")
    assert await tomb.terminal.run_line(line) == without


async def test_clear_lifts_a_trap_in_secret(tomb):
    told = await tomb("/map mark trap C4:C7\n/map mark clear C5")
    assert "no longer a trap at C4:C7" in told
    assert public(tomb) == ""
    await tomb(".as Ana\n.press East")
    assert await at(tomb, "Ana") == "E5"


async def test_a_trap_does_not_keep_a_blank_field_after_its_fight(tomb):
    await tomb("/fight start\n/map new\n/map mark trap A1\n/fight end")
    assert "no map" in await tomb.refused("/map show")


async def test_undo_and_a_restart_leave_a_trap_to_be_found_again(tomb, on_disk):
    await tomb("/map mark trap C4:C7\n.as Ana\n/go E5\n.as GM\n/gm undo")
    await tomb.restart()
    assert "Ana comes upon a trap." in await tomb(".as Ana\n/go E5")
    await tomb.restart()
    assert "The trap springs" in await tomb(".as GM\n.press Darts")


async def test_two_who_meet_two_traps_at_once_each_have_their_own(tomb):
    await tomb(f"/map new\n/fight add Bo player:Bo wild:true {NUMBERS} at:A9\n/map place Ana A5")
    await tomb("/map mark trap C3:C6\n/map mark trap C8:C11")
    told = await tomb('/go east who:"Ana, Bo"')
    assert "Ana comes upon a trap." in told
    assert "Bo comes upon a trap." in told
    assert "Ana, Agility" in await tomb(".press Darts 2d6: Ana")
    assert "Bo, Agility" in await tomb(".press Darts 2d6: Bo")


async def test_a_trap_ends_a_charge_before_its_attack(tomb):
    await tomb(f"/map mark trap C4:C7\n/fight add Rat at:E5 {NUMBERS}\n/fight start")
    await tomb(".cards AS 2S\n/fight deal\n.as Ana")
    await tomb.refused("/attack Rat")
    told = await tomb(".press Move and attack")
    assert "comes upon a trap" in told
    assert "Fighting" not in told


async def test_a_trap_stops_one_on_a_unit_s_flank(tomb):
    await tomb("/map new\n/fight start\n/unit add Guards 3 player:Ana\n/map place Guards B1:B3")
    told = await tomb("/map mark trap D1\n.as Ana\n/unit move Guards to:G2")
    assert "Guard 1 comes upon a trap." in told


async def test_foes_pass_over_a_trap(tomb):
    await tomb(f"/map mark trap C4:C7\n/fight add Rat at:E6 {NUMBERS}\n/go A7 who:Rat")
    assert await at(tomb, "Rat") == "A7"


async def test_explorer_s_edition_disarms_with_lockpicking(tomb):
    await tomb("/gm settings edition:explorer\n/map mark trap C4:C7\n/go E5 who:Ana")
    assert "Lockpicking" in await tomb(".press Ask for Lockpicking\n.as Ana\n.press Roll")
    assert "Ana, Agility" in await tomb(".as GM\n.press Pit")


@pytest.mark.parametrize(
    ("trap", "dice", "told"),
    [
        ("Darts", "5 2  5 4", "= 9 vs Toughness 5"),
        ("Blade", "5 2  1 2 3", "= 6 vs Toughness 5"),
        ("Pit", "5 2  1 2", "+ 2 = 5 vs Toughness 5"),
        ("Poison", "5 2  1 2", "Poison: fails to resist"),
        ("Darts", "6 1 2", "Agility: evades"),
    ],
)
async def test_the_gm_springs_a_trap_once_by_pressing(tomb, trap, dice, told):
    await tomb(".press More\n.press Trap for Ana\n.press Ask for Thievery")
    await tomb(".as Ana\n.press Roll Thievery\n.as GM")
    assert told in await tomb(f".dice {dice}\n.press {trap}")
    await tomb.refused(f".press {trap}")


async def test_more_offers_a_player_rolls_and_the_gm_rest(tomb):
    told = await tomb('/damage Ana "1 wound"\n.press Take it\n.as Ana\n.press More')
    assert "[Unshake] [Notice] [Stealth] [Thievery] [Heal Ana]" in told
    assert "Ana, Thievery" in await tomb(".press Thievery")
    assert "Time passes: 1 hour" in await tomb(".as GM\n.press More\n.press Rest an hour")
    await tomb(".as Cy")
    assert "nobody here" in await tomb.refused(".press More")


async def test_a_foe_who_strikes_out_of_the_fog_may_be_given_the_drop(tomb):
    await tomb(f"{OPEN}\n.as GM\n/map place Ana C7\n/map place Ghoul G3\n/fight start")
    await tomb.refused('/attack Ana who:"Ghoul 1"')
    assert "Give the Drop" in await tomb(".dice 2\n.press Move and attack")


async def test_a_selective_power_names_itself_and_no_sweep(tomb):
    caster = f'traits:"{TRAITS}, spellcasting d8"'
    await tomb(f"/fight add Bo player:Bo wild:true {caster} at:C5\n/gm set Bo power_points:10")
    await tomb(f"/fight add Rat at:D5 {NUMBERS}\n/map place Bo B5\n/map place Ana C5")
    told = await tomb(".as Bo\n/power cast Burst target:Rat modifiers:selective")
    assert "Selective spares Ana." in told


async def begin_in_the_open(game, hero, foe):
    await game(f"""
        /fight start edition:swade
        /fight add Ana player:Ana wild:true {hero}
        /fight add Ogre {foe}
        /map new size:12x10
        /map place Ana C5
        /map place Ogre E5
        .cards 5C KS
        /fight deal
    """)


async def test_a_foe_takes_its_long_weapon_to_a_softer_hero_and_not_its_fists(game):
    brute = 'traits:"strength d12, fighting d6" parry:5 toughness:9 weapon:"Pole (Str+d8, Reach 1)"'
    await begin_in_the_open(game, "parry:14 toughness:16", brute)
    await game("/fight add Bo player:Bo wild:true parry:2 toughness:4 at:H5")
    told = await game(".dice 1\n.press Play for me")
    assert "Ogre moves up to Bo" in told
    assert "Pole" in told
    assert "Unarmed" not in told


async def test_one_felled_by_first_strike_is_not_also_said_to_be_unable_to_act(game):
    await begin_in_the_open(game, f'{NUMBERS} edges:"First Strike"', NUMBERS)
    await game(".press Play for me\n.as Ana")
    told = await game(".dice 5 2  5 5\n.press First Strike")
    assert "Ogre is out" in told
    assert "cannot act" not in told


@pytest.mark.parametrize(("square", "runs"), [("M5", False), ("P5", True)])
async def test_a_foe_does_not_run_past_the_nearest_hero_for_a_softer_one(game, square, runs):
    """Pace 6 and Reach 1 strike from 8" away."""
    brute = 'traits:"strength d12, fighting d6" parry:5 toughness:9 weapon:"Pole (Str+d8, Reach 1)"'
    await game(f"""
        /fight start edition:swade
        /map new size:20x10
        /fight add Ana player:Ana wild:true parry:8 toughness:9 at:{square}
        /fight add Bo player:Bo wild:true parry:2 toughness:4 at:S7
        /fight add Ogre {brute} at:E5
        .cards 5C 4C KS
        /fight deal
    """)
    told = await game(".dice 6 1\n.press Play for me")
    assert "Ogre moves up to Ana" in told
    assert ("Ogre runs" in told) == runs
