"""What Tab offers: commands, options, choices, buttons and the service's own suggestions."""

import re
from collections.abc import AsyncGenerator, Iterable

from discord import AppCommandOptionType as OptionType
from discord.app_commands import Parameter
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from bot.rules.basics.refusal import Refusal
from bot.store.sqlite import StoreError
from bot.terminal import options, slash
from bot.terminal.guide import LINES
from bot.terminal.names import Kind
from bot.terminal.session import Terminal

_LAST_WORD = re.compile(r'(?:(?P<option>[\w-]+):)?(?P<value>"[^"]*|[^\s"]*)$')


class Completions(Completer):
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        # The prompt calls only the asynchronous form, which can ask the service.
        return ()

    async def get_completions_async(
        self, document: Document, event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        for completion in await self.after(document.text_before_cursor):
            yield completion

    async def after(self, typed: str) -> list[Completion]:
        line = typed.lstrip()
        try:
            return await (self._dotted(line) if line.startswith(".") else self._slashed(line))
        except (Refusal, StoreError):
            return []

    async def _dotted(self, line: str) -> list[Completion]:
        terminal = self._terminal
        word, space, rest = line.partition(" ")
        if not space:
            return _starting(word, {name: does for name, (_, does) in LINES.items()})
        if word in (".form", ".attach"):
            return _paths(rest)
        controls = await terminal.controls(terminal.channel.id)
        choices = {
            ".as": terminal.names.all(Kind.USER),
            ".in": terminal.names.all(Kind.CHANNEL),
            ".press": controls.labels(terminal.speaker.id),
            ".pick": controls.choices(terminal.speaker.id),
            ".menu": [menu.name for menu in terminal.menus],
            ".help": list(terminal.commands),
        }
        return _starting(rest, dict.fromkeys(choices.get(word, []), ""))

    async def _slashed(self, line: str) -> list[Completion]:
        known = self._terminal.commands
        if found := _starting(line, {f"/{name}": c.description for name, c in known.items()}):
            return found

        command, rest = slash.find_command(known, line)
        done, last = _split_last(rest)
        by_name = {option.display_name: option for option in command.parameters}
        if last["option"]:
            named = by_name.get(last["option"].lower())
            return await self._values(command, named, last["value"]) if named else []

        words = slash.words_of(command, done)
        left = [p for name, p in by_name.items() if name not in {word.option for word in words}]
        unnamed = [option for option in left if option.required]
        filled = sum(1 for word in words if not word.option)
        values = []
        if filled < len(unnamed):
            values = await self._values(command, unnamed[filled], last["value"])
        names = {f"{p.display_name}:": p.description for p in left if p not in unnamed[:filled]}
        return values + _starting(last["value"], names)

    async def _values(
        self, command: slash.Command, option: Parameter, typed: str
    ) -> list[Completion]:
        text = typed.removeprefix('"')
        if option.type is OptionType.attachment:
            return _paths(text)
        if kind := options.NAMED.get(option.type):
            everyone = self._terminal.names.all(kind)
            values = [name for name in everyone if name.casefold().startswith(text.casefold())]
        else:
            values = await options.offered(command, option, text, self._terminal.interaction())
        return [Completion(_quoted(value), -len(typed), display=value) for value in values]


def _split_last(text: str) -> tuple[str, re.Match[str]]:
    """The words that are finished, and the one under the cursor."""
    end_of_quotes = text.rfind('"') + 1 if text.count('"') % 2 == 0 else 0
    last = _LAST_WORD.search(text, end_of_quotes)
    assert last, "The pattern matches the empty end of any text."
    return text[: last.start()], last


def _starting(typed: str, choices: dict[str, str]) -> list[Completion]:
    return [
        Completion(choice, -len(typed), display_meta=meaning)
        for choice, meaning in choices.items()
        if choice.casefold().startswith(typed.casefold())
    ]


def _paths(typed: str) -> list[Completion]:
    return list(PathCompleter(expanduser=True).get_completions(Document(typed), CompleteEvent()))


def _quoted(value: str) -> str:
    return '"' + value.replace('"', '\\"') + '"' if re.search(r'[\s":]', value) else value
