"""Riders after a coach, through the real commands."""

import pytest

COACH = """
    /fight start edition:swade
    /fight add Ana player:Ana edges:Marksman traits:"riding d8, shooting d8, athletics d6"
    /gm set Ana weapon:"Rifle (24/48/96, 2d8)"
    /fight add Boss wild:true toughness:99 traits:"riding d4, vigor d6"
    /fight add Outlaw count:2 toughness:99 traits:"riding d6"
    /fight add "Carriage (starter)"
"""
ROW = ".cards 4H 9S KD 7C 2H JS 5D QC 8H"
BOARD = '/vehicle board who:"Outlaw 1, Outlaw 2, Boss"'


async def chase(game, cards="KS 5H", before=""):
    return await game(f"{COACH}\n{before}\n{BOARD}\n{ROW} {cards}\n/scene chase riders:Ana")


async def test_the_gms_presses_seat_the_gms_figures(game):
    await game(COACH)
    assert "Outlaw 1 is driving Carriage" in await game(".press Drive")
    assert "Boss: aboard" in await game(".press Ride in")
    assert "Outlaw 2: aboard" in await game(".press Ride in")
    assert "None of your figures is left" in await game.refused(".press Ride in")


async def test_the_gms_press_does_not_put_a_hero_who_is_up_at_a_foes_reins(game):
    await game(f'{COACH}\n.cards AS 3H 2H\n/fight deal\n/fight add "Family car (starter)"')
    assert "Outlaw 1 is driving Family car" in await game(".press Drive Family car")


async def test_riders_roll_riding_and_a_coach_does_not_outrun_them(game):
    await chase(game)
    assert "Riding d8" in await game(".as Ana\n.dice 2 2\n.press Change Position")
    rolled = await game(".press End turn\n.as GM\n.dice 2\n.press Change Position")
    assert "Riding d6" in rolled and "fast" not in rolled.lower()


@pytest.mark.parametrize(("first", "steady"), [("", True), (".press Change Position", False)])
async def test_changing_position_is_moving(game, first, steady):
    await chase(game)
    assert ("Marksman" in await game(f".as Ana\n.dice 2 2 2 2\n{first}\n/attack Boss")) == steady


async def test_cover_is_left_behind_when_a_chase_begins(game):
    await chase(game, before='.dice 2 2\n/attack Boss who:Ana situation:"heavy cover"')
    assert "Heavy cover" not in await game(".as Ana\n.press Attack\n.dice 2 2\n.press Roll")


async def test_change_position_is_offered_under_a_complication(game):
    await chase(game, "KC 5H")
    assert "[Change Position" in await game(".as Ana\n.dice 5 2\n.press Complication")


async def test_a_passenger_is_offered_the_reins_of_a_fallen_driver(game):
    await chase(game)
    assert "Carriage (no driver)" in await game('/damage "Outlaw 1" amount:"1 wound"')
    assert "Outlaw 1 is down at the controls" in await game("/fight show")
    taken = await game(".as Ana\n.press End turn\n.as GM\n.press Take the controls")
    assert "Boss is driving" in taken and "[Change Position" in taken and "no driver" not in taken


async def test_a_chase_that_is_over_leaves_the_tracker(game):
    await chase(game)
    assert "Chase: ended." in await game("/scene end")
    assert "Chase" not in await game("/fight show")


async def test_a_new_scene_clears_an_old_roll_from_the_tracker(game):
    await game(f"{COACH}\n/fight end\n/gm ask Notice\n.as Ana\n.dice 2 3\n.press Roll\n.as GM")
    assert "Notice" in await game("/fight show")
    await game("/scene interlude")
    assert "Notice" not in await game("/fight show")


async def test_the_maneuver_menu_puts_what_cannot_be_done_last(game):
    await chase(game)
    await game(".as Ana\n.dice 2 2\n.press Change Position\n.press Maneuver")
    choices = (game.reply.redraw or game.reply.messages[-1]).menus[0].choices
    labels = [each.label for each in choices]
    assert labels[:4] == ["Evade", "Evade as an action", "Hold Steady", "Change Position"]
    assert "once a round" in choices[3].description


async def test_a_shaken_rider_may_change_position_and_then_spend_the_benny_to_act(game):
    await chase(game, before='/gm set Ana shaken:true traits:"spirit d6"')
    await game(".as Ana\n.dice 2 3\n.press Unshake\n.dice 2 3\n.press Change Position")
    assert "no longer Shaken, and may act" in await game(".press Benny to act")


async def test_a_gap_among_three_cards_is_called_the_least(game):
    await game(f'{COACH}\n/fight add Bo player:Bo traits:"riding d6"')
    assert "· gap 2" in await game(f"{BOARD}\n{ROW} KS 5H 3H\n/scene chase riders:party")
    assert "· least gap 1" in await game(".as Ana\n.dice 5 2\n.press Change Position")


async def test_change_position_is_not_offered_until_the_complication_is_rolled(game):
    begun = await chase(game, "KC 5H")
    assert "[Complication" in begun and "[Change Position" not in begun


@pytest.mark.parametrize(
    ("first", "second"), [("Unshake", "Change Position"), ("Change Position", "Unshake")]
)
async def test_each_of_a_shaken_riders_free_rolls_offers_the_other(game, first, second):
    await chase(game, before='/gm set Ana shaken:true traits:"spirit d6"')
    after = await game(f".as Ana\n.dice 2 3\n.press {first}")
    assert after.count(f"[{second}") == 1 and f"[{first}" not in after
    last = await game(f".dice 2 3\n.press {second}")
    assert f"[{first}" not in last and f"[{second}" not in last


async def test_a_rider_who_shoots_first_is_still_offered_change_position(game):
    await chase(game)
    assert "[Change Position" in await game(".as Ana\n.dice 2 2\n/attack Boss")


async def test_a_fallen_hero_is_promised_nothing_by_a_joker(game):
    await game(f'{COACH}\n/gm set Ana bennies:0 traits:"vigor d12"')
    await game('.dice 11 2 3 4 3\n/damage Ana amount:"4 wounds"')
    dealt = await game(".cards JOKER 5H 3H\n/fight deal")
    assert "Ana · Incapacitated" in dealt and "acts at any time" not in dealt


async def test_a_healer_treats_their_own_wounds(game):
    await game(f'{COACH}\n/fight end\n/gm set Ana wounds:1 traits:"healing d8"')
    assert "Ana treats their own Wounds" in await game(".as Ana\n.dice 2 3\n/heal Ana")


async def test_a_groups_panel_gives_the_gap(game):
    await game(f"""{COACH}
        /gm set Outlaws weapon:"Colt (12/24/48, 2d6)"
        /gm set Ana toughness:5
        /fight remove Boss
        /vehicle board who:Outlaws
        {ROW} 5H KS
        /scene chase riders:Ana
    """)
    panel = await game(".press Attack")
    assert 'to hit · gap 2, 10"' in panel and "inches" not in panel
