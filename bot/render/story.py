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
from bot.render.telling import Audience
from bot.rules.cards import speed
from bot.rules.deck import Drew
from bot.rules.events import Event


def story(events: Sequence[Event], audience: Audience) -> list[str]:
    return audience.tell(_cards_in_order(events))


def _cards_in_order(events: Sequence[Event]) -> list[Event]:
    """Cards are dealt round the table, but are read from the highest down."""
    cards = [event for event in events if isinstance(event, Drew)]
    if not cards:
        return list(events)
    first = events.index(cards[0])
    rest = [event for event in events[first:] if not isinstance(event, Drew)]
    return [*events[:first], *sorted(cards, key=lambda drew: -speed(drew.card)), *rest]
