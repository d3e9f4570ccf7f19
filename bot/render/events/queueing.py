"""Words for the turns that players queue."""

from bot.render.audience import Audience
from bot.render.markup import escape
from bot.render.words import Words
from bot.rules.queueing import HandedBack, Queued, QueueFact
from bot.rules.state.queued_turn import QueuedTurn

WORDS = Words(
    {
        QueueFact.PLAYED: "-# {who} queued this turn.",
        QueueFact.WITHDRAWN: "The queued turn of {who} is withdrawn.",
    }
)


def queued_line(turn: QueuedTurn) -> str:
    benny = ", with a Benny on a miss" * turn.benny
    return f"Queued for round {turn.round}: **{escape(turn.summary)}**{benny}."


@WORDS.tells
def _queued(event: Queued, audience: Audience) -> list[str]:
    return [queued_line(event.turn), "-# `/fight queue` shows it, or withdraws it."]


@WORDS.tells
def _handed_back(event: HandedBack, audience: Audience) -> list[str]:
    who = f"{audience.names([event.who])}{audience.ping([event.who])}"
    return [f"{who}: your queued turn is handed back. {escape(event.reason)}"]
