"""What Creative Combat has won a figure, to be used later in the same fight."""

from enum import Enum

from bot.rules.basics.record import Value


class Gain(Enum):
    SECOND_WIND = "second wind"
    INSIGHT = "insight"
    EXTRA_TURN = "extra turn"


class Boon(Value, frozen=True):
    figure: int
    gain: Gain
    foe: int | None = None
    used: bool = False
    """An insight is remembered once it is used, since it comes only once in a fight."""
