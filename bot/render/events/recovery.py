"""Words for healing, the Aftermath, and the passing of time."""

from bot.render.audience import Audience
from bot.render.durations import span, time_of
from bot.render.hints import hint
from bot.render.markup import counted, escape, number, signed
from bot.render.words import Words
from bot.rules.recovery.aftermath import Aftermath, Casualty, Fate
from bot.rules.recovery.altitude import HOURS_BETWEEN_ROLLS, Climbed
from bot.rules.recovery.forage import Foraged
from bot.rules.recovery.healing_skill import HealFact
from bot.rules.recovery.hunger import HungerFact
from bot.rules.recovery.natural_healing import NatureFact
from bot.rules.recovery.passing_time import Elapsed, StillWithout, TimeFact, TimePassed

_MOST_TOTALS_SHOWN = 8
_FATES = {
    Fate.DEAD: "Dead",
    Fate.ALIVE: "Only Incapacitated",
    Fate.SCRATCHED: "Only scratched",
}

WORDS = Words(
    {
        HealFact.STABILISES: "**{who}** tries to stabilise {other}",
        HealFact.ROUSES: "**{who}** tries to bring {other} round. Any Wounds need a further roll.",
        HealFact.REPAIRS: "{who} repairs {other}, which takes {hours}.",
        HealFact.TREATS: "**{who}** treats {other}, which takes {n} minutes",
        HealFact.TREATS_OWN: "**{who}** treats their own Wounds, which takes {n} minutes",
        HungerFact.DIES_IN: "{who} will die of {want} in {hours}, unless given food and water.",
        NatureFact.HOUR_CLOSES: "The hour for healing {who}'s Wounds closes.",
        NatureFact.NO_VIGOR: "{rule}: {who} has no Vigor to roll yet. Give one with `/gm set`.",
        TimeFact.STEADIED: "{who} is no longer Shaken.",
        TimeFact.FED: "{who} has food and water again.",
        TimeFact.ROLLS_UNTOLD: "-# {n} rolls are left out of this report.",
        TimeFact.HALTED_BY_CHOICE: (
            "The clock stops here for {who}'s choice. The player can answer with `/soak` to spend "
            f"the Benny, or {hint('soak', take=True)}."
        ),
        TimeFact.HALTED_BY_LIMIT: (
            "The clock stops here, since that is as much as one command works out. "
            "Still to pass, in minutes: {n}."
        ),
    }
)


@WORDS.tells
def _time_passed(event: TimePassed, audience: Audience) -> list[str]:
    rest, clock = "with rest" if event.resting else "without rest", time_of(event.clock)
    return [f"**Time passes: {span(event.seconds)}**, {rest}. The clock reads {clock}."]


@WORDS.tells
def _elapsed(event: Elapsed, audience: Audience) -> list[str]:
    return [f"__After {span(event.seconds)}__" if event.seconds else "__At once__"]


@WORDS.tells
def _still_without(event: StillWithout, audience: Audience) -> list[str]:
    return [
        f"Still hungry or thirsty: {audience.names(event.figures)}. "
        f"`/gm forage` or {hint('gm time', fed=True)} can feed them."
    ]


@WORDS.tells
def _climbed(event: Climbed, audience: Audience) -> list[str]:
    penalty = f" at {signed(event.penalty)}" if event.penalty else ""
    often = counted(HOURS_BETWEEN_ROLLS, "hour")
    return [f"**High Altitude**, {event.feet:,} feet: Vigor{penalty} every {often}."]


@WORDS.tells
def _foraged(event: Foraged, audience: Audience) -> list[str]:
    stores = f", and stores for {event.rations}" if event.rations else ""
    lines = [f"Survival: food and water for {event.found or 'nobody'}{stores}."]
    if event.fed:
        lines[0] += f" Fed: {audience.names(event.fed)}."
    if event.unfed:
        want = "food" if event.water else "food or water"
        lines.append(f"Without {want}: {audience.names(event.unfed)}.")
    return lines


@WORDS.tells
def _aftermath(event: Aftermath, audience: Audience) -> list[str]:
    seen = [each for each in event.casualties if audience.sees(each.who)]

    def listed(casualties: list[Casualty]) -> str:
        if len(seen) > _MOST_TOTALS_SHOWN or not all(audience.knows(each.who) for each in seen):
            return audience.names(each.who for each in casualties)
        return ", ".join(f"{escape(each.who.name)} ({number(each.total)})" for each in casualties)

    fates = {words: [each for each in seen if each.fate is fate] for fate, words in _FATES.items()}
    told_of = (f"{words}: {listed(fallen)}." for words, fallen in fates.items() if fallen)
    return [f"**Aftermath**, a Vigor roll for each fallen Extra. {' '.join(told_of)}"]
