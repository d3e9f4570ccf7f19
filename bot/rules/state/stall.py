"""A move that a fight is holding until someone gives the numbers that it lacks."""

from bot.rules.basics.record import Value


class Lack(Value, frozen=True):
    """Numbers that one figure, or each of a group of like Extras, has not been given."""

    figures: tuple[int, ...]
    numbers: tuple[str, ...]
    """Each is `parry`, `toughness`, `weapon` or a trait, in the order that the move needs them."""


class Stall(Value, frozen=True):
    ticket: str
    """The id under which the move and its dice are stored, outside the table's state."""
    gist: str
    """The same for a move that would be this one made again, whatever its options."""
    lacks: tuple[Lack, ...]
    clock: int
    turn: int | None = None
    """The fight's stamp, for a move that belongs to one turn."""
