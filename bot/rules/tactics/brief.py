"""How well a figure is to be played, and what may be spent on it."""

from enum import StrEnum
from typing import NamedTuple

from bot.rules.rolls.bennies import can_spare, is_hero
from bot.rules.state.figure import Figure

_KEPT_TO_SOAK = 1


class Tactic(StrEnum):
    PLAIN = "plain"
    """Try to recover, make one plain attack with the best weapon, and Soak."""
    SHARP = "sharp"
    """Also pick targets, and use maneuvers, second attacks, Edges, powers and Bennies."""


class Brief(NamedTuple):
    tactic: Tactic = Tactic.SHARP
    under_orders: bool = False
    """Whether a hero's Bennies and Power Points are spent only as `/orders` allow."""

    @property
    def sharp(self) -> bool:
        return self.tactic is Tactic.SHARP

    def spare_bennies(self, figure: Figure) -> int:
        """Return how many Bennies may go on anything but a Soak. The GM's pool never does."""
        if not self.sharp:
            return 0
        if self.binds(figure):
            return figure.bennies if figure.orders.bennies and can_spare(figure) else 0
        return figure.bennies

    def may_splurge(self, figure: Figure) -> bool:
        """Say whether a Benny may go on acting or on a miss, with some still kept to Soak."""
        return self.spare_bennies(figure) > _KEPT_TO_SOAK

    def may_cast(self, figure: Figure) -> bool:
        return self.sharp and (figure.orders.powers or not self.binds(figure))

    def binds(self, figure: Figure) -> bool:
        return self.under_orders and (is_hero(figure) or figure.run_by is not None)
