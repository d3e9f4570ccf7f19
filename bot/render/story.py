"""A move's events as lines, for one audience."""

from collections.abc import Sequence

from bot.render.audience import Audience
from bot.render.events import (
    actions,
    attack,
    attack_preview,
    attempts,
    battles,
    by_hand,
    castings,
    changes,
    charms,
    crowds,
    damage,
    engine,
    fight_course,
    figures,
    gm,
    hazards,
    interrupts,
    knacks,
    maps,
    mending,
    movement,
    narration,
    packs,
    party_roll,
    powers,
    recovery,
    rolls,
    scenes,
    setting_up,
    showdown,
    status,
    strikes,
    tidings,
    turns,
    unit_reports,
    unknown_edges,
    vehicles,
    venoms,
)
from bot.render.grouping import arranged
from bot.render.words import Words
from bot.rules.engine.events import Event

WORDS = Words.joined(
    actions.WORDS,
    attack.WORDS,
    attack_preview.WORDS,
    attempts.WORDS,
    battles.WORDS,
    by_hand.WORDS,
    castings.WORDS,
    changes.WORDS,
    charms.WORDS,
    crowds.WORDS,
    damage.WORDS,
    engine.WORDS,
    fight_course.WORDS,
    figures.WORDS,
    gm.WORDS,
    hazards.WORDS,
    interrupts.WORDS,
    maps.WORDS,
    mending.WORDS,
    movement.WORDS,
    narration.WORDS,
    packs.WORDS,
    party_roll.WORDS,
    powers.WORDS,
    recovery.WORDS,
    rolls.WORDS,
    scenes.WORDS,
    setting_up.WORDS,
    showdown.WORDS,
    status.WORDS,
    strikes.WORDS,
    tidings.WORDS,
    turns.WORDS,
    unit_reports.WORDS,
    unknown_edges.WORDS,
    knacks.WORDS,
    venoms.WORDS,
    vehicles.WORDS,
)


def story(events: Sequence[Event], audience: Audience) -> list[str]:
    audience.words = WORDS
    return audience.tell(arranged(events))
