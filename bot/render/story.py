"""A move's events as lines, for one audience."""

from collections.abc import Sequence

from bot.render.audience import Audience
from bot.render.events import (
    actions,
    attack,
    attack_preview,
    attempts,
    automatic,
    battles,
    changes,
    chases,
    crowds,
    damage,
    engine,
    figures,
    gm,
    hazards,
    maps,
    mending,
    movement,
    ordeals,
    party_roll,
    powers,
    props,
    queueing,
    recovery,
    rolls,
    scenes,
    showdown,
    status,
    strikes,
    tidings,
    turns,
    unit_reports,
    vehicles,
)
from bot.render.grouping import arranged
from bot.render.layout import laid_out
from bot.render.words import Words
from bot.rules.engine.events import Event

WORDS = Words.joined(
    actions.WORDS,
    attack.WORDS,
    attack_preview.WORDS,
    attempts.WORDS,
    automatic.WORDS,
    battles.WORDS,
    changes.WORDS,
    chases.WORDS,
    crowds.WORDS,
    damage.WORDS,
    engine.WORDS,
    figures.WORDS,
    gm.WORDS,
    hazards.WORDS,
    maps.WORDS,
    mending.WORDS,
    movement.WORDS,
    ordeals.WORDS,
    party_roll.WORDS,
    powers.WORDS,
    props.WORDS,
    queueing.WORDS,
    recovery.WORDS,
    rolls.WORDS,
    scenes.WORDS,
    showdown.WORDS,
    status.WORDS,
    strikes.WORDS,
    tidings.WORDS,
    turns.WORDS,
    unit_reports.WORDS,
    vehicles.WORDS,
)


def story(events: Sequence[Event], audience: Audience) -> list[str]:
    audience.words = WORDS
    return audience.tell(arranged(events))


def is_public(events: Sequence[Event]) -> bool:
    """Say whether the players' story of these events has any line. Only the first is worded."""
    audience = Audience()
    audience.words = WORDS
    return any(map(audience.say, laid_out(filter(audience.hears, arranged(events)), in_full=True)))
