"""A finished move as messages: one story for the table, and the rest for the GM alone."""

from collections.abc import Sequence
from functools import partial

from bot.render.audience import Audience, Onlookers
from bot.render.story import story
from bot.render.views.catching_up import news_marks
from bot.rules.engine.events import Event, Noted
from bot.rules.engine.play import Offer, Play
from bot.rules.figures.last_side import SideFact
from bot.rules.gm.concealing import ScreenFact
from bot.rules.mending.adjustment import Mended
from bot.rules.queueing import HandedBack
from bot.rules.recovery.tidings import Fared
from bot.rules.turns.prompts import Asked, TurnCame
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.reply import Button, Message, Reply
from bot.service.telling.messages import MOST_BUTTONS, MOST_PAGES, SHOW_THE_REST, messages, paged
from bot.service.telling.offer_buttons import offer_button, offer_buttons
from bot.service.telling.pings import call_after_move
from bot.service.telling.turn_buttons import end_of_action, free_rolls, panel_buttons

_NEWS = (*SideFact, ScreenFact.SHOWN)


class ShowAside(Request, frozen=True, tag="ShowAside"):
    private = True
    lines: tuple[str, ...]
    secret: bool = False

    async def run(self, context: Context) -> Reply:
        if self.secret:
            context.require_gm()
        texts = paged(self.lines)
        reply = Reply(tuple(Message(text, private=True) for text in texts[:MOST_PAGES]))
        if later := texts[MOST_PAGES:]:
            return reply.with_button(_rest_button(context, later, secret=self.secret))
        return reply


def _rest_button(context: Context, texts: Sequence[str], *, secret: bool = False) -> Button:
    return context.button(SHOW_THE_REST, ShowAside(tuple(texts), secret))


def sums_up_time(play: Play) -> bool:
    return any(isinstance(event, Fared) for event in play.events)


def _told_to_all(play: Play) -> list[Event]:
    """What even a private move tells the table: whose turn or choice has come, and any news."""
    kinds = (Asked, HandedBack, TurnCame, *((Fared, Mended) if sums_up_time(play) else ()))
    return [
        event
        for event in play.events
        if isinstance(event, kinds) or (isinstance(event, Noted) and event.fact in _NEWS)
    ]


def _small(lines: Sequence[str]) -> list[str]:
    """The lines in small print, which Catch up passes over."""
    return [f"-# {line.removeprefix('-# ')}" for line in lines]


class Told:
    def __init__(self, context: Context, play: Play, *, private: bool) -> None:
        self._context = context
        self._play = play
        self._private = private
        # A player's Benny can have the GM's move made again, whose private part stays the GM's.
        self._confided = private and (context.actor.gm or not play.actor.gm)
        self._end_turn = None if private else end_of_action(play, context.table)
        self._free = free_rolls(play, context.table, self._end_turn) if self._end_turn else []
        self._table = Onlookers()
        self.public = story(_told_to_all(play) if private else play.events, self._table)
        if private or self._table.might_differ:
            self._gm = Audience(gm=True)
            self.full = story(play.events, self._gm)
        else:
            self._gm, self.full = self._table, list(self.public)
        self._call = call_after_move(context, context.table, play.table, self._table.pings)
        given_back = (event.who for event in play.events if isinstance(event, HandedBack))
        self._call.pings.update(
            {who.player for who in given_back if who.player} & self._table.pings
        )

    def messages(
        self, retakes: Sequence[tuple[Button, bool]], tag: str = ""
    ) -> tuple[Message, ...]:
        """The move's messages for the table and for the GM, each with its buttons.

        `retakes` are buttons, each with whether it names a hidden figure. The public get the `tag`.
        """
        context, offers = self._context, self._play.offers
        covert = [offer for offer in offers if self._is_covert(offer)]
        open_buttons = offer_buttons(context, [offer for offer in offers if offer not in covert])
        open_buttons += [b for b, hidden in retakes if not hidden and self._is_open(b)]
        own_offers = [o for o in covert if context.actor.gm or (self._confided and not o.covert)]
        own_buttons = offer_buttons(context, own_offers)
        own_buttons += [
            button
            for button, hidden in retakes
            if (context.actor.gm if hidden else self._confided and not self._is_open(button))
        ]
        if self._end_turn:
            open_buttons += offer_buttons(context, self._free)
            open_buttons += panel_buttons(context, self._play.table, only_if_ready=True)
            open_buttons.append(offer_button(context, self._end_turn._replace(for_gm=False)))
        if aside := self._table.aside:
            dice = context.button("Show dice", ShowAside(tuple(aside)))
            open_buttons.insert(MOST_BUTTONS - 1, dice)
        if context.actor.gm and self._gm.aside != aside:
            dice = context.button("Show dice", ShowAside(tuple(self._gm.aside), True))
            own_buttons.insert(MOST_BUTTONS - 1, dice)

        lines = self.public and self.public + self._call.lines
        rest = partial(_rest_button, context)
        public = messages(lines, buttons=open_buttons, pings=self._call.pings, tag=tag, rest=rest)
        privately = partial(messages, private=True, rest=partial(rest, secret=context.actor.gm))
        own = self._own_lines()
        if not public:
            return privately(own or ["Done."], buttons=open_buttons + own_buttons)
        if own_buttons and not own:
            own = ["For you alone:"]
        # The private part goes first: Discord shows a command's options above its first answer.
        return privately(own, buttons=own_buttons) + public

    def log(self, revision: int | None = None) -> None:
        public, full = self.public + _small(self._table.aside), self.full + _small(self._gm.aside)
        self._context.log(public, full, revision, news_marks(self.public, self._table))

    def _is_covert(self, offer: Offer) -> bool:
        return offer.covert or (self._private and not offer.lasting)

    def _is_open(self, retake: Button) -> bool:
        """Whether a Benny's button is public. A player's is, under the summary of passing time."""
        return not self._private or (not retake.for_gm and sums_up_time(self._play))

    def _own_lines(self) -> list[str]:
        if not self._private and self._gm is self._table:
            return []
        if self._context.actor.gm:
            mine = self.full
        else:
            mine = story(self._play.events, Audience()) if self._confided else []
        public = set(self.public)
        return [line for line in mine if line not in public] or ["Done."] * self._confided
