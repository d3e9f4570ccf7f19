"""Words for the Edges that are used by choice."""

from bot.render.words import Words
from bot.rules.actions.knacks import KnackFact
from bot.rules.attack.chi import ChiFact
from bot.rules.damage.resolve import LimbFact

WORDS = Words(
    {
        KnackFact.RIGS_NOTHING: "failure, nothing comes of it",
        KnackFact.RIGS: "success, **rigs a device**",
        KnackFact.RIGS_WELL: "a raise, **rigs a better device**",
        KnackFact.DEVICE: "{who} has a bomb (2d4, Small template) or a gun of one shot "
        "(2d6, 5/10/20).",
        KnackFact.BETTER_DEVICE: "{who} has a bomb (2d6, Medium template, or 2d4, Large) or a gun "
        "of five shots (2d8, 10/20/40).",
        KnackFact.DRINKS: "{who} drinks, and has **Liquid Courage** from the next round.",
        ChiFact.SPENT: "{who} spends this fight's {edge}.",
        LimbFact.SEVERED: "{who} **loses a tentacle**.",
    }
)
