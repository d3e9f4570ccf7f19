"""The service's Markdown as Discord is sent it, with the bot's emoji and its commands as links."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.render.hints import drawn
from bot.render.markup import length

_CODE = re.compile(r"\\.|```.*?```|`([^`]+)`", re.DOTALL)


@dataclass(frozen=True)
class Lettering:
    """Both maps start empty, and are filled in as Discord hands out the ids."""

    commands: Mapping[str, int] = field(default_factory=dict)
    """By full name, such as `/fight start`."""
    emoji: Mapping[str, int] = field(default_factory=dict)

    def written(self, markdown: str, limit: int) -> str:
        """Draw the text, making as many commands clickable as the limit has room for.

        A mention carries no options, so a hint that has some stays a code span, to be copied whole.
        """
        text = drawn(markdown, emoji=self.emoji)
        if "`/" not in text:
            return text
        room = limit - length(text)

        def linked(span: re.Match[str]) -> str:
            nonlocal room
            if span[1] not in self.commands:
                return span[0]
            mention = f"<{span[1]}:{self.commands[span[1]]}>"
            room -= len(mention) - len(span[0])
            return mention if room >= 0 else span[0]

        return _CODE.sub(linked, text)
