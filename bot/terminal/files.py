"""The files that the bot has sent to the terminal, which `.save` writes to disk."""

from dataclasses import replace
from pathlib import Path

from bot.rules.basics.refusal import Refusal
from bot.service.reply import MAP_FILE, Caller, File, Message
from bot.service.service import Service
from bot.service.telling.illustrations import Drawing
from bot.terminal.names import Kind


class Files:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._sent: dict[tuple[Kind, int], File | Drawing] = {}
        """The last that each user was sent, and each channel's last map. The newest is last."""

    def keep_from(self, caller: Caller, message: Message) -> None:
        for file in message.files:
            self._keep(caller, file, shared=file.name == MAP_FILE and not message.private)

    async def with_map(self, caller: Caller, message: Message) -> Message:
        """Add the map in characters. Its picture is drawn only if `.save` asks for it."""
        if not message.illustration or not (sketch := await self._service.sketch(caller)):
            return message
        self._keep(caller, sketch, shared=True)
        return replace(message, files=(*message.files, sketch.in_characters()))

    async def save(self, caller: Caller, path: str) -> Path:
        """Write the newest file that the caller has seen, or else the map, and return where."""
        own = (Kind.USER, caller.user), (Kind.CHANNEL, caller.channel)
        sent = [file for whose, file in self._sent.items() if whose in own]
        file = sent[-1] if sent else await self._service.sketch(caller)
        if file is None:
            raise Refusal("The bot has sent you no file.")
        if not isinstance(file, File):
            file = await self._service.draw(caller, file)
        target = Path(path or Path(file.name).name)
        try:
            with target.expanduser().open("xb") as written:
                written.write(file.data)
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", error)
            raise Refusal(f"Cannot write {target}: {cause}.") from error
        return target

    def _keep(self, caller: Caller, file: File | Drawing, *, shared: bool) -> None:
        whose = (Kind.CHANNEL, caller.channel) if shared else (Kind.USER, caller.user)
        self._sent.pop(whose, None)
        self._sent[whose] = file
