from dataclasses import dataclass

import pytest
import simcord

from bot.client import WildDie
from bot.config import Config
from bot.service.reply import Message, Reply
from tests.loopback.scripted import COGS, ScriptedService


@dataclass
class Table:
    """A simulated server with one channel, whose bot gives the replies that a test scripts."""

    env: simcord.Env
    service: ScriptedService
    config: Config

    def __post_init__(self):
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.ana = self.guild.add_member(self.env.create_user("ana"))
        self.bo = self.guild.add_member(self.env.create_user("bo"))

    async def roll(self, *replies, secret=False, **parts):
        """Ana's command, answered with these messages, or by one scripted step."""
        scripted = replies and not isinstance(replies[0], Message)
        reply = replies[0] if scripted else Reply(replies or (Message("Done"),), **parts)
        self.service.replies.append(reply)
        return await self.ana.slash(self.channel, "roll", dice="s8", secret=secret)

    async def restart(self, cogs=COGS):
        await self.env.restart_bot(WildDie(self.config, cogs=cogs, open_service=self.service.open))

    def seen_by(self, member):
        return [m.content for m in self.channel.history(viewer=member) if m.content]

    def requests(self, method, part):
        return [r for r in self.env.http_requests if r.method == method and part in r.path]


@pytest.fixture
def service():
    return ScriptedService()


@pytest.fixture
def config(request):
    if "hasty" in request.fixturenames:
        return Config(tracker_delay=0, defer_after=0)
    return Config(tracker_delay=20 if "patient" in request.fixturenames else 0)


@pytest.fixture
def simcord_bot(config, service):
    return WildDie(config, cogs=COGS, open_service=service.open)


@pytest.fixture
async def table(simcord_env, service, config):
    table = Table(simcord_env, service, config)
    await simcord_env.settle()
    return table


@pytest.fixture
def hasty(table):
    """A table whose bot defers everything that is not answered at once."""
    return table


@pytest.fixture
def patient(table):
    """A table whose bot rests for twenty simulated seconds after drawing a tracker."""
    return table
