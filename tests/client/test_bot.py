import logging

import discord
import pytest

from bot.client.logs import Redacting
from bot.client.serve import pause_before_login
from bot.service.reply import Message

DAY = 24 * 60 * 60


async def test_it_asks_for_no_privileged_intent(table):
    assert table.env.bot.intents == discord.Intents(guilds=True)


async def test_user_installs_are_left_out_where_the_application_has_none(table):
    (synced,) = table.requests("PUT", "/commands")
    places = {one["name"]: (one["contexts"], one["integration_types"]) for one in synced.json}
    assert places == {"roll": ([0, 1], [0]), "damage": ([0], [0]), "fight": ([0], [0])}


async def test_commands_are_synced_only_when_they_change(table):
    await table.restart()
    assert len(table.requests("PUT", "/commands")) == 1
    await table.restart(cogs=())
    assert len(table.requests("PUT", "/commands")) == 2


async def test_a_list_that_was_changed_behind_its_back_is_put_right(table):
    published = table.env.backend.commands[None]
    published["roll", 1]["options"][0]["max_length"] = 31
    await table.restart()
    assert len(table.requests("PUT", "/commands")) == 2


async def test_the_commands_ids_are_known_without_a_sync(table):
    await table.restart()
    published = table.env.backend.commands[None].values()
    ids = {each["name"]: int(each["id"]) for each in published}
    expected = {"/roll": ids["roll"], "/damage": ids["damage"], "/fight add": ids["fight"]}
    assert table.env.bot.publisher.ids == expected


@pytest.mark.parametrize(("method", "status"), [("PUT", 503), ("PUT", 400), ("GET", 503)])
async def test_a_sync_that_fails_is_made_up_for(table, method, status):
    table.env.inject_error(method, "/applications/*/commands", status=status, times=2)
    await table.restart(cogs=())
    assert table.ana.available_commands(table.channel)
    assert "Could not publish" in table.env.bot.publisher.trouble
    await table.env.advance_time(61)
    assert table.env.bot.publisher.trouble is None
    assert not table.ana.available_commands(table.channel)


async def test_the_caller_carries_roles_rights_and_the_threads_parent(table):
    role = table.guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
    gm = table.guild.add_member(table.env.create_user("gm"), roles=[role], nick="The GM")
    await table.env.settle()
    with table.env.time_context():
        await table.env.bot.get_channel(table.channel.id).create_thread(
            name="cellar", type=discord.ChannelType.public_thread
        )
    thread = table.channel.threads[0]
    await gm.slash(thread, "roll", dice="s8")
    await table.roll()
    await table.ana.user.slash("roll", dice="s8")

    manager, player, alone = (call[0] for call in table.service.calls)
    assert (manager.name, manager.manages_server, role.id in manager.roles) == (
        "The GM",
        True,
        True,
    )
    assert (manager.channel, manager.parent) == (thread.id, table.channel.id)
    assert (player.server, player.parent, player.manages_server) == (table.guild.id, None, False)
    assert (alone.server, alone.roles) == (None, frozenset())
    assert len({manager.interaction, player.interaction, alone.interaction}) == 3


async def test_a_reminder_that_cannot_be_sent_does_not_stop_the_next(table):
    table.service.reminders = [(404, Message("Lost")), (table.channel.id, Message("Your turn"))]
    await table.env.advance_time(61)
    assert table.seen_by(table.bo) == ["Your turn"]


async def test_an_outage_is_not_leaving_and_the_purge_is_daily(table):
    server = table.guild.id
    table.env.backend.emit("GUILD_DELETE", {"id": str(server), "unavailable": True})
    # An hour at a time, since each step must settle within seconds, even on a busy machine.
    for seconds in (*[DAY / 24] * 24, 120):
        await table.env.advance_time(seconds)
    table.env.backend.emit("GUILD_DELETE", {"id": str(server)})
    await table.env.settle()
    assert table.service.servers == [
        ("purge", set()),
        ("purge", {server}),
        ("left", server),
    ]


async def test_deleted_channels_and_threads_are_noted(table):
    server, channel = table.guild.id, table.channel.id
    thread = {"id": "77", "guild_id": str(server), "parent_id": str(channel), "type": 11}
    table.env.backend.emit("THREAD_DELETE", thread)
    table.env.backend.emit("CHANNEL_DELETE", {**thread, "id": str(channel), "type": 0})
    await table.env.settle()
    assert table.service.servers[-2:] == [("deleted", server, 77), ("deleted", server, channel)]


def test_a_logged_traceback_holds_no_token():
    error = OSError("Bot s3cret at /webhooks/12/aW50.ZXJh-Y3/messages")
    record = logging.LogRecord("x", 40, "", 1, "%s", ("s3cret",), (OSError, error, None))
    assert (
        Redacting("s3cret")
        .format(record)
        .endswith("[token]\nOSError: Bot [token] at /webhooks/12/[token]/messages")
    )


@pytest.mark.parametrize("shards", [1, 16])
def test_a_crash_loop_never_uses_up_the_days_thousand_logins(shards):
    assert pause_before_login(1000, 990, DAY, shards) == 0
    remaining, left = 1000, DAY
    while (left := left - 1 - pause_before_login(1000, remaining, left, shards)) > 0:
        remaining -= shards
        assert remaining > 0
