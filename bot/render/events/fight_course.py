"""Words for using up a Hold, and for a fight that is drawing to its end."""

from bot.render.audience import Audience, bold
from bot.render.markup import tallied
from bot.render.words import Words
from bot.rules.figures.last_side import SideFact
from bot.rules.figures.start_and_end import EndingFact
from bot.rules.showdown.reactions import Routed, WipedOut
from bot.rules.turns.hold import HoldFact

WORDS = Words(
    {
        HoldFact.USED: "That uses up the Hold of {group}.",
        HoldFact.ALLOWED_AFTER_ACTING: "-# {group} already acted this round. The GM allows it.",
        HoldFact.ALLOWED_LATE: "-# {group} already acted. The GM allows the interrupt.",
        SideFact.FOES_DOWN: "**No foes are left** standing in sight.",
        SideFact.PARTY_DOWN: "**The party is down.**",
        SideFact.ONE_LEFT: "**Only one side is left** standing in sight.",
        SideFact.NONE_LEFT: "**Nobody is left** standing in sight.",
        SideFact.STILL_HIDDEN: "Still hidden, and on their feet: {group}.",
        EndingFact.AWAITS_CHOICE: "The fight ends once the choice is made for {group}.",
        EndingFact.NO_BENNY: "{who} spends no Benny, as the fight is ending.",
        EndingFact.UNSETTLED: "Gone with a hit that was never settled: {group}.",
    }
)


@WORDS.tells
def _routed(event: Routed, audience: Audience) -> list[str]:
    lost = f", after losing {event.lost}" if event.lost else ""
    return [f"{bold(event.who)}: routed{lost}. {event.fled} fled."]


@WORDS.tells
def _wiped_out(event: WipedOut, audience: Audience) -> list[str]:
    fates = {
        "only scratched": event.scratched,
        "Incapacitated": event.incapacitated,
        "dead": event.dead,
    }
    return [f"{bold(event.who)}: wiped out. Aftermath: {tallied(fates)}."]
