"""Keeping under the 50 requests a second that Discord allows a bot, answers aside."""

import asyncio

RATE = 35
BURST = 8
"""Together they leave a few requests in each second for reminders and late answers."""


class Pace:
    """Spaces out requests to stay under Discord's rate limit.

    discord.py slows down only once it is refused, and many refusals get a host blocked.
    """

    def __init__(self) -> None:
        self._free_at = 0.0
        self._queue = asyncio.Lock()

    async def turn(self) -> None:
        """Wait until one more request may be sent. Callers go in the order that they came."""
        async with self._queue:
            now = asyncio.get_running_loop().time()
            self._free_at = max(self._free_at, now - BURST / RATE) + 1 / RATE
            if self._free_at > now:
                await asyncio.sleep(self._free_at - now)
