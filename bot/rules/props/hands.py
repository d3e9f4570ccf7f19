"""Whose the hands of cards are, and who may look at them."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.basics.cards import Card
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.events import Who
from bot.rules.engine.figure_lookup import Ref, acting_figures, hero_of, visible
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.props import MOST_IN_HAND, Holding
from bot.rules.state.table import Table


class Holder(NamedTuple):
    """A figure, or a person who has none."""

    who: Who | None = None
    person: int | None = None

    @property
    def key(self) -> tuple[int | None, int | None]:
        return (self.who.id, None) if self.who else (None, self.person)


def holder_for(view: View, figure: Figure) -> Holder:
    return Holder(view.who(figure))


def holders(view: View, who: Ref | None) -> list[Holder]:
    """The figures named, if the caller commands them. Or else the caller's hero, or the caller."""
    if who is not None:
        return [holder_for(view, figure) for figure in acting_figures(view, who)]
    hero = hero_of(visible(view), view.actor.user)
    return [holder_for(view, hero) if hero else Holder(person=view.actor.user)]


def hands(view: View) -> list[tuple[Holder, tuple[Card, ...]]]:
    """Every hand. One whose figure has left is its player's, or else is discarded."""
    found: dict[Holder, tuple[Card, ...]] = {}
    for hand in view.table.deck.hands:
        figure = view.table.figure(hand.figure)
        if figure or hand.player:
            holder = holder_for(view, figure) if figure else Holder(person=hand.player)
            found[holder] = (*found.get(holder, ()), *hand.cards)
    return list(found.items())


def own_hands(view: View, who: Ref | None = None) -> list[tuple[Holder, tuple[Card, ...]]]:
    """The hands of the figures named, or else all that the caller plays.

    The GM plays those of figures with no player, and sees a player's only by naming it.
    """
    if who is not None:
        named = {holder.key for holder in holders(view, who)}
        return [(holder, cards) for holder, cards in hands(view) if holder.key in named]
    return [(holder, cards) for holder, cards in hands(view) if plays(view, holder)]


def plays(view: View, holder: Holder) -> bool:
    if holder.who is None:
        return holder.person == view.actor.user
    if holder.who.player is None:
        return view.actor.gm
    return holder.who.player == view.actor.user and view.actor.sees(holder.who)


def held(view: View) -> set[Card]:
    return {card for _, cards in hands(view) for card in cards}


def change_hand(
    view: View, holder: Holder, *, add: Iterable[Card] = (), take: Iterable[Card] = ()
) -> None:
    table, every = view.table, dict(hands(view))
    gone = set(take)
    every[holder] = (*(card for card in every.get(holder, ()) if card not in gone), *add)
    if len(every[holder]) > MOST_IN_HAND and not gone:
        raise Refusal(f"A hand is limited to {MOST_IN_HAND} cards.")
    kept = tuple(_stored(table, each, cards) for each, cards in every.items() if cards)
    table.deck = replace(table.deck, hands=kept)


def _stored(table: Table, holder: Holder, cards: tuple[Card, ...]) -> Holding:
    figure = table.figure(holder.who.id) if holder.who else None
    return (
        Holding(figure.id, figure.player, cards) if figure else Holding(None, holder.person, cards)
    )


def release(table: Table, user: int) -> None:
    """Forget a user. Their figures keep their hands, and their own is discarded."""
    freed = (
        replace(each, player=None) if each.player == user else each for each in table.deck.hands
    )
    kept = tuple(each for each in freed if each.player or table.figure(each.figure))
    table.deck = replace(table.deck, hands=kept)
