"""Reading a typed slash command against the commands that the cogs declare."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType, app_commands
from discord.ext import commands

from bot.rules.basics.refusal import Refusal, quoted

Command = app_commands.Command[Any, ..., Any]

_WORD = re.compile(
    r"""(?:(?P<option>[A-Za-z][\w-]+):)?
        (?:"(?P<double>(?:\\"|[^"])*)"(?!\S) | '(?P<single>[^']*)'(?!\S) | (?P<bare>\S*))""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Word:
    option: str | None
    text: str
    """Without its quotes."""
    start: int
    end: int


def commands_of(cogs: Iterable[commands.Cog]) -> dict[str, Command]:
    """Every command that can be run, by its full name, such as `fight add`."""
    found = {}
    for cog in cogs:
        for command in cog.walk_app_commands():
            if isinstance(command, app_commands.Command):
                found[command.qualified_name] = command
    return dict(sorted(found.items()))


def find_command(known: dict[str, Command], line: str) -> tuple[Command, str]:
    """The command that the line starts with, and the rest of the line."""
    text = line.removeprefix("/")
    for depth in (3, 2, 1):
        parts = text.split(maxsplit=depth)
        if command := known.get(" ".join(parts[:depth]).lower()):
            return command, "".join(parts[depth:])

    typed = text.lower().split() or [""]
    if family := [name.split(maxsplit=1)[1] for name in known if name.split()[0] == typed[0]]:
        raise Refusal(f"/{typed[0]} needs one of: {', '.join(family)}.")
    guess = guessed(typed[0], {name.split()[0] for name in known}, "/")
    raise Refusal(f"There is no /{typed[0]}.{guess} .help lists the commands.")


def guessed(typed: str, names: Iterable[str], sign: str = "") -> str:
    close = difflib.get_close_matches(typed, sorted(names), n=1)
    return f" Did you mean {sign}{close[0]}?" if close else ""


def usage(command: Command) -> str:
    options = [
        option.display_name if option.required else f"[{option.display_name}]"
        for option in command.parameters
    ]
    return " ".join([f"/{command.qualified_name}", *options])


def words_of(command: Command, text: str) -> list[Word]:
    names = {option.display_name for option in command.parameters}
    words = []
    for found in _WORD.finditer(text):
        if not found[0]:
            continue
        option = found["option"] and found["option"].lower()
        value = found["bare"] or found["single"] or (found["double"] or "").replace('\\"', '"')
        if option and option not in names and not (value and option.replace("_", "").isalpha()):
            # Prose ("Round two: fight") or dice (`t6:2d6`), and not a misspelt option.
            words.append(Word(None, found[0], found.start(), found.end()))
        else:
            start = found.end("option") + 1 if option else found.start()
            words.append(Word(option, value, start, found.end()))
    return words


def read_options(command: Command, text: str) -> dict[str, str]:
    """The text of each option given, by the name that users see."""
    words = words_of(command, text)
    _check_names(command, [word.option for word in words if word.option])
    given = {word.option: [word] for word in words if word.option}
    unnamed = [p.display_name for p in command.parameters if p.required]
    unnamed = [name for name in unnamed or _leading(command, words) if name not in given]
    # The numbers that a command nearly always has may go unnamed, as if they were required.
    numbers = [name for name in command.extras.get("numbers", ()) if name not in given]

    current: list[Word] | None = None
    for word in words:
        if word.option:
            current = given[word.option]
        elif current and current[-1].start == current[-1].end:
            current[-1] = word
        elif unnamed:
            current = given[unnamed.pop(0)] = [word]
        elif numbers and re.fullmatch(r"[-+−]?[0-9.]+", word.text):
            current = given[numbers.pop(0)] = [word]
        elif current is not None:
            current.append(word)
        else:
            raise Refusal(f"{quoted(word.text)} needs an option's name before it. {_form(command)}")

    values = {name: _joined(parts, text) for name, parts in given.items()}
    if missing := [*unnamed, *(name for name, value in values.items() if not value)]:
        raise Refusal(f"Give a value for {' and '.join(missing)}. {_form(command)}")
    return values


def _leading(command: Command, words: Sequence[Word]) -> list[str]:
    """The option that takes the words before any name, in a command that requires none.

    It is the first option, if that is text or a user.
    """
    if not words or words[0].option:
        return []
    textual = (AppCommandOptionType.string, AppCommandOptionType.user)
    return [first.display_name for first in command.parameters[:1] if first.type in textual]


def _check_names(command: Command, typed: Sequence[str]) -> None:
    names = [option.display_name for option in command.parameters]
    for name in typed:
        if name not in names:
            raise Refusal(f"There is no option {name}.{guessed(name, names)} {_form(command)}")
        if typed.count(name) > 1:
            raise Refusal(f"The option {name} is given twice.")


def _joined(words: list[Word], text: str) -> str:
    whole = words[0].text if len(words) == 1 else text[words[0].start : words[-1].end]
    if whole.startswith('"') and whole.count('"') == 1 and text[words[0].start :].startswith(whole):
        raise Refusal(f"The quote before {whole[1:]} is never closed.")
    return whole.strip()


def _form(command: Command) -> str:
    return f"The command is: {usage(command)}"
