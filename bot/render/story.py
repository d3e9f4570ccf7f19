"""A move's events as lines, for one audience."""

from collections.abc import Sequence

from bot.render.audience import Audience
from bot.render.events import (  # noqa: F401 (each registers the words for its events)
    actions,
    attack,
    attack_preview,
    changes,
    damage,
    engine,
    figures,
    gm,
    hazards,
    movement,
    party_roll,
    powers,
    recovery,
    rolls,
    showdown,
    status,
    turns,
    unit_reports,
)
from bot.render.grouping import arranged
from bot.rules.engine.events import Event


def story(events: Sequence[Event], audience: Audience) -> list[str]:
    return audience.tell(arranged(events))
