"""What the host keeps for itself: trackers' messages, notes, and which servers it is in."""

import asyncio
from collections.abc import Callable, Collection

from bot.store import hosting, idle, pictures
from bot.store.snapshots import Place
from bot.store.sqlite import Database


class Host:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock

    async def tracker_message(self, channel: int) -> int | None:
        async with self._database.transaction() as tx:
            return await hosting.tracker_message(tx, channel)

    async def set_tracker_message(self, channel: int, message: int | None) -> None:
        async with self._database.transaction() as tx:
            hosting.set_tracker_message(tx, channel, message)

    async def note_picture(self, channel: int, message: int | None) -> int | None:
        """Record which message has a picture, and return an older one that is to lose its own."""
        async with self._database.transaction() as tx:
            return await pictures.note_shown(tx, channel, message)

    async def server_of(self, channel: int) -> int | None:
        async with self._database.transaction() as tx:
            return await hosting.server_of(tx, channel)

    async def note(self, key: str) -> str | None:
        async with self._database.transaction() as tx:
            return await hosting.note(tx, key)

    async def set_note(self, key: str, value: str) -> None:
        async with self._database.transaction() as tx:
            hosting.set_note(tx, key, value)

    async def left_server(self, server: int) -> None:
        async with self._database.transaction() as tx:
            hosting.set_left(tx, server, self._clock())

    async def joined_server(self, server: int) -> None:
        async with self._database.transaction() as tx:
            hosting.set_left(tx, server, None)

    async def channel_deleted(self, server: int, channel: int) -> None:
        async with self._database.transaction() as tx:
            hosting.mark_deleted(tx, server, channel, self._clock())

    async def purge(self, present: Collection[int]) -> None:
        """Delete what has outlasted its grace, a piece at a time so that play goes on between."""
        now = self._clock()
        async with self._database.transaction() as tx:
            await hosting.take_roll(tx, present, now)
        for purge_one in (hosting.purge_server, hosting.purge_channel):
            found = True
            while found:
                async with self._database.transaction() as tx:
                    found = await purge_one(tx, now)
        async with self._database.transaction() as tx:
            illustrated = await pictures.servers(tx)
        for server in illustrated:
            async with self._database.transaction() as tx:
                pictures.sweep(tx, server)
        async with self._database.transaction() as tx:
            hosting.purge_buttons(tx, now)
            tx.scrub()

    async def pack_idle(self) -> None:
        """Compress the history of idle channels, one at a time and with the lock left free."""
        page: list[tuple[Place, bool]] = [((0, 0), False)]
        while page:
            async with self._database.reading() as tx:
                page = await idle.page_after(tx, page[-1][0], self._clock())
            for place in (place for place, due in page if due):
                await self._pack(place)

    async def _pack(self, place: Place) -> None:
        async with self._database.reading() as tx:
            gathered = await tx.work(idle.gather, place)
        if gathered.size:
            bundle = await asyncio.to_thread(idle.compress, gathered)
            async with self._database.transaction(synced=False) as tx:
                tx.insist()
                await tx.work(idle.pack, place, gathered, bundle)
