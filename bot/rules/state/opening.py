"""A free attack that a figure has been offered."""

from bot.rules.basics.record import Value
from bot.rules.content.features import AttackEdge


class Opening(Value, frozen=True):
    figure: int
    foe: int
    edge: AttackEdge | None
    """None against a foe who is leaving melee, which needs no Edge."""
    stamp: int
    """The move that made it."""
