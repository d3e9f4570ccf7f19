"""A user's own message at the terminal, on which to try the context menu."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from discord.app_commands import ContextMenu

from bot.rules.basics.refusal import Refusal, quoted
from bot.terminal.names import Named
from bot.terminal.options import Attachment

LONGEST_POST = 4000


@dataclass(frozen=True)
class Post:
    """Stands in for Discord's message."""

    author: Named
    content: str = ""
    attachments: tuple[Attachment, ...] = ()
    id: int = field(default_factory=time.time_ns)
    """As in Discord, a later post has a higher id, in a later run too."""

    def __post_init__(self) -> None:
        if len(self.content) > LONGEST_POST:
            raise Refusal(f"A post holds at most {LONGEST_POST} characters.")


def find_menu(menus: Iterable[ContextMenu], start: str) -> ContextMenu:
    by_name = {menu.name: menu for menu in menus}
    for name, menu in by_name.items():
        if name.casefold().startswith(start.casefold()):
            return menu
    raise Refusal(f"A post's menu has no {quoted(start)}. It has: {', '.join(by_name)}.")
