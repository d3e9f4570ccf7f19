"""A simulated server where the real bot has dealt the cards for a fight."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from importlib.resources import files

import simcord
from simcord import ChannelHandle, MemberActor
from simcord.preview import Preview

from bot.client import WildDie
from bot.config import Config
from bot.demo.page import served
from bot.demo.scenery import toll_bridge
from bot.rules.basics.chance import Chance, Fair, Loaded

PATIENCE = 30.0
"""Seconds that the simulator gives the bot to fall idle. Hard odds can outlast its default."""
_MARKS = (("difficult", "H1:J4"), ("difficult", "H8:J11"), ("cover", "L8:L9"))
_PLACES = {"Mara": "H6", "Tobin": "E7", "Troll": "I6", "Bandit 1": "M4", "Bandit 2-3": "M8:M9"}
_CARDS = ("AS", "QH", "9D", "7C")
"""Mara, Tobin, the Troll and the Bandits. Every later card, and every die, is left to chance."""


@dataclass(frozen=True)
class Stage:
    env: simcord.Env
    channel: ChannelHandle
    gm: MemberActor
    ana: MemberActor
    bo: MemberActor

    def page(self, port: int = 0) -> AbstractAsyncContextManager[Preview]:
        """The channel as a page on loopback, opened as Ana. Port 0 takes any that is free."""
        return served(self.env, self.channel, (self.ana, self.bo, self.gm), port)


@asynccontextmanager
async def staged(chance: Chance | None = None) -> AsyncIterator[Stage]:
    deck = Loaded(chance or Fair())
    deck.fix_cards(_CARDS)
    bot = WildDie(Config(tracker_delay=0), deck)
    simulation = simcord.run(bot, check_errors=False, settle_timeout=PATIENCE)
    try:
        async with simulation as env:
            stage = await _gather(env)
            await _set_scene(stage)
            yield stage
    finally:
        # The simulator leaves the bot open, and an open database keeps Python from exiting.
        await bot.close()


async def _gather(env: simcord.Env) -> Stage:
    env.backend.edit_bot_profile("Wild Die")
    gm, ana, bo = map(env.create_user, ("GM", "Ana", "Bo"))
    server = env.create_guild("Game night", owner=gm)
    channel = server.create_text_channel("toll-bridge")
    stage = Stage(env, channel, *(server.add_member(user) for user in (gm, ana, bo)))
    await env.settle()
    return stage


async def _set_scene(stage: Stage) -> None:
    """By the commands that a real table would use, so that the channel's history shows how."""
    for foe in ("troll", "bandit"):
        await _import_sheet(stage, stage.gm, foe)
    for player, hero in ((stage.ana, "mara"), (stage.bo, "tobin")):
        await _import_sheet(stage, player, hero)
        await player.slash(stage.channel, "fight join")
    await stage.gm.slash(stage.channel, "fight start", names="Troll, 3 Bandits")
    gm, channel, file = stage.gm, stage.channel, ("toll-bridge.dd2vtt", toll_bridge())
    await gm.slash(channel, "map new", file=file)
    for what, at in _MARKS:
        await gm.slash(channel, "map mark", what=what, at=at)
    for who, at in _PLACES.items():
        await gm.slash(channel, "map place", who=who, at=at)
    await gm.slash(channel, "fight deal")


async def _import_sheet(stage: Stage, member: MemberActor, name: str) -> None:
    sheet = files("bot.demo") / "sheets" / f"{name}.txt"
    await member.slash(stage.channel, "sheet import", file=(sheet.name, sheet.read_bytes()))
