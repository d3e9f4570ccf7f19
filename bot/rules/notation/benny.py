"""A Benny spent on a roll of the dice language, which is itself no move at the table."""

from bot.rules.bennies import pay
from bot.rules.editions import Book
from bot.rules.figure import Figure
from bot.rules.notation.results import Rolled
from bot.rules.play import Move, Play
from bot.rules.table import Table
from bot.rules.value import Value


class Attempt(Value, frozen=True):
    number: int
    rank: tuple[int, ...]
    critical: bool

    @classmethod
    def of(cls, rolled: Rolled, number: int) -> "Attempt":
        return cls(number, rolled.rank, rolled.critical)

    def is_final(self, book: Book) -> bool:
        return self.critical and book.criticals_are_final

    def replaces(self, earlier: "Attempt", book: Book) -> bool:
        return self.is_final(book) or self.rank > earlier.rank


def payer(table: Table, user: int) -> Figure | None:
    """The roller's hero. With no figure here, they count their own Bennies."""
    own = [each for each in table.present if user in (each.player, each.lent_to) and not each.dead]
    return max(own, key=lambda each: (each.wild, each.player == user, each.id), default=None)


class PayForReroll(Move, frozen=True):
    def apply(self, play: Play) -> None:
        if figure := payer(play.table, play.actor.user):
            pay(play, figure)
