"""A turn that a player has chosen before it came."""

from bot.rules.basics.record import Value


class QueuedAction(Value, frozen=True):
    """One action of a queued turn. A figure may have several, which are played in order."""

    figure: int
    move: str
    """The JSON of the move."""
    summary: str
    """The move in words, as its player saw it."""
    round: int
    """The first in which it may be played."""
    targets: tuple[int, ...] = ()
    """Those of its targets who were on their feet, and must still be."""
    benny: bool = False
    """Whether a miss is rerolled, once."""
    made: bool = False
    """The move has been made. After the last, the turn ends once nobody is waited for."""
