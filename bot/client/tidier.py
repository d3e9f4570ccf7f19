"""Taking spent buttons away and marking replaced results, after the answers and at a safe pace."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import discord

from bot.client.allowance import Allowance
from bot.client.faults import FAILURES, Fault, fault_of
from bot.client.lettering import Lettering
from bot.client.pace import OLD_REST, Pace, is_old
from bot.client.parts import change_body, edit
from bot.client.rota import Rota
from bot.service.reply import Caller
from bot.service.service import Service
from bot.service.telling.tidying import Change, News, Posted
from bot.store.sqlite import StoreError

log = logging.getLogger(__name__)

RETRIES = 3
BARRED_REST = 60.0
"""Seconds after Discord has refused access, since many refusals get a host blocked."""
AT_ONCE = 2
"""Edits between rests. With the tracker's, they keep a channel near five in five seconds."""
MOST_OWED = 25
"""Edits for one channel. When play outruns Discord's limits the oldest, long out of view, go."""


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
    out_of_reach: bool = False
    """The bot cannot edit here. Tags are still kept, for a press can edit its own message."""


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
        self._rota = Rota("tidy", self._has_work, self._work, delay)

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
            self._rota.start(place)

    async def tag_of(self, place: int, message: int) -> str:
        news = self._channels[place].news if place in self._channels else ()
        tags = (
            item.message.tag for item in news if isinstance(item, Posted) and item.id == message
        )
        return next(filter(None, tags), "") or await self._service.tag_of(place, message)

    async def finish(self) -> None:
        """Make every edit that is owed, without resting."""
        await self._rota.finish()

    def _has_work(self, place: int) -> bool:
        """Say whether a channel has work in hand, and let go of one that has none."""
        channel = self._channels[place]
        if not channel.stirred and not channel.owed:
            del self._channels[place]
        return place in self._channels

    async def _work(self, place: int) -> float:
        channel = self._channels[place]
        try:
            if channel.stirred:
                await self._ask(channel)
        except StoreError as error:
            log.error("Could not tidy channel %s: %s", place, error)
            return self._delay
        for _ in range(AT_ONCE):
            if channel.owed and (rest := await self._edit_newest(channel)):
                return max(self._delay, rest)
        return self._delay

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
        place, channel.editing = channel.caller.channel, change.id
        try:
            await edit(self._client, place, change.id, change_body(change, self._lettering))
        except FAILURES as error:
            log.info("Could not edit a message in channel %s: %s", place, error)
            return self._recover(channel, change, fault_of(error))
        finally:
            channel.editing = None
        channel.failures = 0
        return OLD_REST if is_old(change.id) else 0

    def _recover(self, channel: _Channel, change: Change, fault: Fault) -> float:
        """A message that cannot be edited is left as it is: its buttons refuse when pressed."""
        if fault in (Fault.FORBIDDEN, Fault.CHANNEL_GONE, Fault.THREAD_CLOSED):
            channel.owed.clear()
            return BARRED_REST if fault is Fault.FORBIDDEN else 0
        if fault not in (Fault.PASSING, Fault.EDITS_SPENT):
            return 0
        if channel.failures < RETRIES and not self._rota.finishing:
            channel.failures += 1
            channel.owed.setdefault(change.id, change)
        return OLD_REST * 2.0**channel.failures


def _owe(channel: _Channel, change: Change) -> None:
    older = channel.owed.get(change.id)
    if older and older.reworded and not change.reworded:
        change = Change(change.id, replace(change.message, text=older.message.text), reworded=True)
    channel.owed[change.id] = change
    if len(channel.owed) > MOST_OWED:
        del channel.owed[min(channel.owed)]
