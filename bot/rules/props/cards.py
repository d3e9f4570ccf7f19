"""Drawing cards for any purpose, and playing, giving and discarding those that are kept.

No event holds a card that is face down, so no log, notice or retelling can show one.
"""

import re
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.cards import DECK, Card, cards_called
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import mentioned
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.events import Event, Groups
from bot.rules.engine.figure_lookup import Ref, only, targets
from bot.rules.engine.play import Move, Play
from bot.rules.props.hands import Holder, change_hand, held, holder_for, holders, own_hands
from bot.rules.state.props import SpareDeck

_SUITS = str.maketrans("♣♦♥♠", "CDHS", "\ufe0f")
_ONE_CARD = re.compile(r"(?:(?:RED|BLACK) +)?[^\s,]+")


class SpareDeckFact(Enum):
    SHUFFLED = auto()
    RECALLED = auto()


class Handing(Enum):
    SHOW = "show"
    PEEK = "peek"
    KEEP = "keep"
    PLAY = "play"
    GIVE = "give"
    DISCARD = "discard"


class Handled(Event, frozen=True):
    holder: Holder
    how: Handing
    count: int
    cards: tuple[Card, ...] = ()
    """Those that are face up."""
    to: Holder | None = None

    @property
    def subjects(self) -> Groups:
        return [(each.who,) for each in (self.holder, self.to) if each and each.who]


class Draw(Move, frozen=True, tag="Draw"):
    count: int = 1
    secret: bool = False
    who: Ref | None = None
    keep: bool = False
    shuffle: bool = False

    def apply(self, play: Play) -> None:
        takers, in_hands = holders(play, self.who), held(play)
        wanted, free = self.count * len(takers), len(DECK) - len(in_hands)
        if self.count < 1:
            raise Refusal("Draw at least one card.", Hint("draw", count=2))
        if wanted > free:
            cause = f"That is {wanted} cards, and the deck has {free}"
            raise Refusal(cause + (" that are in nobody's hand." if in_hands else "."))
        if self.shuffle or wanted > len(DECK) - len(play.table.deck.drawn):
            out = tuple(card for card in DECK if card in in_hands)
            play.table.deck = replace(play.table.deck, drawn=out)
            play.note(SpareDeckFact.SHUFFLED)

        how = Handing.KEEP if self.keep else Handing.PEEK if self.secret else Handing.SHOW
        for taker in takers:
            cards = tuple(_draw(play, in_hands) for _ in range(self.count))
            if self.keep:
                change_hand(play, taker, add=cards)
            play.tell(Handled(taker, how, len(cards), cards if how is Handing.SHOW else ()))


def _draw(play: Play, in_hands: set[Card]) -> Card:
    deck = play.table.deck
    card = play.card([card for card in DECK if card not in deck.drawn])
    if card in in_hands:
        raise Refusal(f"The next fixed card, {card}, is already out.")
    in_hands.add(card)
    play.table.deck = replace(deck, drawn=tuple(dict.fromkeys((*deck.drawn, card))))
    return card


class PartWith(Move, frozen=True, tag="PartWith"):
    """Play, give or discard cards from a hand."""

    how: Handing
    cards: str
    who: Ref | None = None
    to: Ref | None = None

    def apply(self, play: Play) -> None:
        taker = self._taker(play) if self.how is Handing.GIVE else None
        for holder, cards in self._chosen(play).items():
            if taker == holder:
                raise Refusal("Those cards are already in that hand.")
            change_hand(play, holder, take=cards)
            if taker:
                change_hand(play, taker, add=cards)
            shown = tuple(cards) if self.how is Handing.PLAY else ()
            play.tell(Handled(holder, self.how, len(cards), shown, taker))

    def _taker(self, play: Play) -> Holder:
        to = self.to or ()
        person = mentioned(to) if isinstance(to, str) else None
        if person and all(figure.player != person for figure in play.table.present):
            return Holder(person=person)
        return holder_for(play, only(targets(play, to)))

    def _chosen(self, play: Play) -> dict[Holder, list[Card]]:
        own = {card: holder for holder, cards in own_hands(play, self.who) for card in cards}
        if not own:
            raise Refusal("There are no cards in that hand.", Hint("draw", keep=True))
        names = _ONE_CARD.findall(self.cards.translate(_SUITS).upper()) or [""]
        chosen: dict[Holder, list[Card]] = {}
        for name in list(own) if names == ["ALL"] else names:
            card = next(
                (each for each in cards_called(" ".join(name.split())) if each in own), None
            )
            if card is None:
                raise Refusal(f"{name} is not in that hand.", Hint("hand show"))
            chosen.setdefault(own.pop(card), []).append(card)
        return chosen


class RecallCards(Move, frozen=True, tag="RecallCards"):
    gm_only = True

    def apply(self, play: Play) -> None:
        play.table.deck = SpareDeck()
        play.note(SpareDeckFact.RECALLED)
