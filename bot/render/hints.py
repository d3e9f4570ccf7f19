"""Hints inside a message's Markdown, and how each front end draws them.

Discord has no quoting, and the terminal needs it, so a hint's parts stay apart until a front end
draws it. In Markdown it is a code span whose parts are divided by a control character, which
`escape` and `code` take out of users' text.
"""

import re
from collections.abc import Callable, Mapping

from bot.render.markup import code, escape, shorten
from bot.render.pictures.emoji import with_emoji
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal

Drawing = Callable[[Hint], str]

_DIVIDER = "\x1f"
_SPAN = re.compile(rf"`/([a-z ]+){_DIVIDER}([^`]+)`")
_NEEDS_QUOTES = re.compile(r"""\s|^["']""")


def span(hint: Hint) -> str:
    """The hint as Markdown that a front end has still to draw."""
    options = (code(f"{name}:{value}").strip("`") for name, value in hint.options.items())
    return "`" + _DIVIDER.join((f"/{hint.command}", *options)) + "`"


def hint(command: str, /, **options: str | int) -> str:
    return span(Hint(command, **options))


def explained(refusal: Refusal) -> str:
    """A refusal's cause and its way on, in Markdown that fits a message."""
    way_on = f" Try {span(refusal.hint)}" if refusal.hint else ""
    return shorten(escape(refusal.cause), 1200) + shorten(way_on, 600)


def for_discord(hint: Hint) -> str:
    """The hint as it is pasted into Discord, where a value runs on to the next option's name."""
    options = (f"{name}:{value}" for name, value in hint.options.items())
    return " ".join((f"/{hint.command}", *options))


def for_terminal(hint: Hint) -> str:
    quoted = {name: _quoted(value) for name, value in hint.options.items()}
    return for_discord(Hint(hint.command, **quoted))


def drawn(
    markdown: str, drawing: Drawing = for_discord, emoji: Mapping[str, int] | None = None
) -> str:
    """The text with every hint and emoji written out.

    `emoji` gives the ids of those that are uploaded, by name; the others become short text. Logs
    and files keep that text, and hints as Discord reads them.
    """
    markdown = with_emoji(markdown, emoji)
    if _DIVIDER not in markdown:
        return markdown
    text = _SPAN.sub(lambda found: f"`{drawing(_read(found))}`", markdown)
    # What is left is a hint that was cut short with its line.
    return text.replace(_DIVIDER, " ")


def _read(found: re.Match[str]) -> Hint:
    options = (option.partition(":") for option in found[2].split(_DIVIDER))
    return Hint(found[1], **{name: value for name, _, value in options})


def _quoted(value: str) -> str:
    return '"' + value.replace('"', '\\"') + '"' if _NEEDS_QUOTES.search(value) else value
