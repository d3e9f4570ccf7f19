"""Whose Bennies a figure may spend, and paying them."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.hooks import Hook
from bot.rules.engine.events import Noted
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.pot import chips_of, match_chips
from bot.rules.state.chips import Chip, Chips, in_order
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

HERO_BENNIES = 3
VILLAIN_BENNIES = 2
MAX_BENNIES = 99
POOL = None
"""Stands for the GM's pool where a holder of Bennies is asked for."""


class BennyFact(Enum):
    SPENT = auto()
    SPENT_FROM_POOL = auto()
    SPENT_CHIP = auto()
    SPENT_CHIP_FROM_POOL = auto()
    GM_DRAWS = auto()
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
    return figure.wild and figure.in_party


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
    """Whether the figure has a Benny that its standing orders may spend. A Legend is none."""
    return figure.bennies > max(figure.orders.keep_one, figure.chips.count(Chip.LEGEND))


def usable_chips(table: Table, figure: Figure) -> Chips:
    """Its own chips, and for a GM's figure those of the pool."""
    return figure.chips + (chips_of(table, POOL) if draws_on_pool(figure) else ())


def pay(play: Play, figure: Figure, chip: Chip | None = None) -> None:
    """Spend one Benny: the figure's own, or else for a GM's figure one from the pool.

    Where they are coloured it is the cheapest, unless a `chip` is named.
    """
    table = play.table
    if figure.id in table.swayed and not play.actor.gm:
        raise Refusal(f"{figure.name} is only on loan, and the Bennies for it are the GM's.")
    if not can_pay(play, figure):
        pool = ", and the GM's pool is empty" if draws_on_pool(figure) else ""
        raise Refusal(f"{figure.name} has no Bennies left{pool}.")
    if chip and chip not in usable_chips(table, figure):
        raise Refusal(f"{figure.name} has no {chip.colour} chip.", Hint("benny chips"))

    holder = figure if (chip in figure.chips if chip else figure.bennies) else POOL
    spent = take(play, holder, chip)
    left, who = bennies_of(table, holder), play.who(figure)
    if holder is POOL and table.settings.hide_numbers:
        # The pool is secret, even when an ally whose own numbers are not draws on it.
        who = replace(who, veiled=True)
    if spent and table.settings.coloured_bennies:
        fact = BennyFact.SPENT_CHIP if holder else BennyFact.SPENT_CHIP_FROM_POOL
        play.tell(Noted(fact, who, number=left, values={"colour": spent.colour}))
    else:
        play.tell(Noted(BennyFact.SPENT if holder else BennyFact.SPENT_FROM_POOL, who, number=left))
    if table.settings.hard_choices and not draws_on_pool(figure):
        give(play, POOL, None if spent is Chip.LEGEND else spent)
        play.note(BennyFact.TO_THE_POOL, figure)


def bennies_of(table: Table, holder: Figure | None) -> int:
    return holder.bennies if holder else table.pool


def take(play: Play, holder: Figure | None, chip: Chip | None = None) -> Chip | None:
    """Take away one Benny, of this colour or else the cheapest, and return any colour it had."""
    chips, count = list(chips_of(play.table, holder)), bennies_of(play.table, holder)
    if chip is None and len(chips) == count:
        chip = chips[0]
    if chip:
        chips.remove(chip)
    set_bennies(play, holder, count - 1, tuple(chips))
    return chip


def give(play: Play, holder: Figure | None, chip: Chip | None) -> None:
    """Hand over a Benny that `take` has taken from someone else."""
    chips = in_order((*chips_of(play.table, holder), chip)) if chip else None
    set_bennies(play, holder, bennies_of(play.table, holder) + 1, chips)


def award(play: Play, holder: Figure | None, count: int = 1) -> None:
    set_bennies(play, holder, bennies_of(play.table, holder) + count)


def set_bennies(play: Play, holder: Figure | None, count: int, chips: Chips | None = None) -> None:
    """Give a figure, or the `POOL`, so many Bennies, and make its `chips` agree with that.

    Nothing else writes those numbers, so the count and the colours cannot part.
    """
    count = min(max(count, 0), MAX_BENNIES)
    if holder:
        holder.bennies = count
    else:
        play.table.pool = count
    held = chips_of(play.table, holder)
    if held or chips or play.table.settings.coloured_bennies:
        match_chips(play, holder, count, held if chips is None else chips)
