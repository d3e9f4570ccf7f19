"""Drawing coloured Bennies from the pot, and putting them back."""

from collections import Counter
from hashlib import blake2b

from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Play
from bot.rules.state.chips import Chip, Chips, Pot, in_order
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

MOST_HELD = 1500


def chips_of(table: Table, holder: Figure | None) -> Chips:
    """A figure's chips, or with None those of the GM's pool."""
    if holder:
        return holder.chips
    return table.pot.pool if table.pot else ()


def left_in_pot(table: Table) -> Counter[Chip]:
    settings = table.settings
    left = Counter(
        {
            Chip.WHITE: settings.white_chips,
            Chip.RED: settings.red_chips,
            Chip.BLUE: settings.blue_chips,
        }
    )
    left -= Counter(chip for each in (*table.figures, None) for chip in chips_of(table, each))
    left[Chip.LEGEND] = table.pot.legends if table.pot else 0
    return +left


def pot_of(play: Play) -> Pot:
    play.table.pot = play.table.pot or Pot(play.seed())
    return play.table.pot


def match_chips(play: Play, holder: Figure | None, count: int, chips: Chips) -> None:
    """Give the holder these chips, with the cheapest put back or more drawn to make the count."""
    spare = max(len(chips) - count, 0)
    if legends := chips[:spare].count(Chip.LEGEND):
        pot_of(play).legends += legends
    _put(play, holder, chips[spare:])
    if count > len(chips) and play.table.settings.coloured_bennies:
        _require_room(play.table, count - len(chips))
        left = left_in_pot(play.table)
        drawn = [_draw(play, holder, left) for _ in range(count - len(chips))]
        _put(play, holder, in_order((*chips, *drawn)))


def _require_room(table: Table, more: int) -> None:
    held = sum(len(each.chips) for each in table.figures) + len(chips_of(table, None))
    if held + more > MOST_HELD:
        raise Refusal(f"A table is limited to {MOST_HELD:,} coloured Bennies in all.")


def _put(play: Play, holder: Figure | None, chips: Chips) -> None:
    if holder:
        holder.chips = chips
    elif chips or play.table.pot:
        pot_of(play).pool = chips


def _draw(play: Play, holder: Figure | None, left: Counter[Chip]) -> Chip:
    """Take one chip out of those `left`. An empty pot gives spare whites."""
    pot, key, id = pot_of(play), play.key(holder, "chip"), holder.id if holder else 0
    pot.draws[id] = pot.draws.get(id, 0) + 1
    chip = play.tape.drawn.get(key)
    if chip is None or (chip is not Chip.WHITE and left[chip] < 1):
        heap = list(left.elements()) or [Chip.WHITE]
        digest = blake2b(f"{pot.seed} {id} {pot.draws[id]}".encode(), digest_size=8).digest()
        chip = play.tape.drawn[key] = heap[int.from_bytes(digest) * len(heap) >> 64]
    left[chip] -= 1
    pot.legends -= chip is Chip.LEGEND
    play.drawn.append((play.who(holder) if holder else None, chip))
    return chip
