"""The 54 Action Cards."""

from typing import NewType

from bot.rules.basics.refusal import Refusal, quoted

Card = NewType("Card", str)
"""A rank and a suit's letter, such as `10H`, or one of the two Jokers."""

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUITS = tuple(SUIT_SIGNS)
RED_JOKER = Card("RED JOKER")
BLACK_JOKER = Card("BLACK JOKER")
JOKERS = (RED_JOKER, BLACK_JOKER)
DECK = (*(Card(rank + suit) for rank in RANKS for suit in SUITS), BLACK_JOKER, RED_JOKER)
"""Every card, from the last to act to the first."""

LOW_BELOW = 6
_SPEED = {card: place for place, card in enumerate(DECK)}


def speed(card: Card) -> int:
    """A card's place in the order of play: the higher acts first."""
    return _SPEED[card]


def is_low(card: Card) -> bool:
    """Whether the card is a 2 to 5, which Quick and Calculating care about."""
    return is_below(card, LOW_BELOW)


def is_below(card: Card, rank: int) -> bool:
    return speed(card) // len(SUITS) + int(RANKS[0]) < rank


def cards_called(text: str) -> tuple[Card, ...]:
    """The cards that a user may mean: one, or either Joker."""
    name = Card(text.strip().upper())
    if name == "JOKER":
        return JOKERS
    if name not in _SPEED:
        raise Refusal(
            f"{quoted(text)} is not a card. Write a rank and a suit: AS, 10H, 2C or JOKER."
        )
    return (name,)
