"""The real discord.py client in simcord, with a group around it."""

from contextlib import asynccontextmanager

import simcord

from bot.client import WildDie
from bot.config import Config
from bot.rules.basics.chance import Fair, Loaded

PATIENCE = 60
"""Seconds for the bot to settle. A picture is drawn in that time, on a machine that may be busy."""


def controls(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [each for row in rows for each in row["components"]]


class Night:
    """A GM and two players in one channel."""

    def __init__(self, database):
        self.chance = Loaded(Fair(1))
        self.config = Config(database=database, tracker_delay=0)
        self.bot = WildDie(self.config, self.chance)

    def seat(self, env):
        self.env = env
        self.guild = guild = env.create_guild()
        self.channel = guild.create_text_channel("table")
        members = (guild.add_member(env.create_user(name)) for name in ("gil", "ana", "bo"))
        self.gm, self.ana, self.bo = members

    def fix(self, dice="", cards=""):
        assert not self.chance.faces and not self.chance.cards
        self.chance.fix_faces(map(int, dice.split()))
        self.chance.fix_cards(cards.split())

    async def slash(self, member, command, /, **options):
        return self._answered(await member.slash(self.channel, command, **options))

    async def click(self, member, message, label):
        """Press the button with this label, which may go on to say whose it is."""
        labels = [each.get("label", "") for each in controls(message)]
        whole = next((each for each in labels if each.startswith(f"{label} (")), label)
        return self._answered(await member.click(message, label=whole))

    async def pick(self, member, message, *labels):
        for menu in controls(message):
            values = {each["label"]: each["value"] for each in menu.get("options", ())}
            if values.keys() >= set(labels):
                picked = [values[label] for label in labels]
                return self._answered(
                    await member.select(message, picked, custom_id=menu["custom_id"])
                )
        raise AssertionError(f"No menu has {labels}.")

    def _answered(self, result):
        assert result.acknowledged
        assert not self.env.errors
        return result

    async def restart(self):
        await self.bot.service.close()
        self.bot = WildDie(self.config, self.chance)
        await self.env.restart_bot(self.bot)

    @property
    def tracker(self):
        (pinned,) = self.channel.pinned_messages()
        return pinned

    @property
    def tracked(self):
        return self.tracker.embeds[0].description

    def last(self, viewer):
        return [each for each in self.channel.history(viewer=viewer) if each.content][-1]


@asynccontextmanager
async def game_night(tmp_path):
    night = Night(tmp_path / "game.db")
    async with simcord.run(night.bot, settle_timeout=PATIENCE) as env:
        try:
            night.seat(env)
            await env.settle()
            yield night
        finally:
            await night.bot.service.close()
