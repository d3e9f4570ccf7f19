"""Words for Creative Combat, Fanatics and the pot of coloured Bennies."""

from bot.render.audience import Audience
from bot.render.chips import colours
from bot.render.markup import escape
from bot.render.words import Words
from bot.rules.actions.creative_combat import CreativeFact
from bot.rules.attack.fanatics import FanaticFact
from bot.rules.figures.coloured_bennies import ChipsDrawn, PotFact

WORDS = Words(
    {
        CreativeFact.ROLLED: "Creative Combat: {n}",
        CreativeFact.SECOND_WIND: "{who} may remove a Wound or a level of Fatigue.",
        CreativeFact.BENNY: "{who} gains a Benny[[, and has {n}]].",
        CreativeFact.SETBACK: "{who} suffers a setback of the GM's choosing, such as a lost turn.",
        CreativeFact.INSIGHT: "{who} has an insight: once in this fight, +d6 against {other}.",
        CreativeFact.INSIGHT_USED: "{who} uses the insight: d6 [{faces}], for **{signed}** on the "
        "next action against {other}.",
        CreativeFact.EXTRA_TURN: "{who} has a whole extra turn after this one.",
        PotFact.LEGENDS_ADDED: "**A great deed.** The GM adds Legend chips to the pot: {n}.",
        PotFact.LEGENDS_LEFT: "Legend chips in the pot: {n}",
        FanaticFact.STEPS_IN: "**{who} takes the hit** for {other}.",
    }
)


@WORDS.tells
def _drawn(event: ChipsDrawn, audience: Audience) -> list[str]:
    holder = escape(event.who.name) if event.who else "The GM"
    return [f"-# {holder} draws {colours(event.chips)}."]
