"""Kill the bot at random moments of play, and check what it saved after each.

python -m tests.hosting.kills [KILLS [SEED]]
"""

import asyncio
import random
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tests.loopback.mock import MockDiscord
from tests.loopback.payloads import id_of
from tests.loopback.process import BotProcess
from tests.loopback.scenes import GOLEM, HERO, duel
from tests.maps.files import two_rooms

LONGEST_LIFE = 0.3
"""Seconds after a first answer."""


class Step(NamedTuple):
    command: str
    options: dict
    leaves: Callable
    """What must hold of the table if this was its last move, in the round of that number."""


def _ana(table):
    return next(figure for figure in table.figures if figure.name == "Ana")


def _done(table):
    return table.fight.round, sum(hand.done for hand in table.fight.hands)


def _scene(table):
    return _ana(table).bennies, len(table.live_scene.entries) if table.live_scene else None


_ANA = {"who": "Ana"}
_ROLL = {"trait": "fighting", **_ANA}
ROUNDS = {
    "fight": (
        Step("attack", {"target": "Golem", **_ANA}, lambda t, round: _done(t) == (round, 0)),
        Step("next", {}, lambda t, round: _done(t) == (round, 1)),
        Step("next", {}, lambda t, round: _done(t) == (round + 1, 0)),
    ),
    "mending": (
        Step("trait", _ROLL, lambda t, _: _ana(t).bennies == 3),
        Step("benny spend", _ANA, lambda t, _: _ana(t).bennies == 2),
        Step("adjust", {"mod": 2, **_ANA}, lambda t, _: _ana(t).bennies == 2),
        Step("benny give", _ANA, lambda t, _: _ana(t).bennies == 3),
    ),
    "map": (
        Step("map place", {"at": "B2", **_ANA}, lambda t, _: _ana(t).at.name == "B2"),
        Step("go", {"to": "D3", **_ANA}, lambda t, _: _ana(t).at.name == "D3"),
        Step("map mark", {"what": "cover", "at": "A8"}, lambda t, _: len(t.field.marks) == 1),
        Step("map new", {"file": "rooms.dd2vtt"}, lambda t, _: not t.field.marks),
    ),
    "scene": (
        Step("scene quick", {}, lambda t, _: _scene(t) == (3, 0)),
        Step("scene roll", _ROLL, lambda t, _: _scene(t) == (3, 1)),
        Step("benny spend", _ANA, lambda t, _: _scene(t) == (2, 1)),
        Step("scene end", {}, lambda t, _: _scene(t) == (2, None)),
        Step("benny give", _ANA, lambda t, _: _scene(t) == (3, None)),
    ),
}
"""Each table plays one of these over and over, so the count of its moves gives its position."""


@dataclass
class Tally:
    answered: Counter = field(default_factory=Counter)
    """By command."""
    saved_unanswered: int = 0
    """Killed between the commit and the answer."""
    dropped: int = 0
    """Killed before the commit."""
    workers: int = 0
    """That were running at a kill, and ended with the bot."""


@dataclass
class _Table:
    channel: str
    first_revision: int
    moves: int = 0
    sent: list = field(default_factory=list)
    first_told: dict = field(default_factory=dict)
    """Each answer as it arrived, since a later move may strike it out."""

    def step(self, move):
        return ROUNDS[self.channel][move % len(ROUNDS[self.channel])]

    async def play(self, discord):
        with suppress(ConnectionError):
            while True:
                name, options, _ = self.step(self.moves + len(self.sent))
                self.sent.append(await discord.command(name, channel=self.channel, **options))
                await self.sent[-1]
                self.first_told[self.sent[-1].id] = _told(self.sent[-1])
                self._forget_busy()

    def _forget_busy(self):
        """On a slow machine a move may wait too long and be refused. It is then made again."""
        self.sent[:] = [each for each in self.sent if not each.text.startswith("The bot is busy")]

    def check(self, saved, applied, tally):
        self._forget_busy()
        snapshot, before = saved.snapshot(self.channel), self.first_revision + self.moves
        sql = "SELECT public FROM log WHERE channel = ? AND revision > ? ORDER BY id"
        logged = saved.column(sql, id_of(self.channel), before)
        done = snapshot.revision - before
        assert len(logged) == done, "A move was saved without its log, or the reverse."
        assert 0 <= done <= len(self.sent), "The table has moves that nobody made."
        for place, exchange in enumerate(self.sent):
            name = self.step(self.moves + place).command
            if exchange.messages:
                assert place < done, f"An answered move was lost: {exchange.text}"
                told = self.first_told.pop(exchange.id, _told(exchange))
                assert _is_logged_as(told, logged[place]), (told, logged[place])
                tally.answered[name] += 1
            # A map's file is noted as it arrives, and laid out once a worker has read it.
            noted = exchange.id in applied
            assert noted == (place < done) or (noted and name == "map new")
        tally.saved_unanswered += sum(not exchange.messages for exchange in self.sent[:done])
        tally.dropped += len(self.sent) - done

        self.moves, self.sent = self.moves + done, []
        table, round = snapshot.table(), 1 + (self.moves - 1) // len(ROUNDS[self.channel])
        assert not self.moves or self.step(self.moves - 1).leaves(table, round), self
        if table.field:
            assert table.field.layout.picture in saved.column("SELECT key FROM pictures")


def _told(exchange):
    return "\n".join(message["content"] for message in exchange.public)


def _is_logged_as(told, entry):
    """Say whether a log's entry is this answer, less its pings and with text for its emoji."""
    told = re.sub(r"\n-# Waiting for .*", "", told)
    return re.fullmatch(".{0,11}".join(map(re.escape, re.split(r"<:\w+:\d+>", told))), entry)


async def _set_up(discord):
    await duel(discord, "fight")
    discord.files["rooms.dd2vtt"] = two_rooms()
    for channel in ("mending", "map", "scene"):
        # In this edition a Benny may follow any roll, even a critical failure.
        await discord.play("fight start", channel=channel, edition="explorer")
        await discord.play("fight add", channel=channel, **HERO)
    await discord.play("fight add", channel="scene", **HERO | {"name": "Bo", "player": "Bo"})
    await discord.play("fight end", channel="scene")
    await discord.play("fight add", channel="map", **GOLEM)
    await discord.play("map new", channel="map", file="rooms.dd2vtt")


def _children(pid):
    """Return a process's children, where the system lists them as Linux does."""
    found = []
    for thread in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += thread.read_text().split()
    return found


async def _ended(pid):
    with suppress(OSError):
        while b"bot.service.work.worker" in Path(f"/proc/{pid}/cmdline").read_bytes():
            await asyncio.sleep(0.05)


async def kill_during_play(folder, kills, seed, after_each=lambda killed, tally: None):
    moments, tally = random.Random(seed), Tally()
    async with MockDiscord(remember=5000) as discord, BotProcess(discord, folder) as bot:
        await _set_up(discord)
        tables = [_Table(channel, bot.saved.snapshot(channel).revision) for channel in ROUNDS]

        for killed in range(1, kills + 1):
            playing = [asyncio.create_task(table.play(discord)) for table in tables]
            sent = moments.choice(tables).sent
            await asyncio.sleep(0)
            await discord.until(lambda sent=sent: sent and sent[0].messages)
            await asyncio.sleep(moments.uniform(0, LONGEST_LIFE))
            workers = _children(bot.process.pid)
            await bot.kill()
            for task in playing:
                task.cancel()

            # The bot is first to open the file, so that recovering it is the bot's own work.
            await bot.start()
            assert not (faults := bot.saved.faults()), faults
            applied = bot.saved.applied()
            for table in tables:
                table.check(bot.saved, applied, tally)
            await asyncio.wait_for(asyncio.gather(*map(_ended, workers)), timeout=30)
            tally.workers += len(workers)
            after_each(killed, tally)
        assert "Traceback" not in bot.log, bot.log
    return tally


def _progress(killed, tally):
    if killed % 10 == 0:
        print(f"{killed} kills, {tally.answered.total()} answered moves", flush=True)


def main(kills=200, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(kill_during_play(folder, kills, seed, _progress))
    print(f"{kills} kills, and the database was sound after each.")
    print(f"{tally.answered.total()} answered moves were all saved whole: {dict(tally.answered)}")
    print(f"Cut short: {tally.saved_unanswered} saved whole, {tally.dropped} not saved at all.")
    print(f"{tally.workers} workers were running at a kill, and each ended.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
