import pytest

from tests.service.data.test_archive import export, restore

ARMIES = """
/fight start edition:{edition}
/unit add name:Militia count:6 formation:irregular side:party player:Ana
/unit add name:Redcoats count:4 formation:formed
/fight add Scout count:2 parry:5 toughness:5
"""


@pytest.fixture
async def field(table, edition):
    await table(ARMIES.format(edition=edition))
    return table


async def test_a_player_fires_a_unit_at_a_chosen_range_without_typing(field):
    await field(".cards KS 9C 5C\n/fight deal\n.as Ana\n.press Command Militia")
    assert list(field.menu("Target")) == ["Redcoats", "Scout 1-2"]
    assert field.menu("Range")["Medium range"] == 'up to 20" · −2 to hit'
    await field(".pick Medium range\n.pick Light cover")
    # Two cells fire. At −3 or −4, a 6 that aces to 8 hits and a 5 misses.
    told = await field(".dice 6 2 1 1 5\n.press Fire")
    assert "Militia fire at Redcoats: 2 shots, 1 hit, no harm done" in told
    assert {"Adjust (Militia)", "End turn (Militia)"} <= set(field.public)
    assert "Command Militia" not in field.public


async def test_only_its_commander_opens_a_units_panel(field):
    await field(".cards KS 9C 5C\n/fight deal\n.as Bo")
    assert "You do not command Militia" in await field.game.refused(".press Command Militia")


async def test_a_formed_unit_that_has_fired_is_offered_reloading_and_told_why(field):
    await field(".cards 9S KC 5C\n/fight deal\n.press Command Redcoats\n.dice 2 2 2 2\n.press Fire")
    told = await field(".cards 9H KD 5D\n/fight deal\n.press Command Redcoats")
    assert "must spend a turn reloading first" in told
    assert list(field.buttons) == ["Reload", "Melee", 'March 6"']
    assert "loaded" in await field(".press Reload")


async def test_a_panel_from_an_earlier_turn_gives_no_order(field):
    await field(".cards KS 9C 5C\n/fight deal\n.as Ana\n.press Command Militia")
    fire = field.buttons["Fire"]
    await field(".as GM\n.cards KH 9D 5D\n/fight deal\n.as Ana")
    assert (await field.press(fire)).refused


async def test_a_broken_foe_can_be_called_on_to_surrender(field):
    await field(".cards KS 9C 5C\n/fight deal\n/unit morale Redcoats result:broken\n.as Ana")
    await field(".press Command Militia")
    assert field.menu("Target")["Redcoats"] == "4 standing · broken"
    assert "4 taken prisoner" in await field(".dice 5 5 2 2\n.press Demand surrender")


async def test_a_hidden_force_is_no_target_and_has_no_button(field):
    await field("/unit add name:Jaegers count:3 hidden:true\n.cards KS 9C 5C 3C\n/fight deal")
    await field(".as Ana\n.press Command Militia")
    assert "Jaegers" not in field.menu("Target")
    await field(".as GM\n.cards 2H 9D 5D KD\n/fight deal")
    assert not any("Jaegers" in label for label in field.public)


async def test_on_a_map_a_unit_advances_half_its_pace_and_may_still_fire(field):
    await field("""
        /map new size:30x12
        /map place "Militia 1-6" A1:B3
        /map place "Redcoat 1-4" P1:P4
        .cards KS 9C 5C
        /fight deal
        .as Ana
        .press Command Militia
    """)
    assert field.menu("Target")["Redcoats"] == '14" away · 4 standing'
    assert len(field.panel.menus) == 1
    assert list(field.buttons) == [
        *("Fire", "Advance and fire", 'Advance 3"', 'Advance 6"', 'Fall back 3"')
    ]
    await field('.press Advance 3"\n.press Command Militia')
    assert field.menu("Target")["Redcoats"] == '11" away · 4 standing'
    assert "Medium range" in await field(".dice 2 2\n.press Fire")


async def facing(field, column):
    await field('/map new size:30x12\n/map place "Militia 1-6" A1:B3')
    await field(f'/map place "Redcoat 1-4" {column}1:{column}4\n.cards KS 9C 5C\n/fight deal')
    await field(".as Ana\n.press Command Militia")


async def test_a_unit_advances_into_short_range_and_fires_by_one_order(field):
    await facing(field, "M")
    told = await field(".dice 2 2\n.press Advance and fire")
    assert all(each in told for each in ('Militia: moved 3"', "2 shots, 0 hits"))
    assert "Medium range" not in told


async def test_a_unit_charges_a_foe_within_its_pace_by_one_order(field):
    await facing(field, "I")
    assert "Militia in melee with Redcoats" in await field(".dice 1 1 1\n.press Charge")


@pytest.mark.parametrize("order", [".press Command Raiders\n.press Charge", ".press Play for me"])
@pytest.mark.parametrize("weapon", ["Sword (Str+d6)", "Pike (Str+d8, Reach 2)"])
async def test_a_line_that_charges_a_lone_foe_closes_round_him(table, edition, order, weapon):
    told = await table(f"""
        /fight start edition:{edition}
        /unit add name:Raiders count:6 weapon:"{weapon}"
        /fight add Troll side:party parry:50 toughness:50
        /map new size:30x12
        /map place "Raider 1-6" A1:A6
        /map place Troll E3
        .cards KS 9C
        /fight deal
        {order}
    """)
    assert "Raiders in melee with Troll: 6 blows" in told


CHARGE_AT_A_DUELLIST = """
/fight start edition:{edition}
/unit add name:Raiders count:3
/fight add Duellist player:Bo parry:9 toughness:9 edges:"First Strike" weapon:Str+d4 {traits}
/map new size:30x12
/map place "Raider 1-3" A1:A3
/map place Duellist F2
.cards KS 9C
/fight deal
.press Command Raiders
.press Charge
"""


@pytest.fixture
async def charge(table, edition):
    traits = 'traits:"fighting d6, strength d6"'
    told = await table(CHARGE_AT_A_DUELLIST.format(edition=edition, traits=traits))
    assert "Raiders in melee" not in told
    return table


@pytest.mark.parametrize(
    "answer",
    [
        ".as Bo\n.dice 2 2 2 2 2\n.press First Strike on Raider 2",
        ".as Bo\n.dice 2 2 2\n.press Let it pass",
        ".dice 2 2 2 2 2\n/next",
    ],
)
async def test_a_charge_goes_on_once_a_first_strike_is_settled(charge, answer):
    assert "Raiders in melee with Duellist: 3 blows, 0 hits" in await charge(answer)


@pytest.mark.parametrize(("style", "called"), [("post", True), ("live", False)])
async def test_by_post_a_chargers_commander_is_called_back_to_the_turn(charge, style, called):
    await charge(f"/gm settings style:{style}")
    told = await charge(".as Bo\n.dice 2 2 2\n.press Let it pass")
    assert ("Waiting for @GM: the turn of Raiders" in told) == called


async def test_a_charge_that_is_held_up_outlasts_an_undo_and_an_export(charge):
    await charge(".dice 2 2 2\n.press Let it pass\n/gm undo")
    terminal = charge.game.terminal
    assert not (await restore(terminal, await export(terminal))).refused
    assert "Raiders in melee with Duellist" in await charge(".dice 2 2 2 2 2\n/next")


async def test_a_charge_that_a_first_strike_breaks_strikes_no_blow(charge):
    told = await charge(".as Bo\n.dice 5 2 5 4 2 2\n.press First Strike on Raider 2")
    assert "Raiders, Morale: failure, broken" in told
    assert "Raiders in melee" not in told


async def test_the_panel_opens_on_the_last_target(field):
    await field(".cards KS 9C 5C\n/fight deal\n.as Ana\n.press Command Militia\n.pick Scout 1-2")
    await field(".dice 2 2\n.press Fire\n.as GM\n.cards KH 9D 5D\n/fight deal\n.as Ana")
    assert "Militia against Scout 1-2" in await field(".press Command Militia")


async def test_the_panel_opens_on_a_foe_in_reach_before_the_last_target(field):
    await facing(field, "M")
    await field('.dice 2 2\n.press Fire\n.as GM\n/map place "Scout 1" C4')
    await field(".cards KH 9D 5D\n/fight deal\n.as Ana")
    assert "Militia against Scout" in await field(".press Command Militia")


async def test_a_unit_is_offered_no_charge_beyond_its_pace(field):
    await facing(field, "J")
    assert "Charge" not in field.buttons


async def test_on_a_map_melee_comes_first_for_a_unit_that_touches_its_foe(field):
    await field('/map new size:30x12\n/map place "Militia 1-6" A1:B3')
    await field('/map place "Redcoat 1-4" C4:F4\n.cards KS 9C 5C\n/fight deal\n.as Ana')
    await field(".press Command Militia")
    assert list(field.buttons) == ["Melee", "Fire", 'Fall back 3"']


async def test_a_heros_menu_lists_one_of_a_units_troops_for_each_state_that_they_are_in(table):
    await table.begin(
        before='/unit add name:Redcoats count:30\n/damage "Redcoat 7" shaken\n.cards 2S'
    )
    await table(".as GM\n.cards 5H 4D 3D 2D\n/fight deal\n.as Ana\n.press Attack")
    assert [each for each in table.menu("Target") if "Red" in each] == ["Redcoat 1", "Redcoat 7"]


async def test_the_bot_regroups_cells_that_are_too_small_to_fire(field):
    await field("/gm settings auto_morale:false")
    await field("/unit add name:Rangers count:9 formation:irregular")
    await field('/damage "Ranger 1, 4, 7" "1 wound"\n.cards 2S 3S 4S KS\n/fight deal')
    told = await field(".dice 2 2\n.press Play for me")
    assert "The bot plays Rangers." in told
    assert "regrouped in 2 cells of 3" in told
    assert "Rangers fire at Militia: 2 shots" in told


async def test_the_range_and_cover_of_each_foe_are_remembered_by_the_panel_and_the_bot(field):
    await field(".cards KS 9C 5C\n/fight deal\n.as Ana\n.press Command Militia")
    await field(".pick Long range\n.pick Light cover\n.dice 2 2\n.press Fire")
    await field(".as GM\n/next\n.press Command Redcoats")
    assert field.chosen == ["Militia", "Long range", "No cover"]

    await field(".cards KH 9D 5D\n/fight deal\n.as Ana\n.press Command Militia")
    assert field.chosen == ["Redcoats", "Long range", "Light cover"]
    await field(".pick Scout 1-2")
    assert field.chosen == ["Scout 1-2", "Short range", "No cover"]
    told = await field(".dice 2 2\n/fight play")
    assert "Long range" in told and "Light cover" in told

    await field(".as GM\n.cards KD 9H 5H\n/fight deal\n.as Ana\n.press Command Militia")
    await field(".pick Short range\n.pick No cover\n.dice 2 2\n.press Fire")
    await field(".as GM\n.cards KC 9S 5S\n/fight deal\n.as Ana\n.press Command Militia")
    assert field.chosen == ["Redcoats", "Short range", "No cover"]


async def test_with_no_map_the_gm_has_a_button_for_a_broken_units_surrender(field):
    await field(".cards KS 9C 5C\n/fight deal\n/unit morale Militia result:broken")
    await field(".as Ana")
    await field.game.refused(".press Surrender: Militia")
    assert "Militia: 6 taken prisoner" in await field(".as GM\n.press Surrender: Militia")


async def test_surrender_is_offered_again_at_a_retreat_and_lapses_with_a_rally(field):
    await field(".cards KS 9C 5C\n/fight deal\n/unit morale Redcoats result:broken")
    assert "Retreat" in await field(".dice 2 2\n/next")
    button = field.buttons["Surrender: Redcoats (GM)"]
    await field("/unit morale Redcoats result:steady")
    assert (await field.press(button)).refused


async def test_a_hero_demands_a_broken_units_surrender_from_more(table):
    await table.begin(before="/unit add name:Redcoats count:4\n.cards AS")
    await table(".as GM\n.cards KH 5D 4D 3D\n/fight deal\n.as Ana\n.press More")
    assert "Demand surrender: Redcoats" not in str(table.panel.menus)
    await table(".as GM\n/unit morale Redcoats result:broken\n.as Ana\n.press More")
    assert table.chosen == ["Demand surrender: Redcoats"]
    assert "4 taken prisoner" in await table(".dice 5 5 2 2\n.press Roll")


async def test_troops_with_frenzy_strike_twice_each_and_are_told_in_sum(field):
    await field("/unit add name:Reavers count:2 weapon:Str+d6 edges:Frenzy")
    await field(".cards 2S 3C 5C KS\n/fight deal\n.press Command Reavers")
    # An 8 hits Parry 5 even at −2, and 10 damage is a Wound against Toughness 5.
    told = await field(".dice 6 2 2 5 5  2 2\n.press Frenzy")
    assert "Reavers in a Frenzy against Militia: 4 blows, 1 hit: 1 out" in told
    assert "Militia 2" not in told


async def test_a_vehicle_is_a_target_after_the_troops(field):
    await field("""
        /fight add "Family car"
        .press Use Family car
        /vehicle board vehicle:"Family car" who:"Scout 1"
        .cards KS 9C 5C
        /fight deal
        .as Ana
        .press Command Militia
    """)
    assert list(field.menu("Target")) == ["Redcoats", "Scout 1-2", "Family car"]
    told = await field(".pick Family car\n.dice 1 1\n.press Fire")
    assert "Militia fire at Family car: 2 shots, 0 hits" in told


async def test_an_order_that_waits_for_a_number_folds_its_panel(field):
    await field("/fight add Bat\n.cards KS 9C 5C 3C\n/fight deal\n.as Ana")
    await field(".press Command Militia\n.pick Bat")
    reply = await field.press(field.buttons["Melee"])
    assert reply.refused and not reply.redraw.controls


@pytest.mark.parametrize(
    ("size", "side", "first", "last"),
    [
        ("30x30", "party", "I20", "I27"),
        ("30x30", "foes", "U20", "U27"),
        ("30x8", "party", "G1", "G8"),
        ("30x8", "foes", "W1", "W8"),
    ],
)
async def test_a_new_unit_forms_a_line_beside_or_behind_its_friends(field, size, side, first, last):
    await field(f"/map new size:{size}\n/unit add name:Scots count:8 formation:formed side:{side}")
    told = await field("/map show")
    assert all(each in told for each in (f"Scot 1 at {first}", f"Scot 8 at {last}"))
