"""Taking a hero from another table: the question, what the GM is shown, and undo at both."""

import random
from dataclasses import replace

import pytest

from bot.service.data.validate.table import check_table

SEATED = '.as Ana\n/sheet new Ana traits:"vigor d8, spirit d6" parry:5\n/fight join\n.as GM'
BRING = "/fight join\n.press Bring"


async def copies(game, *channels):
    """Every figure of Ana's that is in play or on the bench, by its table."""
    found = []
    for channel in channels:
        await game(f".in {channel}")
        async with game.terminal.service._context(game.terminal.caller) as context:
            check_table(context.table, context.row.last)
            found += [(channel, each) for each in context.table.figures if each.sheet_id]
    return found


def public(game):
    return "\n".join(message.text for message in game.reply.messages if not message.private)


@pytest.mark.parametrize(
    "route",
    [
        ".as Ana\n/fight join",
        "/fight start\n.as Ana\n.press Join",
        "/fight start names:Ana, 2 Orcs",
        "/fight add Ana",
        ".as Ana\n/sheet paste text:'Kit Attributes: Vigor d6'\n/fight join\n/sheet use Ana",
    ],
)
async def test_every_way_of_seating_asks_first(game, on_disk, route):
    await game(f"{SEATED}\n/gm set Ana wounds:2\n.in den")
    assert "Ana is at #table: 2 Wounds" in await game(route.replace("'", '"'))
    assert game.reply.messages[-1].buttons[0].label == "Bring Ana here"
    speaker = game.terminal.caller.name
    assert [channel for channel, _ in await copies(game, "table")] == ["table"]

    await game.restart()
    await game(f".as {speaker}\n.in den\n.press Bring")
    assert (await game.figure("Ana"))["wounds"] == 2
    assert not await copies(game, "table")


async def test_a_command_does_not_take_a_hero_from_another_table_unasked(game):
    await game(f"{SEATED}\n.as Ana\n.in den")
    assert "[Bring Ana here]" in await game("/trait vigor")
    assert [channel for channel, _ in await copies(game, "table", "den")] == ["table"]
    assert "Vigor d8" in await game(".press Bring\n/trait vigor")


async def test_the_question_alone_makes_nobody_gm(game):
    await game(f"{SEATED}\n.as Ana\n.in den\n/fight start names:Ana")
    assert "no GM yet" in await game.refused("/gm screen")
    await game(".press Bring\n/gm screen")


async def test_only_whoever_was_asked_can_press_bring(game):
    await game(f"{SEATED}\n.as Ana\n.in den\n/fight join")
    button, caller = game.reply.messages[0].buttons[0], game.terminal.caller
    other = replace(caller, user=caller.user + 1, manages_server=True)
    assert (await game.terminal.service.press(other, button.id)).refused
    await game(".press Bring")


async def test_the_table_is_shown_what_changed_since_the_hero_last_sat_there(game):
    await game(
        f"/fight start\n{SEATED}\n/gm set Ana wounds:3 bennies:0\n.dice 3\n/injury Ana roll:7"
    )
    await game(f".as Ana\n/fight remove Ana\n.in den\n/fight start\n{BRING}")
    await game("/gm set Ana wounds:0 bennies:99\n/sheet edit parry:9\n/fight end")
    await game(f".in table\n{BRING}")
    changes = ("Wounds 3 → 0", "Bennies 0 → 99", "Injuries Battered (wounds) → none", "Parry 5 → 9")
    assert all(change in public(game) for change in changes), public(game)
    assert "Bennies 0 → 99" in await game(".as GM\n/gm log")


async def test_undo_reaches_past_an_arrival_and_the_hero_keeps_his_state(game):
    await game(f"{SEATED}\n/gm set Ana wounds:2\n.in den\n/fight start")
    await game(f"/fight add Orc toughness:7\n/damage Orc 20\n.as Ana\n{BRING}")
    await game(".as GM\n/gm undo\n/gm undo")
    assert (await game.figure("Orc"))["conditions"] == []
    assert "Away: Ana" in await game("/gm screen")
    await game("/gm redo\n/gm redo")
    assert (await game.figure("Ana"))["wounds"] == 2
    await game("/gm undo\n/gm undo\n.as Ana\n/fight join")
    assert (await game.figure("Ana"))["wounds"] == 2


async def test_undo_reaches_past_a_departure_and_the_hero_stays_gone(game):
    await game(f"/fight start names:Orcs\n{SEATED}\n.cards 2C AS\n/fight deal\n/fight end")
    await game(f".as Ana\n.in den\n{BRING}\n.as GM\n.in table")
    assert "Ana has since gone to another table" in await game("/gm undo")
    state = await game.state()
    assert (state["round"], [each["name"] for each in state["figures"]]) == (1, ["Orcs"])
    assert "Up now: Orcs" in await game("/next")


async def test_redo_cannot_seat_a_hero_who_has_since_gone_elsewhere(game):
    await game(f"{SEATED}\n/gm undo\n.as Ana\n.in den\n/fight join\n.as GM\n.in table\n/gm redo")
    assert [channel for channel, _ in await copies(game, "table", "den")] == ["den"]


async def test_undo_does_not_bring_back_an_older_copy_of_a_hero_who_has_returned(game):
    await game(f"{SEATED}\n/benny pool change:1\n.as Ana\n.in den\n{BRING}")
    await game(f".as GM\n/gm set Ana wounds:2\n.as Ana\n.in table\n{BRING}")
    await game(".as GM\n/gm undo\n/gm undo")
    assert (await game.figure("Ana"))["wounds"] == 2


@pytest.mark.parametrize("seed", range(4))
async def test_random_comings_and_undoings_leave_one_hero_with_his_state(game, seed):
    dice, tables = random.Random(seed), ("table", "den", "keep")
    await game(f"{SEATED}\n/gm set Ana wounds:2\n.as Ana\n.in den\n{BRING}")
    lines = ["/gm undo"] * 5 + ["/gm redo"] * 2 + ["/fight add Ana"] * 3
    lines += ["/fight start Orcs", "/fight end", "/fight end", "/fight remove Ana", "/next"]
    homes = set()
    for _ in range(80):
        await game(f".as GM\n.in {dice.choice(tables)}")
        printed = await game.terminal.run_line(dice.choice(lines))
        assert "went wrong" not in printed
        if "[Bring" in printed:
            await game(".press Bring")
        ((home, hero),) = await copies(game, *tables)
        assert len(hero.wounds) == 2
        homes.add(home)
    assert len(homes) > 1
