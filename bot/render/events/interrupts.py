"""Words for free attacks that hold up a move."""

from bot.render.words import Words
from bot.rules.status.halts import HaltFact

WORDS = Words(
    {
        HaltFact.HELD_UP: "**{rule}:** {who} may strike before {group} can go on.",
        HaltFact.PASSED: "{who} lets the chance pass.",
        HaltFact.STOPPED: "That stops {group}.",
        HaltFact.DROPPED: "-# The turn has moved on, so the held move of {group} is dropped.",
    }
)
