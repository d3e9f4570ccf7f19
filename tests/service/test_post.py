import json

import pytest

from bot.render.views.catching_up import digest
from bot.terminal.session import Terminal
from tests.service.data.test_archive import export, restore, unsealed
from tests.service.test_pings import pinged, reminded, user

START = """
/fight start edition:{edition}
/gm settings style:post
/fight add Ana player:Ana parry:6 toughness:6 traits:"fighting d6, strength d6" weapon:"Sabre (Str+d6)"
/fight add Bo player:Bo parry:6 toughness:6 traits:"fighting d6, strength d6" weapon:"Axe (Str+d6)"
/fight add Orc count:2 parry:6 toughness:6 traits:"fighting d6, strength d6" weapon:Str+d4
/fight add Lurker hidden:true
"""  # noqa: E501


@pytest.fixture(params=["explorer", "swade"])
async def table(game, request):
    await game(START.format(edition=request.param))
    return game


async def test_heroes_up_together_get_one_ping_and_share_the_buttons(table):
    ana, bo, gm = [await user(table, name) for name in ("Ana", "Bo", "GM")]
    assert await pinged(table, ".cards KS 9S 5C QS\n/fight deal") == {ana, bo}
    assert "Bo: Axe on Orc 1" in await table(".as Bo\n.press Attack")
    assert "Ana: Sabre on Orc 1" in await table(".as Ana\n.press Attack")
    assert await pinged(table, ".dice 2 2\n.press Roll\n.press End turn") == set()
    assert "Still up: Bo" in table.reply.messages[-1].text
    assert "Bo misses" in await table(".as Bo\n.dice 2 2\n.press Roll")
    assert await pinged(table, ".press End turn") == {gm}


async def test_catching_up_tells_the_outcomes_since_ones_own_turn_and_no_secret(table):
    await table("""
        .cards KS 9S 5C QS
        /fight deal
        .as Ana
        .dice 2 2
        /attack "Orc 1"
        /next
        .as Bo
        .dice 2 2
        /attack "Orc 2"
        /next
        .as GM
        .dice 2
        /attack Bo who:"Orc 2"
        /gm undo
        /gm set Lurker parry:9
        .dice 2
        /attack Ana who:"Orc 1"
        .as Ana
    """)
    told = await table(".press Catch up")
    assert [message.private for message in table.reply.messages] == [True]
    assert "Bo misses Orc 2\n" in told
    assert "Orc 1 misses Ana\n" in told
    assert "Up now: Orc 1-2" in told
    assert not any(each in told for each in ("Ana misses", "misses Bo", "Lurker", "Fighting"))
    assert "Bo misses" not in await table(".as Bo\n/fight catchup")


def test_a_long_absence_is_cut_to_the_latest_lines():
    lines = digest([(f"Orc {n} misses Ana\n-# Fighting d6 [2]", None) for n in range(1, 41)])
    assert lines[0] == "-# The log has what came before this."
    assert lines[1:] == [f"Orc {n} misses Ana" for n in range(26, 41)]


async def test_a_queued_turn_is_private_survives_undo_and_is_played_without_a_ping(table):
    bo = await user(table, "Bo")
    await table(".as GM\n.cards 9S 8S KS 2S\n/fight deal\n.as Ana")
    for line in (".press Queue turn", ".press An attack", ".press Queue it, Benny on a miss"):
        await table(line)
        assert all(message.private for message in table.reply.messages)
    assert "Sabre on Orc 1, with a Benny" in await table("/fight queue")
    assert "Sabre" not in await table(".as Bo\n/fight catchup") + await table("/fight queue")

    await table(".as Ana\n/fight queue withdraw:true")
    assert "Nothing is queued" in await table("/fight queue")
    assert await pinged(table, ".as GM\n/gm undo\n.dice 2 2  3 3\n/next") == {bo}
    assert "misses Orc 1" in table.reply.messages[-1].text
    assert "2 Bennies" in await table(".as Ana\n/fight catchup")


async def test_a_heros_panel_gives_way_to_the_word_that_the_turn_is_queued(table):
    await table(".as Ana\n/fight queue\n.press An attack\n.press Queue it")
    assert not table.reply.messages
    assert "Queued" in table.reply.redraw.text and table.reply.redraw.private
    assert not table.reply.redraw.menus


async def test_a_turn_that_is_handed_back_pings_its_player_with_the_reason(table):
    ana = await user(table, "Ana")
    await table("""
        /fight queue
        .press An attack
        .press Queue it
        .as GM
        /gm settings turn_pings:false
        /damage "Orc 1-2" 20
        /fight add Troll
        .cards KS 4S 2S 3S
    """)
    assert await pinged(table, "/fight deal") == {ana}
    assert "handed back. Orc 1 is already out" in table.reply.messages[-1].text


async def test_a_queued_attack_on_a_fallen_extra_goes_to_the_next_of_his_group(table):
    await table(".as Ana\n/fight queue\n.press An attack\n.press Queue it")
    told = await table('.as GM\n/damage "Orc 1" 20\n.cards KS 4S 5S 2S\n.dice 2 2\n/fight deal')
    assert "Ana misses Orc 2" in told


MILITIA = """
/fight remove Lurker, Bo
/unit add name:Militia count:4 formation:formed side:party player:Ana
/unit add name:Raiders count:3
"""
ORCS_THEN_MILITIA = ".cards 2S KS QS 9S\n/fight deal"
ANA_FALLS = '/gm set Ana traits:"vigor d6"\n/damage Ana 40\n.dice 6 1 2 2 2 6\n.press Take it'
QUEUE_FIRE = ".as Ana\n.press Queue turn\n.press For Militia"


async def test_a_units_order_is_queued_in_private_and_outlives_its_first_man(table):
    await table(f"{MILITIA}\n/gm settings auto_morale:false\n{ORCS_THEN_MILITIA}\n{QUEUE_FIRE}")
    told = await table(".pick Medium range\n.press Fire")
    assert "Queued for round 1: Militia: Fire · Raiders · Medium range." in told
    assert table.reply.redraw.private
    assert not table.reply.messages
    await table('.as GM\n/damage "Militia 1" 20')
    told = await table(".dice 5 5 5\n/next")
    assert "Militia volley at Raiders: 3 shots, 0 hits" in told
    assert "Up now: Raiders" in told


async def test_a_units_queued_order_is_shown_above_its_panel_and_withdrawn_there(table):
    await table(f"{MILITIA}\n{ORCS_THEN_MILITIA}\n{QUEUE_FIRE}\n.press Fire")
    told = await table(QUEUE_FIRE)
    assert "Queued for round 1: Militia: Fire · Raiders." in told
    assert all(each in told for each in ("[Fire]", "[Melee]", "[For Ana]"))
    assert "withdrawn" in await table(".press Withdraw")


async def test_one_whose_hero_is_down_queues_for_their_unit(table):
    await table(f"{MILITIA}\n{ORCS_THEN_MILITIA}\n{ANA_FALLS}")
    assert "Militia against Raiders, next turn" in await table(".as Ana\n/fight queue")


async def test_the_gm_is_called_to_end_a_fight_that_automatic_troops_have_won(table):
    await table("/fight remove Lurker, Bo, Orc 2\n/orders who:Ana automatic:true")
    await table("/fight add Cy player:Cy parry:5 toughness:5\n.cards QS 2S KS\n/fight deal")
    await table('/damage "Orc 1" 20')
    assert "Waiting for @GM: the end of the fight" in await table(".as Cy\n/next")


async def test_a_units_order_is_handed_back_if_its_foe_has_surrendered(table):
    await table(f"{MILITIA}\n{ORCS_THEN_MILITIA}\n{QUEUE_FIRE}\n.press Fire")
    await table(".as GM\n/unit morale Raiders result:broken\n.press Surrender")
    assert "handed back. Prisoners: Raiders surrendered." in await table("/next")


async def test_one_who_has_only_a_unit_up_gets_its_panel_from_attack(table):
    await table("/unit add name:Militia count:4 side:party player:Bo")
    await table(".cards KS 2S 5C 3S QS\n/fight deal")
    assert "Militia against Orc 1-2" in await table(".as Bo\n.press Attack")


async def test_a_hero_and_a_unit_up_together_are_told_apart_by_name(table):
    await table(f"{MILITIA}\n.cards KS 2S QS 3S\n/fight deal\n.as Ana")
    assert "[Hold: Ana] [Hold: Militia]" in await table.refused(".press Hold")


async def test_standing_orders_are_pressed_beside_the_queue(table):
    await table(f"{MILITIA}\n{ORCS_THEN_MILITIA}\n.as Ana\n.press Queue turn")
    assert "Standing orders for Ana: always Soak." in await table(".press Always Soak")
    told = await table(".press For Militia\n.press Play on automatic")
    assert "Standing orders for Militia: play on automatic." in told
    told = await table("/fight queue who:Militia\n.press Stop automatic play")
    assert "Standing orders for Militia: none." in told


async def test_catching_up_ends_with_the_buttons_that_wait_for_the_caller_alone(table):
    await table(".cards KS 2S 5C 3S\n/fight deal\n/damage Bo 10")
    assert "[Soak (Bo)] [Take it (Bo)] [Queue turn] [Log]" in await table(".as Bo\n/fight catchup")
    told = await table(".as Ana\n/fight catchup")
    assert all(each in told for each in ("[Attack]", "[End turn]"))
    assert not any(each in told for each in ("[Soak", "[Catch up]"))


async def test_a_sweep_by_a_group_tells_each_target_once(table):
    await table("""
        /fight add Raider count:2 edges:Sweep traits:"fighting d12, strength d6" weapon:Str+d6
    """)
    # At −2 against Parry 6, a 2 misses both and a 9 hits both. 6 damage Shakes, and 10 fells.
    told = await table('.dice 2  9 3 3 5 5\n/attack "Orc 1-2" who:Raiders edge:sweep')
    assert "Orc 1: Shaken\nOrc 2: out\n" in told
    assert "missed" not in told


async def test_a_queued_turn_outlasts_a_restart_and_goes_with_its_player(table, on_disk):
    await table(".as Ana\n/fight queue\n.press An attack\n.press Queue it")
    await table.restart()
    assert "Sabre on Orc 1" in await table(".as Ana\n/fight queue")
    await table("/forget\n.press Delete my data\n/fight join Ana")
    assert "Nothing is queued" in await table("/fight queue")


async def test_an_export_keeps_a_queued_turn_and_a_damaged_one_is_refused(table):
    await table(".cards KS 9S 5C QS\n/fight deal\n.as Ana\n/fight queue\n.press An attack")
    await table(".press Queue it\n.as GM")
    saved = json.dumps(unsealed(await export(table.terminal)))
    other = await Terminal.open(None, seed=3)
    try:
        damaged = saved.replace(r"\"Attack\"", r"\"Deal\"")
        assert (await restore(other, damaged.encode())).refused
        assert not (await restore(other, saved.encode())).refused
        assert "Sabre on Orc 1" in await other.run_line("/fight queue who:Ana")
        told = await other.run_line("/fight catchup")
        assert ("Round 1" in told, "K♠" in told) == (True, False)
        assert "Still up: Bo" in await other.run_line("/next who:Ana")
    finally:
        await other.close()


async def test_catching_up_gives_a_crowds_blows_only_in_summary(table):
    await table('/fight add Rat count:3 traits:"fighting d4, strength d4" weapon:Str')
    await table('.cards 3S 2S 4C QS KH\n/fight deal\n.dice 2 2 2\n/attack Ana who:"Rat 1-3"')
    told = await table(".as Ana\n/fight catchup")
    assert "Rat 1-3" in told
    assert "Rat 2" not in told


async def test_a_queued_miss_can_be_mended_and_catching_up_says_which_result_stands(table):
    await table(".cards 9S 8S KS 2S\n/fight deal\n.as Ana\n/fight queue\n.press An attack")
    await table(".press Queue it\n.as GM\n.dice 2 2\n/next\n.as Ana")
    await table(".dice 6 1 2 1 1\n.press Benny")
    told = await table("/fight catchup")
    assert told.index("Ana misses") < told.index("This result stands") < told.index("Ana hits")


async def test_a_scenes_buttons_follow_those_who_are_still_up(table):
    await table("/fight end\n.cards KS QS\n/scene task tokens:9 rounds:3 trait:fighting")
    await table(".as Bo\n.press Roll Fighting")
    assert "[Roll Fighting]" in await table(".press End turn")


@pytest.mark.parametrize(("button", "told"), [("End turn", "Turn over"), ("Hold", "On Hold")])
async def test_a_player_with_two_heroes_up_is_asked_which_by_buttons(table, button, told):
    await table("/fight add Cy player:Ana\n.cards KS 9S 5C QS JS\n/fight deal\n.as Ana")
    asked = await table.terminal.run_line(f".press {button}")
    assert f"[{button}: Ana] [{button}: Cy]" in asked
    assert f"{told}: Cy" in await table(f".press {button}: Cy")
    assert "out of date" in await table.terminal.run_line(f".press {button}: Cy")
    assert f"{told}: Ana" in await table(f".press {button}: Ana")


async def test_the_gms_ally_who_is_up_with_heroes_can_be_played_by_a_press(table):
    await table('/fight add Squire side:party traits:"fighting d4, strength d4" weapon:Str')
    await table(".cards KS 9S 5C QS JS\n/fight deal")
    assert "Still up: Ana, Bo" in await table(".dice 2\n.press Play for me")


async def test_an_attack_can_be_queued_while_a_soak_waits(table):
    await table('.cards 9S 8S KS 2S\n/fight deal\n/damage Ana "1 wound"\n.as Ana')
    await table("/fight queue\n.press An attack")
    assert "Sabre on Orc 1" in await table(".press Queue it")


async def test_a_walk_an_attack_and_a_second_action_are_queued_by_pressing(table):
    await table("""
        /map new size:12x6
        /map place Ana A2
        /map place "Orc 1" E2
        .cards 9S 8S KS 2S
        /fight deal
        .as Ana
        .press Queue turn
        .press An attack
        .press Queue move and attack
        /fight queue
        .press Add an action
        .press An attack
    """)
    assert "walking up first; then Ana" in await table(".press Queue move and attack")
    told = await table(".as GM\n.dice 2 2 2 2\n/next")
    assert told.count("Ana misses Orc 1") == 2
    assert "Up now: Bo" in told


async def test_catching_up_goes_by_what_a_line_tells_and_not_by_how_it_begins(table):
    await table('.cards KS 9S 5C QS\n/fight deal\n.cards 3S\n/fight add "✓ Imp"\n/next who:Bo')
    await table('/damage Ana "1 wound"\n.as Ana')
    news, now = (await table("/fight catchup")).split("Now\n")
    assert "✓ Imp: enemy" in news
    assert not any(each in news for each in ("K♠", "Up now", "Turn over", "Soak"))
    assert "Waiting for Ana: Soak" in now


async def test_catching_up_after_a_restore_still_starts_at_ones_last_turn(table):
    await table('.cards KS 9S 5C QS\n/fight deal\n.as Ana\n.dice 2 2\n/attack "Orc 1"\n/next')
    await table('.as Bo\n.dice 2 2\n/attack "Orc 2"\n.as GM')
    assert not (await restore(table.terminal, await export(table.terminal))).refused
    told = await table(".as Ana\n/fight catchup")
    assert ("Ana misses" in told, "Bo misses" in told) == (False, True)


async def test_a_player_with_two_heroes_queues_for_either_by_pressing(table):
    await table("/fight add Cy player:Ana\n.cards 9S 8S KS 2S 7S\n/fight deal\n.as Ana")
    first = await table(".press Queue turn")
    other = "Cy" if "[For Cy]" in first else "Ana"
    assert f"queued for {other}" not in first
    assert f"queued for {other}" in await table(f".press For {other}")


async def test_catching_up_reaches_back_past_turns_that_one_was_not_there_for(table):
    await table('.cards KS 9S 5C QS\n/fight deal\n.as Ana\n.dice 2 2\n/attack "Orc 1"\n/next')
    await table('.as Bo\n.dice 2 2\n/attack "Orc 2"\n.as GM\n.cards KH 9H 5D QH\n/fight deal')
    await table("/next who:Ana")
    told = await table(".as Ana\n/fight catchup")
    assert ("Ana misses" in told, "Bo misses" in told) == (False, True)


async def test_catching_up_shows_how_ones_unit_stands(table):
    await table("/unit add name:Militia count:9 side:party player:Ana\n.as Ana")
    now = (await table("/fight catchup")).split("Now\n")[1]
    assert now.count("Militia 9 of 9") == 1
    assert "Ana" in now


async def test_an_absent_hero_who_goes_first_does_not_hold_up_the_new_round(table):
    await table("/fight remove Lurker\n/orders who:Ana automatic:true\n/gm set Bo bennies:0")
    await table(".cards 9S 3S KC\n/fight deal\n.dice 2 1\n/next")
    gm = await user(table, "GM")
    assert await pinged(table, ".as Bo\n.cards KH 2H 9D\n.dice 2 1\n/next") == {gm}
    said = table.reply.messages[-1].text
    assert "The bot plays Ana" in said.split("Round 2")[1]
    assert "Automatic play stops" not in said


async def test_when_automatic_play_stops_the_gm_is_called_and_not_the_absent_player(table):
    await table("/gm settings style:live\n/orders who:Ana automatic:true")
    await table("/gm set Bo bennies:0\n.cards 9S 3S KC 2S\n/fight deal\n.dice 2 1\n/next")
    await table("/fight remove Lurker")
    called = await pinged(table, ".as Bo\n.cards KH 2H 9D\n/next")
    assert "stops between rounds" in table.reply.messages[-1].text
    assert called == {await user(table, "GM")}


async def test_a_queued_turn_that_goes_first_leaves_the_others_their_chance_to_buy_a_card(game):
    await game(START.format(edition="swade"))
    await game(".as Ana\n/fight queue\n.press An attack\n.press Queue it")
    assert "Ana misses" in await game(".as GM\n.cards KS 3S 9C 2S\n.dice 2 1\n/fight deal")
    assert "no turn left" in await game.refused("/benny card who:Ana")
    assert "Up now: Bo" in await game(".as Bo\n.cards AH\n/benny card")
    await game('.dice 2 1\n/attack "Orc 1"\n.as GM')
    assert "before anyone acts" in await game.refused("/benny card who:Bo")


async def test_one_who_takes_a_hit_as_his_turn_is_up_is_offered_unshake_there(table):
    await table('.cards 9S 3S KC 2S\n/fight deal\n/damage Ana "1 wound"\n/next\n.as Ana')
    await table(".press Take it")
    assert table.reply.messages[-1].buttons[0].label == "Unshake"


async def test_orders_say_how_to_begin_and_warn_of_soaking_only_for_a_wild_card(table):
    await table("/unit add name:Militia count:3 side:party player:Ana\n.as Ana")
    assert "/orders automatic:true" in await table("/orders")
    assert "Play still waits" in await table("/orders automatic:true")
    assert "Play still waits" not in await table("/orders who:Militia automatic:true")


async def test_a_reminder_spares_the_gm_whose_foes_wait_only_for_a_soak(table):
    await table("/fight remove Bo\n/orders who:Orcs automatic:true\n/gm settings remind_hours:1")
    await table(".cards 2S KS 3S\n/damage Ana 10\n/fight deal")
    (reminder,) = await reminded(table)
    assert reminder.pings == {await user(table, "Ana")}


async def test_a_queued_unit_that_cannot_act_passes_without_holding_up_play(table):
    await table(f"{MILITIA}\n{ORCS_THEN_MILITIA}\n{QUEUE_FIRE}\n.press Fire")
    await table(".as GM\n/unit morale Militia result:broken")
    told = await table(".dice 2 3\n/next")
    assert "Nobody of Militia can act, so their queued order is dropped." in told
    assert "Up now: Raiders" in told


LED = """
/fight remove Lurker, Bo, Ana
/unit add name:Militia count:4 formation:formed side:party player:Ana leader:Major
/unit add name:Raiders count:3
/map new size:30x12
/map place "Militia 1-4" A1:A4
/map place Major A5
/map place "Raider 1-3" M3:M5
/map place "Orc 1-2" Z1:Z2
/gm settings auto_morale:false
.cards KS QS 9S
/fight deal
.as Ana
"""
MILITIAS_ORDER = "/fight queue who:Militia"
FIGHTER = 'traits:"fighting d6, strength d6"'
MAJORS_ATTACK = "/fight queue who:Major\n.press An attack"


async def test_a_card_ends_when_its_unit_has_made_a_queued_march_and_its_leader_has_acted(table):
    await table(f'{LED}\n{MILITIAS_ORDER}\n.press Advance 3"')
    await table("/fight queue who:Major\n.press Something else\n.press Queue it")
    told = await table(".as GM\n/next")
    assert all(each in told for each in ('Militia: moved 3"', "Major: Defend", "Up now: Raiders"))


@pytest.mark.parametrize(
    ("squares", "moves", "fights"),
    [("F2:F4", True, True), ("B2:B4", False, True), ("M2:M4", True, False)],
)
async def test_a_queued_charge_goes_to_where_its_foe_now_is(table, squares, moves, fights):
    await table(f'{LED}\n.as GM\n/map place "Raider 1-3" E2:E4\n.as Ana\n{MILITIAS_ORDER}')
    assert "Militia: Charge · Raiders" in await table(".press Charge")
    told = await table(f'.as GM\n/map place "Raider 1-3" {squares}\n/next')
    assert (" move" in told, "Militia in melee" in told) == (moves, fights)
    assert ("within reach of Raiders" in told) != fights


async def test_a_leader_does_not_charge_alone_for_a_unit_that_is_shaken(table):
    await table(f'{LED}\n.as GM\n/map place "Raider 1-3" E2:E4\n.as Ana\n{MILITIAS_ORDER}')
    await table('.press Charge\n.as GM\n/damage "Militia 1-4" shaken')
    before = (await table.figure("Major"))["at"]
    assert "Militia in melee" not in await table(".dice 2 2 2 2\n/next")
    assert (await table.figure("Major"))["at"] == before


async def test_a_queued_charge_waits_for_a_first_strike(table):
    await table(f"""{LED}
        .as GM
        /fight add Duellist parry:9 toughness:9 edges:"First Strike" weapon:Str+d4 {FIGHTER}
        /map place Duellist D2
        .as Ana
        {MILITIAS_ORDER}
        .press Charge
    """)
    told = await table(".as GM\n.dice 2 2 2 2\n/next")
    assert told.index("Duellist misses Militia") < told.index("Militia in melee with Duellist")


async def test_a_card_stays_up_for_a_leader_who_has_queued_nothing(table):
    await table(f'{LED}\n{MILITIAS_ORDER}\n.press Advance 3"')
    assert "Up now: Militia, Major" in await table(".as GM\n/next")


async def test_a_queued_shot_at_one_of_a_unit_goes_to_the_nearest_that_is_left(table):
    await table(f"{LED}\n{MAJORS_ATTACK}")
    assert "Major: Musket on Raider 3" in await table(".press Queue it")
    told = await table('.as GM\n/damage "Raider 3" 20\n.dice 2 2\n/next')
    assert "Major misses Raider 2" in told


@pytest.mark.parametrize(("square", "weapon"), [("H1", "Sabre"), ("J1", "Pistol")])
async def test_a_first_attack_is_with_a_gun_if_no_foe_can_be_walked_to(table, square, weapon):
    await table(f"""
        /fight add Cy player:Cy weapon:"Sabre (Str+d6), Pistol (Range 5/10/20, Damage 2d6)"
        /map new size:30x12
        /map place Cy A1
        /map place "Orc 1" {square}
        /map place "Orc 2" Z1
    """)
    assert f"Cy: {weapon} on Orc 1" in await table(".as Cy\n/fight queue\n.press An attack")


async def test_captors_are_up_together_with_the_rest_of_the_party(table):
    await table(f"{MILITIA}\n{ORCS_THEN_MILITIA}\n/unit morale Raiders result:broken")
    await table(".press Surrender")
    told = await table(".cards KS 2S QS\n/fight deal")
    assert "Up now, in any order: Ana, Militia" in told


async def test_catching_up_out_of_turn_leads_on_to_the_queue(table):
    await table(".cards 5S 4S KS 2S\n/fight deal\n.as Ana")
    assert "[Queue turn] [Log]" in await table("/fight catchup")


async def test_catching_up_offers_the_gm_alone_the_end_of_a_fight_that_is_won(table):
    await table('.cards KS 4S 5S 2S\n/fight deal\n/damage "Orc 1-2" 20')
    assert "[End fight" in await table("/fight catchup")
    assert "[End fight" not in await table(".as Ana\n/fight catchup")


async def test_a_turn_that_comes_up_after_the_last_foe_has_fallen_offers_the_end(table):
    await table('.cards KS 4S 5S 2S\n/fight deal\n/damage "Orc 1-2" 20')
    assert (await table(".as Ana\n.press End turn")).count("[End fight") == 1
