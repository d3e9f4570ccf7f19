"""Laying a new sheet under a figure. What play has done to the figure stays."""

from enum import Enum, auto

from bot.rules.bennies import is_hero
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.joining import count_heroes, namesake
from bot.rules.names import plain
from bot.rules.play import Move, Play
from bot.rules.refusal import Refusal
from bot.rules.sheet import Sheet
from bot.rules.table import Table


class RefitFact(Enum):
    NEW_SHEET = auto()
    RENAMED = auto()


def figure_of(table: Table, sheet_id: int) -> Figure | None:
    """The figure that holds a stored character's live state."""
    return next((each for each in table.figures if each.sheet_id == sheet_id), None)


def stand_in(table: Table, name: str, player: int) -> Figure | None:
    """A hero of this name whom the player runs, or could claim."""
    heroes = (each for each in table.figures if is_hero(each) and not each.hidden)
    named = (each for each in heroes if plain(each.name) == plain(name))
    return next((each for each in named if each.player in (None, player)), None)


class Refit(Move, frozen=True):
    figure: int
    sheet: Sheet
    sheet_id: int
    player: int
    """Who gets the figure, if nobody runs it yet."""

    def apply(self, play: Play) -> None:
        figure, sheet = _figure(play, self.figure), self.sheet
        old, figure.sheet = figure.sheet, sheet
        figure.sheet_id, figure.quick = self.sheet_id, False
        figure.player = figure.player or self.player
        figure.points_spent = min(figure.points_spent, sheet.power_points or 0)

        # A name or rank that the GM gave the figure stays until the sheet's own changes.
        if (old.wild_card is False) != (sheet.wild_card is False):
            figure.wild = sheet.wild_card is not False
            count_heroes(play)
        is_free = namesake(play, sheet.name) in (None, figure)
        if figure.name == old.name != sheet.name and is_free:
            figure.name = sheet.name
            play.note(RefitFact.RENAMED, figure, name=old.name)
        play.note(RefitFact.NEW_SHEET, figure)


class Unlink(Move, frozen=True):
    """The stored character is gone. Its figure plays on, and is now of this table only."""

    figure: int

    def apply(self, play: Play) -> None:
        _figure(play, self.figure).sheet_id = None


def _figure(play: Play, id: int) -> Figure:
    figure = play.table.figure(id)
    if figure is None:
        raise Refusal("That figure has left the table.", Hint("fight show"))
    return figure
