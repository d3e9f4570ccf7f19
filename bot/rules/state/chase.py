"""What a chase remembers: its row of cards, and where on it each figure is."""

from enum import Enum

from bot.rules.basics.cards import Card
from bot.rules.basics.record import Record, Value

FIRST_CARD, USUAL_ROW = 1, 9
LOWEST_CARD, HIGHEST_CARD = -99, 199
MOST_INCREMENT = 1000


class Stance(Enum):
    EVADING = "evading"
    SWERVING = "evading hard"
    """It took an action to Evade."""
    STEADY = "holding steady"


class Stand(Value, frozen=True):
    """A stance, which lasts until the party's turn begins in a later round."""

    stance: Stance
    round: int


class Bump(Value, frozen=True):
    """A party's last Bump, while the other side may still send it another way."""

    origin: int
    most: int = 1
    stamp: int = 0


class ChaseTerms(Record, tag="Chase"):
    row: dict[int, Card] = {}
    """The Chase Cards by their numbers, which have no gaps."""
    places: dict[int, int] = {}
    """The card that each figure and vehicle is on."""
    increment: int = 5
    """The inches from one card to the next."""
    city: bool = False
    space: bool = False
    finish: int | None = None

    stands: dict[int, Stand] = {}
    due: tuple[int, ...] = ()
    """Those who have yet to roll for this turn's Complication."""
    bumps: dict[int, Bump] = {}
    bumped_by: dict[int, tuple[int, ...]] = {}
    """Who has Bumped each party by harm in this turn. 0 is someone who is not known."""
    joined: dict[int, int] = {}
    """Each vehicle that has been boarded, and the vehicle or figure that holds on to it."""

    shared_cards: dict[int, int] = {}
    """The card group of each vehicle's crew."""
    own_cards: dict[int, int] = {}
    """The card group that each of a crew came from, and goes back to."""
    mounts: tuple[int, ...] = ()
    """Those that have been ridden. One without a rider has left the chase."""
    winded: dict[int, int] = {}
    """By its rider, the Fatigue of a mount that is no figure."""
    wrecked: tuple[int, ...] = ()
    """Those who have lost their vehicle."""
    fled: tuple[int, ...] = ()
    """They are benched until the chase is over."""

    def gap(self, one: int, other: int) -> int | None:
        """The cards between two figures, if both are on the row."""
        here, there = self.places.get(one), self.places.get(other)
        return None if here is None or there is None else abs(here - there)

    def stance(self, figure: int) -> Stance | None:
        stand = self.stands.get(figure)
        return stand.stance if stand else None
