"""Write down the slash commands that this release offers, which every later one must keep.

`python -m tests.stored.offered > tests/stored/commands-N.json`, when format N is released.
"""

import json

from bot.terminal import slash
from cogs import COGS


def offered():
    """Each command's options in order, with what a user may give them."""
    commands = slash.commands_of(cog(None) for cog in COGS)
    return {name: list(map(_option, command.parameters)) for name, command in commands.items()}


def _option(option):
    return {
        "name": option.display_name,
        "type": option.type.name,
        "required": option.required,
        "choices": [choice.name for choice in option.choices],
        "least": option.min_value,
        "most": option.max_value,
    }


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(options)}" for name, options in offered().items())
    print("{", ",\n".join(lines), "}", sep="\n")
