"""Kill the bot at random moments of play, and check what it saved after each.

python -m tests.hosting.kills [KILLS [SEED]]
"""

import asyncio
import itertools
import random
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field

from tests.loopback.mock import MockDiscord
from tests.loopback.payloads import id_of
from tests.loopback.process import BotProcess
from tests.loopback.scenes import duel

TABLES = 4
LONGEST_LIFE = 0.3
_ATTACK = ("attack", {"who": "Ana", "target": "Golem"})
_ROUND = (_ATTACK, ("next", {}), ("next", {}))


@dataclass
class Tally:
    answered: int = 0
    saved_unanswered: int = 0
    """Killed between the commit and the answer."""
    dropped: int = 0
    """Killed before the commit."""


@dataclass
class _Table:
    """It plays rounds of three moves, so the count of those applied gives its whole position."""

    channel: str
    first_revision: int
    moves: int = 0
    sent: list = field(default_factory=list)

    async def play(self, discord):
        self.sent = []
        with suppress(ConnectionError):
            for move in itertools.count(self.moves):
                name, options = _ROUND[move % len(_ROUND)]
                self.sent.append(await discord.command(name, channel=self.channel, **options))
                await self.sent[-1]

    def check(self, saved, applied, tally):
        sql = "SELECT public FROM log WHERE channel = ? AND revision > ? ORDER BY id"
        logged = saved.column(sql, id_of(self.channel), self.first_revision + self.moves)
        done = [exchange for exchange in self.sent if exchange.id in applied]
        assert len(logged) == len(done), "A move was saved without its log, or the reverse."
        for exchange in self.sent:
            if exchange.messages:
                assert exchange.id in applied, f"An answered move was lost: {exchange.text}"
                assert exchange.text == logged[done.index(exchange)]
        tally.answered += sum(bool(exchange.messages) for exchange in done)
        tally.saved_unanswered += sum(not exchange.messages for exchange in done)
        tally.dropped += len(self.sent) - len(done)

        self.moves += len(done)
        snapshot = saved.snapshot(self.channel)
        fight = snapshot.table().fight
        rounds, moves = divmod(self.moves, len(_ROUND))
        assert snapshot.revision == self.first_revision + self.moves
        assert (fight.round, sum(hand.done for hand in fight.hands)) == (1 + rounds, moves == 2)


async def kill_during_play(folder, kills, seed):
    moments, tally, tables = random.Random(seed), Tally(), []
    async with MockDiscord(remember=5000) as discord, BotProcess(discord, folder) as bot:
        for channel in (f"table {number}" for number in range(TABLES)):
            await duel(discord, channel)
            tables.append(_Table(channel, bot.saved.snapshot(channel).revision))

        for _ in range(kills):
            playing = [asyncio.create_task(table.play(discord)) for table in tables]
            await asyncio.sleep(0)
            await discord.until(lambda: any(t.sent and t.sent[0].messages for t in tables))
            await asyncio.sleep(moments.uniform(0, LONGEST_LIFE))
            await bot.kill()
            for task in playing:
                task.cancel()

            # The bot is first to open the file, so that recovering it is the bot's own work.
            await bot.start()
            assert not (faults := bot.saved.faults()), faults
            applied = bot.saved.applied()
            for table in tables:
                table.check(bot.saved, applied, tally)
        assert "Traceback" not in bot.log, bot.log
    return tally


def main(kills=200, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(kill_during_play(folder, kills, seed))
    print(f"{kills} kills, and the database was sound after each.")
    print(f"{tally.answered} answered moves were all saved whole.")
    print(f"Cut short: {tally.saved_unanswered} saved whole, {tally.dropped} not saved at all.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
