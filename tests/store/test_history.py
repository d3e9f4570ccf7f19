"""Undo, logs and buttons are capped for a server, at the cost of whoever has the most."""

import pytest

from bot.store import history

FIGHT = "/fight start\n/fight add Orc count:30\n/fight deal\n/fatigue Orc"
KEPT = """SELECT (SELECT total(length(public)) FROM log) + (SELECT total(length(body)) FROM offers)
    + (SELECT total(length(state)) FROM snapshots JOIN tables USING (server, channel)
        WHERE revision != current)"""


@pytest.fixture
def small_caps(monkeypatch):
    monkeypatch.setattr(history, "SERVER_BYTES", 60_000)
    monkeypatch.setattr(history, "LEAST_BYTES", 1000)


async def test_a_member_with_many_threads_loses_only_their_own_history(game, store, small_caps):
    await game(f"{FIGHT}\n.as Mal")
    for number in range(20):
        await game(f".in thread{number}\n{FIGHT}")
    assert (await store.sql(KEPT))[0][0] < history.SERVER_BYTES

    await game("/gm undo\n.in thread0")
    assert "nothing to undo" in await game.refused("/gm undo")
    assert (await game.figure("Orc 30"))["fatigue"] == 1
    await game(".as GM\n.in table" + "\n/gm undo" * 4)
    assert "Orc" in await game("/gm log")


async def test_channels_with_only_rolls_count_too(game, store, small_caps):
    await game("/roll d20\n.as Mal")
    for number in range(80):
        await game(f".in thread{number}\n/roll d6")
    assert 30 < len(await store.sql("SELECT DISTINCT channel FROM log")) <= 60
    await game(".as GM\n.in table\n.press Roll again")


async def test_a_log_keeps_its_newest_bytes(game, store, small_caps, monkeypatch):
    monkeypatch.setattr(history, "LIST_BYTES", 3000)
    await game("\n".join(f"/roll d6+{number}" for number in range(100, 160)))
    kept = [text for (text,) in await store.sql("SELECT public FROM log ORDER BY id")]
    assert 15 < len(kept) < 35 and "159" in kept[-1]


async def test_a_channel_keeps_its_newest_entries_and_buttons(game, store, monkeypatch):
    for name, value in {"MOST_ENTRIES": 5, "MOST_BUTTONS": 3, "_ROWS_BETWEEN_COUNTS": 1}.items():
        monkeypatch.setattr(history, name, value)
    await game(".in tavern\n/roll d4\n.in table")
    for number in range(1, 10):
        store.later(history.FRESH_SECONDS + 1)
        await game(f"/roll d6+{number}")
    counts = "SELECT (SELECT count(*) FROM log), (SELECT count(*) FROM offers)"
    assert await store.sql(counts) == [(1 + 5, 1 + 3)]
    assert "d6+9" in (await game(".press Roll again")).replace(" ", "")


async def test_an_account_does_not_name_a_user_who_was_forgotten(game, store):
    await game(".as Ana\n/roll d6")
    assert await store.sql("SELECT user FROM history") == [(game.terminal.caller.user,)]
    await game("/forget\n.press Delete")
    assert await store.sql("SELECT user FROM history") == [(0,)]


async def test_a_button_that_is_shown_again_outlives_newer_ones(game, store, monkeypatch):
    for name, value in {"MOST_BUTTONS": 2, "_ROWS_BETWEEN_COUNTS": 1}.items():
        monkeypatch.setattr(history, name, value)
    for dice in ("d20", "d4", "d6", "d20", "d8"):
        store.later(history.FRESH_SECONDS / 2)
        await game(f"/roll {dice}")
    assert await store.sql("SELECT 1 FROM offers WHERE instr(body, 'd20')")
