"""Words for Creative Combat and Fanatics."""

from bot.render.words import Words
from bot.rules.actions.creative_combat import CreativeFact
from bot.rules.attack.fanatics import FanaticFact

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
        FanaticFact.STEPS_IN: "**{who} takes the hit** for {other}.",
    }
)
