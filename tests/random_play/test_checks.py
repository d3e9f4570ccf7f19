"""Each check of random play passes a short script, and fails it once the bot is broken."""

from functools import partial

import pytest
from msgspec.structs import replace

from bot.render.battlemap import board
from bot.render.chase_row import lineup
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.audience import Viewer
from bot.rules.engine.view import User
from bot.rules.props.counters import Count
from bot.service import autocomplete
from bot.service.commands import cards, catching_up
from bot.service.playing.dice_keeper import Keeper
from bot.service.telling import illustrations
from bot.store import journal, replacing
from bot.store.exported import Seated
from tests.random_play import tour
from tests.random_play.openings import Opening
from tests.random_play.tour import Tour

LURKING = "$DUEL\n/fight add $LURKER1 hidden:true $ANYONE\n$ANA_FIRST\n"
VEILED = "/gm settings hide_numbers:true\n$DUEL\n/fight add Troll $SECRETIVE\n/attack Troll who:Ana"
TOMB = "/map new file:transcripts/tomb.dd2vtt fog:true\n/map place Orc M5\n/map mark cover L6\n"
FOG = f"{LURKING}{TOMB}/map place $LURKER1 D7\n/map show"
HAND = "$DUEL\n/draw keep:true who:Ana\n"
LOOK = ".as Bo\n/fight catchup\n/fight show log:true\n.look"


def _everyones_hands(view, who=None):
    return [(cards.holder_for(view, view.table.figures[0]), view.table.deck.hands[0].cards)]


def _wholly_known(table, field, **options):
    return board.board_of(table, replace(field, fog=False), **options)


def _framed_for_the_gm(table, field, **options):
    window = board.board_of(table, field, gm=True, whole=True).window
    return board.board_of(table, field, **options)._replace(window=window, up="Somebody")


def _with_the_hidden(table, chase, lineup_of=lineup.lineup_of):
    spots = lineup.row_of(lineup.View(table, User(0, gm=True)), chase).spots
    nameless = tuple(replace(each, who=replace(each.who, name="?")) for each in spots)
    return lineup_of(table, chase)._replace(spots=nameless)


def _written_in_full(tx, row, entry, write=journal.write):
    write(tx, row, entry._replace(public=entry.full or entry.public))


def _with_no_light(seated, table=Seated.table):
    return replace(table(seated), light=type(table(seated).light).BRIGHT)


def _without_sheets(contents, *first_ids, encode=replacing.encode):
    return encode(replace(contents, sheets=()), *first_ids)


BREAKS = {
    "a name in a reply": (LURKING, Viewer, "sees", lambda *_: True, "zq"),
    "a number in a reply": (VEILED, Viewer, "knows", lambda *_: True, "57"),
    "a name in the log": (LURKING + LOOK, journal, "write", _written_in_full, "zq"),
    "a name in Catch up": (
        *(LURKING + LOOK, catching_up, "standing_lines"),
        *(lambda view, *_: [each.name for each in view.table.figures], "zq"),
    ),
    "a name in completions": (
        *(LURKING + LOOK, autocomplete, "visible"),
        *(lambda view: view.table.figures, "zq.*completing"),
    ),
    "a name in a menu": (
        *(LURKING + ".as Ana\n/draw keep:true\n.pick Give", cards, "visible"),
        *(lambda view: view.table.figures, "zq"),
    ),
    "a card": (HAND + ".as Bo\n/hand show", cards, "own_hands", _everyones_hands, "diamonds"),
    "the ground in fog": (FOG, illustrations, "board_of", _wholly_known, "picture"),
    "a place in words": (FOG, illustrations, "alt_text", lambda board: "Orc at M5.", "orc at m5"),
    "a picture's frame": (FOG, illustrations, "board_of", _framed_for_the_gm, "differs"),
    "a chase's picture": (
        *(LURKING + "/scene chase\n/map show", lineup, "lineup_of"),
        *(_with_the_hidden, "chase's picture"),
    ),
    "dice that are not kept": ("$FRAIL", Keeper, "take_back", lambda *_, **__: None, "new dice"),
    "a state that is lost": ("$DUEL\n/fight light dim", Seated, "table", _with_no_light, "changed"),
    "a sheet that is lost": ("$PARTY", replacing, "encode", _without_sheets, "lost something"),
}


@pytest.mark.parametrize("name", BREAKS)
async def test_a_check_notices(name, monkeypatch):
    script, owner, attribute, broken, message = BREAKS[name]
    sit = partial(Tour("swade", 0).sit, Opening(name, script), turns=0)
    await sit()
    monkeypatch.setattr(owner, attribute, broken)
    with pytest.raises(AssertionError, match=message):
        await sit()


async def test_a_command_that_is_only_refused_is_missed(monkeypatch):
    def refuse(move, play):
        raise Refusal("Never.")

    opening = Opening("counting", "$DUEL\n/counter Ammo change:1", aims=("/counter", "Count"))
    monkeypatch.setattr(tour, "OPENINGS", {opening.name: opening})
    monkeypatch.setattr(tour, "MOST_MORE", 0)
    await (sound := Tour("swade", 0)).sit(opening, turns=0)
    assert {"/counter", "order Count"}.isdisjoint(sound.goals.missing)

    monkeypatch.setattr(Count, "apply", refuse)
    with pytest.raises(AssertionError, match=r"(?s)order Count\n.*\n/counter\n.*openings\.toml"):
        await Tour("swade", 0).play()
