"""A whole fight of presses through the real bot: what it costs, and what it leaves behind."""

import random
from collections import Counter

import pytest

from bot.service.reply import Caller
from tests.wholebot.night import game_night

MOST_REQUESTS = 2.5
TRAITS = "fighting d8, strength d6, spirit d6, vigor d6, agility d6"
NUMBERS = {"traits": TRAITS, "weapon": "Str+d6", "parry": 5, "toughness": 6}


def controls(message):
    return [control for row in message.components for control in row.children]


def labels(message):
    return [getattr(control, "label", "") for control in controls(message)]


class Group:
    """People who press what the channel shows them, each waiting for the bot to fall idle."""

    def __init__(self, night):
        self.night = night
        self.whim = random.Random(1)
        self.done = Counter()

    def find(self, member, start):
        for message in reversed(self.night.channel.history(viewer=member)):
            for label in labels(message):
                if message.content and label.startswith(start):
                    return message, label
            if "Up now" in message.content:
                break
        return None

    async def press(self, member, start):
        if found := self.find(member, start):
            self.done[start] += 1
            await self.night.click(member, *found)
        return found

    async def pick(self, member):
        history = self.night.channel.history(viewer=member)
        panel = history[-1]
        if not (panel.flags.ephemeral and "" in labels(panel)):
            return
        menu = controls(panel)[0]
        self.done["pick"] += 1
        await member.select(panel, [menu.options[0].value], custom_id=menu.custom_id)

    async def state(self):
        return await self.night.bot.service.state(self.gms_caller)

    @property
    def gms_caller(self):
        night = self.night
        return Caller(night.gm.id, "gil", night.channel.id, night.guild.id)

    async def untidy(self):
        """The share of the public messages that have a control which cannot work."""
        history = self.night.channel.history(viewer=self.night.gm)
        public = [message for message in history if not message.flags.ephemeral]
        ids = [{each.custom_id.partition(":")[2] for each in controls(m)} for m in public]
        dead = await self.night.bot.service.lapsed(self.gms_caller, set().union(*ids))
        return sum(bool(dead & each) for each in ids) / len(public)

    def owner(self, name):
        return {"Ana": self.night.ana, "Bo": self.night.bo}.get(name, self.night.gm)

    async def turn(self):
        member = self.owner((await self.state())["turn"])
        await self.press(member, "Unshake")
        if not (self.whim.random() < 0.5 and await self.press(member, "Again")):
            if await self.press(member, "Attack") and self.whim.random() < 0.3:
                await self.pick(member)
            await self.press(member, "Roll")
        if self.whim.random() < 0.15:
            await self.press(member, "Benny")
        elif self.whim.random() < 0.1 and await self.press(member, "Adjust"):
            await self.pick(member)
        for _ in range(2):
            for figure in (await self.state())["figures"]:
                if figure["waiting"]:
                    hurt = self.owner(figure["name"])
                    if self.whim.random() < 0.5 or not await self.press(hurt, "Soak"):
                        await self.press(hurt, "Take it")
        if not await self.press(self.night.gm, "End fight"):
            await self.press(member, "End turn")


@pytest.mark.parametrize("edition", ["explorer", "swade"])
async def test_a_fight_is_tidied_within_its_requests(tmp_path, monkeypatch, edition):
    monkeypatch.setattr("bot.client.pace.BURST", 10_000)
    async with game_night(tmp_path) as night:
        await night.slash(night.gm, "fight start", edition=edition)
        for name, player in (("Ana", night.ana), ("Bo", night.bo)):
            await night.slash(night.gm, "fight add", name=name, player=player, wild=True, **NUMBERS)
        await night.slash(night.gm, "fight add", name="Chief", wild=True, **NUMBERS)
        await night.slash(night.gm, "fight add", name="Orc", count=2, **NUMBERS)
        await night.slash(night.gm, "fight deal")

        group, before = Group(night), len(night.env.http_requests)
        for _ in range(24):
            if not group.done["End fight"]:
                await group.turn()
        ratio = (len(night.env.http_requests) - before) / group.done.total()
        untidy = await group.untidy()
        print(f"{group.done.total()} presses and picks, {ratio:.2f} each, {untidy:.0%} untidy")
        assert group.done["Roll"] > 3
        assert ratio <= MOST_REQUESTS
        assert untidy < 1 / 3

        # What had to wait is done as soon as other commands leave requests to spare.
        for _ in range(15):
            await night.slash(night.ana, "roll", dice="d6")
        await night.slash(night.gm, "fight show" if not group.done["End fight"] else "luck")
        assert await group.untidy() == 0
