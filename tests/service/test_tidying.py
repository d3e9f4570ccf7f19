"""What earlier messages should show as play goes on, is undone, and is forgotten."""

import itertools
from dataclasses import replace

import pytest

from bot.service.reply import Edit, Message
from bot.service.telling.tidying import NEWEST, Posted, Pressed
from bot.store import posts

FIGHT = "/fight start\n/fight add Ana wild:true toughness:5\n/fight add Orc toughness:5"
STEP = "/fight add Rat"


class Channel:
    """Keeps the public messages as a front end would."""

    def __init__(self, game):
        self.game = game
        self.shown = {}
        self._ids = itertools.count(1)

    async def post(self, message):
        id = next(self._ids)
        self.shown[id] = message
        await self.tidy(Posted(id, message))
        return id

    async def play(self, script):
        await self.game(script)
        return await self.post(self.game.reply.messages[-1])

    async def tidy(self, *news, spare=99):
        changes = await self.game.terminal.service.tidy(self.game.terminal.caller, news, spare)
        for change in changes:
            text = change.message.text if change.reworded else self.shown[change.id].text
            self.shown[change.id] = replace(change.message, text=text)
        return changes

    async def after(self, script):
        await self.game(script)
        return await self.tidy()

    def labels(self, id):
        return [button.label.split()[0] for button in self.shown[id].buttons]

    async def remembered(self):
        async with self.game.terminal.service._database.transaction() as tx:
            return list(await posts.of(tx, self.game.terminal.channel.id))


@pytest.fixture
async def channel(game):
    await game(FIGHT)
    return Channel(game)


async def test_a_spent_button_goes_and_a_lasting_one_stays(game, on_disk, channel):
    roll = await channel.play(".as Bo\n.dice 2 3\n/roll s8")
    assert await channel.tidy() == []
    await game.restart()
    (change,) = await channel.after(".as Bo\n.press Benny")
    assert not change.reworded
    assert channel.labels(roll) == ["Roll"]
    assert await channel.tidy() == []


async def test_undo_and_redo_take_buttons_away_and_bring_them_back(game, channel):
    hit = await channel.play("/damage Ana 9")
    offered = channel.labels(hit)
    assert "Soak" in offered
    await channel.after("/gm undo")
    assert channel.labels(hit) == []
    await channel.after("/gm redo")
    assert channel.labels(hit) == offered

    await channel.after(".press Take it")
    assert "Soak" not in channel.labels(hit)
    await channel.after("/gm undo")
    assert channel.labels(hit) == offered
    take = next(button for button in channel.shown[hit].buttons if button.label.startswith("Take"))
    assert not (await game.terminal.service.press(game.terminal.caller, take.id)).refused


async def test_the_buttons_of_an_undone_step_do_not_come_back_with_a_new_move(game, channel):
    hit = await channel.play("/damage Ana 9")
    await channel.after(f"/gm undo\n{STEP}\n{STEP}")
    await channel.after("/gm undo")
    assert channel.labels(hit) == []


async def test_a_mark_strikes_out_a_result_once_and_takes_its_buttons(game, channel):
    await game("/roll d6")
    text, buttons = "**Orc is out**\n-# Damage [6] ~~[1]~~", game.reply.messages[0].buttons
    hit = await channel.post(Message(text, buttons=buttons, tag="hit"))
    for words in ("Adjusted", "Undone"):
        await channel.tidy(Edit("hit", mark=words))
    assert channel.shown[hit] == Message("~~**Orc is out**~~\n-# Damage [6] ~~[1]~~\n-# Adjusted")
    assert await channel.remembered() == []


async def test_an_edit_that_is_shown_late_is_put_right(channel):
    ask = await channel.post(Message("Nobody", tag="ask"))
    one, both = Message("Ana"), Message("Ana and Bo")
    assert await channel.tidy(Edit("ask", one), Posted(ask, one, by_edit=True)) == []
    await channel.tidy(Edit("ask", both))
    (change,) = await channel.tidy(Posted(ask, one, by_edit=True))
    assert change.message.text == both.text


async def test_with_few_edits_to_spare_the_newest_go_first_and_none_is_lost(game, channel):
    rolls = []
    for _ in range(3):
        rolls.append(await channel.play(".as Bo\n.dice 2 3\n/roll s8"))
    for roll in rolls:
        await game.terminal.service.press(game.terminal.caller, channel.shown[roll].buttons[1].id)
    assert await channel.tidy(spare=0) == []
    for roll in reversed(rolls):
        assert [change.id for change in await channel.tidy(spare=1)] == [roll]


async def test_a_message_that_will_need_another_edit_waits_unless_it_misled(game, channel):
    bennies = []
    for _ in range(2):
        await game(".as Bo\n.dice 2 3\n/roll s8")
        bennies.append(game.reply.messages[0].buttons[1])
    both = await channel.post(Message("Two rolls", buttons=tuple(bennies)))
    await game(".press Benny")
    assert await channel.tidy(spare=2) == []
    assert len(await channel.tidy(Pressed(both, refused=True), spare=1)) == 1
    assert channel.shown[both].buttons == (bennies[0],)


async def test_a_marked_message_still_fits(channel):
    long = await channel.post(Message("Hit\n" * 475, tag="hit"))
    await channel.tidy(Edit("hit", mark="Adjusted"), spare=0)
    assert len(channel.shown[long].text) <= 2000
    assert channel.shown[long].text.endswith("~~Hit~~\n-# Adjusted")


async def test_an_edit_replaces_the_newest_of_its_tag_and_never_with_a_secret(channel):
    for text in ("Old", "New"):
        await channel.post(Message(text, tag="ask"))
    await channel.tidy(Edit("ask", Message("Done")), Edit("other", Message("Lost")))
    await channel.tidy(Edit("ask", Message("Secret", private=True)))
    assert [message.text for message in channel.shown.values()] == ["Old", "Done"]


async def test_only_the_newest_messages_that_can_change_are_kept(channel, monkeypatch):
    monkeypatch.setattr("bot.store.posts.MOST_POSTS", 2)
    tagged = [await channel.post(Message("Hit", tag="hit")) for _ in range(3)]
    await channel.play("/roll d6")
    assert await channel.remembered() == tagged[1:]


@pytest.mark.parametrize("forgetting", [".as Bo\n/forget", "/gm forget"])
async def test_forgetting_reaches_the_messages(game, channel, forgetting):
    await game(".as Bo\n/roll d6\n.as GM")
    await channel.post(Message("Bo rolls", tag="roll"))
    await game(f"{forgetting}\n.press Delete")
    assert await channel.remembered() == []


async def test_a_deleted_channel_is_purged_of_them(game, channel):
    await channel.post(Message("Hit", tag="hit"))
    service, caller = game.terminal.service, game.terminal.caller
    await service.host.channel_deleted(caller.server, caller.channel)
    later = service.clock() + 31 * 24 * 3600
    service.clock = lambda: later
    await service.host.purge({caller.server})
    assert await channel.remembered() == []


async def test_an_old_message_is_reached_past_many_newer_that_need_nothing(game, channel):
    oldest = await channel.play(".as Bo\n.dice 2 3\n/roll s8")
    for _ in range(NEWEST + 1):
        await channel.play(".as Cy\n.dice 2 3\n/roll s8")
    await game(".as Bo")
    (benny,) = (each for each in channel.shown[oldest].buttons if each.label.startswith("Benny"))
    await game.terminal.service.press(game.terminal.caller, benny.id)
    assert await channel.tidy(spare=0) == []
    assert [change.id for change in await channel.tidy(spare=4)] == [oldest]
