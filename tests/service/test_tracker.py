"""The tracker is drawn after the reply, from the table as it then stands."""

from dataclasses import replace

import pytest

from bot.rules.turns.initiative import Deal
from bot.store.sqlite import Database

FIGHT = """
/fight start
/fight add Ana wild:true player:Ana
/fight add Orc
"""


@pytest.fixture
async def undrawn(game):
    """The tracker of a deal, which nobody has drawn yet."""
    await game(FIGHT)
    reply = await game.terminal.service.handle(game.terminal.caller, Deal())
    assert not reply.tracker.pages
    return reply.tracker


async def test_its_buttons_work_once_it_is_drawn(game, undrawn):
    service = game.terminal.service
    drawn = await service.drawn(undrawn)
    assert drawn.title.startswith("Round 1")
    (deal,) = (each for each in drawn.buttons if each.label == "Deal new round")
    assert "Round 2" in (await service.press(game.terminal.caller, deal.id)).messages[0].text


async def test_drawing_it_again_writes_nothing(game, undrawn, monkeypatch):
    first = await game.terminal.service.drawn(undrawn)
    trips, on_worker = [], Database._on_worker
    monkeypatch.setattr(Database, "_on_worker", lambda *job: trips.append(job) or on_worker(*job))
    assert await game.terminal.service.drawn(undrawn) == first
    assert not trips


async def test_it_shows_later_moves_and_nothing_of_a_fight_that_has_ended(game, undrawn):
    await game("/fight deal")
    assert (await game.terminal.service.drawn(undrawn)).title.startswith("Round 2")
    await game("/fight end")
    assert await game.terminal.service.drawn(undrawn) is None


async def test_a_press_on_the_tracker_gets_it_drawn_with_the_answer(game):
    await game(FIGHT)
    caller = replace(game.terminal.caller, on_tracker=True)
    assert (await game.terminal.service.handle(caller, Deal())).tracker.pages


async def test_its_buttons_work_again_after_an_undo_to_before_they_were_drawn(game, undrawn):
    service = game.terminal.service
    await game("/gm set Orc parry:7\n/gm undo")
    (deal,) = (each for each in game.reply.tracker.buttons if each.label == "Deal new round")
    assert not (await service.press(game.terminal.caller, deal.id)).refused
