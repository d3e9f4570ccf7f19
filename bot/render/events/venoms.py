"""Words for Poison, Infection, Paralysis and Stun."""

from bot.render.hints import hint
from bot.render.words import Words
from bot.rules.hazards.poisoning import PoisonFact
from bot.rules.hazards.venom import VenomFact

WORDS = Words(
    {
        VenomFact.IMMUNE: "-# {who} is immune to the {kind}.",
        VenomFact.SUCCUMBS: "fails to resist",
        VenomFact.RESISTS: "resists",
        VenomFact.AS_ITS_TEXT: "The GM applies what this poison does to {who}.",
        VenomFact.PARALYZED: "{who} is **Paralyzed** for {n} {unit} ({dice}).",
        VenomFact.REELING: "{who} cannot recover from Shaken for {n} {unit} ({dice}).",
        VenomFact.SLEEPS: "{who} is **unconscious** for {hours} (2d6 [{faces}]).",
        VenomFact.WILL_DIE: "{who} will **die in {rounds}**, unless treated with " + hint("heal"),
        VenomFact.INFECTED: "{who} has caught the disease. The GM applies what it does.",
        VenomFact.SICKENS: "{who} is **sick** for {n} days.",
        PoisonFact.CURED: "{who} is rid of the poison.",
        PoisonFact.TOO_LATE: "The poison has run its course in {who}.",
    }
)
