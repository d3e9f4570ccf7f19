"""Write docs/commands.md from the commands that the cogs declare."""

import re
from pathlib import Path
from typing import cast

from discord import AppCommandOptionType as OptionType
from discord.app_commands import ContextMenu, Parameter

from bot.terminal.options import spellings
from bot.terminal.slash import Command, commands_of
from cogs import COGS
from cogs.frontend import Frontend, context_menus_of

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"

_HEAD = """\
# Commands

Options in [brackets] may be left out. `python -m scripts.reference` writes this page from the
descriptions that Discord shows, and a test fails when it is out of date."""

_MENUS = """\
## A message's menu

Right-click a message, or hold it on a phone, and choose **Apps**."""

_TAKES = {
    OptionType.boolean: "true or false",
    OptionType.user: "a user",
    OptionType.role: "a role",
    OptionType.attachment: "a file",
}


def reference() -> str:
    # Nothing is run, so the cogs need nothing behind them.
    cogs = [cog(cast(Frontend, None)) for cog in COGS]
    declared = commands_of(cogs)
    families: dict[str, list[Command]] = {}
    for name, command in declared.items():
        families.setdefault(name.split()[0], []).append(command)

    index = " · ".join(f"[/{name}](#{name})" for name in families)
    sections = [_family(name, commands) for name, commands in families.items()]
    index += " · [a message's menu](#a-messages-menu)"
    menus = "\n".join(map(_menu, context_menus_of(cogs)))
    return "\n\n".join([_HEAD, index, *sections, _MENUS, menus]) + "\n"


def _menu(menu: ContextMenu) -> str:
    return f"- **{menu.name}** {_text(menu.callback.__doc__ or '')}"


def _family(name: str, commands: list[Command]) -> str:
    group = commands[0].root_parent
    about = [f"{_text(group.description)}."] if group else []
    return "\n\n".join([f"## /{name}", *about, *map(_command, commands)])


def _command(command: Command) -> str:
    heading = f"**`/{command.qualified_name}`** {_text(command.description)}."
    return "\n".join([heading, *map(_option, command.parameters)])


def _option(option: Parameter) -> str:
    name = option.display_name if option.required else f"[{option.display_name}]"
    takes = _takes(option)
    return f"- `{name}` {_text(option.description)}" + (f" *({takes})*" if takes else "")


def _takes(option: Parameter) -> str:
    if option.choices:
        return ", ".join(spellings(option))
    if option.type in (OptionType.integer, OptionType.number):
        bounded = option.min_value is not None and option.max_value is not None
        return f"{option.min_value:g} to {option.max_value:g}" if bounded else "a number"
    return _TAKES.get(option.type, "")


def _text(description: str) -> str:
    return re.sub(r"[\\`*<\[]", r"\\\g<0>", description)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
