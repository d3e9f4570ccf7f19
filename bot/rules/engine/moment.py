"""The points in play at which rules run unasked."""

from enum import Enum, auto


class Moment(Enum):
    ROUND_BEGINS = auto()
    """Before the dying roll and the cards are dealt."""
    TURN_BEGINS = auto()
    TURN_SKIPPED = auto()
    """In place of its beginning, when a new round is dealt before it. It then ends as any does."""
    TURN_ENDS = auto()
    FIGHT_ENDS = auto()
    TIME_PASSES = auto()
    """At each stop of the clock while the GM moves it."""
    NIGHT_BEGINS = auto()
    """A game night does, when the GM resets the Bennies."""
    MOVE_MADE = auto()
    JOLTED = auto()
    """A vehicle's queue has come to a `Jolt`, which the rule must take off it or ask about."""

    # Reactions are looked up by this, and an enum's own hash runs in Python.
    __hash__ = object.__hash__
