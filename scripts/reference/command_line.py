"""The commands and flags of `wilddie`, and the lines that `wilddie play` adds to Discord's."""

import argparse

from bot.__main__ import _parser
from bot.terminal.guide import LINES
from scripts.reference.markdown import table


def command_line() -> list[str]:
    # argparse has no public way to list what a parser takes.
    (commands,) = (a for a in _parser()._actions if isinstance(a, argparse._SubParsersAction))
    parts = ["# The command line", "[The terminal](../terminal.md) explains how to use these."]
    for name, parser in commands.choices.items():
        about = parser.description
        arguments = [_argument(each) for each in parser._actions if each.dest != "help"]
        parts += [f"## wilddie {name}", f"{about[0].upper()}{about[1:]}."]
        parts += ["\n".join(arguments)] if arguments else []
    lines = ((f"`{f'{name} {takes}'.strip()}`", does) for name, (takes, does) in LINES.items())
    return [*parts, "## Lines for wilddie play", table(("Line", "What it does"), lines)]


def _argument(action: argparse.Action) -> str:
    takes = action.metavar or "|".join(action.choices or ())
    typed = " ".join(filter(None, (*action.option_strings, takes)))
    about = action.help or (f"default: {action.default}" if action.default else "")
    return f"- `{typed if action.required else f'[{typed}]'}` {about}".rstrip()
