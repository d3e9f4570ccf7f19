import asyncio
from dataclasses import replace

import pytest

from bot.service.reply import Button, Field, File, Form, Message, Reply

CALLBACK = "/interactions/*/*/callback"
SECRET, NOTICE = Message("Secret", private=True), Message("Notice")
SOAK = Message("Hit", buttons=(Button("Soak", "t:1"),))
COPY = Message("Copy", True, (Button("Delete", "d:1"),), (File("old.json", b"{}"),))
PARRY = Form("parry:7", "Orc", (Field("Parry", example="5"),))


def slowly(*messages, **rest):
    async def reply():
        await asyncio.sleep(0.01)
        return Reply(messages, **rest)

    return reply


async def test_each_message_of_a_reply_reaches_only_its_audience(table):
    await table.roll(SECRET, NOTICE, Message("More", private=True))
    assert table.seen_by(table.ana) == ["Secret", "Notice", "More"]
    assert table.seen_by(table.bo) == ["Notice"]


async def test_only_the_users_named_may_be_pinged(table):
    await table.roll(
        Message(f"{table.bo.mention} @everyone", pings=frozenset({table.bo.id})), NOTICE
    )
    (first,), (second,) = table.requests("POST", "callback"), table.requests("POST", "webhooks")
    assert first.json["data"]["allowed_mentions"] == {"parse": [], "users": [table.bo.id]}
    assert second.json["allowed_mentions"] == {"parse": []}


async def test_a_file_is_attached_unless_it_is_over_the_limit(table):
    small = await table.roll(Message("Here", files=(File("a.json", b"{}"),)))
    assert await small.response.attachments[0].read() == b"{}"
    large = await table.roll(Message("Here", files=(File("b.json", bytes(26 * 2**20)),)))
    assert "b.json is over the 25 MiB" in large.response.content


@pytest.mark.parametrize("private", [False, True])
async def test_a_file_follows_a_deferral_to_its_own_audience(table, private):
    result = await table.roll(replace(COPY, private=private), secret=False)
    (first,) = table.requests("POST", "callback")
    assert first.json == ({"type": 5, "data": {"flags": 64}} if private else {"type": 5})
    assert result.response.attachments and result.response.components
    assert table.seen_by(table.bo) == ([] if private else ["Copy"])


async def test_a_button_is_held_back_with_a_file_that_is_too_large(table):
    result = await table.roll(replace(COPY, files=(File("old.json", bytes(26 * 2**20)),)))
    assert "held back" in result.response.content
    assert not result.response.components


@pytest.mark.parametrize(
    ("status", "code", "times"), [(403, 50013, 1), (413, 40005, 1), (400, 200000, 1), (503, 0, 3)]
)
async def test_a_button_is_held_back_with_a_file_that_is_refused(table, status, code, times):
    table.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=times)
    await table.roll(COPY)
    (told,) = table.channel.history(viewer=table.ana)
    assert told.content.startswith("old.json") and "held back" in told.content
    assert not told.components
    assert table.seen_by(table.bo) == []


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize("messages", [(SECRET,), (NOTICE,), (SECRET, NOTICE), (NOTICE, SECRET)])
async def test_a_deferral_never_changes_who_sees_what(hasty, secret, messages):
    await hasty.roll(slowly(*messages), secret=secret)
    deferral = hasty.requests("POST", "callback")[0].json
    assert deferral == ({"type": 5, "data": {"flags": 64}} if secret else {"type": 5})
    assert hasty.seen_by(hasty.ana) == [message.text for message in messages]
    assert hasty.seen_by(hasty.bo) == [message.text for message in messages if not message.private]


async def test_a_secret_is_dropped_rather_than_fill_a_public_placeholder(hasty):
    hasty.env.inject_error("PATCH", "/webhooks/*", status=503, times=None)
    await hasty.roll(slowly(SECRET, refused=True))
    assert "Secret" not in hasty.seen_by(hasty.bo)


async def test_a_ping_after_a_deferral_is_a_new_message(hasty):
    result = await hasty.roll(slowly(Message("Up", pings=frozenset({hasty.bo.id}))))
    assert [message.content for message in result.followups] == ["Up"]


async def test_a_slow_press_leaves_the_clicked_message_alone(hasty):
    hit = await hasty.roll(slowly(SOAK))
    hasty.service.replies.append(slowly(NOTICE))
    await hasty.ana.click(hit.response, label="Soak")
    assert hasty.requests("POST", "callback")[-1].json == {"type": 5, "data": {"flags": 64}}
    assert hasty.seen_by(hasty.bo) == ["Hit", "Notice"]


async def test_buttons_work_after_a_restart_and_after_a_private_view_expires(table):
    hit = await table.roll(SOAK)
    await table.restart()
    await table.roll(Message("Mine", private=True, buttons=(Button("Undo", "t:2"),)))
    await table.env.advance_time(16 * 60)
    pressed = await table.bo.click(hit.response, label="Soak")
    caller, button = table.service.calls[-1]
    assert (pressed.response.content, caller.user, button) == ("Done", table.bo.id, "t:1")


async def test_a_press_can_rewrite_its_own_message_and_take_its_buttons_away(table):
    hit = await table.roll(SOAK)
    table.service.replies.append(Reply((SECRET,), redraw=Message("Soaked")))
    await table.ana.click(hit.response, label="Soak")
    assert table.seen_by(table.ana) == ["Soaked", "Secret"]
    assert table.seen_by(table.bo) == ["Soaked"]
    assert not table.channel.history()[0].components


async def test_a_rewrite_that_comes_too_late_is_a_new_message(hasty):
    hit = await hasty.roll(slowly(SOAK))
    hasty.service.replies.append(slowly(SECRET, redraw=Message("Soaked")))
    await hasty.ana.click(hit.response, label="Soak")
    assert hasty.seen_by(hasty.bo) == ["Hit", "Soaked"]


async def test_a_form_is_taken_after_a_restart(table):
    asked = await table.roll(Reply(form=PARRY))
    await table.restart()
    sent = await table.ana.submit_modal(asked, {"answer": "6"})
    assert (sent.response.content, table.service.calls[-1][1:]) == ("Done", ("parry:7", "6"))


async def test_a_form_opens_with_the_text_that_is_to_be_edited(table):
    sheet = Field("Sheet", filled="Pace: 6\nParry: 5")
    asked = await table.roll(Reply(form=Form("edit:7", "Orc", (sheet,))))
    field = asked.modal["components"][0]["component"]
    assert (field["value"], field["max_length"]) == ("Pace: 6\nParry: 5", 4000)


async def test_a_form_that_follows_a_form_waits_behind_a_button(table):
    asked = await table.roll(Reply(form=PARRY))
    table.service.replies.append(Reply(form=Form("tough:7", "Orc", (Field("Toughness"),))))
    offer = await table.ana.submit_modal(asked, {"answer": "6"})
    assert offer.ephemeral
    opened = await table.ana.click(offer.response, label="Answer")
    await table.ana.submit_modal(opened, {"answer": "8"})
    assert table.service.calls[-1][1:] == ("tough:7", "8")


async def test_a_form_that_comes_late_waits_behind_a_button(hasty):
    offer = (await hasty.roll(slowly(form=PARRY))).followups[0]
    assert offer.ephemeral
    assert (await hasty.ana.click(offer, label="Answer")).modal["title"] == "Orc"


async def test_an_empty_reply_sends_nothing(table):
    assert not (await table.roll(Reply())).acknowledged


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (404, 10015), (401, 50027), (503, 0)])
async def test_with_no_token_the_channel_gets_what_is_not_secret(table, status, code):
    table.env.inject_error("POST", CALLBACK, status=status, code=code, times=None)
    await table.roll(SECRET, NOTICE)
    assert table.seen_by(table.ana) == ["Notice"]
    assert len(table.service.calls) == 1


async def test_a_sequel_goes_to_the_message_that_the_channel_got(table):
    async def refined():
        return Reply((Message("Refined"),))

    table.env.inject_error("POST", CALLBACK, status=404, code=10062, times=None)
    await table.roll(NOTICE, sequel=refined)
    assert table.seen_by(table.ana) == ["Refined"]


@pytest.mark.parametrize(("status", "code"), [(500, 0), (429, 0), (400, 40060)])
async def test_a_private_answer_survives_one_failure_and_is_never_public(table, status, code):
    table.env.inject_error("POST", CALLBACK, status=status, code=code)
    await table.roll(SECRET)
    sent = table.requests("POST", "callback") + table.requests("POST", "webhooks")
    assert [request.json.get("data", request.json)["flags"] for request in sent] == [64, 64]
    assert len(table.service.calls) == 1


async def test_an_answer_that_landed_unconfirmed_is_not_sent_again(table):
    table.env.inject_error("POST", CALLBACK, status=502)
    table.env.inject_error("POST", CALLBACK, status=400, code=40060)
    await table.roll(NOTICE)
    assert table.requests("POST", "webhooks") + table.requests("POST", "/channels") == []


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (200000, "AutoMod"),
        (240000, "link filter"),
        (50035, "bot's fault"),
        (40005, "bot's fault"),
        (50013, "Attach Files"),
    ],
)
async def test_an_answer_that_discord_refuses_is_explained_without_its_text(table, code, cause):
    table.env.inject_error("POST", CALLBACK, status=400, code=code)
    result = await table.roll(NOTICE)
    assert result.ephemeral
    assert cause in result.response.content
    assert "Notice" not in result.response.content


async def test_a_bug_gets_a_private_apology_and_is_reported(table):
    hit = await table.roll(SOAK)
    table.service.replies.append(KeyError("inner detail"))
    for result in (await table.ana.click(hit.response, label="Soak"), await table.roll(KeyError())):
        assert result.ephemeral
        assert result.response.content.startswith("Something went wrong")
    assert len(table.env.errors) == 2


async def test_autocomplete_keeps_within_discords_limits(table):
    table.service.suggestions = [
        "O" * 101,
        "O" + "🐺" * 50,
        *(f"Orc {number}" for number in range(30)),
    ]
    choices = await table.ana.autocomplete(table.channel, "damage", "target", "o")
    assert [choice["value"] for choice in choices] == [f"Orc {number}" for number in range(25)]
