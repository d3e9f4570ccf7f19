"""A move's events as lines, for one audience."""

from collections.abc import Sequence

from bot.render import (  # noqa: F401 (each registers the words for its events)
    actions,
    attacks,
    checks,
    polls,
    powers,
    preview,
    recovery,
    rounds,
    screen,
    sheets,
    units,
    wounds,
)
from bot.render.grouping import arranged
from bot.render.telling import Audience
from bot.rules.events import Event


def story(events: Sequence[Event], audience: Audience) -> list[str]:
    return audience.tell(arranged(events))
