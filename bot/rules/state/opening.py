"""A free attack that a figure has been offered, and a move that waits for such attacks."""

from bot.rules.basics.record import Value
from bot.rules.content.features import AttackEdge
from bot.rules.state.field import Square


class Opening(Value, frozen=True):
    figure: int
    foe: int
    edge: AttackEdge | None
    """None against a foe who is leaving melee, which needs no Edge."""
    stamp: int
    """The move that made it."""


class Halt(Value, frozen=True):
    figures: tuple[int, ...]
    """Those who are held up."""
    openings: tuple[Opening, ...]
    """Those that have been neither taken nor passed."""
    move: str
    """The JSON of the move that then goes on."""
    turn: int
    """The fight's stamp. The move is dropped if it could not be made in that turn."""
    bound_for: Square | None = None
    """Where a walk on the map is to end, so that no friend sets off for the same square."""
    comes_last: bool = False
    """It has no openings of its own, and goes on when nothing else is held up."""
