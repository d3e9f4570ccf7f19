"""Load, apply, save, render: the one path of every command, button and form."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import Self

from msgspec import structs

from bot.render.hints import explained
from bot.render.markup import escape
from bot.render.rolls import show_error
from bot.rules.chance import Chance
from bot.rules.names import NoHero
from bot.rules.play import Move
from bot.rules.refusal import Refusal
from bot.rules.stats import MissingNumber
from bot.service.board import reminder
from bot.service.gaps import ask_for_number, seat_hero
from bot.service.hosting import Host
from bot.service.moves import make
from bot.service.polls import with_poll
from bot.service.reply import Caller, Message, Reply, Topic, whisper
from bot.service.request import Order, Outcome, decode
from bot.service.state import state_of
from bot.service.suggestions import suggestions
from bot.service.visit import Visit
from bot.store import hosting, journal, offers, tables
from bot.store.database import Database, StoreError
from bot.store.offers import Life
from grammar import NotationError

log = logging.getLogger(__name__)

MOST_WAITING = 100
"""Commands of one user that may be under way at once."""
MOST_SLOW = 2
"""Slow answers, such as odds, that are worked out at once. The rest wait without a thread."""
_STALE = "That button is out of date, so nothing was changed."
_BROKEN = "Something went wrong inside the bot, and nothing was changed. Its log has the details."

_Source = Callable[[Visit], Awaitable[Order]]


class Service:
    def __init__(self, database: Database, chance: Chance) -> None:
        self._database = database
        self._chance = chance
        self.clock: Callable[[], float] = time.time
        self.host = Host(database, lambda: self.clock())
        self._slow = asyncio.Semaphore(MOST_SLOW)
        self._queues: dict[int, asyncio.Lock] = {}
        self._waiting: Counter[int] = Counter()

    @classmethod
    async def open(cls, path: Path | None, chance: Chance) -> Self:
        return cls(await Database.open(path), chance)

    async def close(self) -> None:
        await self._database.close()

    async def handle(self, caller: Caller, order: Order) -> Reply:
        async def given(visit: Visit) -> Order:
            return order

        return await self._answer(caller, given)

    async def press(self, caller: Caller, button: str) -> Reply:
        return await self._answer(caller, lambda visit: _offered(visit, button))

    async def submit(self, caller: Caller, form: str, text: str) -> Reply:
        async def filled(visit: Visit) -> Order:
            return structs.replace(await _offered(visit, form), text=text)

        return await self._answer(caller, filled)

    async def suggest(self, caller: Caller, topic: Topic, typed: str) -> list[str]:
        try:
            async with self._in_line(caller), self._visit(caller) as visit:
                return await suggestions(visit, topic, typed)
        except (Refusal, StoreError):
            return []

    async def state(self, caller: Caller) -> dict[str, object]:
        async with self._visit(caller) as visit:
            return state_of(visit.table)

    async def _answer(self, caller: Caller, source: _Source) -> Reply:
        try:
            async with self._in_line(caller):
                async with self._visit(caller) as visit:
                    if visit.seat.repeated:
                        return Reply()
                    outcome = await _carry_out(visit, await source(visit))
                    _close_books(visit)
                return await self._finish(caller, outcome)
        except _Lacking as lacking:
            return await self._ask(caller, lacking)
        except Refusal as refusal:
            return _refused(explained(refusal))
        except NotationError as error:
            return _refused(show_error(error))
        except StoreError as error:
            log.error("%s", error)
            return _refused(f"Nothing was changed. {escape(str(error))}")
        except Exception:
            log.exception("Interaction %s failed", caller.interaction)
            return _refused(_BROKEN)

    async def _finish(self, caller: Caller, outcome: Outcome) -> Reply:
        while not isinstance(outcome, Reply):
            async with self._slow:
                done = await asyncio.to_thread(outcome)
            if isinstance(done, Reply):
                return done
            async with self._visit(caller) as visit:
                outcome = await _carry_out(visit, done)
        return outcome

    async def _ask(self, caller: Caller, lacking: "_Lacking") -> Reply:
        """In a transaction of its own, since that of the refused order has been taken back."""
        try:
            async with self._visit(caller) as visit:
                if visit.table.figure(lacking.lack.figure.id) is None:
                    return _refused(escape(lacking.lack.cause))
                return ask_for_number(visit, lacking.order, lacking.lack, visit.actor)
        except (Refusal, StoreError):
            return _refused(escape(lacking.lack.cause))

    @asynccontextmanager
    async def _in_line(self, caller: Caller) -> AsyncIterator[None]:
        """A user's commands queue behind each other, so a flood holds up only its sender."""
        user = caller.user
        if self._waiting[user] >= MOST_WAITING:
            raise Refusal("You have too many commands under way. Wait a moment.")
        self._waiting[user] += 1
        try:
            async with self._queues.setdefault(user, asyncio.Lock()):
                yield
        finally:
            self._waiting[user] -= 1
            if not self._waiting[user]:
                del self._waiting[user], self._queues[user]

    @asynccontextmanager
    async def _visit(self, caller: Caller) -> AsyncIterator[Visit]:
        async with self._database.transaction() as tx:
            place = (caller.server, caller.channel, caller.parent)
            seat = await tables.load(tx, *place, caller.interaction)
            yield Visit(caller, tx, seat, self._chance, self.clock())

    async def due_reminders(self) -> list[tuple[int, Message]]:
        due = []
        async with self._database.transaction() as tx:
            for server, channel in await tables.take_due(tx, self.clock()):
                seat = await tables.load(tx, server, channel)
                visit = Visit(Caller(0, "", channel, server), tx, seat, self._chance, self.clock())
                try:
                    due.append((channel, reminder(visit)))
                except Refusal:
                    log.warning("The table in channel %s cannot be read.", channel)
        return [(channel, message) for channel, message in due if message]


class _Lacking(Exception):
    def __init__(self, order: Order, lack: MissingNumber) -> None:
        self.order = order
        self.lack = lack


async def _offered(visit: Visit, id: str) -> Order:
    stored = await offers.get(visit.tx, visit.seat, id)
    order = decode(stored.body) if stored else None
    if stored is None or order is None:
        raise Refusal(_STALE)
    if stored.life is Life.FLEETING and stored.revision != visit.seat.now.revision:
        raise Refusal(f"Play has moved on. {_STALE}")
    if stored.life is Life.ONCE:
        offers.spend(visit.tx, visit.seat, id)
    return order


async def _carry_out(visit: Visit, order: Order) -> Outcome:
    if visit.seat.server is None and (isinstance(order, Move) or not order.anywhere):
        raise Refusal("That needs a server that has added the bot. /roll and /odds work anywhere.")
    if order.gm_only:
        visit.require_gm()
    try:
        if not isinstance(order, Move):
            return await order.run(visit)
        try:
            return with_poll(visit, order, make(visit, order))
        except NoHero as lack:
            if order.private:
                raise
            return (await seat_hero(visit, lack)).then(make(visit, order))
    except MissingNumber as lack:
        raise _Lacking(order, lack) from lack


def _close_books(visit: Visit) -> None:
    if visit.seat.server is not None:
        journal.tally(visit.tx, visit.seat, visit.thrown)
    if visit.caller.interaction is not None:
        hosting.note_interaction(visit.tx, visit.caller.interaction)


def _refused(text: str) -> Reply:
    return replace(whisper(text), refused=True)
