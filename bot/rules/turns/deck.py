"""The action deck: drawing from it, and the Edges that change what a card group draws."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import filterfalse

from bot.rules.basics.cards import DECK, JOKERS, LOW_BELOW, Card, is_below, is_low, speed
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.editions import in_force
from bot.rules.content.hooks import Hook
from bot.rules.engine.events import Event, Groups, Who
from bot.rules.engine.play import Play
from bot.rules.rolls.bennies import POOL, award, is_hero
from bot.rules.state.fight import Fight, Hand
from bot.rules.state.figure import Figure

KEPT_BACK = 6
"""Tacticians get no spare cards when so few are left out of play."""
_ON_THE_DRAW = (Hook.HESITANT, Hook.CARDS, Hook.QUICK, Hook.QUICKENED)


class DeckFact(Enum):
    RESHUFFLED = auto()
    RAN_DRY = auto()
    HEROES_JOKER = auto()
    FOES_JOKER = auto()


class Drew(Event, frozen=True):
    card_group: tuple[Who, ...]
    card: Card
    discards: tuple[Card, ...] = ()
    edges: tuple[str, ...] = ()
    fallen: bool = False
    """It is dealt a card, but cannot act on it."""

    @property
    def subjects(self) -> Groups:
        return [self.card_group]


class Spared(Event, frozen=True):
    """A Tactician was dealt these spare cards."""

    who: Who
    cards: tuple[Card, ...]


def in_play(fight: Fight) -> set[Card]:
    held = {hand.card for hand in fight.hands if hand.card}
    return held.union(*fight.spare.values())


def _to_be_had(fight: Fight, in_hand: Sequence[Card] = ()) -> int:
    """How many cards could still be drawn, counting the discards."""
    return len(DECK) - len(in_play(fight)) - len(in_hand)


def draw(play: Play, holder: Figure, in_hand: Sequence[Card] = ()) -> Card:
    """Draw one card. A deck that has run dry is made again from its discards."""
    fight = play.fight
    out = in_play(fight).union(in_hand)
    if len(out) == len(DECK):
        raise Refusal("Every card is in play. Deal a new round first.", Hint("fight deal"))
    if len(fight.drawn) == len(DECK):
        fight.drawn = [card for card in fight.drawn if card in out]
        play.note(DeckFact.RAN_DRY, for_gm=any(each.hidden for each in play.table.present))

    drawn = set(fight.drawn)
    card = play.card(list(filterfalse(drawn.__contains__, DECK)))
    if card in out:
        raise Refusal(f"The next fixed card, {card}, is already in play.")
    if card not in drawn:
        fight.drawn.append(card)
    if card in JOKERS:
        fight.joker_drawn = True
        fight.joker_seen |= not holder.hidden
    return card


def gather(play: Play) -> None:
    """Take back the round's cards, and shuffle all 54 if a Joker came up."""
    fight = play.fight
    fight.spare = {}
    for hand in fight.hands:
        hand.card = None
    if fight.joker_drawn:
        play.note(DeckFact.RESHUFFLED, for_gm=not fight.joker_seen)
        fight.drawn, fight.joker_drawn, fight.joker_seen = [], False, False


def card_holder(play: Play, card_group: Sequence[Figure]) -> Figure | None:
    """Whose Edges count for the card group's card; None if it is dealt no card."""
    card_group = [figure for figure in card_group if not figure.unmet]
    able = [figure for figure in card_group if figure.standing]
    if not able and play.book.deals_to_the_fallen:
        able = [figure for figure in card_group if figure.wild and not figure.dead]
    if len(able) == 1:
        return able[0]
    return max(able, key=lambda figure: (not figure.hidden, figure.wild), default=None)


def deal_to(play: Play, hand: Hand) -> None:
    card_group = play.table.card_group(hand.card_group)
    holder = card_holder(play, card_group)
    if holder is None:
        return

    cards = [draw(play, holder)]
    hand.card, edges = _with_edges(play, holder, cards) if holder.standing else (cards[0], [])
    discards = tuple([card for card in cards if card != hand.card])
    shown = play.roll_call([each for each in card_group if not each.down or each is holder])
    play.tell(Drew(shown, hand.card, discards, tuple(edges), not holder.standing))
    if hand.joker:
        jokers_wild(play, holder)


def _with_edges(play: Play, holder: Figure, cards: list[Card]) -> tuple[Card, list[str]]:
    """Draw on into `cards`, and give back the one that is kept, with the Edges that chose it."""
    stats = play.stats(holder)
    if stats.hooks.isdisjoint(_ON_THE_DRAW):
        return cards[0], []
    if stats.has(Hook.HESITANT):
        cards.append(draw(play, holder, cards))
        jokers = [card for card in cards if card in JOKERS]
        return min(jokers or cards, key=speed), [stats.source(Hook.HESITANT)]

    for _ in range(min(stats.total(Hook.CARDS), _to_be_had(play.fight, cards))):
        cards.append(draw(play, holder, cards))
    kept = max(cards, key=speed)
    edges = [stats.source(Hook.CARDS)] if len(cards) > 1 else []
    if stats.has(Hook.QUICK) and is_low(kept):
        edges.append(stats.source(Hook.QUICK))
        kept = _draw_past(play, holder, cards, kept, LOW_BELOW)
    if (lowest := stats.giver(Hook.QUICKENED)) and is_below(kept, lowest.amount):
        edges.append(lowest.cause)
        kept = _draw_past(play, holder, cards, kept, lowest.amount)
    return kept, edges


def _draw_past(play: Play, holder: Figure, cards: list[Card], kept: Card, rank: int) -> Card:
    """Draw on into `cards` until one is of this rank or higher, or the deck has no more."""
    while is_below(kept, rank) and _to_be_had(play.fight, cards):
        kept = draw(play, holder, cards)
        cards.append(kept)
    return kept


def deal_spares(play: Play) -> None:
    fight = play.fight
    for figure in play.table.present:
        count = play.stats(figure).total(Hook.SPARE_CARDS) if figure.standing else 0
        if count and count + KEPT_BACK <= _to_be_had(fight):
            spare = fight.spare[figure.id] = []
            for _ in range(count):
                spare.append(draw(play, figure))
            play.tell(Spared(play.who(figure), tuple(spare)))


def jokers_wild(play: Play, holder: Figure) -> None:
    """Give Bennies to the Joker's side, unless its holder is hidden and would be given away."""
    settings = in_force(play.table.settings)
    if not settings.jokers_wild or settings.hard_choices or holder.hidden:
        return
    for_heroes = holder.in_party
    for figure in play.table.present:
        if figure.wild and not figure.dead and is_hero(figure) == for_heroes:
            award(play, figure)
    if not for_heroes:
        award(play, POOL)
    play.note(DeckFact.HEROES_JOKER if for_heroes else DeckFact.FOES_JOKER)
