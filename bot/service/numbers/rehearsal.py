"""Finding all that a move lacks, by trying it on a copy of the table with stand-in numbers."""

from collections.abc import Sequence

from bot.rules.apply import apply
from bot.rules.basics.cards import Card
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.gm.lacks import like
from bot.rules.state.stall import Lack
from bot.service.numbers.fields import with_answer
from bot.service.reply import MOST_FIELDS

MOST_TRIES = 10
MOST_FIGURES = 60
"""At a larger table each try costs too much, and the numbers are found as the move meets them."""
_STAND_INS = {"parry": "2", "toughness": "99", "weapon": "Str+d4"}
"""An attack hits, so that it goes on to damage, and does no harm, so that it stops there."""


class _High:
    """Dice that roll well and never ace. The table's own dice would give a roll away."""

    def face(self, sides: int) -> int:
        return max(sides - 1, 1)

    def card(self, left: Sequence[Card]) -> Card:
        return left[0]


def lacks_of(view: View, move: Move | None, met: MissingNumber, stamp: int) -> tuple[Lack, ...]:
    """The number that a move has met, and then those that it would meet next, by figure."""
    table = view.table.copy()
    found: dict[tuple[int, ...], list[str]] = {}
    for _ in range(MOST_TRIES):
        if (figure := view.table.figure(met.figure.id)) is None:
            break
        group = next((ids for ids in found if figure.id in ids), None) or like(view, figure)
        found.setdefault(group, []).append(met.number)
        if move is None or len(table.figures) > MOST_FIGURES:
            break
        try:
            stand_in = with_answer(Numbers(), met.number, _STAND_INS.get(met.number, "d12"))
            for each in table.figures:
                each.sheet = stand_in.onto(each.sheet) if each.id in group else each.sheet
            apply(table, move, view.actor, _High(), stamp)
        except MissingNumber as later:
            met = later
            continue
        except Refusal:
            pass
        break
    return tuple(
        Lack(ids, tuple(dict.fromkeys(numbers))[:MOST_FIELDS]) for ids, numbers in found.items()
    )
