"""How the edits that the service calls for reach Discord."""

import pytest

from bot.service.reply import Button, Edit, Message, Reply
from bot.service.telling.tidying import Change, Posted

SOAK, DICE = Button("Soak", "s1"), Button("Show dice", "d1")
HIT = Message("Hit", buttons=(SOAK, DICE), tag="hit")
EDITS = "PATCH", "/channels/"


def labels(message):
    return [button.label for row in message.components for button in row.children]


def shown(table, sent):
    return next(m for m in table.channel.history(viewer=table.ana) if m.id == sent.response.id)


async def call_for(table, sent, message, reworded=False):
    table.service.changes.append(Change(sent.response.id, message, reworded))
    await table.roll()


async def test_the_service_hears_of_edits_and_then_of_each_public_message(table):
    edit = Edit("hit", mark="Replaced")
    sent = await table.roll(Message("Secret", private=True), HIT, edits=(edit,))
    assert table.service.news == [edit, Posted(sent.followups[0].id, HIT)]


async def test_buttons_are_taken_without_touching_the_text(table):
    hit = await table.roll(HIT)
    await call_for(table, hit, Message("", buttons=(DICE,)))
    assert (shown(table, hit).content, labels(shown(table, hit))) == ("Hit", ["Show dice"])
    await call_for(table, hit, Message("Missed"), reworded=True)
    assert (shown(table, hit).content, labels(shown(table, hit))) == ("Missed", [])


async def test_changes_during_a_rest_are_merged_into_one_edit(patient):
    hit = await patient.roll(HIT)
    await call_for(patient, hit, Message("Missed", buttons=(DICE,)), reworded=True)
    await call_for(patient, hit, Message(""))
    assert not patient.requests(*EDITS)
    await patient.env.advance_time(21)
    assert len(patient.requests(*EDITS)) == 1
    assert (shown(patient, hit).content, labels(shown(patient, hit))) == ("Missed", [])


async def test_a_backlog_of_edits_loses_its_oldest(table, monkeypatch):
    monkeypatch.setattr("bot.client.tidier.MOST_OWED", 2)
    hits = [await table.roll(HIT) for _ in range(3)]
    table.service.changes += [Change(hit.response.id, Message(""), False) for hit in hits]
    await table.roll()
    assert [labels(shown(table, hit)) for hit in hits] == [["Soak", "Show dice"], [], []]


async def test_edits_of_old_messages_are_spaced_out(table, monkeypatch):
    monkeypatch.setattr("bot.client.tidier.OLD_REST", 20)
    hits = [await table.roll(HIT) for _ in range(2)]
    await table.env.advance_time(3700)
    table.service.changes += [Change(hit.response.id, Message(""), False) for hit in hits]
    await table.roll()
    assert [labels(shown(table, hit)) for hit in hits] == [["Soak", "Show dice"], []]
    await table.env.advance_time(21)
    assert not labels(shown(table, hits[0]))


@pytest.mark.parametrize(
    ("status", "code", "tries"), [(429, 30046, 4), (503, 0, 4), (404, 10008, 1), (403, 50001, 1)]
)
async def test_only_a_passing_fault_is_tried_again_and_not_for_ever(
    table, monkeypatch, status, code, tries
):
    monkeypatch.setattr("bot.client.tidier.OLD_REST", 20)
    hit = await table.roll(HIT)
    table.env.inject_error("PATCH", "/channels/*", status=status, code=code, times=None)
    await call_for(table, hit, Message(""))
    await table.env.advance_time(600)
    assert len(table.requests(*EDITS)) == tries


async def test_a_private_message_loses_its_spent_buttons_once_it_is_pressed(table):
    asked = await table.roll(Message("Sure?", private=True, buttons=(SOAK, DICE)))
    table.service.dead.add(SOAK.id)
    await table.ana.click(asked.response, label="Soak")
    assert (shown(table, asked).content, labels(shown(table, asked))) == ("Sure?", ["Show dice"])


async def test_an_edit_of_the_pressed_message_is_the_first_response(table):
    hit = await table.roll(HIT)
    table.service.replies.append(Reply(edits=(Edit("hit", Message("Missed")),)))
    await table.ana.click(hit.response, label="Soak")
    assert table.seen_by(table.ana) == ["Missed"]
    assert Posted(hit.response.id, Message("Missed"), by_edit=True) in table.service.news
    assert not table.requests(*EDITS)


async def test_a_press_that_only_edits_another_message_is_still_answered(table):
    hit = await table.roll(HIT)
    table.service.replies.append(Reply(edits=(Edit("other", Message("Missed")),)))
    assert (await table.ana.click(hit.response, label="Soak")).ephemeral
