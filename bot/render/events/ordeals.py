"""Words for the hazards of `/gm hazard`."""

from bot.render.audience import Audience
from bot.render.durations import duration, every
from bot.render.hints import hint
from bot.render.markup import counted, escape, number, signed
from bot.render.words import Words
from bot.rules.basics.clock import ROUND
from bot.rules.content.hazards import Form, Hazard
from bot.rules.hazards.disease import DiseaseFact
from bot.rules.hazards.falling import PlungeFact
from bot.rules.hazards.onset import SUDDEN, OnsetFact
from bot.rules.hazards.ordeals import Escaped, OrdealFact, Suffocating
from bot.rules.hazards.terms import FEET_AN_INCH
from bot.rules.recovery.endangering import Endangered
from bot.rules.recovery.passing_time import StillExposed
from bot.rules.state.ordeal import Ordeal

WORDS = Words(
    {
        OnsetFact.SAFE: "{who} is safe from it[[ ({rule})]].",
        OnsetFact.HOLDS_BREATH: "{who} is holding their breath[[, for {rounds}]].",
        OnsetFact.GRIPPED: "{who} cannot let go, and rolls Vigor at −4 as each turn starts.",
        PlungeFact.UNHURT: "{who} takes no damage from the fall.",
        PlungeFact.TOO_HIGH: '-# From above 10" the water does {who} no good.',
        OrdealFact.NO_HEADWAY: "failure, no headway",
        OrdealFact.SWIMS: "swims on",
        OrdealFact.NO_AIR: "{who} has no air.",
        OrdealFact.HOLDS_ON: "failure, cannot let go",
        OrdealFact.LETS_GO: "lets go",
        OrdealFact.WILL_FREEZE: "{who} will **die in {hours}**, unless brought into the warm.",
        OrdealFact.CLINGS_ON: "{who} must roll Vigor each hour or **die**, until warm again.",
        OrdealFact.HEAT_STROKE: "{who} has **Heat Stroke**: {attribute} is a step lower for good.",
        OrdealFact.SUCCUMBS: "The {hazard} is too much for {who}.",
        OrdealFact.REVIVED: "{who} is breathing again, and out of danger.",
        DiseaseFact.CHRONIC: "{who} has a **chronic disease**, and rolls Vigor each game night.",
        DiseaseFact.LETHAL: "{who} has a **lethal disease**. `/heal` with the right medicine, or "
        "the healing power, stops it.",
        DiseaseFact.EXHAUSTING: "failure, a bad night",
        DiseaseFact.TIRING: "ailing tonight",
        DiseaseFact.QUIET: "well tonight",
        DiseaseFact.LAST_NIGHT: "{who} will **die before this game night ends**. The GM says when.",
        DiseaseFact.DOSED: "A dose eases {who}'s sickness for {hours}.",
        DiseaseFact.DOSE_WEARS_OFF: "{who}'s dose wears off.",
        DiseaseFact.STOPPED: "{who} is rid of the lethal disease.",
    }
)
_IN_IT = {
    Hazard.COLD: "in the cold",
    Hazard.HEAT: "in the heat",
    Hazard.DROWNING: "in the water",
    Hazard.HUNGER: "hungry",
    Hazard.THIRST: "thirsty",
    Hazard.SLEEP: "going without sleep",
    Hazard.FIRE: "on fire",
    Hazard.SMOKE: "in the smoke",
    Hazard.ELECTRICITY: "gripping a live wire",
    Hazard.RADIATION: "in the radiation",
    Hazard.POISON: "poisoned",
    Hazard.DISEASE: "sick",
}


def ordeal_mark(ordeal: Ordeal, clock: int) -> str:
    """What a tracker says of an ordeal. Burning is a condition, and has its own mark."""
    left = max((ordeal.due or 0) - clock, 0)
    if ordeal.fatal:
        return f"**dies in {duration(left)}** ({ordeal.hazard})"
    if ordeal.hazard is Hazard.DISEASE:
        return f"{ordeal.form} disease"
    if ordeal.form in (Form.UNDERWATER, Form.UNREADY):
        return f"underwater (breath for {duration(max(left - ROUND, 0))})"
    return "" if ordeal.hazard is Hazard.FIRE else _IN_IT[ordeal.hazard]


@WORDS.tells
def _endangered(event: Endangered, audience: Audience) -> list[str]:
    terms, details = event.terms, list(event.terms.circumstances)
    if terms.snow:
        details = [f"{counted(terms.snow, 'foot', 'feet')} of snow"]
    if terms.measure is not None and terms.hazard is Hazard.FALLING:
        inches = f'{round(terms.measure / FEET_AN_INCH, 1):g}"'
        details.insert(0, f"{counted(terms.measure, 'foot', 'feet')} or {inches}")
    elif terms.measure is not None:
        details.insert(0, f"{number(terms.measure)}°F")
    heading = f"**{terms.rule.title}**{''.join(f', {each}' for each in details)}"
    heading += f": {audience.names(event.figures)}"
    if terms.hazard in SUDDEN:
        return [heading]

    rolls = f"{terms.rule.trait.title()} {every(terms.period)}"
    if terms.form is not Form.USUAL:
        rolls = "Once breath runs out, a level of Fatigue every round"
    elif terms.hazard in (Hazard.HUNGER, Hazard.THIRST):
        rolls = f"After a day, {rolls}"
    return [heading, f"-# {rolls}, until {hint('gm hazard', kind=terms.hazard, end=True)}"]


@WORDS.tells
def _escaped(event: Escaped, audience: Audience) -> list[str]:
    return [f"No longer {_IN_IT[event.hazard]}: {audience.names(event.figures)}."]


@WORDS.tells
def _suffocating(event: Suffocating, audience: Audience) -> list[str]:
    return [
        f"{escape(event.who.name)} will **die in {duration(event.seconds)}**, unless revived by "
        f"`/heal` at {signed(event.revival)}."
    ]


@WORDS.tells
def _still_exposed(event: StillExposed, audience: Audience) -> list[str]:
    ending = hint("gm hazard", kind=event.hazard, end=True)
    return [f"Still {_IN_IT[event.hazard]}: {audience.names(event.figures)}. {ending} ends it."]
