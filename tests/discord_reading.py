"""A typed command as Discord reads it: every option is named, and nothing is ever quoted."""

import re

from discord import AppCommandOptionType as OptionType

from bot.terminal import slash
from cogs import COGS

COMMANDS = slash.commands_of(cog(None) for cog in COGS)
_SPAN = re.compile(r"`(/[a-z][^`]*)`|<(/[a-z ]+):\d+>")
_NUMBERS = {OptionType.integer: int, OptionType.number: float}


def suggested(markdown):
    """The commands that a message shows, as code or as mentions."""
    return [code or mention for code, mention in _SPAN.findall(markdown)]


def read(line):
    """The command's full name, and the value that the bot would be sent for each option."""
    names = [name for name in COMMANDS if f"{line} ".startswith(f"/{name} ")]
    assert names, f"No such command: {line}"
    options = {each.display_name: each for each in COMMANDS[names[0]].parameters}
    rest = line.removeprefix(f"/{names[0]}")
    stray, *parts = re.split(rf" ({'|'.join(options) or '(?!)'}):", rest)
    assert not stray.strip(), f"No option takes “{stray.strip()}”: {line}"
    given = zip(parts[::2], parts[1::2], strict=True)
    return names[0], {name: _value(options[name], text.strip(), line) for name, text in given}


def _value(option, text, line):
    if option.choices:
        values = {choice.name.lower(): choice.value for choice in option.choices}
        assert text.lower() in values, f"“{text}” is no choice of {option.display_name}: {line}"
        return values[text.lower()]
    if option.type is OptionType.boolean:
        assert text.lower() in ("true", "false"), line
        return text.lower() == "true"
    value = _NUMBERS.get(option.type, str)(text)
    size = len(value) if isinstance(value, str) else value
    assert text, line
    assert option.min_value is None or size >= option.min_value, line
    assert option.max_value is None or size <= option.max_value, line
    return value
