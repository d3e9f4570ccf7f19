"""The slash commands and message menus that the cogs declare."""

import re
from typing import cast

from discord import AppCommandOptionType as OptionType
from discord.app_commands import ContextMenu, Parameter

from bot.rules.attack.situation import situation_names
from bot.rules.basics.settings import Edition
from bot.terminal.options import spellings
from bot.terminal.slash import Command, commands_of
from cogs import COGS
from cogs.frontend import Frontend, context_menus_of
from scripts.reference.markdown import codes

_HEAD = "# Commands\n\nOptions in [brackets] may be left out."

_MENUS = """\
## A message's menu

Right-click a message, or hold it on a phone, and choose **Apps**."""

_SITUATIONS = """\
## Situations

An attack's `situation` is a list of these, with commas between. It also takes a distance such as
`15 inches` or `30 yards`, a head count such as `3 attackers`, and a target's speed such as
`speed 20` or `120 mph`. [Rulings](rulings.md#attacks) has their numbers."""

_TAKES = {
    OptionType.boolean: "true or false",
    OptionType.user: "a user",
    OptionType.role: "a role",
    OptionType.attachment: "a file",
}


def commands() -> list[str]:
    # Nothing is run, so the cogs need nothing behind them.
    cogs = [cog(cast(Frontend, None)) for cog in COGS]
    declared = commands_of(cogs)
    families: dict[str, list[Command]] = {}
    for name, command in declared.items():
        families.setdefault(name.split()[0], []).append(command)

    index = " · ".join(f"[/{name}](#{name})" for name in families)
    sections = [_family(name, commands) for name, commands in families.items()]
    index += " · [a message's menu](#a-messages-menu) · [situations](#situations)"
    menus = "\n".join(map(_menu, context_menus_of(cogs)))
    situations = dict.fromkeys(name for each in Edition for name in situation_names(each))
    return [_HEAD, index, *sections, _MENUS, menus, _SITUATIONS, codes(situations)]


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
