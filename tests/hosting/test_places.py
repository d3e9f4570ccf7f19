"""Servers and channels where a tracker cannot be kept in the usual way."""

from tests.loopback.payloads import APPLICATION, INVITED, WHEN, id_of
from tests.loopback.scenes import duel, told, tracker_shows

POST = "POST /channels/*/messages"
PRIVATE_THREAD = {
    "type": 12,
    "parent_id": str(id_of("hall")),
    "owner_id": str(id_of("GM")),
    "message_count": 0,
    "member_count": 1,
    "thread_metadata": {"archived": False, "auto_archive_duration": 60, "archive_timestamp": WHEN},
}
VOICE = {"type": 2, "bitrate": 64000, "user_limit": 0}


async def test_a_server_without_the_bot_user_is_given_the_invite_link_once(discord, bot):
    await bot.ready()
    await discord.play("fight start", server=3000, names="Ana, Orcs")
    (advice,) = await told(discord, "not its bot user")
    assert f"client_id={APPLICATION}&scope=bot+applications.commands" in advice["content"]
    assert f"permissions={INVITED}" in advice["content"]
    await tracker_shows(discord, "Ready to deal")

    assert "Round 1" in (await discord.play("fight deal", server=3000)).text
    await bot.stop()
    assert await told(discord, "not its bot user") == [advice]
    assert discord.count("* /channels/*") == 0


async def test_a_private_thread_is_told_to_add_the_bot(discord, bot):
    discord.kinds["table"] = PRIVATE_THREAD
    discord.fail(POST, 403, 50001)
    await discord.play("fight start", names="Ana, Orcs")
    (advice,) = await told(discord, f"Mention me (<@{APPLICATION}>) here once")
    assert "needs" not in advice["content"]


async def test_a_voice_chat_gets_no_pin_and_a_new_tracker_each_round(discord, bot):
    discord.kinds["table"] = VOICE
    await duel(discord)
    first = await tracker_shows(discord, "Round 1")
    await discord.play("condition", name="Prone", who="Ana")
    await discord.until(lambda: "Prone" in first["embeds"][0]["description"])
    await discord.play("fight deal")
    second = await tracker_shows(discord, "Round 2")
    await bot.stop()
    assert second is not first
    assert [message for message in discord.history() if message["embeds"]] == [second]
    assert len(await told(discord, "has no pins")) == 1
    assert discord.count("PUT /channels/*") == 0


async def test_a_voice_chat_that_refuses_the_tracker_is_asked_for_connect(discord, bot):
    discord.kinds["table"] = VOICE
    discord.fail(POST, 403, 50001)
    await discord.play("fight start", names="Ana, Orcs")
    await told(discord, "needs: Connect.")
