"""Words for a change of a table's packs, and for the use of a starter."""

from bot.render.words import Words
from bot.rules.gm.fleshing_out import StarterFact
from bot.rules.gm.shelving import PackFact

WORDS = Words(
    {
        PackFact.ADDED: "This table now plays with the pack **{pack}**.",
        PackFact.REPLACED: "This table now plays with a new version of the pack **{pack}**.",
        PackFact.REMOVED: "This table no longer plays with the pack **{pack}**.",
        StarterFact.USED: "**{group}**: now using the starter sheet **{sheet}**.",
    }
)
