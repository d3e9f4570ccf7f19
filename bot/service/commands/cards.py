"""/draw and /hand: the table is told how many cards, and their holder alone is shown which."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec import structs

from bot.render.events.props import faces, holder_name
from bot.render.pictures import emoji
from bot.rules.basics.cards import Card
from bot.rules.basics.hint import Hint
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import Ref, visible
from bot.rules.engine.tape import Tape
from bot.rules.props.cards import Draw, Handing, PartWith
from bot.rules.props.hands import Holder, holder_for, holders, own_hands, plays
from bot.rules.state.figure import PARTY
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.reply import MOST_MENU_CHOICES, Button, Menu, MenuChoice, Message, Reply
from bot.service.telling.messages import PAGE, messages

_WAYS = (Handing.PLAY, Handing.GIVE, Handing.DISCARD)


class DrawCards(Request, frozen=True, tag="DrawCards"):
    draw: Draw

    async def run(self, context: Context) -> Reply:
        draw, tape = self.draw, Tape()
        reply = make(context, draw, tape=tape)
        view = context.look()
        takers = holders(view, draw.who)
        if draw.keep:
            own = (_hand(context),) if any(plays(view, each) for each in takers) else ()
            return _added(reply, own, context.button("My hand", ShowHand()))
        if not draw.secret:
            return reply

        shares = [tape.cards[at : at + draw.count] for at in range(0, len(tape.cards), draw.count)]
        drawn = list(zip(takers, shares, strict=True))
        seen = (Glimpse(*each.key, tuple(cards)) for each, cards in drawn)
        peek = context.button("Peek", PeekAtCards(tuple(seen)))
        return _added(reply, messages(_listed(drawn), private=True), peek)


class Glimpse(Value, frozen=True):
    """The cards of a secret draw, for a figure or else for a person."""

    figure: int | None
    person: int | None
    cards: tuple[Card, ...]


class PeekAtCards(Request, frozen=True, tag="PeekAtCards"):
    private = True
    glimpses: tuple[Glimpse, ...]

    async def run(self, context: Context) -> Reply:
        view, seen = context.look(), []
        for each in self.glimpses:
            figure = view.table.figure(each.figure)
            holder = holder_for(view, figure) if figure else Holder(person=each.person)
            if (figure or each.person) and (view.actor.gm or plays(view, holder)):
                seen.append((holder, each.cards))
        if not seen:
            raise Refusal("Only the GM and whoever those cards were drawn for can see them.")
        return Reply(messages(_listed(seen), private=True))


class ShowHand(Request, frozen=True, tag="ShowHand"):
    private = True
    who: Ref | None = None

    async def run(self, context: Context) -> Reply:
        return Reply((_hand(context, self.who),))


class UseCards(Request, frozen=True, tag="UseCards"):
    """Part with cards, named or picked. Giving takes a second pick, of who gets them."""

    move: PartWith
    picked: tuple[str, ...] = ()

    async def run(self, context: Context) -> Reply:
        move, picked = self.move, ",".join(self.picked)
        if picked and move.cards:
            move = structs.replace(move, to=(int(picked),) if picked.isdecimal() else ())
        elif picked:
            move = structs.replace(move, cards=picked)
        if move.how is Handing.GIVE and move.to is None:
            return Reply(redraw=_whom(context, move))

        reply = make(context, move)
        if move.how is Handing.GIVE:
            reply = _added(reply, (), context.button("My hand", ShowHand()))
        if picked:
            return replace(reply, redraw=_hand(context, move.who))
        return replace(reply, veiled=move.how is not Handing.PLAY)


def _listed(shown: Iterable[tuple[Holder, Sequence[Card]]]) -> list[str]:
    return [f"{holder_name(holder)}: {faces(cards)}" for holder, cards in shown]


def _added(reply: Reply, own: Sequence[Message], button: Button) -> Reply:
    """The reply with private messages before it, and a button under what the table is told."""
    *first, last = reply.messages
    last = last if last.private else last.with_buttons(button)
    return replace(reply, messages=(*own, *first, last))


def _hand(context: Context, who: Ref | None = None) -> Message:
    shown = own_hands(context.look(), who)
    if not shown:
        return Message("There are no cards in that hand. `/draw` can `keep` some.", private=True)
    cards = [card for _, each in shown for card in each][:MOST_MENU_CHOICES]
    lines = _listed(shown)
    if len(text := "\n".join(lines)) > PAGE:
        text = emoji.with_emoji(faces(card for _, each in shown for card in each))
    menus = tuple(_menu(context, how, cards, who) for how in _WAYS)
    return Message(text, private=True, menus=menus)


def _menu(context: Context, how: Handing, cards: Sequence[Card], who: Ref | None) -> Menu:
    verb = how.value.title()
    choices = [MenuChoice(f"{verb} {emoji.with_emoji(emoji.card(card))}", card) for card in cards]
    return context.menu(UseCards(PartWith(how, "", who)), verb, choices, most=len(choices))


def _whom(context: Context, move: PartWith) -> Message:
    figures = sorted(visible(context.look()), key=lambda each: (each.side != PARTY, not each.wild))
    if not figures:
        example = Hint("hand give", cards=move.cards, to="@Bo")
        raise Refusal("There is no figure here to give cards to. Mention a person.", example)
    choices = [MenuChoice(each.name, str(each.id)) for each in figures[:MOST_MENU_CHOICES]]
    menu = context.menu(UseCards(move), "To whom", choices)
    back = context.button("My hand", ShowHand(move.who))
    return Message("Who gets them?", private=True, menus=(menu,), buttons=(back,))
