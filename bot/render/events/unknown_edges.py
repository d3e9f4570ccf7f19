"""Words for an Edge that the bot does not know."""

from bot.render.audience import Audience
from bot.render.markup import escape
from bot.render.words import Words
from bot.rules.gm.unknown_edges import EdgeFact, EdgesUnknown

WORDS = Words(
    {
        EdgeFact.DEFINED: "**{edge}** gives {signed} to {what} at this table, from the next roll.",
        EdgeFact.DISMISSED: "**{edge}** is left to the GM, and will not be named again.",
    }
)


@WORDS.tells
def _unknown(event: EdgesUnknown, audience: Audience) -> list[str]:
    name, edges = escape(event.who.name), escape(", ".join(event.edges))
    return [f"-# Not counted, as the bot has no rule for it: {name}'s {edges}."]
