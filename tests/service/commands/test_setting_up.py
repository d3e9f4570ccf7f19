"""What a table is offered as it sets up: a style, an edition, and guesses to put right."""

import pytest

from bot.rules.basics.settings import Style

BLOCK = "{} Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8 Skills: {}"
NEWER = BLOCK.format("Orc", "Athletics d6, Common Knowledge d4, Fighting d6")
OLDER = BLOCK.format("Troll", "Climbing d6, Guts d8, Fighting d6")


@pytest.fixture(params=["explorer", "swade"])
async def table(request, game):
    await game(f"/gm settings edition:{request.param}")
    return game


def labels(game):
    return [button.label for message in game.reply.messages for button in message.buttons]


async def settings(game):
    async with game.terminal.service._context(game.terminal.caller) as context:
        return context.table.settings


async def test_the_styles_are_offered_to_the_gm_at_each_tables_first_fight_only(table):
    await table("/fight start")
    offer = table.reply.messages[-1]
    assert offer.private
    assert [button.label for button in offer.buttons] == ["Live", "Simple", "Post"]
    assert (await settings(table)).style is Style.LIVE
    await table("/fight end\n/fight start")
    assert "Simple" not in labels(table)
    await table(".in other\n/fight start\n.press Simple")
    assert (await settings(table)).style is Style.SIMPLE
    assert not table.reply.messages[0].private


async def test_a_table_that_has_chosen_simple_is_offered_nothing_more(table):
    await table('/gm settings style:simple\n/fight start "Ana, Dragon, 5 Goblins"')
    assert not any(message.private for message in table.reply.messages)


@pytest.mark.parametrize(
    ("lines", "hours"),
    [
        (["style:post"], 24),
        (["style:post", "style:live"], 0),
        (["remind_hours:6", "style:post"], 6),
        (["remind_hours:6", "style:post", "style:simple"], 6),
        (["style:post remind_hours:0"], 0),
    ],
)
async def test_play_by_post_brings_reminders_unless_the_gm_has_set_them(game, lines, hours):
    await game("\n".join(f"/gm settings {line}" for line in lines))
    assert (await settings(game)).remind_hours == hours


async def test_by_post_a_foe_soaks_and_recovers_unasked_and_a_hero_may(table):
    await table("""
        /fight start
        .press Post
        /fight add Ana player:Ana toughness:5 traits:"vigor d8"
        /fight add Troll wild:true toughness:5 traits:"vigor d8, spirit d8"
        .dice 5 2
        /damage Troll 9""")
    troll = await table.figure("Troll")
    assert (troll["wounds"], troll["bennies"]) == (0, 1)
    await table("/gm set Troll shaken:true\n.cards 5H KS\n.dice 8 1 2\n/fight deal")
    assert (await table.figure("Troll"))["conditions"] == []

    await table("/damage Ana 9")
    assert (await table.figure("Ana"))["bennies"] == 3
    await table(".as Ana\n.press Take it\n.press Do it for my hero\n.dice 7 2\n/damage Ana 9")
    assert (await table.figure("Ana"))["bennies"] == 2


async def test_a_name_that_was_taken_for_a_hero_is_made_a_foe_by_a_press(table):
    assert "Taken for heroes: Ana, Dragon" in await table('/fight start "Ana, Dragon"')
    await table(".press Foe: Dragon")
    dragon = await table.figure("Dragon")
    assert (dragon["side"], dragon["bennies"]) == ("foes", 2)
    assert (await table.state())["pool"] == 1
    await table(".as Ana\n/fight join\n.as GM")
    await table.refused(".press Foe: Ana")


async def test_numbers_can_be_given_to_a_group_before_anything_needs_them(table):
    await table('/fight start "5 Goblins"\n.press Numbers\n.answer 5\n.answer 4\n.as GM')
    goblin = await table.figure("Goblin 5")
    assert (goblin["parry"], goblin["toughness"]) == (5, 4)


async def test_the_other_edition_is_confirmed_to_the_table_in_words(game):
    await game("/fight start\n.press Use Adventure Edition")
    (told,) = game.reply.messages
    assert not told.private
    assert "Adventure Edition" in told.text


async def test_an_adventure_edition_block_offers_the_switch_once(game):
    offer = "Use Adventure Edition"
    await game(f"/fight start edition:explorer\n/sheet paste {OLDER}")
    assert offer not in labels(game)
    await game(f"/sheet paste {NEWER}")
    assert offer in labels(game)
    await game(f"/sheet paste {NEWER.replace('Orc', 'Ogre')}")
    assert offer not in labels(game)
    await game(f".press {offer}")
    assert (await game.state())["edition"] == "swade"


async def test_a_players_adventure_edition_hero_is_an_offer_that_only_the_gm_can_take(game):
    await game(f"/fight start edition:explorer\n.as Ana\n/sheet paste {NEWER}")
    assert not game.reply.messages[-1].private
    await game.refused(".press Use Adventure Edition")
    await game(".as GM\n.press Use Adventure Edition")


@pytest.mark.parametrize("opening", ["/sheet paste", "/sheet edit Troll"])
async def test_a_refused_block_can_be_opened_again(table, opening):
    await table(f"/sheet paste {OLDER}\n{opening}")
    await table.refused(".answer Troll, who is large")
    await table(".press Edit the text")
    assert table.reply.form.fields[0].filled == "Troll, who is large"
    assert "Orc" in await table(f".answer {NEWER}")


async def test_an_edit_says_what_changed_and_offers_the_rest(table):
    printed = await table(f"/sheet paste {OLDER}\n/sheet edit Troll parry:7")
    assert "Parry 5 → 7" in printed
    assert "Agility" not in printed
    assert "Agility" in await table(".press Whole sheet")


async def test_a_player_reads_the_log_without_its_secrets(table):
    await table("/fight start Ana\n/fight add Lurker hidden:true\n/fight add Orc\n.as Ana")
    for lines in ("/fight show log:true", "/fight show\n.press Log"):
        printed = await table(lines)
        assert "Orc" in printed
        assert "Lurker" not in printed
    await table(".press As a file")
    written = table.reply.messages[0].files[0].data.decode()
    assert "Orc" in written
    assert "Lurker" not in written


@pytest.mark.parametrize("command", ["roll", "odds"])
async def test_an_unknown_saved_roll_leads_to_the_saved_ones(game, command):
    await game("/macro save sword s8+1")
    assert "Did you mean sword?" in await game.refused(f"/{command} swrod")
    assert "s8+1" in await game(".press My saved rolls")
