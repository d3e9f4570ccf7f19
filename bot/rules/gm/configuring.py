"""Changing a table's settings."""

from collections.abc import Mapping

from msgspec import convert, to_builtins
from msgspec.structs import replace

from bot.rules.attack.ammunition import forget_uncounted
from bot.rules.basics.settings import Settings, Style
from bot.rules.basics.switches import Chosen
from bot.rules.engine.events import Event
from bot.rules.engine.play import Move, Play
from bot.rules.state.table import Table

POST_REMINDER = 24
"""In hours."""


class Configured(Event, frozen=True):
    settings: Settings
    changed: tuple[str, ...]


def changed(was: Settings, changes: Mapping[str, Chosen]) -> Settings:
    """The new settings. Play by post brings reminders and ends them, unless the GM set any."""
    now = convert(to_builtins(was) | changes, Settings)
    if "remind_hours" in changes or now.style is was.style:
        return now
    if now.style is Style.POST:
        return replace(now, remind_hours=was.remind_hours or POST_REMINDER)
    brought = was.style is Style.POST and was.remind_hours == POST_REMINDER
    return replace(now, remind_hours=0) if brought else now


def configure(table: Table, changes: Mapping[str, Chosen]) -> None:
    """Change some settings, and load the guns that are then no longer counted."""
    table.settings = changed(table.settings, changes)
    forget_uncounted(table)


class Configure(Move, frozen=True, tag="Configure"):
    gm_only = True
    private = True
    changes: dict[str, Chosen] = {}

    def apply(self, play: Play) -> None:
        was = play.table.settings
        configure(play.table, self.changes)
        paced = ["remind_hours"] * (was.remind_hours != play.table.settings.remind_hours)
        play.tell(Configured(play.table.settings, tuple(dict.fromkeys((*self.changes, *paced)))))
