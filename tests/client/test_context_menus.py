"""The real bot's entries in a message's menu."""

from tests.wholebot.night import game_night

ORC = (
    "**Orc**\n**Attributes:** Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8\n**Pace:** 6"
)


async def test_a_post_is_rolled_once_even_across_a_restart(tmp_path):
    async with game_night(tmp_path) as night:
        post = await night.ana.send(night.channel, "I fire: s8+1")
        assert (await night.bo.context_menu(night.channel, "Roll this post", post)).ephemeral
        night.fix("5 2")
        rolled = await night.ana.context_menu(night.channel, "Roll this post", post)
        assert not rolled.ephemeral
        assert "**6**" in rolled.response.content

        await night.restart()
        again = await night.ana.context_menu(night.channel, "Roll this post", post)
        assert again.ephemeral
        assert "rolled already" in again.response.content
        assert sum(request.method == "PUT" for request in night.env.http_requests) == 1


async def test_a_stat_block_is_read_from_a_messages_text_or_its_file(tmp_path):
    async with game_night(tmp_path) as night:
        file = ("troll.txt", ORC.replace("Orc", "Troll").encode())
        for name, post in (
            ("Orc", await night.ana.send(night.channel, ORC)),
            ("Troll", await night.ana.send(night.channel, "Look!", attachments=[file])),
        ):
            assert (await night.gm.context_menu(night.channel, "Read stat block", post)).ephemeral
            assert name in (await night.slash(night.gm, "sheet list")).response.content
