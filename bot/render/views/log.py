"""A table's log, as pages for the GM and as a Markdown file for the group's notes."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Protocol

from bot.render.hints import hint
from bot.render.markup import escape, pages

UNDID, REDID = "The GM undid a step.", "The GM redid a step."
SOMEONE = "Someone"
_AFTER_A_NAME = ": |, attempt | rolls in secret| adjusts | asks to adjust "
_MENTION = re.compile(r"<@(\d+)>")
_TAG = re.compile(r"<(?=[A-Za-z/!?])")
_CUT = f"… The rest is in {hint('gm log', file=True, secrets=True)}"


class Logged(Protocol):
    @property
    def at(self) -> float: ...
    @property
    def name(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def undone(self) -> bool: ...


def without_name(text: str, name: str) -> str:
    """Take a user's name from where it heads a roll or adjustment. Elsewhere it may be any word."""
    heading = rf"^{re.escape(escape(name))}(?={_AFTER_A_NAME})"
    return re.sub(heading, SOMEONE, text, flags=re.MULTILINE)


def _byline(entry: Logged) -> str:
    return f"**{escape(entry.name)}**{' (undone)' if entry.undone else ''}"


def _lines(entry: Logged) -> list[str]:
    return [line.removeprefix("-# ").removeprefix("> ") for line in entry.text.splitlines()]


def quoted(entry: Logged, room: int, *, secrets: bool = True) -> str:
    """A log entry as a quotation under its author's name, in at most `room` characters."""
    lines = [_byline(entry), *(f"> {line}" for line in _lines(entry))]
    if len(whole := "\n".join(lines)) <= room:
        return whole
    cut = _CUT if secrets else "… The rest is in the file."
    first = pages(lines[1:], room - len(lines[0]) - len(cut) - 2)[0]
    return f"{lines[0]}\n{first}\n{cut}"


def notes(entries: Iterable[Logged], names: Mapping[int, str], *, secrets: bool) -> str:
    """The log as a Markdown file, with a list for each day.

    Outside Discord a mention is only a number, so each becomes a name.
    """

    def readable(text: str) -> str:
        named = _MENTION.sub(lambda found: "@" + escape(names.get(int(found[1]), "player")), text)
        return _TAG.sub(r"\\<", named.replace("\u200b", ""))

    scope = "This holds the GM's secrets." if secrets else "This is what the players were told."
    lines, today = ["# Wild Die log", "", f"{scope} Times are UTC."], None
    for entry in entries:
        time = datetime.fromtimestamp(entry.at, UTC)
        if time.date() != today:
            today = time.date()
            lines += ["", f"## {today}", ""]
        lines.append(readable(f"- {time:%H:%M} {_byline(entry)}"))
        lines += [readable(f"  - {line}") for line in _lines(entry) if line]
    return "\n".join(lines) + "\n"
