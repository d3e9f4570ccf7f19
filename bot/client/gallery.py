"""Adding the map's picture to a message that has been sent, and taking it off the one before."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable

import discord

from bot.client.answer import Sent
from bot.client.faults import FAILURES
from bot.client.latest import Latest
from bot.client.pace import Pace
from bot.client.parts import attachment_of
from bot.client.whispers import REMEMBERED
from bot.rules.basics.refusal import Refusal
from bot.service.reply import MAP_FILE, Caller, File
from bot.service.service import Service
from bot.store.sqlite import StoreError

log = logging.getLogger(__name__)

NOT_DRAWN = "The picture could not be drawn this time. Play goes on, and the next turn tries again."


class Gallery:
    """A channel has one picture drawn at a time. If play outruns that, only the newest is."""

    def __init__(self, client: discord.Client, service: Service, pace: Pace) -> None:
        self._pace = pace
        self._client = client
        self._service = service
        self._waiting: dict[int, list[Sent | None]] = {}
        """None stands for taking the picture down."""
        self._working: set[asyncio.Task[None]] = set()
        self._tokens = Latest[int, Sent](REMEMBERED)
        """The latest messages with a picture, whose tokens edit them with no permission."""

    def note(self, caller: Caller, sent: Sent) -> None:
        """See to a public message, if it has a picture or is to get one, and return at once."""
        message = sent.message
        if message.illustration or any(file.name == MAP_FILE for file in message.files):
            self._queue(caller, sent.emptied())

    def take_down(self, caller: Caller) -> None:
        """Have the channel's picture taken off its message, and return at once."""
        self._queue(caller, None)

    def strip(self, messages: Iterable[tuple[int, int]]) -> None:
        """Have the pictures taken off these channels' messages, and return at once."""

        async def one_by_one() -> None:
            for channel, id in messages:
                await self._pace.turn()
                await self._attach(channel, id)

        self._begin(one_by_one())

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._working.add(task)
        task.add_done_callback(self._working.discard)

    def _queue(self, caller: Caller, sent: Sent | None) -> None:
        if caller.channel not in self._waiting:
            self._begin(self._work(caller))
        self._waiting.setdefault(caller.channel, []).append(sent)

    async def finish(self) -> None:
        while self._working:
            await asyncio.gather(*self._working)

    async def _work(self, caller: Caller) -> None:
        waiting = self._waiting[caller.channel]
        try:
            while waiting:
                sent = waiting.pop(0)
                if sent is None:
                    await self._replace(caller.channel, None)
                elif not (sent.message.illustration and waiting):
                    await self._hang(caller, sent)
        except StoreError as error:
            log.error("Could not show the map in channel %s: %s", caller.channel, error)
        except Exception:
            log.exception("Could not show the map in channel %s", caller.channel)
        finally:
            del self._waiting[caller.channel]

    async def _hang(self, caller: Caller, sent: Sent) -> None:
        self._tokens[sent.id] = sent
        if illustration := sent.message.illustration:
            try:
                file = await self._service.illustrate(caller, illustration)
                hung = file is not None and await self._attach(caller.channel, sent.id, file)
            except Refusal as refusal:
                log.warning("No picture for channel %s: %s", caller.channel, refusal.cause)
                hung = await self._attach(caller.channel, sent.id, instead=NOT_DRAWN)
            if not hung:
                return
        await self._replace(caller.channel, sent.id)

    async def _replace(self, channel: int, newer: int | None) -> None:
        if older := await self._service.host.note_picture(channel, newer):
            await self._attach(channel, older)
            self._tokens.pop(older, None)

    async def _attach(self, channel: int, id: int, *files: File, instead: str = "") -> bool:
        """Give a message just these files, or a line in their place, and say whether that worked.

        Its text stays.
        """
        embeds = [discord.Embed(description=instead)] if instead else []
        message = self._client.get_partial_messageable(channel).get_partial_message(id)
        edits: list[Callable[..., Awaitable[object]]] = [message.edit]
        sent = self._tokens.get(id)
        if sent and sent.editable:
            edits.insert(0, sent.edit)
        for edit in edits:
            try:
                await edit(attachments=[attachment_of(file) for file in files], embeds=embeds)
                return True
            except FAILURES as error:
                log.info("Could not change a picture in channel %s: %s", channel, error)
        return False
