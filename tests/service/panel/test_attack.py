"""The Attack panel and Again, at the terminal."""

import pytest

MISS = ".dice 2 2"
FIRST_TURN = ["Attack", "Cast", "Move", "More", "Hold", "End turn"]


async def test_a_plain_attack_takes_three_taps_and_the_same_again_one(table, edition):
    await table.begin(edition)
    assert table.public == FIRST_TURN
    assert [each.label for each in table.game.reply.tracker.buttons][:6] == FIRST_TURN

    await table(".press Attack")
    assert table.panel.private and table.chosen == ["Orc 1", "Bow", "Plain"]
    await table(".pick Orc 2\n.dice 5 2  3 3\n.press Roll")
    assert "shaken" in (await table.game.figure("Orc 2"))["conditions"]
    assert table.public[-1] == "End turn (Ana)" and "Attack" not in table.public

    await table.next_round()
    assert table.public[:2] == ["Attack", "Again: Bow on Orc 2"]
    await table(".as Ana\n.dice 5 2  3 3\n.press Again")
    assert "Orc 2" in table.panel.text
    await table.next_round()
    assert table.public == FIRST_TURN, "Orc 2 is out, so there is no such attack to repeat"


async def test_targets_show_their_state_and_the_chance_to_hit(table, edition):
    await table.begin(edition, '/gm set "Orc 2" shaken:true')
    await table(".press Attack\n.pick Sabre")
    # Against Parry 5 the d8 misses half the time, and the Wild Die two times in three.
    assert table.menu("Target")["Orc 1"] == "67% to hit · unhurt"
    assert table.menu("Target")["Orc 2"] == "67% to hit · Shaken"


async def test_range_and_cover_stay_with_each_target_and_the_manner_does_not(
    table, edition, on_disk
):
    await table.begin(edition)
    await table(f".press Attack\n.pick Long\n.pick Light cover\n.pick Called shot: arm\n{MISS}")
    rolled = await table(".press Roll")
    assert "Long range" in rolled and "Light cover" in rolled and "Called shot" in rolled
    await table(f'{MISS}\n/attack "Orc 2" situation:"medium range, gang up 2, dim" weapon:bow')
    await table(f'{MISS}\n/attack "Orc 2" weapon:bow\n.as GM\n/gm undo')
    await table.next_round()
    await table.game.restart()

    await table(".as Ana\n.press Attack")
    assert table.chosen == ["Orc 2", "Bow", "Plain", "Medium range"]
    # A d10 or a d6 must show 4, 6, and with light cover 9 or 10 by edition.
    chances = [table.menu("Target")[f"Orc {n}"][:3] for n in (3, 2, 1)]
    assert chances == ["85%", "58%", {"explorer": "29%", "swade": "17%"}[edition]]
    rolled = await table(f".pick Orc 1\n{MISS}\n.press Roll")
    assert "Long range" in rolled and "Light cover" in rolled and "Called" not in rolled


async def test_a_remembered_range_does_not_throw_a_blade(table):
    await table.begin()
    await table(f'{MISS}\n/attack "Orc 1" situation:"long range, light cover"\n.press Attack')
    rolled = await table(f".pick Dagger\n{MISS}\n.press Roll")
    assert "Fighting" in rolled and "Light cover" in rolled and "range" not in rolled


async def test_again_repeats_the_manner_that_its_label_names(table, edition):
    await table.begin(edition)
    await table(f'{MISS}\n/attack "Orc 3" weapon:sabre maneuver:wild mod:-1')
    await table.next_round()
    assert "Again: Sabre on Orc 3, Wild Attack" in table.public
    rolled = await table(f".as Ana\n{MISS}\n.press Again")
    assert "+2 Wild Attack" in rolled and "Modifier" not in rolled


async def test_manners_follow_the_weapon_and_the_sheet(table):
    await table.begin()
    await table(".press Attack\n.pick Sabre\n.pick Wild\n.pick Sweep\n.pick Orc 1, Orc 3")
    assert "Sabre on Orc 1, 3" in table.panel.text and "Wild Attack · Sweep" in table.panel.text
    await table(".pick Uzi")
    assert table.chosen == ["Orc 1", "Uzi", "Plain"]
    assert {"2 shots", "3 shots"} <= set(table.menu("Manner"))
    assert not {"4 shots", "Wild Attack", "Sweep"} & set(table.menu("Manner"))


async def test_what_cannot_be_done_says_why_and_has_no_roll(table):
    await table.begin()
    await table(".press Attack\n.pick Extreme")
    assert "needs a turn of Aim" in table.panel.text and "Roll" not in table.buttons


async def test_narration_and_a_modifier_reach_the_roll(table):
    await table.begin()
    post = "She draws, *slowly*. " * 20
    await table(f".press Attack\n.press Describe\n.answer {post}\n.press Modifier")
    assert "whole number" in await table.game.refused(".answer lots")
    rolled = await table(f".press Modifier\n.answer -1\n.pick Sabre\n{MISS}\n.press Roll")
    assert post.strip() in rolled and "−1 Modifier" in rolled


async def test_no_second_press_attacks_twice(table):
    await table.begin()
    await table(".press Attack")
    other_panel = table.buttons["Roll"]
    await table(".press Attack")
    roll = table.buttons["Roll"]
    await table(f"{MISS}\n.press Roll")
    await table.next_round()
    again = next(id for label, id in table.buttons.items() if label.startswith("Again"))
    await table(".as Ana\n.press Attack")
    open_meanwhile = table.buttons["Roll"]
    await table(f"{MISS}\n.press Again")

    before = await table.game.state()
    for id in (roll, other_panel, again, open_meanwhile):
        assert (await table.press(id)).refused
    assert await table.game.state() == before
    terminal = table.game.terminal
    dead = {roll, other_panel, again, open_meanwhile}
    assert await terminal.service.lapsed(terminal.caller, dead) == dead


async def test_a_panel_is_its_openers_alone(table):
    await table.begin()
    await table(".press Attack")
    panel, terminal = table.panel, table.game.terminal
    for other in ("Bo", "GM"):
        await table(f".as {other}")
        assert (await table.press(panel.buttons[0].id)).refused
        assert (await terminal.service.pick(terminal.caller, panel.menus[0].id, "2")).refused
    await table(".as Bo")
    assert "not yours" in await table.game.refused(".press Attack")


async def test_a_multi_action_offers_again_until_its_actions_are_spent(table, edition):
    await table.begin(edition)
    await table(".press More\n.pick Multi-action\n.press Multi-action\n.press Attack")
    assert "−2 Multi-action" in await table(f"{MISS}\n.press Roll")
    assert "Again: Bow on Orc 1" in table.public
    assert "−2 Multi-action" in await table(f"{MISS}\n.press Again")
    assert not any(label.startswith(("Attack", "Again")) for label in table.public)


async def test_the_gm_spreads_a_group_over_targets_each_at_its_own_range(table, edition):
    await table.begin(edition)
    await table(".press End turn\n.as GM\n.press Attack\n.pick Sling\n.pick Bo\n.pick Long")
    await table(".pick Ana, Bo")
    assert "Orc 1, 3 on Ana · 50% to hit" in table.panel.text
    assert "Orc 2 on Bo · 14% to hit · long range" in table.panel.text
    rolled = await table(".dice 2 5 2\n.press Roll\n.press Show dice")
    assert rolled.count("Long range") == 1

    await table(".cards 3H 9D 5D\n/fight deal")
    assert "Again: Orc 1-3, Sling on Ana, Bo" in table.public
    assert (await table(".dice 2 5 2\n.press Again\n.press Show dice")).count("Long range") == 1


async def test_those_of_a_group_who_have_not_acted_come_next(table):
    await table.begin()
    await table(".press End turn\n.as GM\n.press Attack\n.press Who\n.pick Orc 1, Orc 3")
    await table(f"{MISS}\n.press Roll\n.press Attack")
    assert table.panel.text.startswith("**Orc 2: Axe on Ana")


async def test_menus_page_and_keep_what_is_chosen_on_other_pages(table):
    await table.begin(before="/fight add Rat count:60 parry:4 toughness:3 follows:Bo")
    await table(".press Attack\n.pick Grenade")
    seen = set(table.menu("Target"))
    while "Next page" in table.menu("Target"):
        await table(".pick Next page")
        seen |= set(table.menu("Target"))
    assert {f"Rat {n}" for n in range(1, 61)} < seen
    await table(".pick Rat 60")
    assert "Grenade on Orc 1, Rat 60" in table.panel.text


async def test_a_player_is_shown_no_hidden_figure_or_number(table, edition):
    secrets = "/gm settings hide_numbers:true\n/fight add Lurker hidden:true follows:Bo"
    await table.begin(edition, f'{secrets}\n/gm set "Orc 1" power_points:9')
    printed = await table(".press Attack") + await table(".pick Sabre")
    assert "Lurker" not in printed
    assert "%" not in table.panel.text + table.menu("Target")["Orc 1"]
    await table(".press End turn")
    assert "Cast" not in table.public
    await table(".as GM\n.press More")
    assert "Bolt" in table.menu("Action")
    await table(".press Attack")
    assert "hidden" in table.menu("Target")["Lurker"] and "Lurker" not in table.chosen


async def test_a_figure_with_no_numbers_is_asked_for_them(game, edition):
    await game(f"""
        /fight start edition:{edition}
        /fight add Ana player:Ana
        /fight add Orc
        .cards KS 5C
        /fight deal
        .as Ana
        .press Attack
    """)
    await game.terminal.run_line(".press Roll")
    assert any(b.label.startswith("Give") for m in game.reply.messages for b in m.buttons)
    assert not game.reply.redraw.buttons


@pytest.mark.parametrize(
    ("setup", "labels"),
    [
        ("/gm settings style:simple\n/fight add Ana player:Ana", ["Hold", "End turn"]),
        (
            '/unit add Guards 4 traits:"shooting d6" parry:5 toughness:5',
            ["Command Guards", "Hold", "End turn"],
        ),
    ],
)
async def test_a_simple_table_and_a_unit_get_no_attack_panel(game, setup, labels):
    await game(f"/fight start\n{setup}\n.cards KS\n/fight deal")
    assert [each.label for each in game.reply.messages[-1].buttons] == labels


async def test_a_benny_on_again_rerolls_it_and_keeps_the_range(table, edition):
    await table.begin(edition)
    await table(f'{MISS}\n/attack "Orc 1" situation:"medium range"')
    await table.next_round()
    await table(f".as Ana\n{MISS}\n.press Again")
    assert "Medium range" in await table(".dice 6 2  3 3\n.press Benny")
    assert "shaken" in (await table.game.figure("Orc 1"))["conditions"]
    assert "End turn (Ana)" in table.public


async def test_rolling_twice_while_a_number_is_awaited_attacks_once(table):
    await table.begin(before="/fight add Bat toughness:9 follows:Bo")
    for _ in range(2):
        await table(".press Attack\n.pick Sabre\n.pick Bat")
        await table.game.terminal.run_line(".press Roll")
    await table(".as GM\n.dice 2 2 2 2\n.press Give\n.answer 5")
    told = await table(".as GM")
    told += await table.game.refused(".press Give")
    assert told.count("Fighting d8") == 1


@pytest.mark.parametrize(
    ("fired", "said", "back"),
    [
        # A sling has 4/8/16, a bow 12/24/48 and a grenade 5/10/20.
        ("Bow", "medium range", ["Long range"]),
        ("Grenade", "medium range", ["Medium range"]),
        ("Bow", "7 inches", ["Medium range"]),
        ("Bow", "short range, light cover", []),
    ],
)
async def test_a_shot_back_starts_from_the_range_of_the_shot(table, fired, said, back):
    await table.begin(before='/gm set "Orc 1" toughness:99')
    await table(f'/attack "Orc 1" weapon:{fired} situation:"{said}"\n.press End turn')
    await table(".as GM\n.press Attack\n.pick Sling\n.pick Ana")
    assert table.chosen == ["Ana", "Sling", "Plain", *back]


@pytest.mark.parametrize(("weapon", "cover"), [("Sling", ["Light cover"]), ("Axe", [])])
async def test_a_friends_shot_tells_of_cover_for_a_shot_and_not_for_a_blow(table, weapon, cover):
    await table.begin()
    await table(f'{MISS}\n/attack "Orc 2" situation:"long range, light cover"\n.press End turn')
    await table(f".as GM\n.press End turn\n.as Bo\n.press Attack\n.pick {weapon}\n.pick Orc 2")
    assert table.chosen == ["Orc 2", weapon, "Plain", *cover]
