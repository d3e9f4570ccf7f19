"""Waiting for a turn: a flood holds up only its sender, and nothing stale is carried out."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.rules.basics.refusal import Refusal

MOST_LINES = 1000
"""Users who may have something under way at once."""
MOST_IN_ALL = 3000
"""With this many under way, only those who have nothing under way are let in."""


class Busy(Refusal):
    def __init__(self) -> None:
        super().__init__("The bot is busy, and has not done that. Try again in a moment.")


class Stopping(Refusal):
    def __init__(self) -> None:
        super().__init__("The bot is stopping, and has not done that. Try again in a moment.")


class Deadline(NamedTuple):
    """The time after which a command has waited too long, and is refused."""

    at: float
    clock: Callable[[], float]

    def check(self) -> None:
        if self.clock() > self.at:
            raise Busy


class Lines:
    """A bounded line for each user or table. Only its head goes on to compete with the others."""

    def __init__(self, longest: int, overflow: str) -> None:
        self._longest = longest
        self._overflow = overflow
        self._heads: dict[int, asyncio.Lock] = {}
        self._lengths: dict[int, int] = {}
        self._in_all = 0

    @asynccontextmanager
    async def turn(self, owner: int) -> AsyncIterator[None]:
        length = self._lengths.get(owner, 0)
        if length >= self._longest:
            raise Refusal(self._overflow)
        if self._in_all >= MOST_IN_ALL if length else len(self._heads) >= MOST_LINES:
            raise Busy
        self._lengths[owner] = length + 1
        self._in_all += 1
        try:
            async with self._heads.setdefault(owner, asyncio.Lock()):
                yield
        finally:
            self._in_all -= 1
            self._lengths[owner] -= 1
            if not self._lengths[owner]:
                del self._lengths[owner], self._heads[owner]
