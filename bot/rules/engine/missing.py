"""The refusal of a rule that needs a number which nobody has given."""

from collections.abc import Sequence

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import or_list
from bot.rules.basics.refusal import Refusal
from bot.rules.state.figure import Figure


class MissingNumber(Refusal):
    """A rule needs a number that nobody has given yet."""

    def __init__(self, figure: Figure, number: str) -> None:
        options = {"parry": "5", "toughness": "6", "weapon": "Str+d6"}
        option = {number: options[number]} if number in options else {"traits": f"{number} d6"}
        hint = Hint("gm set", who=figure.name, **option)
        super().__init__(lacking(figure.name, [number]), hint)
        self.figure = figure
        self.number = number


def lacking(name: str, numbers: Sequence[str]) -> str:
    """Say which numbers a figure lacks, as in “Ana has no weapon or Fighting yet.”"""
    listed = or_list(number if number == "weapon" else number.title() for number in numbers)
    return f"{name} has no {listed} yet."
