"""An Edge that the bot does not know: named once, then defined or dismissed."""

import pytest

from tests.service.data.test_archive import export, restore
from tests.service.mending.test_mending import button, labels, press
from tests.service.mending.test_unknowable import BODY, fight, heard_by_all

NAMED = "the bot has no rule for it"
NOTICE = ".as Ana\n.dice 3 2\n/trait notice"


async def define(game, *answers):
    await game(".as GM\n.press Define")
    service, caller = game.terminal.service, game.terminal.caller
    return await service.submit(caller, game.reply.form.id, *answers)


@pytest.mark.parametrize("edition", ["swade", "explorer"])
async def test_it_is_named_at_the_first_roll_only(game, edition):
    said = await game(f"{fight('Owl Eyes (left), Quick', edition)}{NOTICE}")
    assert f"{NAMED}: Ana's Owl Eyes." in said
    assert labels(game)[-2:] == ["Define Owl Eyes (GM)", "Dismiss Owl Eyes (GM)"]
    await game.refused(".press Define")
    await game.refused(".press Dismiss")
    assert NAMED not in await game(NOTICE)


@pytest.mark.usefixtures("on_disk")
async def test_a_definition_counts_outlasts_a_restart_and_can_be_undone(game):
    await game(f"{fight('Owl Eyes')}{NOTICE}")
    dismiss = button(game, "Dismiss")
    assert not (await define(game, "notice, Damage", "+2", "")).refused
    assert (await press(game, dismiss)).refused
    await game.restart()
    assert "+2 Owl Eyes = 5" in await game(NOTICE)
    assert "+2 Owl Eyes = 4" in await game(".dice 5 1 1 1\n/attack Orc")
    await game(".as GM\n/gm undo\n/gm undo\n/gm undo")
    assert "Owl Eyes" not in await game(NOTICE)


async def test_a_definition_comes_back_with_an_export(game):
    await game(f"{fight('Owl Eyes')}{NOTICE}")
    await define(game, "Notice", "2", "")
    exported = await export(game.terminal)
    await game("/gm undo")
    assert not (await restore(game.terminal, exported)).refused
    assert "+2 Owl Eyes = 5" in await game(NOTICE)


async def test_a_circumstance_on_damage_is_named_where_it_would_shake(game):
    await game(f"{fight('Owl Eyes')}{NOTICE}")
    await define(game, "damage", "2", "at night")
    assert "would change" not in await game(".as Ana\n.dice 5 1 1 1\n/attack Orc")
    assert "(+2 at night) would change" in await game(".dice 5 1 2 1\n/attack Orc")
    assert "Orc is Shaken" in await game(".press Adjust\n.pick Owl")


async def test_a_definition_with_a_circumstance_is_named_and_not_added(game):
    await game(f"{fight('Owl Eyes')}{NOTICE}")
    await define(game, "Notice", "2", "at night")
    said = await game(NOTICE)
    assert "Wild [2] = 3" in said
    assert "Owl Eyes (+2 at night) would change this" in said


async def test_the_first_roll_can_still_be_adjusted_after_a_definition(game):
    await game(f"{fight('Owl Eyes')}{NOTICE}")
    await define(game, "Notice", "2", "")
    said = await game(".as Ana\n/adjust mod:2")
    assert "Notice: success" in said
    assert NAMED not in said


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        (("Notise", "2", ""), "Did you mean Notice"),
        (("Notice", "lots", ""), "whole number"),
        (("Notice", "11", ""), "−10 to +10"),
        (("Parry", "1", ""), "already count"),
        ((",", "1", ""), "1 to 6 traits"),
        (("Notice", "1", "x" * 61), "60 characters"),
    ],
)
async def test_a_faulty_definition_is_refused_with_its_cause(game, answers, cause):
    await game(f"{fight('Owl Eyes')}{NOTICE}")
    before, reply = await game.state(), await define(game, *answers)
    assert reply.refused
    assert cause in reply.messages[0].text
    assert await game.state() == before


async def test_a_dismissed_edge_is_not_named_for_a_later_bearer(game):
    await game(f"{fight('Owl Eyes')}{NOTICE}\n.as GM\n.press Dismiss")
    await game(f'/fight add Bo player:Bo {BODY} edges:"Owl Eyes"')
    assert NAMED not in await game(".as Bo\n/trait notice")


async def test_the_gms_figures_are_named_to_the_gm_alone_and_once_for_a_group(game):
    await game(f'{fight("Quick")}/fight add Elf count:2 {BODY} edges:"Owl Eyes"')
    assert NAMED not in await game('.as Ana\n/trait stealth against:"Elf 1"')
    assert NAMED in await game('.as GM\n/trait notice who:"Elf 1"')
    assert "Owl" not in heard_by_all(game)
    assert all(m.private for m in game.reply.messages for b in m.buttons if "Owl" in b.label)
    assert NAMED not in await game('/trait notice who:"Elf 2"')
    assert all(each.private for each in (await define(game, "Notice", "1", "")).messages)


async def test_a_second_spelling_of_a_settled_edge_gets_no_second_row(game):
    await game(f"{fight('Owl Eyes, OwlEyes, 42')}{NOTICE}")
    assert "42" not in heard_by_all(game)
    await game(".as GM\n.press Dismiss Owl Eyes")
    assert "settled already" in await game.refused(".press Dismiss OwlEyes")


async def test_definitions_are_one_of_the_tables_eight_packs(game, tmp_path):
    await game(f"{fight('Owl Eyes')}{NOTICE}\n.as GM")
    for name in "ABCDEFGH":
        (tmp_path / "pack.toml").write_text(f'name = "{name}"\nedge = [{{ name = "{name}x" }}]')
        await game(f"/pack import {tmp_path / 'pack.toml'}")
    assert "8 at most" in await game.refused(".press Dismiss")
    await game("/pack remove A\n.press Dismiss")
    assert "Defined in play" in await game("/pack list")
    await game('/pack remove "Defined in play"')
    assert "Defined in play" not in await game("/pack list")


async def test_three_are_named_at_a_time(game):
    assert "Ana's Aa, Bb, Cc." in await game(f"{fight('Aa, Bb, Cc, Dd')}{NOTICE}")
    assert "Ana's Dd." in await game(NOTICE)


async def test_a_simple_table_hears_nothing_of_it(game):
    assert NAMED not in await game(f"{fight('Owl Eyes')}/gm settings style:simple\n{NOTICE}")
