"""A player's arrangements for being away: standing orders, and lending a hero."""

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.events import Event, Who
from bot.rules.engine.figure_lookup import Ref, acting_figure, acting_figures
from bot.rules.engine.play import Move, Play
from bot.rules.state.figure import StandingOrders


class Lent(Event, frozen=True):
    who: Who
    to: int | None


class Ordered(Event, frozen=True):
    figures: tuple[Who, ...]
    orders: StandingOrders
    wild: bool
    """Whether the first is a Wild Card."""


class GiveOrders(Move, frozen=True, tag="GiveOrders"):
    who: Ref | None = None
    soak: bool | None = None
    keep_one: bool | None = None
    unshake: bool | None = None
    strike: bool | None = None
    resist: bool | None = None
    automatic: bool | None = None
    bennies: bool | None = None
    powers: bool | None = None
    control: bool | None = None

    def apply(self, play: Play) -> None:
        figures = acting_figures(play, self.who)
        given = {order: getattr(self, order) for order in StandingOrders.__struct_fields__}
        changes = {order: value for order, value in given.items() if value is not None}
        for figure in figures:
            figure.orders = replace(figure.orders, **changes)
        for orders in dict.fromkeys(figure.orders for figure in figures):
            alike = [each for each in figures if each.orders == orders]
            play.tell(Ordered(play.roll_call(alike), orders, alike[0].wild))


class Lend(Move, frozen=True, tag="Lend"):
    """Lend a hero to another player, or with nobody named give the hero back."""

    to: int | None = None
    who: str | None = None

    def apply(self, play: Play) -> None:
        hero = acting_figure(play, self.who)
        borrower = None if self.to == hero.player else self.to
        if borrower and not (play.actor.gm or play.actor.user == hero.player):
            raise Refusal(f"Only the GM or the player of {hero.name} can lend that hero.")
        if borrower is None and hero.lent_to is None:
            raise Refusal(f"{hero.name} is not lent to anyone.", Hint("lend", to="@Bo"))
        for figure in play.table.card_group(hero.card_group):
            if figure is hero or (hero.player and figure.player == hero.player):
                figure.lent_to = borrower
        play.tell(Lent(play.who(hero), borrower))
