from dataclasses import replace

import discord
import pytest

from bot.service.reply import Button, Message, Reply, Tracker

EDIT, POST, PIN = "/channels/*/messages/*", "/channels/*/messages", "/channels/*/pins/*"


def state(table, revision, **rest):
    buttons = (Button("Next", f"n:{revision}"),)
    return Tracker(table.channel.id, revision, f"Round {revision}", ("Ana", "Bo"), buttons, **rest)


async def move(table, revision, **rest):
    return await table.roll(tracker=state(table, revision, **rest))


def trackers(table):
    """Each one's title, and whether it is pinned."""
    return [(m.embeds[0].title, m.pinned) for m in table.channel.history() if m.embeds]


def advice(result):
    return "".join(message.content for message in result.followups if message.ephemeral)


@pytest.fixture
async def fight(table):
    await move(table, 1, fresh=True)
    return table


async def test_it_is_posted_after_the_reply_then_edited_in_place_across_a_restart(fight):
    assert fight.channel.history()[0].content == "Done"
    await fight.restart()
    await move(fight, 2)
    assert trackers(fight) == [("Round 2", True)]
    assert len(fight.requests("POST", "/channels")) == 1


async def test_a_fresh_one_replaces_the_old_but_a_finished_fight_stays_unpinned(fight):
    await move(fight, 2, fresh=True)
    await move(fight, 3, ended=True)
    await move(fight, 4, fresh=True)
    assert trackers(fight) == [("Round 3", False), ("Round 4", True)]


async def test_an_older_or_unchanged_state_costs_no_edit(fight):
    await fight.roll(tracker=replace(state(fight, 1), revision=5))
    await move(fight, 4)
    assert fight.requests("PATCH", "/channels") == []


async def test_a_table_that_was_forgotten_may_count_from_the_start_again(fight):
    await move(fight, 9)
    await move(fight, 1, fresh=True)
    await move(fight, 2)
    assert trackers(fight) == [("Round 2", True)]


async def test_a_burst_is_merged_into_one_edit_of_the_latest_state(patient):
    table = patient
    await move(table, 1, fresh=True)
    for revision in (2, 4, 3):
        assert (await move(table, revision)).response.content == "Done"
    assert trackers(table) == [("Round 1", True)]
    await table.env.advance_time(20)
    assert trackers(table) == [("Round 4", True)]
    assert len(table.requests("PATCH", "/channels")) == 1


async def test_merging_loses_neither_the_end_of_one_fight_nor_the_start_of_the_next(patient):
    table = patient
    await move(table, 1, fresh=True)
    await move(table, 2, ended=True)
    await move(table, 3, fresh=True)
    await move(table, 4)
    await table.env.advance_time(20)
    assert trackers(table) == [("Round 2", False), ("Round 4", True)]


async def test_a_click_on_it_is_answered_by_redrawing_it(fight):
    fight.service.replies.append(Reply((Message("Bo is up"),), tracker=state(fight, 2)))
    await fight.ana.click(fight.channel.pinned_messages()[0], label="Next")
    assert trackers(fight) == [("Round 2", True)]
    assert fight.seen_by(fight.bo)[-1] == "Bo is up"
    assert fight.requests("PATCH", "/channels") == []


async def test_a_click_elsewhere_does_not_overwrite_the_clicked_message(fight):
    turn = await fight.roll(Message("Ana is up", buttons=(Button("End turn", "e:1"),)))
    fight.service.replies.append(Reply((Message("Bo is up"),), tracker=state(fight, 2)))
    await fight.ana.click(turn.response, label="End turn")
    assert trackers(fight) == [("Round 2", True)]


async def test_one_that_was_deleted_is_posted_again(fight):
    fight.env.backend.delete_message(fight.channel.id, fight.service.trackers[fight.channel.id])
    await move(fight, 2)
    assert trackers(fight) == [("Round 2", True)]


async def test_one_that_is_too_old_to_edit_is_replaced(fight):
    old = fight.service.trackers[fight.channel.id]
    fight.env.inject_error("PATCH", EDIT, status=429, code=30046)
    await move(fight, 2)
    assert trackers(fight) == [("Round 2", True)]
    assert fight.service.trackers[fight.channel.id] != old


async def test_one_in_a_deleted_channel_is_forgotten(fight):
    fight.env.inject_error("PATCH", EDIT, status=404, code=10003)
    await move(fight, 2)
    assert fight.service.trackers[fight.channel.id] is None


@pytest.mark.parametrize("status", [429, 503])
async def test_an_edit_is_tried_again_after_an_outage(fight, status):
    fight.env.inject_error("PATCH", EDIT, status=status, times=2)
    await move(fight, 2)
    assert trackers(fight) == [("Round 2", True)]


@pytest.mark.parametrize(
    ("status", "code", "times"), [(400, 50083, 1), (403, 160005, 1), (503, 0, 6)]
)
async def test_a_closed_thread_or_long_outage_waits_for_an_interaction(fight, status, code, times):
    fight.env.inject_error("PATCH", EDIT, status=status, code=code, times=times)
    await move(fight, 2)
    assert trackers(fight) == [("Round 1", True)]
    await fight.roll()
    assert trackers(fight) == [("Round 2", True)]


@pytest.mark.parametrize(("code", "cause"), [(50013, "Pin Messages"), (30003, "no more pins")])
async def test_play_goes_on_unpinned(table, code, cause):
    table.env.inject_error("PUT", PIN, status=403, code=code)
    assert cause in advice(await move(table, 1, fresh=True))
    assert advice(await move(table, 2)) == ""
    assert trackers(table) == [("Round 2", False)]


async def test_a_missing_permission_is_named_once_and_never_tried(table):
    denied = {table.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    table.channel = table.guild.create_text_channel("bare", overwrites=denied)
    assert "needs: Embed Links." in advice(await move(table, 1, fresh=True))
    assert advice(await move(table, 2)) == ""
    assert trackers(table) == [("Round 1", False)]
    assert table.requests("POST", "/channels") == []


async def test_a_refusal_is_not_tried_again_until_the_tracker_is_asked_for(fight):
    fight.env.inject_error("PATCH", EDIT, status=403, code=50001)
    assert "View Channel" in advice(await move(fight, 2))
    await move(fight, 3)
    assert len(fight.requests("PATCH", "/channels")) == 1
    await move(fight, 4, fresh=True)
    await move(fight, 5)
    assert trackers(fight) == [("Round 5", True)]


async def test_a_refusal_lapses_after_a_minute_and_is_not_explained_twice(fight):
    fight.env.inject_error("PATCH", EDIT, status=403, code=50001, times=2)
    await move(fight, 2)
    await fight.env.advance_time(61)
    assert advice(await move(fight, 3)) == ""
    await fight.env.advance_time(61)
    await move(fight, 4)
    assert trackers(fight) == [("Round 4", True)]


@pytest.mark.parametrize(("minutes", "drawn"), [(59, "Round 3"), (61, "Round 2")])
async def test_an_old_one_rests_longer_between_edits(fight, monkeypatch, minutes, drawn):
    await fight.env.advance_time(minutes * 60)
    # The simulator would sit out a rest of two seconds.
    monkeypatch.setattr("bot.client.trackers.OLD_REST", 20)
    await move(fight, 2)
    await move(fight, 3)
    assert trackers(fight) == [(drawn, True)]
    await fight.env.advance_time(20)
    assert trackers(fight) == [("Round 3", True)]


async def test_automod_is_named(table):
    table.env.inject_error("POST", POST, status=400, code=200000)
    assert "AutoMod" in advice(await move(table, 1, fresh=True))


async def test_one_that_discord_cannot_take_says_so_instead_of_going_stale(fight):
    fight.env.inject_error("PATCH", EDIT, status=400, code=50035)
    await move(fight, 2)
    assert "would not show" in fight.channel.pinned_messages()[0].embeds[0].description
