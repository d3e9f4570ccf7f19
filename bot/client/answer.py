"""Answering one interaction: in time, to the right audience, whatever Discord does."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import Enum, auto

from discord import Interaction
from discord.utils import snowflake_time, utcnow

from bot.client.access import server_of
from bot.client.faults import FAILURES, Fault, fault_of
from bot.client.lettering import Lettering
from bot.client.parts import edit_parts, message_parts, modal_of, tracker_parts
from bot.render.markup import escape
from bot.service.reply import Form, Message, Tracker

log = logging.getLogger(__name__)

ATTEMPTS = 3
TOKEN_LASTS = timedelta(minutes=14)
STAND_IN = "Answered."
"""Fills, for a moment, a placeholder that the real answer cannot go in."""
_STANDS = "It still counts, so do not repeat it."
_EXCUSES = {
    Fault.AUTOMOD: (
        f"AutoMod or Discord's link filter blocked the answer. {_STANDS} Check names and notes."
    ),
    Fault.MALFORMED: f"Discord would not show the answer, which is the bot's fault. {_STANDS}",
    Fault.FORBIDDEN: (
        f"The bot may not show the answer here. {_STANDS} "
        "It needs Send Messages, Embed Links and Attach Files."
    ),
}
_UNSENT = {
    Fault.AUTOMOD: "was blocked by AutoMod or Discord's link filter",
    Fault.FORBIDDEN: "cannot be sent here, where the bot needs Attach Files",
}
_WITHHELD = "Its buttons are held back with it."


class _Stage(Enum):
    UNANSWERED = auto()
    THINKING = auto()
    """Deferred: the next message fills the placeholder, and takes on its audience."""
    ANSWERED = auto()
    EXPIRED = auto()


@dataclass(frozen=True)
class Sent:
    id: int
    message: Message
    interaction: int
    edit: Callable[..., Awaitable[object]]
    """Edits it through that interaction's token."""

    @property
    def editable(self) -> bool:
        """Whether that token still works."""
        return utcnow() - snowflake_time(self.interaction) < TOKEN_LASTS

    def emptied(self) -> "Sent":
        """Return it without its text and files, to be kept for a while."""
        return replace(self, message=replace(self.message, text="", files=()))


class Answer:
    def __init__(self, interaction: Interaction, lettering: Lettering, defer_after: float) -> None:
        self.interaction = interaction
        self.requests = 1
        """How many it has taken, counting the first response from the start."""
        self._sent: list[Sent] = []
        self._last: Sent | None = None
        self._lettering = lettering
        self.private = True
        """Who will see the placeholder if the work is slow. Private until known to be public."""
        self.veiled = False
        """The command's options are secret, and Discord shows them above the first response."""
        self._stage = _Stage.UNANSWERED
        self._placeholder_private: bool | None = None
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(defer_after, self._defer)

    async def stop_waiting(self) -> None:
        self._timer.cancel()
        if self._deferral:
            await self._deferral

    def abandon(self) -> None:
        self._timer.cancel()

    @property
    def untouched(self) -> bool:
        return self._stage is _Stage.UNANSWERED and self._deferral is None

    @property
    def answered(self) -> bool:
        return self._stage is _Stage.ANSWERED

    def take_sent(self) -> list[Sent]:
        """Return the messages that Discord has confirmed as sent or redrawn since the last call."""
        sent, self._sent = self._sent, []
        self._last = sent[-1] if sent else self._last
        return sent

    async def say(self, messages: Sequence[Message]) -> None:
        """Send each message as best it can be sent. A failure is logged, and never raised."""
        await self.stop_waiting()
        if not messages and self._stage is _Stage.THINKING:
            await self._delete_placeholder()
        for message in messages:
            await self._deliver(_within(message, self.interaction.filesize_limit))

    async def tell(self, text: str) -> None:
        await self.say([Message(text, private=True)])

    async def open(self, form: Form) -> bool:
        """Open a form, and say whether that worked. Only a first response can open one."""
        try:
            await self.interaction.response.send_modal(modal_of(form))
        except FAILURES as error:
            self._note(error)
            return False
        self._stage = _Stage.ANSWERED
        return True

    async def redraw(self, shown: Tracker | Message) -> bool:
        """Edit the clicked message to show this, and say whether that worked.

        Only a first response can do it.
        """
        await self.stop_waiting()
        if not self.untouched or self.interaction.message is None:
            return False
        if isinstance(shown, Message) and shown.files:
            return False
        if isinstance(shown, Tracker):
            parts = tracker_parts(shown, self._lettering)
        else:
            parts = edit_parts(shown, self._lettering)
        try:
            await self.interaction.response.edit_message(**parts)
        except FAILURES as error:
            self._note(error)
            return False
        self._stage = _Stage.ANSWERED
        if isinstance(shown, Message):
            self._record(self.interaction.message.id, shown)
        return True

    async def amend(self, message: Message) -> None:
        """Put a message in place of the last that was sent."""
        if self._last:
            try:
                await self._last.edit(**edit_parts(message, self._lettering))
            except FAILURES as error:
                self._note(error)
                if message.files:
                    await self.amend(replace(message, files=()))

    async def show_copy(self, tracker: Tracker) -> None:
        """Post the tracker through the interaction, which needs no permission in the channel."""
        if self._stage is _Stage.ANSWERED:
            try:
                await self.interaction.followup.send(**tracker_parts(tracker, self._lettering))
            except FAILURES as error:
                self._note(error)

    def _defer(self) -> None:
        self._deferral = asyncio.create_task(self._think(self.private))

    async def _think(self, private: bool) -> None:
        try:
            await self._put_placeholder(private)
        except FAILURES as error:
            self._note(error)

    async def _put_placeholder(self, private: bool) -> None:
        # An earlier try may have landed, so a second must not change the audience.
        if self._placeholder_private is None:
            self._placeholder_private = private
        await self.interaction.response.defer(ephemeral=self._placeholder_private, thinking=True)
        self._stage = _Stage.THINKING

    async def _deliver(self, message: Message) -> None:
        fault = await self._attempt(message)
        if fault and message.files and message.private:
            cause = _UNSENT.get(fault, "did not get through to Discord")
            await self._attempt(_without_files(message, cause))
        elif fault in _EXCUSES:
            await self._attempt(Message(_EXCUSES[fault], private=True))
        elif fault in (Fault.TOKEN_DEAD, Fault.PASSING) and not message.private:
            await self._through_channel(message)

    async def _attempt(self, message: Message) -> Fault | None:
        """Try to send a message, and return the fault, or None once it is sent.

        Only a step that cannot show the message twice is repeated.
        """
        fault, may_have_landed = Fault.TOKEN_DEAD, False
        for _ in range(ATTEMPTS):
            if self._stage is _Stage.EXPIRED:
                break
            try:
                await self._send(message)
                return None
            except FAILURES as error:
                fault = self._note(error)
            answered = self._stage is _Stage.ANSWERED
            if fault is Fault.PASSING and not answered:
                may_have_landed = True
            elif fault is not Fault.ALREADY_ANSWERED:
                break
            elif answered and may_have_landed:
                return None
        return fault

    async def _send(self, message: Message) -> None:
        interaction, private = self.interaction, message.private
        # The three seconds run until Discord has the whole response, and an upload may be slow.
        if self._stage is _Stage.UNANSWERED and (message.files or (self.veiled and not private)):
            await self._put_placeholder(private or self.veiled)
        if self._stage is _Stage.UNANSWERED:
            parts = message_parts(message, self._lettering)
            response = await interaction.response.send_message(**parts, ephemeral=private)
            self._record(response.message_id, message)
        elif self._stage is _Stage.ANSWERED:
            await self._follow_up(message)
        elif private == self._placeholder_private and not message.pings:
            self.requests += 1
            parts = edit_parts(message, self._lettering)
            self._record((await interaction.edit_original_response(**parts)).id, message)
        else:
            # Until the placeholder is filled, a follow-up would fill it, in front of the wrong
            # audience. And a mention that arrives by an edit notifies nobody.
            self.requests += 1
            await interaction.edit_original_response(content=STAND_IN)
            self._stage = _Stage.ANSWERED
            await self._follow_up(message)
            await self._delete_placeholder()
        self._stage = _Stage.ANSWERED

    async def _follow_up(self, message: Message) -> None:
        parts = message_parts(message, self._lettering)
        self.requests += 1
        sent = await self.interaction.followup.send(**parts, ephemeral=message.private, wait=True)
        self._sent.append(Sent(sent.id, message, self.interaction.id, sent.edit))

    def _record(self, id: int | None, message: Message) -> None:
        if id:
            interaction = self.interaction
            self._sent.append(Sent(id, message, interaction.id, interaction.edit_original_response))

    async def _through_channel(self, message: Message) -> None:
        interaction = self.interaction
        if interaction.channel_id and server_of(interaction):
            channel = interaction.client.get_partial_messageable(interaction.channel_id)
            try:
                sent = await channel.send(**message_parts(message, self._lettering))
                self._sent.append(Sent(sent.id, message, interaction.id, sent.edit))
            except FAILURES as error:
                log.warning("Could not answer in channel %s either: %s", channel.id, error)

    async def _delete_placeholder(self) -> None:
        self._stage = _Stage.ANSWERED
        self.requests += 1
        with suppress(*FAILURES):
            await self.interaction.delete_original_response()

    def _note(self, error: Exception) -> Fault:
        fault = fault_of(error)
        level = logging.ERROR if fault is Fault.MALFORMED else logging.WARNING
        log.log(level, "Could not answer interaction %s: %s", self.interaction.id, error)
        if fault is Fault.TOKEN_DEAD:
            self._stage = _Stage.EXPIRED
        elif fault is Fault.ALREADY_ANSWERED:
            # An earlier request got through, though its confirmation was lost.
            deferred = self._placeholder_private is not None
            self._stage = _Stage.THINKING if deferred else _Stage.ANSWERED
            log.warning("If that happens often, two copies of the bot may be sharing one token.")
        return fault


def _within(message: Message, limit: int) -> Message:
    """The message, or if a file is over this server's limit, a word about it in its place."""
    if all(len(file.data) <= limit for file in message.files):
        return message
    return _without_files(message, f"is over the {limit // 2**20} MiB that Discord allows here")


def _without_files(message: Message, cause: str) -> Message:
    """A notice of why a file was not sent, in place of its message.

    The buttons go too: one may destroy the very thing that the file is a copy of.
    """
    largest = max(message.files, key=lambda file: len(file.data))
    text = f"{escape(largest.name)} {cause}."
    return Message(f"{text} {_WITHHELD}" if message.buttons else text, message.private)
