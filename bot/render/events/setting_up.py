"""Words for a table's edition and style, and for a guess that the GM has corrected."""

from bot.render.words import Words
from bot.rules.gm.setting_up import SetUpFact

WORDS = Words(
    {
        SetUpFact.EDITION: "This table now plays by **{edition}** rules.",
        SetUpFact.LIVE: "This table now plays **live**, with every button and reminder of a rule.",
        SetUpFact.SIMPLE: "This table now plays **simple**: dice, cards and Wounds.",
        SetUpFact.POST: "This table now plays **by post**. Whoever it waits for is reminded after "
        "{hours}, and foes Soak and recover by themselves. Your hero can too.",
        SetUpFact.MADE_A_FOE: "**{who}** is an enemy Wild Card[[, with {bennies}]].",
    }
)
