"""Whose Bennies a figure may spend, and paying them."""

from enum import Enum, auto

from bot.rules.basics.refusal import Refusal
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.figure import PARTY, Figure

HERO_BENNIES = 3
VILLAIN_BENNIES = 2
MAX_BENNIES = 99
POOL = None
"""Stands for the GM's pool where a holder of Bennies is asked for."""


class BennyFact(Enum):
    SPENT = auto()
    SPENT_FROM_POOL = auto()
    FREE_REROLL = auto()
    DUMB_LUCK = auto()
    TO_THE_POOL = auto()
    HAS = auto()
    POOL = auto()
    RESET = auto()
    CONVICTION_HAS = auto()
    CONVICTION_SPENT = auto()
    CONVICTION_ONCE = auto()
    CONVICTION_KEPT = auto()


def is_hero(figure: Figure) -> bool:
    return figure.wild and (figure.player is not None or figure.side == PARTY)


def starting_bennies(play: Play, figure: Figure) -> int:
    if not figure.wild:
        return 0
    luck = play.stats(figure).total(Hook.BENNIES)
    if not is_hero(figure):
        return 0 if play.table.settings.hard_choices else VILLAIN_BENNIES + luck
    return figure.sheet.bennies or HERO_BENNIES + luck


def draws_on_pool(figure: Figure) -> bool:
    return figure.player is None and not is_hero(figure)


def can_pay(view: View, figure: Figure) -> bool:
    return figure.bennies > 0 or (draws_on_pool(figure) and view.table.pool > 0)


def can_spare(figure: Figure) -> bool:
    """Whether the figure has a Benny that its standing orders may spend."""
    return figure.bennies > figure.orders.keep_one


def pay(play: Play, figure: Figure) -> None:
    """Spend one Benny: the figure's own, or else for a GM's figure one from the pool."""
    if figure.id in play.table.swayed and not play.actor.gm:
        raise Refusal(f"{figure.name} is only on loan, and the Bennies for it are the GM's.")
    if not can_pay(play, figure):
        pool = ", and the GM's pool is empty" if draws_on_pool(figure) else ""
        raise Refusal(f"{figure.name} has no Bennies left{pool}.")
    if figure.bennies:
        set_bennies(play, figure, figure.bennies - 1)
        play.note(BennyFact.SPENT, figure, number=figure.bennies)
    else:
        set_bennies(play, POOL, play.table.pool - 1)
        play.note(BennyFact.SPENT_FROM_POOL, figure, number=play.table.pool)
    if play.table.settings.hard_choices and not draws_on_pool(figure):
        award(play, POOL)
        play.note(BennyFact.TO_THE_POOL, figure)


def award(play: Play, holder: Figure | None, count: int = 1) -> None:
    set_bennies(play, holder, (holder.bennies if holder else play.table.pool) + count)


def set_bennies(play: Play, holder: Figure | None, count: int) -> None:
    """Give a figure, or the `POOL`, so many Bennies. Nothing else writes those numbers."""
    count = min(max(count, 0), MAX_BENNIES)
    if holder:
        holder.bennies = count
    else:
        play.table.pool = count
