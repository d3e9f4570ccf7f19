"""Words for the turns that players queue."""

from collections.abc import Sequence

from bot.render.audience import Audience
from bot.render.markup import escape, signed
from bot.render.words import Words
from bot.rules.queueing import HandedBack, Queued, QueueFact
from bot.rules.state.queued_turn import QueuedAction
from bot.rules.state.turn import Turn

WORDS = Words(
    {
        QueueFact.PLAYED: "-# {who} queued this turn.",
        QueueFact.NOBODY_FIT: "Nobody of {who} can act, so their queued order is dropped.",
        QueueFact.WITHDRAWN: "The queued turn of {who} is withdrawn.",
    }
)


def queued_line(turn: Sequence[QueuedAction]) -> str:
    actions = "; then ".join(
        f"**{escape(each.summary)}**" + ", with a Benny on a miss" * each.benny for each in turn
    )
    penalty = f" Multi-action: {signed(Turn(len(turn)).penalty)}." * (len(turn) > 1)
    return f"Queued for round {turn[0].round}: {actions}.{penalty}"


@WORDS.tells
def _queued(event: Queued, audience: Audience) -> list[str]:
    return [queued_line(event.turn), "-# `/fight queue` shows it, changes it or withdraws it."]


@WORDS.tells
def _handed_back(event: HandedBack, audience: Audience) -> list[str]:
    who = f"{audience.names([event.who])}{audience.ping([event.who])}"
    return [f"{who}: your queued turn is handed back. {escape(event.reason)}"]
