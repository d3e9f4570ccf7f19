"""The bot's emoji, and its commands as mentions."""

from bot.client.lettering import Lettering
from bot.render.hints import hint
from bot.render.markup import escape
from bot.render.pictures import emoji
from bot.service.reply import Message, Tracker

PNG = b"\x89PNG\r\n\x1a\n"
QUEEN = emoji.card("QD")
UPLOADS = "POST", "/emojis"


def held(table):
    return {each.name: each.id for each in table.env.backend.application_emojis.values()}


async def restart(table):
    await table.restart()
    await table.env.settle()


async def test_an_emoji_is_short_text_until_it_is_uploaded(table, pictures):
    assert (await table.roll(Message(f"Ana {QUEEN}"))).response.content == "Ana Q♦"
    pictures["queen_of_diamonds"] = PNG
    await restart(table)
    drawn = f"<:queen_of_diamonds:{held(table)['queen_of_diamonds']}>"
    tracker = Tracker(table.channel.id, 1, "Round 1", (f"{QUEEN} Ana {emoji.wounds(2)}",))
    assert (await table.roll(Message(QUEEN), tracker=tracker)).response.content == drawn
    (pinned,) = table.channel.pinned_messages()
    assert pinned.embeds[0].description == f"{drawn} Ana 2\N{NO-BREAK SPACE}Wounds"


async def test_only_what_is_missing_or_changed_is_uploaded(table, pictures):
    pictures.update(shaken=PNG, on_hold=PNG)
    await restart(table)
    before = held(table)
    await restart(table)
    assert len(table.requests(*UPLOADS)) == 2

    pictures.update(shaken=PNG + b"bolder", wounds_1=PNG)
    await restart(table)
    assert [r.json["name"] for r in table.requests(*UPLOADS)[2:]] == ["shaken", "wounds_1"]
    assert held(table)["on_hold"] == before["on_hold"]
    assert len(held(table)) == 3


async def test_an_outage_is_tried_again_and_a_refusal_is_not(table, pictures):
    pictures["shaken"] = PNG
    table.env.inject_error("POST", "/applications/*/emojis", status=503)
    table.env.inject_error("POST", "/applications/*/emojis", status=403, code=50013)
    await restart(table)
    await table.env.advance_time(300)
    assert len(table.requests(*UPLOADS)) == 2
    assert (await table.roll(Message(emoji.SHAKEN))).response.content == "**Shaken**"


async def test_a_bare_command_is_a_mention_and_one_with_options_can_be_copied(table):
    text = f"{hint('fight add')}, {hint('roll', dice='s8')}, `/fight` or `/nothing`"
    number = table.env.bot.publisher.ids["/fight add"]
    said = (await table.roll(Message(text))).response.content
    assert said == f"</fight add:{number}>, `/roll dice:s8`, `/fight` or `/nothing`"


def test_mentions_stop_where_the_message_would_grow_too_long():
    lettering = Lettering({"/roll": 123})
    assert lettering.written("`/roll` `/roll`", 23) == "</roll:123> </roll:123>"
    assert lettering.written("`/roll` `/roll`", 22) == "</roll:123> `/roll`"


def test_a_users_text_and_a_code_block_name_no_command():
    for text in (escape("`/roll`"), "```\n`/roll`\n```"):
        assert Lettering({"/roll": 123}).written(text, 2000) == text
