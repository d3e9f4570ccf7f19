"""The line that calls on someone for whom play is waiting."""

from collections.abc import Sequence

from bot.render.audience import Audience
from bot.render.markup import mention, shorten
from bot.rules.waits import Awaited, Wait

_NEEDED = {
    Awaited.DEAL: "the deal",
    Awaited.TURN: "the turn of {}",
    Awaited.SHAKE_OFF: "the roll of {} to shake off a power",
    Awaited.CHOICE: "a choice for {}",
    Awaited.ROLL: "a roll for {}",
    Awaited.PLEA: "the answer of {} to a surrender",
    Awaited.STRIKE: "a free attack by {}",
    Awaited.RESIST: "a roll to resist by {}",
    Awaited.COUNTER: "the answer of {} to a casting",
    Awaited.SCENE: "{} to take part",
    Awaited.NUMBERS: "numbers for {}",
}
_GOING_ON = (Awaited.DEAL, Awaited.TURN)


def waiting_line(user: int, waits: Sequence[Wait], *, decided: bool) -> str:
    """In a fight that is `decided`, the GM is wanted to end it, and not for a turn or a deal."""
    spent = [w for w in waits if decided and w.user is None and w.kind in _GOING_ON]
    needed = ["the end of the fight"] * bool(spent)
    waits = [wait for wait in waits if wait not in spent]
    for kind in dict.fromkeys(wait.kind for wait in waits):
        figures = (who for wait in waits if wait.kind is kind for who in wait.figures)
        needed.append(_NEEDED[kind].format(shorten(Audience().names(figures), 80)))
    return f"-# Waiting for {mention(user)}: {'; '.join(needed)}"
