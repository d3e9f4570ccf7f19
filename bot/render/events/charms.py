"""Words for what powers leave behind, and for getting free of it."""

from bot.render.words import Words
from bot.rules.powers.lasting import LastingFact
from bot.rules.powers.later_harm import LaterFact
from bot.rules.powers.shaking_off import ShakeOffFact

WORDS = Words(
    {
        LastingFact.OUTWEIGHED: "{who} has a stronger {power} already, and only that one counts.",
        LastingFact.ON_NOBODY: "-# {power} counts for nobody, since no figure or square was named.",
        LastingFact.HOURS: "The raise makes it last {hours}.",
        LastingFact.FOR_GOOD: "{power} lasts until it is dropped, and its points stay spent.",
        LaterFact.STRIKES: "{power} strikes {who}.",
        LaterFact.NO_TOUGHNESS: "{power} would deal {who} {damage}, but no Toughness is known.",
        LaterFact.WHO_IS_ADJACENT: "{who}'s {power} deals {damage} to all who are adjacent. With "
        "no map the bot cannot tell who they are, so name them with `/power use`.",
        LaterFact.PAIN_SHARED: "failure, feels the Wound",
        LaterFact.PAIN_BORNE: "success, shuts out the pain",
        ShakeOffFact.HOLDS: "failure, it holds",
        ShakeOffFact.EASES: "success, it weakens",
        ShakeOffFact.REFUSES: "success, resists this once",
        ShakeOffFact.FREE: "shakes it off",
        ShakeOffFact.DUE: "{who} may roll {trait} to shake off {power}.",
    }
)
