"""What `.help` prints."""

from bot.terminal.options import spellings
from bot.terminal.slash import Command, find_command, usage

LINES = {
    ".as": ("NAME", "Speak as someone else. GM has Manage Server."),
    ".in": ("CHANNEL", "Go to another channel, or with CHANNEL/THREAD to a thread."),
    ".press": ("LABEL", "Press the newest button whose label starts so."),
    ".pick": ("LABEL", "Choose from the newest menu that has it. Commas choose several."),
    ".form": ("FILE", "Fill in the open form from a file."),
    ".answer": ("TEXT", "Fill in the open form's next empty field."),
    ".post": ("TEXT", "Write a message of your own, with \\n between its lines."),
    ".attach": ("FILE", "Post a file."),
    ".menu": ("NAME", "Use the newest post's menu: Read stat block, or Roll this post."),
    ".save": ("[PATH]", "Write the last file that the bot sent, or the map's picture."),
    ".dice": ("8 3 4", "Fix the next faces."),
    ".cards": ("AS 10H JOKER", "Fix the next cards."),
    ".state": ("", "Print the table as JSON, as the GM sees it."),
    ".help": ("[COMMAND]", "List the commands, or the options of one."),
    ".quit": ("", "Leave."),
}

WELCOME = """\
Wild Die. Tab completes, .help lists the commands, and .quit leaves. Try:
  /roll s8
  /fight start names:Ana, Bo quick, Orcs
  .press Deal"""


def guide(commands: dict[str, Command], topic: str) -> str:
    topic = topic.removeprefix("/").lower()
    family = {name: c for name, c in commands.items() if name.startswith(f"{topic} ") or not topic}
    if not family:
        return _one(find_command(commands, topic)[0])
    rows = [(f"/{name}", command.description) for name, command in family.items()]
    if not topic:
        rows += [(f"{name} {takes}", does) for name, (takes, does) in LINES.items()]
    return _columns(rows)


def _one(command: Command) -> str:
    rows = []
    for option in command.parameters:
        choices = f" ({', '.join(spellings(option))})" if option.choices else ""
        rows.append((f"  {option.display_name}", option.description + choices))
    return f"{usage(command)}\n{command.description}\n{_columns(rows)}".rstrip()


def _columns(rows: list[tuple[str, str]]) -> str:
    width = max((len(left) for left, _ in rows), default=0)
    return "\n".join(f"{left:{width}}  {right}" for left, right in rows)
