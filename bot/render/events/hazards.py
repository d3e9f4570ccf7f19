"""Words for fire, Fear, heart attacks and venom."""

from bot.render.audience import Audience
from bot.render.hints import hint
from bot.render.markup import escape, headline, number
from bot.render.roll_breakdown import modifiers
from bot.render.words import Words
from bot.rules.basics.roll_plans import added
from bot.rules.hazards.fear import FearFact, Frightened
from bot.rules.hazards.fire import FireFact
from bot.rules.hazards.heart_attack import HeartFact
from bot.rules.hazards.poisoning import PoisonFact
from bot.rules.hazards.venom import VenomFact

WORDS = Words(
    {
        HeartFact.POUNDS: "{who} cannot recover from Shaken for {rounds}.",
        HeartFact.STOPS: "{who} collapses, and will **die in {rounds}**.",
        HeartFact.CAN_BE_SAVED: "Healing at {signed} can save {who}: "
        + hint("action", what="resuscitate"),
        HeartFact.SAVED: "{who} will live, but is still Incapacitated.",
        HeartFact.TOO_LATE: "Time has run out for {who}'s heart.",
        FireFact.CATCHES: "{who} is **Burning** (d6 [{n}]).",
        FireFact.DOES_NOT_CATCH: "-# {who} does not catch fire (d6 [{n}]).",
        FireFact.BURNS: "{who} is **Burning**.",
        FireFact.GROWS: "The fire on {who} grows (d6 [{n}]).",
        FireFact.STEADY: "-# The fire on {who} burns on (d6 [{n}]).",
        FireFact.SHRINKS: "The fire on {who} dies down (d6 [{n}]).",
        FireFact.GOES_OUT: "The fire on {who} goes out (d6 [{n}]).",
        FireFact.QUENCHED: "The water puts out the fire on {who}.",
        FearFact.FEARLESS: "{who} is Fearless, and does not roll.",
        FearFact.SURGE: "{who} has {signed} on the next action and its damage.",
        FearFact.FLEES: '{who} **panics** and flees {n}".',
        FearFact.COWERS: "{who} **panics**, but cannot flee.",
        FearFact.MARKED: "{who} bears a visible mark of it for good.",
        FearFact.PHOBIA: "{who} has a {hindrance} of it for good.",
        VenomFact.IMMUNE: "-# {who} is immune to the {kind}.",
        VenomFact.LEFT_TO_THE_TABLE: "-# For the GM to apply: the {kind}, to {who}.",
        VenomFact.SUCCUMBS: "fails to resist",
        VenomFact.RESISTS: "resists",
        VenomFact.AS_ITS_TEXT: "For the GM to apply: what this poison does to {who}.",
        VenomFact.PARALYZED: "{who} is **Paralyzed** for {n} {unit} ({dice}).",
        VenomFact.REELING: "{who} cannot recover from Shaken for {n} {unit} ({dice}).",
        VenomFact.SLEEPS: "{who} is **unconscious** for {hours} (2d6 [{faces}]).",
        VenomFact.WILL_DIE: "{who} will **die in {rounds}**, unless treated with " + hint("heal"),
        VenomFact.INFECTED: "For the GM to apply: {who} has caught the disease.",
        VenomFact.SICKENS: "{who} is **sick** for {n} days.",
        PoisonFact.CURED: "{who} is rid of the poison.",
        PoisonFact.TOO_LATE: "The poison has run its course in {who}.",
    }
)


@WORDS.tells
def _frightened(event: Frightened, audience: Audience) -> list[str]:
    working = " · ".join([f"d20 [{event.face}]", *modifiers(event.mods)])
    total = f" = {number(event.face + added(event.mods))}" if event.mods else ""
    return [
        headline(f"{escape(event.who.name)}, Fear table: {event.result}"),
        f"-# {working}{total}",
    ]
