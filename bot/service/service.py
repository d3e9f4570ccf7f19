"""Load, apply, save, render: the one path of every command, button and form."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from bot.render.hints import explained
from bot.render.markup import escape
from bot.render.views.rolls import show_error
from bot.rules.basics.chance import Chance
from bot.rules.basics.refusal import Refusal
from bot.rules.state.table import Table
from bot.service.autocomplete import suggestions
from bot.service.carrying_out import (
    Lacking,
    carry_out,
    offered,
    record_dice_and_interaction,
    use_up,
    with_entered,
)
from bot.service.context import Context
from bot.service.hosting import Host
from bot.service.known_orders import ORDERS
from bot.service.numbers.asking import ask_for_number
from bot.service.orders import Interim, Order, Outcome, Request
from bot.service.playing.dice_keeper import Keeper
from bot.service.reply import (
    Caller,
    File,
    Illustration,
    Message,
    Reply,
    Topic,
    Tracker,
    refused,
)
from bot.service.state import state_of
from bot.service.telling.illustrations import Drawing, portrait_of, row_sketch, sketch_of
from bot.service.telling.lapsing import Standing, standings
from bot.service.telling.tidying import Change, News, tag_of, tidy
from bot.service.telling.tracker import redrawn, reminder
from bot.service.telling.veiling import veiled
from bot.service.work.errands import Errand, Errands
from bot.service.work.lines import Deadline, Lines
from bot.service.work.workers import WORKERS, Job, Processes, Workers
from bot.store import idle, tables
from bot.store.recent import Recent
from bot.store.sqlite import Database, StoreError, Transaction
from grammar import NotationError

log = logging.getLogger(__name__)

MOST_WAITING = 100
"""Commands of one user that may be under way at once."""
MOST_COMPLETING = 20
"""The same for autocomplete, which has an allowance of its own."""
MOST_SLOW_WAITING = 50
"""Slow answers, such as odds, that one table may be waiting for."""
LONGEST_WAIT = 10.0
"""Seconds for which a command may wait for its turn, and still be carried out."""
LONGEST_COMPLETION = 3.0
"""Discord takes no suggestions later than this."""
_FLOOD = "You have too many commands under way. Wait a moment."
_SLOW_FLOOD = "This table is waiting for too many slow answers. Wait a moment."
_BROKEN = "Something went wrong inside the bot, and nothing was changed. Its log has the details."

_T = TypeVar("_T")
_Source = Callable[[Context], Awaitable[Order]]


class Service:
    def __init__(self, database: Database, chance: Chance, workers: Workers | None = None) -> None:
        self._database = database
        self._chance = chance
        self._keeper = Keeper(chance)
        self._recent = Recent()
        self._workers = workers or Processes()
        self.clock: Callable[[], float] = time.time
        self.stopwatch: Callable[[], float] = time.monotonic
        self.host = Host(database, lambda: self.clock())
        self._commands = Lines(MOST_WAITING, _FLOOD)
        self._completions = Lines(MOST_COMPLETING, _FLOOD)
        self._slow_work = Lines(MOST_SLOW_WAITING, _SLOW_FLOOD)
        self._free_workers = asyncio.Semaphore(WORKERS)
        self._free_threads = asyncio.Semaphore(WORKERS)
        self._errands = Errands(self._workers, self._free_workers, lambda: self.stopwatch())

    @classmethod
    async def open(cls, path: Path | None, chance: Chance, workers: Workers | None = None) -> Self:
        return cls(await Database.open(path), chance, workers)

    def wind_down(self) -> None:
        """Have errands answer with what they have, since the bot is stopping."""
        self._errands.open = False

    async def close(self) -> None:
        try:
            await self._workers.close()
        finally:
            await self._database.close()

    async def handle(self, caller: Caller, order: Order) -> Reply:
        async def given(context: Context) -> Order:
            return order

        return await self._answer(caller, given)

    async def press(self, caller: Caller, button: str) -> Reply:
        return await self._answer(caller, lambda context: offered(context, button))

    async def pick(self, caller: Caller, menu: str, *values: str) -> Reply:
        async def chosen(context: Context) -> Order:
            return with_entered(await offered(context, menu), picked=values)

        return await self._answer(caller, chosen)

    async def submit(self, caller: Caller, form: str, *answers: str) -> Reply:
        async def filled(context: Context) -> Order:
            text = {"text": answers[0]} if len(answers) == 1 else {}
            return with_entered(await offered(context, form), answers=answers, **text)

        return await self._answer(caller, filled)

    async def suggest(self, caller: Caller, topic: Topic, typed: str) -> list[str]:
        deadline = self._deadline(LONGEST_COMPLETION)
        try:
            async with self._completions.turn(caller.user), self._database.reading() as tx:
                deadline.check()
                return await suggestions(await self._seated(caller, tx, wake=False), topic, typed)
        except (Refusal, StoreError):
            return []

    async def drawn(self, tracker: Tracker) -> Tracker | None:
        """Return a reply's tracker ready to be shown, or None if its fight has ended since."""
        if tracker.pages:
            return tracker
        try:
            async with self._context(Caller.nobody(tracker.channel, tracker.server)) as context:
                return await redrawn(context, fresh=tracker.fresh)
        except Refusal:
            return None

    async def lapsed(self, caller: Caller, ids: Collection[str]) -> set[str]:
        """Return those of a channel's buttons and menus that can no longer work."""
        try:
            async with self._context(caller) as context:
                found = await standings(context, ids)
        except (Refusal, StoreError):
            return set()
        return {id for id in ids if found[id] is Standing.LAPSED}

    async def tidy(self, caller: Caller, news: Sequence[News], spare: int) -> list[Change]:
        """Remember what a server's channel has been sent, and return the edits that are due."""
        try:
            async with self._database.transaction(synced=False) as tx:
                return await tidy(await self._seated(caller, tx), news, spare)
        except Refusal:
            return []

    async def tag_of(self, channel: int, message: int) -> str:
        """Return the tag of a message that is remembered, or else an empty one."""
        try:
            async with self._database.transaction() as tx:
                return await tag_of(tx, channel, message)
        except StoreError:
            return ""

    async def sketch(self, caller: Caller) -> Drawing | None:
        """Return what the players' map or chase is drawn from, if the table has one."""
        try:
            async with self._context(caller) as context:
                return row_sketch(context.table) or await sketch_of(context)
        except Refusal:
            return None

    async def draw(self, caller: Caller, sketch: Drawing) -> File:
        return await self._in_worker(caller, Job(sketch.drawn), self._deadline(LONGEST_WAIT))

    async def illustrate(self, caller: Caller, illustration: Illustration) -> File | None:
        """Return a message's picture as things stand now, if it has one, or raise a `Refusal`."""
        if illustration.portrait:
            async with self._context(caller) as context:
                return await portrait_of(context, illustration)
        sketch = await self.sketch(caller)
        return await self.draw(caller, sketch) if sketch else None

    async def state(self, caller: Caller) -> dict[str, object]:
        async with self._context(caller) as context:
            return state_of(context.table)

    async def table(self, caller: Caller) -> tuple[Table, int]:
        """Return the table, for reading, and the stamp of its next move."""
        async with self._context(caller) as context:
            return context.table, context.row.last + 1

    async def _answer(self, caller: Caller, source: _Source) -> Reply:
        deadline = self._deadline(LONGEST_WAIT)
        try:
            async with self._commands.turn(caller.user):
                outcome = await self._obey(caller, source, deadline)
                if not isinstance(outcome, Errand):
                    return await self._finish(caller, outcome, deadline)
            return await self._finish(caller, outcome, deadline)
        except Exception as error:
            return await self._failed(caller, error)

    async def _go_on(self, caller: Caller, rest: Outcome) -> Reply:
        try:
            return await self._finish(caller, rest, self._deadline(LONGEST_WAIT))
        except Exception as error:
            return await self._failed(caller, error)

    async def _obey(self, caller: Caller, source: _Source, deadline: Deadline) -> Outcome:
        """Carry out an order in one transaction. Unless that commits, its dice are kept."""
        dice, keep_dice = None, True
        try:
            async with self._database.transaction(channel=caller.channel) as tx:
                context = await self._seated(caller, tx)
                if context.row.repeated:
                    return Reply()
                deadline.check()
                context.chance = dice = self._keeper.lend(caller.channel)
                order = await source(context)
                outcome = await carry_out(context, order)
                use_up(context, outcome)
                if isinstance(outcome, Reply):
                    outcome = veiled(context, order, outcome)
                record_dice_and_interaction(context)
            if context.row.stored:
                self._recent.keep(caller.channel, context.row.now)
            keep_dice = isinstance(outcome, Reply) and outcome.refused
            return outcome
        finally:
            # Nothing is awaited after the transaction ends, so no command here comes between.
            if dice:
                self._keeper.take_back(caller.channel, dice, refused=keep_dice)

    def _deadline(self, seconds: float) -> Deadline:
        return Deadline(self.stopwatch() + seconds, self.stopwatch)

    async def _finish(self, caller: Caller, outcome: Outcome, deadline: Deadline) -> Reply:
        while not isinstance(outcome, Reply):
            if isinstance(outcome, Interim):
                return replace(outcome.reply, sequel=partial(self._go_on, caller, outcome.rest))
            if isinstance(outcome, Errand):
                done = await self._errands.run(caller, outcome)
            else:
                done = await self._slowly(caller, outcome, deadline)
            if isinstance(done, Request):
                async with self._context(caller) as context:
                    outcome = await carry_out(context, done)
            else:
                outcome = done
        return outcome

    async def _slowly(
        self, caller: Caller, work: Callable[[], Reply | Request], deadline: Deadline
    ) -> Reply | Request:
        if not isinstance(work, Job):
            async with self._free_threads:
                return await asyncio.to_thread(work)
        done: Reply | Request = await self._in_worker(caller, work, deadline)
        return done

    async def _in_worker(self, caller: Caller, job: Job[_T], deadline: Deadline) -> _T:
        """Have a worker do a job. Each table has one done at a time, so tables take turns."""
        async with self._slow_work.turn(caller.channel), self._free_workers:
            deadline.check()
            return await self._workers.run(job)

    async def _failed(self, caller: Caller, error: Exception) -> Reply:
        match error:
            case Lacking():
                return await self._ask(caller, error)
            case Refusal():
                return refused(explained(error))
            case NotationError():
                return refused(show_error(error))
            case StoreError():
                log.error("%s", error)
                return refused(f"Nothing was changed. {escape(str(error))}")
        log.error("Interaction %s failed", caller.interaction, exc_info=error)
        return refused(_BROKEN)

    async def _ask(self, caller: Caller, lacking: Lacking) -> Reply:
        """Ask for the number that a refused order lacks.

        This takes a transaction of its own, since that of the order has been taken back.
        """
        lack = lacking.lack
        with suppress(Refusal, StoreError):
            async with self._context(caller) as context:
                if context.table.figure(lack.figure.id):
                    context.chance = self._keeper.lend(caller.channel)
                    asked = ask_for_number(context, lacking.order, lack, context.actor)
                    return veiled(context, lacking.order, asked)
        return refused(escape(lack.cause))

    @asynccontextmanager
    async def _context(self, caller: Caller) -> AsyncIterator[Context]:
        async with self._database.transaction() as tx:
            yield await self._seated(caller, tx)

    async def _seated(self, caller: Caller, tx: Transaction, *, wake: bool = True) -> Context:
        """Load the caller's table. Unless `wake` is off, an idle one's history is unpacked."""
        place = (caller.server, caller.channel, caller.parent)
        row = await tables.load(tx, *place, caller.interaction, self._recent)
        if row.packed and wake:
            await idle.wake(tx, row.key)
        return Context(caller, tx, row, self._chance, self.clock(), ORDERS)

    def drop_idle(self, seconds: float) -> None:
        """Free the memory of the tables that have not been used for so long."""
        self._recent.drop_idle(seconds)

    async def due_reminders(self) -> list[tuple[int, Message]]:
        due = []
        async with self._database.transaction() as tx:
            for server, channel in await tables.take_due(tx, self.clock()):
                context = await self._seated(Caller.nobody(channel, server), tx, wake=False)
                try:
                    due.append((channel, reminder(context)))
                except Refusal:
                    log.warning("The table in channel %s cannot be read.", channel)
        return [(channel, message) for channel, message in due if message]
