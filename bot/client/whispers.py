"""Taking spent buttons off the messages that only their interaction's token can edit.

Those are private messages, and all that are sent where the bot is not a member.
"""

from contextlib import suppress
from dataclasses import replace

from bot.client.allowance import Allowance
from bot.client.answer import Sent
from bot.client.faults import FAILURES
from bot.client.latest import Latest
from bot.client.parts import view_of
from bot.service.reply import Caller
from bot.service.service import Service

REMEMBERED = 500


class Whispers:
    def __init__(self, service: Service, allowance: Allowance) -> None:
        self._allowance = allowance
        self._service = service
        self._sent = Latest[int, Sent](REMEMBERED)

    def keep(self, sent: Sent) -> None:
        self._sent.pop(sent.id, None)
        if sent.message.controls:
            self._sent[sent.id] = sent.emptied()

    async def tidy(self, caller: Caller, pressed: int) -> None:
        """Take the lapsed controls off a message that has just been used."""
        sent = self._sent.get(pressed)
        if sent is None or not sent.editable:
            return
        lapsed = await self._service.lapsed(caller, sent.message.controls)
        if lapsed and self._sent.get(pressed) is sent:
            left = sent.message.without(lapsed)
            self.keep(replace(sent, message=left))
            self._allowance.spend(caller.channel)
            with suppress(*FAILURES):
                await sent.edit(view=view_of(left.buttons, left.menus))
