"""An option's text as the value that Discord would hand to the cog, with Discord's checks."""

import math
import mimetypes
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from discord import AppCommandOptionType as OptionType
from discord import Interaction
from discord.app_commands import Parameter

from bot.rules.basics.refusal import Refusal, quoted
from bot.terminal.names import Kind, Names
from bot.terminal.slash import Command

LONGEST_TEXT = 6000
LARGEST_NUMBER = 2**53 - 1
LARGEST_FILE = 25 * 2**20
NAMED = {OptionType.user: Kind.USER, OptionType.role: Kind.ROLE, OptionType.channel: Kind.CHANNEL}
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Attachment:
    filename: str
    data: bytes
    content_type: str | None = None

    @property
    def size(self) -> int:
        return len(self.data)

    async def read(self) -> bytes:
        return self.data


def attach(text: str, folder: Path) -> Attachment:
    """The file at this path, looked for beside the script when the working folder lacks it."""
    try:
        path = Path(text).expanduser()
        with (path if path.exists() else folder / path).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise Refusal(f"Cannot read {text}: {getattr(error, 'strerror', error)}.") from error
    if len(data) > LARGEST_FILE:
        raise Refusal(f"{text} is larger than Discord would carry.")
    return Attachment(path.name, data, mimetypes.guess_type(path.name)[0])


async def arguments(
    command: Command, given: dict[str, str], interaction: Interaction, names: Names, folder: Path
) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for option in command.parameters:
        text = given.get(option.display_name)
        if text is None:
            values[option.name] = option.default
        elif option.type in NAMED:
            values[option.name] = names.find(NAMED[option.type], text)
        elif option.type is OptionType.attachment:
            values[option.name] = attach(text, folder)
        else:
            # discord.py has no public way to reach an option's transformer.
            declared = command._params[option.name]
            values[option.name] = await declared.transform(interaction, _value(option, text))
    return values


async def offered(
    command: Command, option: Parameter, typed: str, interaction: Interaction
) -> list[str]:
    """What Discord's menu would list for an option that is being typed."""
    if complete := command._params[option.name].autocomplete:
        binding = [command.binding] if getattr(complete, "pass_command_binding", False) else []
        return [str(choice.value) for choice in await complete(*binding, interaction, typed)]
    fixed = ["true", "false"] if option.type is OptionType.boolean else spellings(option)
    return [value for value in fixed if value.casefold().startswith(typed.casefold())]


def spellings(option: Parameter) -> list[str]:
    """How each choice is best typed: by its value, unless that is only a number."""
    return [c.value if isinstance(c.value, str) else c.name.lower() for c in option.choices]


def _value(option: Parameter, text: str) -> object:
    name = option.display_name
    if option.choices:
        return _choice(option, text)
    if option.type is OptionType.boolean:
        if text.lower() not in _TRUTH:
            raise Refusal(f"The option {name} is true or false, not {quoted(text)}.")
        return _TRUTH[text.lower()]
    if option.type is OptionType.string:
        least, most = option.min_value or 1, option.max_value or LONGEST_TEXT
        if not least <= len(text) <= most:
            raise Refusal(f"The option {name} takes {least} to {most} characters.")
        return text
    return _number(option, text)


def _choice(option: Parameter, text: str) -> object:
    exact = [choice for choice in option.choices if text in (choice.name, str(choice.value))]
    loose = [c for c in option.choices if _loose(text) in (_loose(c.name), _loose(str(c.value)))]
    if not loose:
        listed = ", ".join(spellings(option))
        raise Refusal(f"The option {option.display_name} is one of: {listed}. Not {quoted(text)}.")
    return (exact or loose)[0].value


def _loose(text: str) -> str:
    return re.sub(r"(?<=\w)[ _-]", "", text.casefold())


def _number(option: Parameter, text: str) -> float:
    whole = option.type is OptionType.integer
    try:
        number = (int if whole else float)(text.replace("−", "-"))
    except ValueError:
        number = math.nan
    least = -LARGEST_NUMBER if option.min_value is None else option.min_value
    most = LARGEST_NUMBER if option.max_value is None else option.max_value
    if not least <= number <= most:
        kind = "a whole number" if whole else "a number"
        start = "" if option.min_value is None else f" from {least}"
        end = "" if option.max_value is None else f" up to {most}"
        raise Refusal(
            f"The option {option.display_name} is {kind}{start}{end}, not {quoted(text)}."
        )
    return number
