"""One sitting at the terminal: who is speaking, where, and what each line does."""

import json
from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self, cast

from discord import Interaction
from discord.ext import commands

from bot.render.hints import explained
from bot.render.markup import escape
from bot.rules.basics.chance import Fair, Loaded
from bot.rules.basics.refusal import Refusal, quoted
from bot.service.orders import Order
from bot.service.reply import Caller, Menu, Message, Reply, Topic, refused
from bot.service.service import Service
from bot.store.sqlite import StoreError
from bot.terminal import options, slash
from bot.terminal.controls import Controls, Shown
from bot.terminal.files import Files
from bot.terminal.forms import OpenForm
from bot.terminal.guide import LINES, guide
from bot.terminal.names import Kind, Names
from bot.terminal.plain import printable
from bot.terminal.posts import Post, find_menu
from bot.terminal.screen import Screen
from cogs import COGS
from cogs.frontend import Frontend, context_menus_of

SERVER = 1
GM = "GM"
FIRST_CHANNEL = "table"
_NAMES_NOTE = "terminal:names"
_NEED_MORE = (".as", ".in", ".press", ".pick", ".form", ".answer", ".post", ".attach", ".menu")
_STAYS_IN_FORM = (".answer", ".form", ".help", "#")


@dataclass
class _Typed:
    """Stands in for an interaction, of which cogs reach only `client.frontend`."""

    client: "Terminal"
    reply: Reply = field(default_factory=Reply)


class Terminal:
    def __init__(
        self,
        service: Service,
        chance: Loaded,
        cogs: Iterable[Callable[[Frontend], commands.Cog]],
        saved_names: str | None = None,
    ) -> None:
        self.service = service
        self.chance = chance
        self.frontend: Frontend = self
        loaded = [cog(self) for cog in cogs]
        self.commands = slash.commands_of(loaded)
        self.menus = context_menus_of(loaded)
        self.names = Names(saved_names)
        self.last_reply = Reply()
        """The answer to the last command, press or form, or the last line's refusal."""
        self.colour = False
        self.folder = Path()
        """Where a script's files are looked for."""
        self.done = False
        self.speaker = self.names.find(Kind.USER, GM)
        self.channel = self.names.find(Kind.CHANNEL, FIRST_CHANNEL)
        self._controls: dict[int, Controls] = {}
        self._forms: dict[tuple[int, int], tuple[OpenForm, Shown | None]] = {}
        """By user and channel, each with the control that opened it."""
        self._used: Shown | None = None
        """The control behind the line that is being carried out."""
        self._menus_printed: Collection[Menu] = ()
        self._posts: dict[int, Post] = {}
        self._files = Files(service)
        self._notes = {_NAMES_NOTE: self.names.saved()}

    @classmethod
    async def open(cls, db: Path | str | None = None, seed: int | None = None) -> Self:
        chance = Loaded(Fair(seed))
        service = await Service.open(None if db is None else Path(db), chance)
        try:
            return cls(service, chance, COGS, await service.host.note(_NAMES_NOTE))
        except BaseException:
            await service.close()
            raise

    async def close(self) -> None:
        await self.service.close()

    @property
    def caller(self) -> Caller:
        parent, thread, _ = self.channel.display_name.partition("/")
        return Caller(
            user=self.speaker.id,
            name=self.speaker.display_name,
            channel=self.channel.id,
            server=SERVER,
            parent=self.names.find(Kind.CHANNEL, parent).id if thread else None,
            manages_server=self.speaker.display_name == GM,
        )

    def interaction(self) -> Interaction:
        return cast(Interaction, _Typed(self))

    async def play(self, interaction: Interaction, order: Order) -> None:
        cast(_Typed, interaction).reply = await self.service.handle(self.caller, order)

    async def suggest(self, interaction: Interaction, topic: Topic, typed: str) -> list[str]:
        return await self.service.suggest(self.caller, topic, typed)

    async def controls(self, channel: int) -> Controls:
        if channel not in self._controls:
            key = f"terminal:buttons:{channel}"
            self._controls[channel] = Controls(await self.service.host.note(key))
            self._notes[key] = self._controls[channel].saved()
        return self._controls[channel]

    async def run_line(self, line: str) -> str:
        """Carry out one line, and return what is printed in answer."""
        printed = await self.leave_form(line), await self._print(lambda: self._obey(line.strip()))
        return "\n".join(filter(None, printed))

    async def leave_form(self, line: str = ".quit") -> str:
        """Send in a half-filled form if this line turns to other things, and return the answer."""
        form, _ = self._forms.get((self.speaker.id, self.channel.id), (None, None))
        stays = not line.strip() or line.strip().lower().startswith(_STAYS_IN_FORM)
        return await self._print(self._submit) if form and form.could_be_sent and not stays else ""

    async def _print(self, act: Callable[[], Awaitable[Reply | str]]) -> str:
        faces, cards = self.chance.faces.copy(), self.chance.cards.copy()
        self._used = None
        try:
            answer = await act()
        except Refusal as refusal:
            answer = refused(explained(refusal))
        except StoreError as error:
            answer = refused(explained(Refusal(str(error))))
        if isinstance(answer, str):
            return answer

        while answer.sequel:
            answer = replace(answer, messages=answer.messages[:-1]).then(await answer.sequel())
        if answer.refused:
            self.chance.faces, self.chance.cards = faces, cards
        self.last_reply = answer
        try:
            if answer.tracker:
                tracker = await self.service.drawn(answer.tracker)
                self.last_reply = answer = replace(answer, tracker=tracker)
            await self._remember(answer)
        except StoreError as error:
            if not answer.refused:
                warning = Message(escape(f"Buttons may not outlast this run. {error}"), True)
                answer = replace(answer, messages=(*answer.messages, warning))
        mapped = [await self._files.with_map(self.caller, each) for each in answer.messages]
        answer = replace(answer, messages=tuple(mapped))
        known = self._menus_printed
        if panels := [each for each in (*answer.messages, answer.redraw) if each and each.menus]:
            self._menus_printed = panels[-1].menus
        return Screen(self.names.known, self.colour).show(answer, self.channel.id, known)

    async def _obey(self, line: str) -> Reply | str:
        if not line or line.startswith("#"):
            return ""
        if line.startswith("/"):
            return await self._command(line)

        word, *others = line.split(maxsplit=1)
        rest = "".join(others)
        if word not in (".answer", ".post") and len(rest) > 1 and rest[0] == rest[-1] == '"':
            rest = rest[1:-1].strip()
        match word.lower(), rest:
            case known, "" if known in _NEED_MORE:
                raise Refusal(f"Write {known} {LINES[known][0]}.")
            case ".as", name:
                self.speaker = self.names.find(Kind.USER, name)
            case ".in", name:
                self.channel = self.names.find(Kind.CHANNEL, name)
            case ".press", label:
                return await self._press(label)
            case ".pick", labels:
                return await self._pick(labels)
            case ".form", path:
                data = options.attach(path, self.folder).data
                return await self._fill(data.decode("utf-8-sig", errors="replace"))
            case ".answer", text:
                return await self._fill(text)
            case ".post", text:
                self._posts[self.channel.id] = Post(self.speaker, text.replace("\\n", "\n"))
            case ".attach", path:
                file = options.attach(path, self.folder)
                self._posts[self.channel.id] = Post(self.speaker, attachments=(file,))
            case ".menu", name:
                return await self._use_menu(name)
            case ".save", path:
                return f"Saved {await self._files.save(self.caller, path)}."
            case ".dice", faces:
                self.chance.fix_faces([_face(face) for face in faces.replace(",", " ").split()])
            case ".cards", cards:
                self.chance.fix_cards(cards.replace(",", " ").split())
            case ".state", _:
                return json.dumps(await self.service.state(self.caller))
            case ".help", topic:
                return guide(self.commands, topic)
            case ".quit" | ".exit", _:
                self.done = True
            case _:
                guess = slash.guessed(word, [*LINES, *(f"/{name}" for name in self.commands)])
                raise Refusal(f"{quoted(word)} is not a command.{guess} .help lists them.")
        return ""

    async def _command(self, line: str) -> Reply:
        command, rest = slash.find_command(self.commands, line)
        given = slash.read_options(command, rest)
        interaction = self.interaction()
        values = await options.arguments(command, given, interaction, self.names, self.folder)
        await cast(Callable[..., Awaitable[None]], command.callback)(
            command.binding, interaction, **values
        )
        return cast(_Typed, interaction).reply

    async def _use_menu(self, name: str) -> Reply:
        menu, interaction = find_menu(self.menus, name), self.interaction()
        if self.channel.id not in self._posts:
            raise Refusal("Nobody has posted here. Write .post TEXT or .attach FILE first.")
        use = cast(Callable[..., Awaitable[None]], menu.callback)
        await use(interaction, self._posts[self.channel.id])
        return cast(_Typed, interaction).reply

    async def _press(self, label: str) -> Reply:
        caller = self.caller
        controls = await self.controls(caller.channel)
        newest, own = controls.buttons(label, caller.user, gm=caller.manages_server)
        dead = await self.service.lapsed(caller, [button.id for button in own]) if own else ()
        self._used = next((button for button in own if button.id not in dead), newest)
        return await self.service.press(caller, self._used.id)

    async def _pick(self, labels: str) -> Reply:
        controls = await self.controls(self.channel.id)
        self._used, values = controls.menu(labels, self.speaker.id)
        return await self.service.pick(self.caller, self._used.id, *values)

    async def _fill(self, text: str) -> Reply | str:
        form, _ = self._forms.get((self.speaker.id, self.channel.id), (None, None))
        if form is None:
            raise Refusal("No form is open for you here.")
        form.fill(text)
        if field := form.next_field:
            return printable(f"Next: {field.label}")
        return await self._submit()

    async def _submit(self) -> Reply:
        place = (self.speaker.id, self.channel.id)
        form, self._used = self._forms[place]
        reply = await self.service.submit(self.caller, form.form.id, *form.take())
        if not reply.refused:
            del self._forms[place]
        return reply

    async def _remember(self, reply: Reply) -> None:
        used = self._used
        if reply.form:
            self._forms[self.speaker.id, self.channel.id] = OpenForm(reply.form), used
        if reply.tracker:
            (await self.controls(reply.tracker.channel)).track(reply.tracker.buttons)
        controls = await self.controls(self.channel.id)
        if used and reply.redraw and reply.redraw.private == (used.only_for is not None):
            controls.clear(used)
        for edit in reply.edits:
            controls.clear_tagged(edit.tag)
        edited = [replace(edit.message, tag=edit.tag) for edit in reply.edits if edit.message]
        for message in filter(None, (*reply.messages, reply.redraw, *edited)):
            controls.add(message, self.speaker.id)
            self._files.keep_from(self.caller, message)
        await self._save_notes()

    async def _save_notes(self) -> None:
        """Store the names and controls that have changed, so that they outlast this run."""
        notes = {f"terminal:buttons:{at}": kept.saved() for at, kept in self._controls.items()}
        for key, value in {**notes, _NAMES_NOTE: self.names.saved()}.items():
            if self._notes[key] != value:
                await self.service.host.set_note(key, value)
                self._notes[key] = value


def _face(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise Refusal(f"{quoted(text)} is not a face of a die. Try: .dice 8 3 4")
    return int(text)
