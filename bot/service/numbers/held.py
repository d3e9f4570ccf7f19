"""An order that is put by, with its dice, until its numbers are given."""

import secrets

from msgspec.structs import replace

from bot.rules.basics.kept_dice import Keeping, Kept
from bot.rules.basics.names import together
from bot.rules.engine.play import Move, Play
from bot.rules.engine.tape import Tape
from bot.rules.engine.view import User
from bot.rules.figures.joining import claim_by_name
from bot.rules.gm.stalling import gist_of, movers, too_late
from bot.rules.state.table import Table
from bot.service.context import Context
from bot.service.orders import Order, Request, encode
from bot.store import buttons
from bot.store.buttons import Life


class Held(Request, frozen=True, tag="Held", kw_only=True):
    """It is stored as a button that is never shown, so no export holds dice yet to be seen."""

    ticket: str
    order: str
    maker: User
    clock: int
    stamp: int | None
    """Of the fight's turn; None outside a fight."""
    revision: int
    movers: str = ""
    """The names of the figures that make the move."""
    gist: str = ""
    covert: bool = False
    """Asking in the open would give away a hidden figure, or an answer that is private."""
    listed: bool = False
    """The fight lists it, and says whether it still waits. Any other waits while it is stored."""
    asked: tuple[int, ...] = ()
    """The figures whose owners have been told in the open."""
    kept: Kept = ()
    tape: Tape | None = None
    """The dice thrown so far, from a button of format 1."""

    @classmethod
    def of(cls, context: Context, order: Order, maker: User) -> "Held":
        table, fight = context.table, context.table.fight
        held = cls(
            ticket=secrets.token_hex(12),
            order=encode(order),
            maker=maker,
            clock=table.clock,
            stamp=fight.stamp if fight else None,
            revision=context.row.now.revision,
            covert=order.private,
        )
        if not isinstance(order, Move):
            return held
        view = Play(table.copy(), maker, context.chance)
        claim_by_name(view)
        figures = movers(view, order)
        unseen = maker.gm and any(figure.hidden for figure in figures or table.present)
        names, gist = together(figure.name for figure in figures), gist_of(view, order)
        return replace(held, movers=names, gist=gist, covert=order.private or unseen)

    def turn(self, order: Order) -> int | None:
        """The turn that the order belongs to, if it is one that passes or begins a turn."""
        return self.stamp if hasattr(order, "stamp") else None

    def why_not(self, context: Context, order: Order) -> str:
        table = context.table
        if (self.stamp is None) != (table.fight is None):
            return "A fight has begun since." if table.fight else "That fight is over."
        # Such a request as `/soak` means the latest roll, which may by now be another.
        vague = isinstance(order, Request) and type(order).lapsed is Request.lapsed
        if vague and self.revision != context.row.now.revision:
            return "Play has moved on."
        return too_late(table, self.clock, self.turn(order))

    def as_meant(self, move: Move, table: Table) -> Move:
        """The move for the same figures, though naming nobody may now mean others."""
        moved_on = table.fight is not None and table.fight.stamp != self.stamp
        unnamed = self.movers and getattr(move, "who", "") is None
        return replace(move, who=self.movers) if moved_on and unnamed else move

    def dice_at(self, clock: int) -> Kept:
        """Its dice, which a new round does not change."""
        passed = clock - self.clock
        return tuple((slot._replace(clock=slot.clock + passed), faces) for slot, faces in self.kept)

    def put_by(self, context: Context, *, again: bool) -> None:
        """Store it as of now, with the dice that it has thrown."""
        kept, now = dict(self.kept), context.table.clock
        if isinstance(context.chance, Keeping):
            for slot, faces in context.chance.left(refused=True):
                if slot.clock >= now:
                    kept[slot._replace(clock=slot.clock - now + self.clock)] = faces
        body = encode(replace(self, kept=tuple(kept.items()), revision=context.row.now.revision))
        if again:
            buttons.spend(context.tx, context.row, self.ticket)
        user = self.maker.user
        buttons.put(context.tx, context.row, self.ticket, body, Life.ALWAYS, user, context.now)


async def held_under(context: Context, ticket: str) -> tuple[Held, Order] | None:
    stored = await buttons.get(context.tx, context.row, ticket)
    held = context.orders.decode(stored.body) if stored else None
    if isinstance(held, Held) and (order := context.orders.decode(held.order)):
        return held, order
    return None
