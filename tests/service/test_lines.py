"""More commands than the bot can take, and slow work that must be shared out."""

import asyncio
from itertools import count

import pytest

from bot.rules.basics.chance import Fair
from bot.service.commands.dice.macros import ListMacros, SaveMacro
from bot.service.commands.dice.rolling import RollDice, ShowOdds
from bot.service.reply import Caller, Topic, whisper
from bot.service.service import LONGEST_WAIT, MOST_WAITING, Service
from bot.service.work import lines

ANA = Caller(1, "Ana", 10, 1)


class Held:
    """Workers that finish a job only when they are let."""

    def __init__(self):
        self.begun, self.let = asyncio.Queue(), asyncio.Semaphore(0)

    async def run(self, job):
        self.begun.put_nowait(job.args[0].text)
        await self.let.acquire()
        return whisper("Worked out.")

    async def close(self):
        pass


@pytest.fixture
async def service():
    service = await Service.open(None, Fair(1), Held())
    yield service
    await service.close()


def text(reply):
    return reply.messages[0].text


async def test_a_command_that_waited_too_long_is_refused_and_not_applied(service):
    now = 0
    service.stopwatch = lambda: now
    async with service._database.transaction():
        late = asyncio.create_task(service.handle(ANA, SaveMacro("bow", "d6")))
        await asyncio.sleep(0)
        now += LONGEST_WAIT + 1
    assert (await late).refused
    assert "busy" in text(await late)
    assert "`bow`" not in text(await service.handle(ANA, ListMacros()))


async def test_past_capacity_the_bot_says_that_it_is_busy_and_then_recovers(service, monkeypatch):
    monkeypatch.setattr(lines, "MOST_LINES", 5)
    crowd = [Caller(user, "Bo", user, 1) for user in range(1, 9)]
    replies = await asyncio.gather(*(service.handle(each, RollDice("d6")) for each in crowd))
    assert ["busy" in text(reply) for reply in replies] == [False] * 5 + [True] * 3
    assert not (await service.handle(crowd[-1], RollDice("d6"))).refused


async def test_a_flood_that_fills_the_queue_keeps_nobody_else_out(service, monkeypatch):
    monkeypatch.setattr(lines, "MOST_IN_ALL", 5)
    callers = [ANA] * 6 + [Caller(2, "Bo", 11, 1)]
    replies = await asyncio.gather(*(service.handle(each, RollDice("d6")) for each in callers))
    assert [reply.refused for reply in replies] == [False] * 5 + [True, False]


async def test_autocomplete_uses_none_of_the_allowance_for_commands(service):
    typing = [service.suggest(ANA, Topic.MACRO, "") for _ in range(2 * MOST_WAITING)]
    *_, reply = await asyncio.gather(*typing, service.handle(ANA, RollDice("d6")))
    assert not reply.refused


async def test_a_crowded_table_leaves_a_worker_for_the_others(service):
    held, users = service._workers, count(1)

    def ask(channel, dice):
        caller = Caller(next(users), "Bo", channel, 1)
        return asyncio.create_task(service.handle(caller, ShowOdds(dice)))

    asked = [*(ask(10, "d4") for _ in range(6)), ask(11, "d20")]
    assert [await held.begun.get(), await held.begun.get()] == ["d4", "d20"]
    for _ in asked:
        held.let.release()
    assert not any(reply.refused for reply in await asyncio.gather(*asked))


async def test_a_preview_is_a_job_that_asks_for_a_missing_number_and_throws_no_dice(game):
    await game(
        '/fight start\n/fight add Ana traits:"fighting d8" weapon:2d6\n/fight add Orc parry:5'
    )
    jobs, workers = [], game.terminal.service._workers
    run, workers.run = workers.run, lambda job: jobs.append(job) or run(job)
    await game(".dice 3")
    assert "no Toughness" in await game.refused("/attack Orc who:Ana preview:true")
    assert "Goes down" in await game(".press Give\n.answer 6\n.as GM")
    assert all(message.private for message in game.reply.messages)
    assert len(jobs) == 2
    assert list(game.terminal.chance.faces) == [3]
