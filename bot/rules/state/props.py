"""What a table keeps for rules that it runs by hand: a second deck, hands of cards, counters."""

from bot.rules.basics.cards import Card
from bot.rules.basics.record import Value

MAX_COUNTERS = 12
LARGEST_COUNT = 999_999
MOST_IN_HAND = 20


class Counter(Value, frozen=True):
    name: str
    count: int = 0
    goal: int = 0
    """With 0 it has none."""


class Holding(Value, frozen=True):
    """A private hand of cards. It is its figure's or, with no such figure here, its player's."""

    figure: int | None = None
    player: int | None = None
    cards: tuple[Card, ...] = ()


class SpareDeck(Value, frozen=True):
    """The deck of `/draw`, which has nothing to do with a fight's."""

    drawn: tuple[Card, ...] = ()
    """Every card out of it since it was shuffled, those in hands included."""
    hands: tuple[Holding, ...] = ()
