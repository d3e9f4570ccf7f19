"""The one path from an interaction to the service and back."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord import Interaction, app_commands

from bot.client.access import caller_of
from bot.client.allowance import Allowance
from bot.client.answer import Answer
from bot.client.gallery import Gallery
from bot.client.inputs import control_used, submission
from bot.client.latest import Latest
from bot.client.lettering import Lettering
from bot.client.obstacles import out_of_reach
from bot.client.pace import Pace
from bot.client.parts import is_tracker, message_parts
from bot.client.secrecy import options_are_secret, placeholder_is_private
from bot.client.tidier import Tidier
from bot.client.trackers import Trackers
from bot.client.whispers import Whispers
from bot.config import Config
from bot.render.markup import escape, length
from bot.service.orders import Order
from bot.service.reply import (
    LONGEST_SUGGESTION,
    MOST_SUGGESTIONS,
    Button,
    Caller,
    Form,
    Message,
    Reply,
    Topic,
    refused,
)
from bot.service.service import Service
from bot.service.telling.tidying import Posted, Pressed

log = logging.getLogger(__name__)

FORMS_KEPT = 500
_HELD_FORM = "form-"
"""The service's button ids have no hyphen, so none of them starts like this."""

_RESTARTING = "The bot is restarting, and has not done that. Try again in a moment."
_DONE = Message("Done.", private=True)
_BROKEN = "Something went wrong inside the bot. Its log has the details for whoever hosts it."


class DiscordFrontend:
    def __init__(
        self, client: discord.Client, service: Service, lettering: Lettering, config: Config
    ) -> None:
        self._client = client
        self._service = service
        self._defer_after = config.defer_after
        self._lettering = lettering
        self._allowance = Allowance()
        pace = Pace()
        limits = pace, self._allowance, config.tracker_delay
        self._trackers = Trackers(client, service, lettering, *limits)
        self._tidier = Tidier(client, service, lettering, *limits)
        self._whispers = Whispers(service, self._allowance)
        self._gallery = Gallery(client, service, pace)
        self._answers: dict[int, Answer] = {}
        self._under_way: set[asyncio.Task[object]] = set()
        self._held_forms = Latest[str, Form](FORMS_KEPT)
        self._redrawing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._stopping = False

    async def admit(self, interaction: Interaction) -> bool:
        """Start an interaction's clock, before any cog runs. False if it is not to be run."""
        if interaction.type is discord.InteractionType.autocomplete:
            return not self._stopping
        if interaction.id in self._answers:
            return False
        answer = self._answers[interaction.id] = Answer(
            interaction, self._lettering, self._defer_after
        )

        def done(task: asyncio.Task[object]) -> None:
            self._under_way.discard(task)
            self._answers.pop(interaction.id).abandon()

        if task := asyncio.current_task():
            self._under_way.add(task)
            task.add_done_callback(done)
        if self._stopping:
            await answer.tell(_RESTARTING)
            return False
        return True

    async def play(self, interaction: Interaction, order: Order) -> None:
        answer = self._answers[interaction.id]
        answer.private = placeholder_is_private(interaction, order)
        answer.veiled = options_are_secret(interaction, order)
        caller = caller_of(interaction)
        await self._deliver(answer, caller, await self._service.handle(caller, order))

    async def suggest(self, interaction: Interaction, topic: Topic, typed: str) -> list[str]:
        found = await self._service.suggest(caller_of(interaction), topic, typed)
        return [text for text in found if 0 < length(text) <= LONGEST_SUGGESTION][:MOST_SUGGESTIONS]

    async def use(self, interaction: Interaction) -> None:
        """Answer a button, a menu or a form of the bot's. Any other interaction is passed over."""
        if used := control_used(interaction):
            await self._outside_commands(interaction, partial(self._press_or_pick, *used))
        elif sent := submission(interaction):
            await self._outside_commands(interaction, lambda by: self._service.submit(by, *sent))

    async def _press_or_pick(self, id: str, picked: Sequence[str] | None, caller: Caller) -> Reply:
        if picked is not None:
            return await self._service.pick(caller, id, *picked)
        if id.startswith(_HELD_FORM):
            return self._held_form(id)
        return await self._service.press(caller, id)

    async def command_failed(
        self, interaction: Interaction, error: app_commands.AppCommandError
    ) -> None:
        match error:
            case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
                text = "That command has changed. Reload Discord and try again."
            case app_commands.TransformerError(type=discord.AppCommandOptionType.user):
                text = "That user is not a member of this server."
            case _:
                log.error("Interaction %s failed", interaction.id, exc_info=error)
                text = _BROKEN
        if answer := self._answers.get(interaction.id):
            await answer.tell(text)

    async def finish(self) -> None:
        """Take no new work, and wait for the answers and edits that are under way."""
        self._stopping = True
        self._service.wind_down()
        if self._under_way:
            await asyncio.wait(self._under_way)
        await asyncio.gather(self._trackers.finish(), self._tidier.finish(), self._gallery.finish())

    async def announce(self, channel: int, message: Message) -> None:
        """Send a message that nobody has asked for."""
        place = self._client.get_partial_messageable(channel)
        sent = await place.send(**message_parts(message, self._lettering))
        if server := await self._service.host.server_of(channel):
            self._tidier.tell(Caller.nobody(channel, server), [Posted(sent.id, message)])
            self._tidier.wake(channel)

    async def _outside_commands(
        self, interaction: Interaction, ask: Callable[[Caller], Awaitable[Reply]]
    ) -> None:
        # discord.py has an error handler for slash commands only.
        if await self.admit(interaction):
            answer = self._answers[interaction.id]
            try:
                caller = caller_of(interaction)
                await self._deliver(answer, caller, await ask(caller))
            except Exception:
                await self._client.on_error("interaction")
                await answer.tell(_BROKEN)

    async def _deliver(self, answer: Answer, caller: Caller, reply: Reply) -> None:
        interaction, tracker = answer.interaction, reply.tracker
        clicked = interaction.message
        answer.veiled |= reply.veiled
        if reply.unmapped:
            self._gallery.take_down(caller)
        if reply.stale_maps:
            self._gallery.strip(reply.stale_maps)
        # Before anything is awaited, so that states and edits arrive in the order of their moves.
        if tracker:
            self._trackers.owe(tracker)
        if caller.server and reply.edits:
            self._tidier.tell(caller, reply.edits)
        try:
            await self._respond(answer, caller, reply)
        finally:
            self._allowance.earn(caller.channel, answered_in=answer.requests)
            for channel in {caller.channel, tracker and tracker.channel}:
                if channel:
                    self._trackers.draw(channel, answer)
            self._report(answer, caller)
            if caller.server and (reply.messages or tracker):
                self._tidier.tell(caller, [Pressed(clicked.id, reply.refused)] if clicked else [])
            self._tidier.wake(caller.channel, out_of_reach=out_of_reach(interaction))
        if clicked and not (reply.redraw or reply.form):
            await self._whispers.tidy(caller, clicked.id)
        while reply.sequel:
            reply = await reply.sequel()
            await answer.amend(reply.messages[0])
            await answer.say(reply.messages[1:])

    async def _respond(self, answer: Answer, caller: Caller, reply: Reply) -> None:
        messages = reply.messages
        if reply.redraw and not await self._redraw(answer, reply.redraw):
            messages = (*messages, reply.redraw)
        self._report(answer, caller)
        if not reply.form and (edited := await self._edit_of_clicked(answer, caller, reply)):
            await self._redraw(answer, edited)
            self._report(answer, caller, by_edit=True)
        await answer.stop_waiting()
        if reply.form:
            await self._offer(answer, reply.form)
            return
        if reply.tracker and answer.untouched:
            await self._trackers.answer_click(answer, reply.tracker)
        if reply.edits and not messages and not answer.answered:
            messages = (_DONE,)
        await answer.say(messages)

    async def _edit_of_clicked(
        self, answer: Answer, caller: Caller, reply: Reply
    ) -> Message | None:
        """What an edit puts in place of the clicked message.

        The first response can show that at once, with no permission and under no limit on edits.
        """
        clicked = answer.interaction.message
        replacing = {edit.tag: edit.message for edit in reply.edits}
        if clicked and answer.untouched and any(replacing.values()):
            return replacing.get(await self._tidier.tag_of(caller.channel, clicked.id))
        return None

    def _report(self, answer: Answer, caller: Caller, *, by_edit: bool = False) -> None:
        """Hand what the answer has sent so far to whichever can tidy it later."""
        for sent in answer.take_sent():
            unlisted = sent.message.private or caller.server is None
            if unlisted or out_of_reach(answer.interaction):
                self._whispers.keep(sent)
            if not unlisted:
                self._tidier.tell(caller, [Posted(sent.id, sent.message, by_edit)])
                self._gallery.note(caller, sent)

    async def _redraw(self, answer: Answer, message: Message) -> bool:
        """Edit the clicked message, and say whether that worked.

        Edits of one message take turns, or an older one might land last.
        """
        clicked = answer.interaction.message
        if clicked is None or is_tracker(clicked) or clicked.flags.ephemeral != message.private:
            return False
        async with self._redrawing.setdefault(clicked.id, asyncio.Lock()):
            return await answer.redraw(message)

    async def _offer(self, answer: Answer, form: Form) -> None:
        """Open a form, or else send a button that opens it.

        Discord opens no form after a deferral or after another form; a click then can.
        """
        after_form = answer.interaction.type is discord.InteractionType.modal_submit
        if answer.untouched and not after_form and await answer.open(form):
            return
        key = f"{_HELD_FORM}{answer.interaction.id}"
        self._held_forms[key] = form
        text = escape(form.heading)
        await answer.say([Message(text, True, (Button("Answer", key, primary=True),))])

    def _held_form(self, key: str) -> Reply:
        if form := self._held_forms.get(key):
            return Reply(form=form)
        return refused("That question is out of date. Use the command again.")
