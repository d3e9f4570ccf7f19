"""Keeping each channel's tracker message up to date, behind the replies and within the limits."""

import logging
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

import discord
from discord.utils import utcnow

from bot.client import obstacles
from bot.client.allowance import MOST, Allowance
from bot.client.answer import Answer
from bot.client.faults import FAILURES, Fault, fault_of
from bot.client.lettering import Lettering
from bot.client.pace import OLD_REST, Pace, is_old
from bot.client.parts import edit, is_tracker, tracker_body, tracker_parts
from bot.client.rota import Rota
from bot.service.reply import Tracker
from bot.service.service import Service
from bot.store.sqlite import StoreError

log = logging.getLogger(__name__)

REMEMBERED = 2000
"""Channels whose last drawing is kept, to skip edits that would change nothing."""
RETRIES = 5
BAR_LASTS = timedelta(minutes=1)
"""Some refusals end with no change of permissions, as when the bot is added to a thread."""

_AUTOMOD = (
    "AutoMod or Discord's link filter blocked the tracker. Play goes on. Check the figures' names."
)
_TOO_MUCH = "Discord would not show this tracker, which is the bot's fault. Play goes on."


class _Look(NamedTuple):
    """Hashes of a tracker's text and of each of its buttons."""

    text: int
    buttons: tuple[int, ...]


@dataclass
class _Board:
    channel: int
    revision: int = -1
    owed: Tracker | None = None
    """The newest state that has not been drawn."""
    ending: Tracker | None = None
    """A fight that ended just before the owed one began, and needs its last edit first."""
    message: int | None = None
    drawn: _Look | None = None
    """What `message` shows."""
    answer: Answer | None = None
    """The latest interaction here: it carries the bot's permissions, and a way to reach a user."""
    bar: tuple[int, datetime] | None = None
    """The bot's permissions when it was refused, and until when they are not tried again."""
    advice: str | None = None
    """What a user was told is in the way, until a drawing succeeds."""
    pinless: bool = False
    """It is a voice channel's chat, and a user has been told what that means."""
    title: str | None = None
    """Of `message` when it was posted."""
    due: bool = False
    """The reply has gone, so drawing may begin."""
    failures: int = 0
    clicked: bool = False
    """It is being redrawn as the answer to a click."""


class Trackers:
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
        self._delay = delay
        self._boards: OrderedDict[int, _Board] = OrderedDict()
        self._lettering = lettering
        self._pace = pace
        self._allowance = allowance
        self._rota = Rota("draw the tracker", self._is_due, self._work, delay)

    def owe(self, tracker: Tracker) -> None:
        """Note a new state. Call it as the service returns, so that states arrive in order."""
        board = self._board(tracker.channel)
        owed = board.owed
        # A server that was forgotten or restored counts its revisions afresh.
        restarted = tracker.fresh and not (owed or self._is_in_hand(board))
        if tracker.revision < board.revision and not restarted:
            if owed and tracker.fresh:
                board.owed = replace(owed, fresh=True)
            return
        if owed and owed.ended and not tracker.ended:
            board.ending = board.ending or owed
        elif owed and owed.fresh:
            tracker = replace(tracker, fresh=True)
        board.owed, board.revision = tracker, tracker.revision

    async def answer_click(self, answer: Answer, tracker: Tracker) -> None:
        """Redraw a tracker as the response to a click on it, which no limit on edits counts."""
        clicked, board = answer.interaction.message, self._board(tracker.channel)
        if not clicked or not is_tracker(clicked):
            return
        owed = board.owed
        here = answer.interaction.channel_id == board.channel
        busy = board.clicked or self._rota.is_working(board.channel)
        if not here or busy or board.ending or not owed or owed.fresh or owed.ended:
            return
        if not owed.pages:
            return
        board.clicked = True
        try:
            if await answer.redraw(owed) and board.message in (None, clicked.id):
                board.message, board.drawn = clicked.id, _look(owed)
        finally:
            board.clicked = False

    def draw(self, channel: int, answer: Answer) -> None:
        """Start drawing whatever the channel is owed, and return at once."""
        if (board := self._boards.get(channel)) and board.owed:
            if answer.interaction.channel_id == channel:
                board.answer = answer
            board.due, board.failures = True, 0
            self._rota.start(channel)

    async def finish(self) -> None:
        """Draw everything that is owed, without resting."""
        await self._rota.finish()

    def _board(self, channel: int) -> _Board:
        board = self._boards.setdefault(channel, _Board(channel))
        self._boards.move_to_end(channel)
        oldest = next(iter(self._boards.values()))
        while len(self._boards) > REMEMBERED and not self._is_in_hand(oldest):
            del self._boards[oldest.channel]
            oldest = next(iter(self._boards.values()))
        return board

    def _is_in_hand(self, board: _Board) -> bool:
        return board.clicked or board.channel in self._rota

    def _is_due(self, channel: int) -> bool:
        board = self._boards[channel]
        return board.owed is not None and board.due and not board.clicked

    async def _work(self, channel: int) -> float:
        board = self._boards[channel]
        board.due = False
        try:
            # Waiting comes before the state is chosen, so that changes in the meantime merge.
            await self._pace.turn()
            if await self._draw_owed(board):
                board.due = True
        finally:
            if not board.due:
                board.answer = None
        old = board.message and is_old(board.message)
        return max(self._delay, OLD_REST if old else 0) * 2.0**board.failures

    async def _draw_owed(self, board: _Board) -> bool:
        """Draw the tracker that is owed, and say whether to try again unprompted.

        Otherwise what is still owed waits for an interaction.
        """
        ending, board.ending = board.ending, None
        if ending:
            with suppress(*FAILURES, StoreError):
                await self._show(board, ending)
            await self._pace.turn()
        tracker, board.owed = board.owed, None
        if tracker is None:
            return False
        try:
            if (drawn := await self._service.drawn(tracker)) is None:
                return False
            tracker = drawn
            if await self._allowed(board, tracker):
                await self._show(board, tracker)
                board.failures, board.bar, board.advice = 0, None, None
            else:
                self._owe_again(board, replace(tracker, fresh=False))
            return False
        except (*FAILURES, StoreError) as error:
            log.warning("Could not draw the tracker in channel %s: %s", board.channel, error)
            return await self._recover(board, tracker, error)

    async def _recover(self, board: _Board, tracker: Tracker, error: Exception) -> bool:
        match fault := fault_of(error):
            case Fault.CHANNEL_GONE:
                await self._keep(board, None)
                return False
            case Fault.AUTOMOD:
                await self._tell(board, _AUTOMOD)
                return False
            case Fault.MALFORMED if tracker.pages != (_TOO_MUCH,):
                self._owe_again(board, replace(tracker, pages=(_TOO_MUCH,), buttons=()))
                return True
            case Fault.FORBIDDEN:
                await self._bar(board, tracker, error)
                self._owe_again(board, replace(tracker, fresh=False))
                return False
        self._owe_again(board, tracker)
        again = fault is Fault.PASSING and board.failures < RETRIES and not self._rota.finishing
        board.failures = board.failures + 1 if again else 0
        return again

    def _owe_again(self, board: _Board, tracker: Tracker) -> None:
        newer = board.owed
        if newer is None:
            board.owed = tracker
        elif tracker.ended:
            board.ending = tracker
        elif tracker.fresh:
            board.owed = replace(newer, fresh=True)

    async def _allowed(self, board: _Board, tracker: Tracker) -> bool:
        if board.answer is None:
            return board.advice is None
        interaction = board.answer.interaction
        if advice := obstacles.foreseen(interaction):
            await self._advise(board, tracker, advice)
            return False
        if board.bar is None or tracker.fresh:
            return True
        permissions, until = board.bar
        return permissions != interaction.app_permissions.value or utcnow() >= until

    async def _bar(self, board: _Board, tracker: Tracker, error: Exception) -> None:
        if board.answer:
            interaction = board.answer.interaction
            board.bar = interaction.app_permissions.value, utcnow() + BAR_LASTS
            await self._advise(board, tracker, obstacles.behind_refusal(interaction, error))

    async def _advise(self, board: _Board, tracker: Tracker, advice: str) -> None:
        """Say what is in the tracker's way: once, and again whenever the tracker is asked for."""
        if board.answer and tracker.fresh:
            await board.answer.show_copy(tracker)
        if tracker.fresh or advice != board.advice:
            board.advice = advice
            await self._tell(board, f"{advice} {obstacles.PLAY_GOES_ON}")

    async def _show(self, board: _Board, tracker: Tracker) -> None:
        voice = board.answer is not None and obstacles.in_voice_chat(board.answer.interaction)
        scrolled_away = voice and board.title != tracker.title and not tracker.ended
        if board.drawn == _look(tracker) and not (tracker.fresh or tracker.ended or scrolled_away):
            return

        channel = self._client.get_partial_messageable(board.channel)
        stored = await self._service.host.tracker_message(board.channel)
        if stored != board.message:
            board.message, board.drawn = stored, None
        old = channel.get_partial_message(stored) if stored else None

        if old and not tracker.fresh and not scrolled_away:
            try:
                await self._edit(board, old, tracker)
                return
            except FAILURES as error:
                # The cap on editing old messages may arrive as nothing but a very long wait.
                spent = isinstance(error, discord.RateLimited)
                if fault_of(error) is Fault.MESSAGE_GONE:
                    old = None
                elif fault_of(error) is not Fault.EDITS_SPENT and not spent:
                    raise
            await self._pace.turn()

        # Posting it, pinning it, and deleting any older one.
        self._allowance.spend(board.channel, 3 if old else 2)
        new = await channel.send(**tracker_parts(tracker, self._lettering))
        await self._keep(board, None if tracker.ended else new.id)
        board.drawn, board.title = _look(tracker), tracker.title
        if old:
            await self._pace.turn()
            with suppress(*FAILURES):
                await old.delete()
        if not tracker.ended:
            await self._pin(board, new)

    async def _edit(self, board: _Board, message: discord.PartialMessage, tracker: Tracker) -> None:
        # Buttons alone are taken off only when the channel can spare the request.
        thrifty = self._allowance.spare(board.channel) < MOST and not tracker.ended
        if board.drawn != _look(tracker) and not (thrifty and _has_all(board.drawn, tracker)):
            # An edit that seems to fail may have landed, so nothing is known until it returns.
            board.drawn = None
            self._allowance.spend(board.channel)
            body = tracker_body(tracker, self._lettering)
            await edit(self._client, board.channel, message.id, body)
            board.drawn = _look(tracker)
        if tracker.ended:
            await self._keep(board, None)
            await self._pace.turn()
            with suppress(*FAILURES):
                await message.unpin()

    async def _pin(self, board: _Board, message: discord.Message) -> None:
        if board.answer and obstacles.in_voice_chat(board.answer.interaction):
            if not board.pinless:
                board.pinless = True
                await self._tell(board, obstacles.NO_PINS)
            return
        if board.answer and not obstacles.may_pin(board.answer.interaction):
            await self._tell(board, obstacles.UNPINNED[Fault.FORBIDDEN])
            return
        await self._pace.turn()
        try:
            await message.pin()
        except FAILURES as error:
            log.info("Could not pin the tracker in channel %s: %s", board.channel, error)
            if advice := obstacles.UNPINNED.get(fault_of(error)):
                await self._tell(board, advice)

    async def _keep(self, board: _Board, message: int | None) -> None:
        board.message, board.drawn = message, None
        try:
            await self._service.host.set_tracker_message(board.channel, message)
        except StoreError as error:
            log.error("Could not save the tracker's id in channel %s: %s", board.channel, error)

    async def _tell(self, board: _Board, text: str) -> None:
        if board.answer:
            await board.answer.tell(text)


def _look(tracker: Tracker) -> _Look:
    text = hash((tracker.title, tracker.pages, tracker.ended))
    return _Look(text, tuple(map(hash, tracker.buttons)))


def _has_all(drawn: _Look | None, tracker: Tracker) -> bool:
    """Say whether a drawing shows the tracker's text and every one of its buttons."""
    look = _look(tracker)
    return drawn is not None and drawn.text == look.text and {*drawn.buttons} >= {*look.buttons}
