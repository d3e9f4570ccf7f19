"""Words for Wounds that are dealt outright, and for a Benny that is handed over."""

from bot.render.words import Words
from bot.rules.damage.resolve import OutrightFact
from bot.rules.figures.benny_awards import GiftFact

WORDS = Words(
    {
        OutrightFact.QUEUED: "The hit on {who} lands after the choice that is waiting.",
        OutrightFact.NO_DISRUPTION: (
            "-# With no damage total, {who}'s roll against Disruption is yours to call."
        ),
        GiftFact.HANDED_OVER: "**{who} gives {other} {bennies}**, by {edge}.",
    }
)
