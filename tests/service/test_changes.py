"""No hero's number changes unseen, and no sheet is destroyed before its copy is handed over."""

import io
import zipfile
from dataclasses import replace

import pytest

from bot.sheets import read_file
from tests.service.commands.test_sheets import DICE, block, paste, saved
from tests.service.test_travel import public

HERO = f"/fight start\n.as Ana\n{paste('Ana')}\n/fight join"


@pytest.mark.parametrize(
    ("line", "change"),
    [
        ("/fight join parry:20 toughness:20", "Parry 5 → 20 · Toughness 8 → 20"),
        ('/fight join traits:"spirit d12"', "Spirit die d6 → d12"),
        ("/fight join edges:Quick", "Edges none → Quick"),
        ("/fight join edges:Quick\n/fight join edges:Hardy", "Edges gained: Hardy"),
        (
            '/fight join weapon:"Gun (12/24/48, 9d12, AP 4)"',
            "Gun none → 9d12, AP 4, Range 12/24/48",
        ),
        ("/sheet edit pace:12", "Pace 6 → 12"),
        ("/sheet edit wild:false", "Rank Wild Card → Extra"),
        ("/sheet edit remove:fighting", "Fighting die d6 → none"),
        (f"/sheet edit\n.answer {block('Ana', 15)}", "Toughness 8 → 15"),
        (f"{paste('Ana', 15)}\n.press Delete", "Toughness 8 → 15"),
        ("/sheet delete Ana\n.press Delete\n/sheet new Ana parry:9", "Parry 5 → 9"),
    ],
)
async def test_the_table_and_its_log_see_what_a_player_changes(game, line, change):
    await game(f"{HERO}\n{line}")
    assert change in public(game)
    await game(".as GM\n/gm log file:true")
    assert change in game.reply.messages[0].files[0].data.decode()


async def test_changes_from_another_channel_are_told_once_with_the_tables_next_move(game):
    await game(f"{HERO}\n.in chat\n/sheet edit parry:20\n/sheet edit pace:9")
    assert "Parry 5 → 20 · Pace 6 → 9" in game.reply.tracker.pages[0]
    await game("/sheet delete Ana\n.press Delete\n.as GM\n.in table\n/gm set Ana wounds:1")
    await game("/fight deal")
    assert "from another channel: Parry 5 → 20 · Pace 6 → 9" in public(game)
    assert "→" not in await game("/next") + game.reply.tracker.pages[0]


@pytest.mark.parametrize("line", ["/sheet delete Troll", paste("Troll", 12)])
async def test_the_copy_comes_first_and_the_button_outlasts_a_restart(game, on_disk, line):
    await game(f"{paste('Troll', 9)}\n{line}")
    (message,) = game.reply.messages
    assert message.private and message.buttons[0].label.startswith("Delete")
    assert read_file(message.files[0].data)[0].sheet.toughness == 9
    assert "Toughness 9" in await game("/sheet show Troll")

    caller = game.terminal.caller
    other = replace(caller, user=caller.user + 1)
    assert (await game.terminal.service.press(other, message.buttons[0].id)).refused
    await game.restart()
    await game(".press Delete")
    assert "Toughness 9" not in await game.terminal.run_line("/sheet show Troll")


@pytest.mark.parametrize("line", ["/sheet delete Troll", paste("Troll", 12)])
async def test_a_sheet_that_changed_since_its_copy_is_not_destroyed(game, line):
    await game(f"{paste('Troll', 9)}\n{line}\n/sheet edit Troll parry:11")
    assert "has changed since" in await game.refused(".press Delete")
    assert "Parry 11" in await game("/sheet show Troll")


async def test_two_nameless_blocks_can_both_be_kept(game):
    await game(f"{paste('', 9)}\n{paste('', 12)}\n.press Keep both")
    assert "Toughness 9" in await game("/sheet show Unnamed")
    assert "Toughness 12" in await game('/sheet show "Unnamed 2"')


async def test_a_sheet_brought_again_unchanged_asks_nothing(game):
    await game(f"{paste('Troll')}\n{paste('Troll')}")
    assert not game.reply.messages[0].files


async def test_more_copies_than_a_message_holds_come_as_one_archive(game, tmp_path):
    for toughness in (8, 9):
        blocks = (f"Beast {name}\n{DICE}\nToughness: {toughness}" for name in "ABCDEFGHIJKL")
        path = saved(tmp_path, "\n\n".join(blocks).encode())
        await game(f'/sheet import "{path}"')
    (file,) = game.reply.messages[0].files
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        copies = [read_file(archive.read(name))[0].sheet for name in archive.namelist()]
    assert [each.toughness for each in copies] == [8] * 12


@pytest.mark.parametrize(
    "line",
    ["/sheet edit Guard toughness:11 rename:Watchman", f"{paste('Guard', 11)}\n.press Delete"],
)
async def test_mending_a_sheet_offers_to_update_its_figures(game, line):
    await game(f"/fight start\n{paste('Guard')}\n/fight add Guard count:2 wild:true")
    printed = await game(f'/gm set "Guard 1" wounds:1\n{line}')
    assert "keep their numbers, unless you update them: Guard 1-2" in printed
    assert (await game.figure("Guard 1"))["toughness"] == 8
    await game(".press Update")
    assert not public(game)
    guard = await game.figure("Guard 1")
    assert (guard["toughness"], guard["wounds"]) == (11, 1)
    await game("/gm undo")
    assert (await game.figure("Guard 2"))["toughness"] == 8


async def test_a_players_own_bestiary_finds_no_hidden_figure(game):
    await game(f"/fight start\n{paste('Lich')}\n/fight add Lich hidden:true\n.as Ana")
    printed = await game(f"{paste('Lich', options='bestiary:true')}\n/sheet edit Lich parry:9")
    assert "Figures already in play keep their numbers." in printed
    assert "Update" not in printed
