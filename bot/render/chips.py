"""Coloured Bennies in words. A hero's lie open on the table, and the GM's are secret."""

from collections import Counter
from collections.abc import Iterable

from bot.render.markup import escape
from bot.rules.rolls.bennies import POOL, draws_on_pool
from bot.rules.rolls.pot import chips_of, left_in_pot
from bot.rules.state.chips import Chip, in_order
from bot.rules.state.table import Table


def colours(chips: Iterable[Chip]) -> str:
    """A handful of chips, as in “2 white, 1 red”."""
    counts = Counter(in_order(chips))
    return ", ".join(f"{count} {chip.colour}" for chip, count in counts.items()) or "none"


def hands(table: Table, *, gm: bool) -> list[str]:
    """Everyone's chips that this viewer may know of; and for the GM, the pot."""
    known = [each for each in table.present if gm or not (each.hidden or draws_on_pool(each))]
    lines = [f"{escape(f.name)}: {colours(f.chips)}" for f in known if f.wild or f.chips]
    if gm:
        lines.append(f"GM's pool: {colours(chips_of(table, POOL))}")
        lines.append(f"In the pot: {colours(left_in_pot(table).elements())}")
    return ["**Chips**", *(lines or ["No hero is here."])]
