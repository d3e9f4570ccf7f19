"""Work that each channel does in the background: one spell at a time, with a rest after each."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)


class Rota:
    def __init__(
        self,
        what: str,
        is_due: Callable[[int], bool],
        spell: Callable[[int], Awaitable[float]],
        rest: float,
    ) -> None:
        """A `spell` returns the seconds to rest after it. One that fails is followed by `rest`."""
        self._what = what
        self._is_due = is_due
        self._spell = spell
        self._rest = rest
        self._working: dict[int, asyncio.Task[None]] = {}
        self._resting: dict[int, asyncio.TimerHandle] = {}
        self.finishing = False

    def __contains__(self, channel: int) -> bool:
        return channel in self._working or channel in self._resting

    def is_working(self, channel: int) -> bool:
        return channel in self._working

    def start(self, channel: int) -> None:
        """Begin a spell if one is due, and return at once. After a rest, it is asked again."""
        if channel not in self and self._is_due(channel):
            self._working[channel] = asyncio.create_task(self._work(channel))

    async def finish(self) -> None:
        """Do all that is due, without resting."""
        self.finishing = True
        for channel, rest in list(self._resting.items()):
            rest.cancel()
            self._rested(channel)
        while self._working:
            await asyncio.gather(*self._working.values())

    async def _work(self, channel: int) -> None:
        rest = self._rest
        try:
            rest = await self._spell(channel)
        except Exception:
            log.exception("Could not %s in channel %s", self._what, channel)
        finally:
            del self._working[channel]
        if self.finishing or not rest:
            self.start(channel)
        else:
            loop = asyncio.get_running_loop()
            self._resting[channel] = loop.call_later(rest, self._rested, channel)

    def _rested(self, channel: int) -> None:
        del self._resting[channel]
        self.start(channel)
