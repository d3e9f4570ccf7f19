"""Keeping under the 50 requests a second that Discord allows a bot, answers aside."""

import asyncio
from datetime import timedelta

from discord.utils import snowflake_time, utcnow

RATE = 35
BURST = 8
"""Together they leave a few requests in each second for reminders and late answers."""
_PROMPT = 0.001
"""Seconds that are not worth a wait."""
OLD = timedelta(hours=1)
OLD_REST = 2.1
"""Seconds between edits of an old message, of which Discord allows about three in six seconds."""


def is_old(message: int) -> bool:
    return utcnow() - snowflake_time(message) > OLD


class Pace:
    """Spaces out requests to stay under Discord's rate limit.

    discord.py slows down only once it is refused, and many refusals get a host blocked.
    """

    def __init__(self) -> None:
        self._booked = _Slots()
        self._leaving = _Slots()

    async def turn(self) -> None:
        """Wait until one more request may be sent. Callers go in the order that they came."""
        await self._booked.take()
        # After a stall, every caller whose slot has passed wakes at once, and is spaced out again.
        await self._leaving.take()


class _Slots:
    def __init__(self) -> None:
        self._free_at = 0.0

    async def take(self) -> None:
        now = asyncio.get_running_loop().time()
        self._free_at = max(self._free_at, now - BURST / RATE) + 1 / RATE
        if self._free_at > now + _PROMPT:
            await asyncio.sleep(self._free_at - now)
