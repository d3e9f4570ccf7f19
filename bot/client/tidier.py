"""Taking spent buttons away and marking replaced results, after the answers and at a safe pace."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import discord
from discord.utils import snowflake_time, utcnow

from bot.client.allowance import Allowance
from bot.client.faults import FAILURES, Fault, fault_of
from bot.client.lettering import Lettering
from bot.client.pace import OLD, OLD_REST, Pace
from bot.client.parts import change_parts
from bot.service.reply import Caller
from bot.service.service import Service
from bot.service.tidying import Change, News, Posted
from bot.store.sqlite import StoreError

log = logging.getLogger(__name__)

RETRIES = 3
BARRED_REST = 60.0
"""Seconds after Discord has refused access, since many refusals get a host blocked."""
AT_ONCE = 2
"""Edits between rests. With the tracker's, they keep a channel near five in five seconds."""


@dataclass
class _Channel:
    caller: Caller
    """Whoever last acted here, which says where here is."""
    news: list[News] = field(default_factory=list)
    stirred: bool = False
    """Something has happened that the service has not been asked about."""
    owed: dict[int, Change] = field(default_factory=dict)
    """The newest state of each message that does not show it yet."""
    editing: int | None = None
    failures: int = 0
    started: bool = False
    out_of_reach: bool = False
    """The bot cannot edit here. Tags are still kept, for a press can edit its own message."""
    rest: asyncio.TimerHandle | None = None


class Tidier:
    """Only a channel with work in hand is held here. The service remembers the messages."""

    def __init__(
        self,
        client: discord.Client,
        service: Service,
        lettering: Lettering,
        pace: Pace,
        allowance: Allowance,
        delay: float,
    ) -> None:
        self._client = client
        self._service = service
        self._lettering = lettering
        self._pace = pace
        self._allowance = allowance
        self._delay = delay
        self._channels: dict[int, _Channel] = {}
        self._working: set[asyncio.Task[None]] = set()
        self._finishing = False

    def tell(self, caller: Caller, news: Iterable[News]) -> None:
        """Note what has been sent, or is to be edited. Call it in order, and then `wake`."""
        channel = self._channels.setdefault(caller.channel, _Channel(caller))
        channel.stirred = True
        for item in news:
            channel.news.append(item)
            if isinstance(item, Posted):
                channel.owed.pop(item.id, None)
                if item.id == channel.editing:
                    # The edit that is on its way may land after this redraw.
                    channel.owed[item.id] = Change(item.id, item.message, reworded=True)

    def wake(self, place: int, *, out_of_reach: bool = False) -> None:
        """Start on what a channel has been told, and return at once."""
        if channel := self._channels.get(place):
            channel.out_of_reach = out_of_reach
            if not channel.started:
                self._start(channel)

    async def tag_of(self, place: int, message: int) -> str:
        news = self._channels[place].news if place in self._channels else ()
        tags = (
            item.message.tag for item in news if isinstance(item, Posted) and item.id == message
        )
        return next(filter(None, tags), "") or await self._service.tag_of(place, message)

    async def finish(self) -> None:
        """Make every edit that is owed, without resting."""
        self._finishing = True
        for channel in list(self._channels.values()):
            if channel.rest:
                channel.rest.cancel()
                self._start(channel)
        while self._working:
            await asyncio.gather(*self._working)

    def _start(self, channel: _Channel) -> None:
        channel.rest, channel.started = None, True
        if not channel.stirred and not channel.owed:
            del self._channels[channel.caller.channel]
            return
        task = asyncio.create_task(self._work(channel))
        self._working.add(task)
        task.add_done_callback(self._working.discard)

    async def _work(self, channel: _Channel) -> None:
        pause = self._delay
        try:
            if channel.stirred:
                await self._ask(channel)
            for _ in range(AT_ONCE):
                if channel.owed and (rest := await self._edit_newest(channel)):
                    pause = max(pause, rest)
                    break
        except StoreError as error:
            log.error("Could not tidy channel %s: %s", channel.caller.channel, error)
        except Exception:
            log.exception("Could not tidy channel %s", channel.caller.channel)
        if self._finishing:
            self._start(channel)
        else:
            channel.rest = asyncio.get_running_loop().call_later(pause, self._start, channel)

    async def _ask(self, channel: _Channel) -> None:
        news, channel.news, channel.stirred = channel.news, [], False
        place = channel.caller.channel
        if channel.out_of_reach:
            await self._service.tidy(channel.caller, news, 0)
            return
        changes = await self._service.tidy(channel.caller, news, self._allowance.spare(place))
        self._allowance.spend(place, sum(change.id not in channel.owed for change in changes))
        redrawn_since = {item.id for item in channel.news if isinstance(item, Posted)}
        for change in changes:
            if change.id not in redrawn_since:
                _owe(channel, change)

    async def _edit_newest(self, channel: _Channel) -> float:
        """Edit the message that is likeliest to be in view, and return any rest that is due."""
        await self._pace.turn()
        if not channel.owed:
            return 0
        change = channel.owed.pop(max(channel.owed))
        place = self._client.get_partial_messageable(channel.caller.channel)
        channel.editing = change.id
        try:
            await place.get_partial_message(change.id).edit(**change_parts(change, self._lettering))
        except FAILURES as error:
            log.info("Could not edit a message in channel %s: %s", place.id, error)
            return self._recover(channel, change, fault_of(error))
        finally:
            channel.editing = None
        channel.failures = 0
        return OLD_REST if utcnow() - snowflake_time(change.id) > OLD else 0

    def _recover(self, channel: _Channel, change: Change, fault: Fault) -> float:
        """A message that cannot be edited is left as it is: its buttons refuse when pressed."""
        if fault in (Fault.FORBIDDEN, Fault.CHANNEL_GONE, Fault.THREAD_CLOSED):
            channel.owed.clear()
            return BARRED_REST if fault is Fault.FORBIDDEN else 0
        if fault not in (Fault.PASSING, Fault.EDITS_SPENT):
            return 0
        if channel.failures < RETRIES and not self._finishing:
            channel.failures += 1
            channel.owed.setdefault(change.id, change)
        return OLD_REST * 2.0**channel.failures


def _owe(channel: _Channel, change: Change) -> None:
    older = channel.owed.get(change.id)
    if older and older.reworded and not change.reworded:
        change = Change(change.id, replace(change.message, text=older.message.text), reworded=True)
    channel.owed[change.id] = change
