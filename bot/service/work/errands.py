"""Work that takes many seconds. It is cut into short jobs, and servers take turns at one worker."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.service.reply import Caller
from bot.service.work.lines import Lines, Stopping
from bot.service.work.workers import Job, Workers

MOST_OF_A_SERVER = 4
_FLOOD = "This server is waiting for too many forecasts. Wait a moment."

_T = TypeVar("_T")


class Lane:
    """One errand's way to the worker."""

    def __init__(self, errands: "Errands", caller: Caller) -> None:
        self._errands = errands
        self._caller = caller
        self.spent = 0.0
        """The seconds for which it has had the worker."""

    @property
    def wanted(self) -> bool:
        """False once its table has begun another errand, or the bot is stopping."""
        errands = self._errands
        return errands.open and errands.newest.get(self._caller.channel) is self

    def now(self) -> float:
        return self._errands.clock()

    async def run(self, job: Job[_T]) -> _T:
        errands = self._errands
        server = self._caller.server or self._caller.channel
        async with errands.servers.turn(server), errands.worker, errands.free_workers:
            began = self.now()
            try:
                return await errands.workers.run(job)
            finally:
                self.spent += self.now() - began


@dataclass(frozen=True)
class Errand(Generic[_T]):
    """Work that is done after the commit, and holds up none of its caller's other commands."""

    work: Callable[[Lane], Awaitable[_T]]
    lane: Lane | None = None
    """That of the errand which this one carries on."""


class Errands:
    """All errands share one worker, which leaves the bot a core, and odds and maps a worker."""

    def __init__(
        self, workers: Workers, free_workers: asyncio.Semaphore, clock: Callable[[], float]
    ) -> None:
        self.workers = workers
        self.free_workers = free_workers
        self.clock = clock
        self.worker = asyncio.Lock()
        self.servers = Lines(MOST_OF_A_SERVER, _FLOOD)
        self.newest: WeakValueDictionary[int, Lane] = WeakValueDictionary()
        self.open = True

    async def run(self, caller: Caller, errand: Errand[_T]) -> _T:
        if errand.lane:
            return await errand.work(errand.lane)
        if not self.open:
            raise Stopping
        lane = self.newest[caller.channel] = Lane(self, caller)
        return await errand.work(lane)
