"""A Benny spent on a roll of the dice language, which is itself no move at the table."""

from bot.dice.results import Rolled
from bot.rules.basics.record import Value
from bot.rules.engine.figure_lookup import visible
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure


class Attempt(Value, frozen=True):
    number: int
    rank: tuple[int, ...]
    critical: bool
    lucky: bool = False

    @classmethod
    def of(cls, rolled: Rolled, number: int, *, lucky: bool = False) -> "Attempt":
        return cls(number, rolled.rank, rolled.critical, lucky)


def payer(view: View) -> Figure | None:
    """The roller's hero. With no figure here, they count their own Bennies."""
    user = view.actor.user
    own = [each for each in visible(view) if user in (each.player, each.lent_to) and not each.dead]
    own = [each for each in own if not each.sheet.vehicle]
    return max(own, key=lambda each: (each.wild, each.player == user, each.id), default=None)
