"""Laying a new sheet under a figure. What play has done to the figure stays."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.rules.engine.numbering import make_way
from bot.rules.engine.play import Move, Play
from bot.rules.figures.changes import tell_changes
from bot.rules.figures.joining import count_heroes, namesake
from bot.rules.rolls.bennies import is_hero
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.rules.status.seats import refresh_seats


class RemakeFact(Enum):
    UPDATED = auto()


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


def made_from(table: Table, name: str) -> list[Figure]:
    """Those made to this sheet's pattern, but for a unit's troops, whose arms are their own."""
    copies = (each for each in table.figures if not (each.quick or each.sheet_id or each.unit))
    return [each for each in copies if plain(each.sheet.name) == plain(name)]


class Remake(Move, frozen=True, tag="Remake"):
    gm_only = private = True
    patterns: dict[str, Sheet]
    """Each new sheet, by the name of the one that the figures were made from."""

    def apply(self, play: Play) -> None:
        remade = []
        for name, sheet in self.patterns.items():
            stale = [each for each in made_from(play.table, name) if each.sheet != sheet]
            for figure in stale:
                _lay_under(play, figure, sheet)
            remade += stale
        if not remade:
            raise Refusal("No figure here has an older version of that sheet.", Hint("gm screen"))
        play.note(RemakeFact.UPDATED, group=remade, for_gm=True)


def _lay_under(play: Play, figure: Figure, sheet: Sheet) -> None:
    if bool(sheet.vehicle) != bool(figure.sheet.vehicle):
        raise Refusal(f"{figure.name} cannot change between a creature and a vehicle.")
    figure.sheet = sheet
    if sheet.vehicle:
        refresh_seats(play, figure)
    figure.unwritten &= not (sheet.attributes or sheet.skills)
    figure.points_spent = min(figure.points_spent, sheet.power_points or 0)


class Refit(Move, frozen=True, tag="Refit"):
    figure: int
    sheet: Sheet
    sheet_id: int
    player: int
    """Who gets the figure, if nobody runs it yet."""

    def apply(self, play: Play) -> None:
        figure, sheet = _figure(play, self.figure), self.sheet
        was, old = replace(figure), figure.sheet
        _lay_under(play, figure, sheet)
        figure.sheet_id, figure.quick = self.sheet_id, False
        figure.player = figure.player or self.player

        # A name or rank that the GM gave the figure stays until the sheet's own changes.
        if (old.wild_card is False) != (sheet.wild_card is False):
            figure.wild = sheet.wild_card is not False
            count_heroes(play)
        same = namesake(play, sheet.name)
        is_free = same is None or same is figure or same.hidden
        if figure.name == old.name != sheet.name and is_free:
            figure.name = sheet.name
            make_way(play, [figure])
            play.note(RefitFact.RENAMED, figure, was=old.name)
        play.note(RefitFact.NEW_SHEET, figure)
        tell_changes(play, replace(was, sheet=replace(old, name=sheet.name)), figure)


class RefitFromAfar(Refit, frozen=True, tag="RefitFromAfar"):
    """Change a figure's sheet from another channel. The table is told with its next move."""

    private = True

    def apply(self, play: Play) -> None:
        figure = _figure(play, self.figure)
        figure.last_shown = figure.last_shown or figure.sheet
        super().apply(play)


class Unlink(Move, frozen=True, tag="Unlink"):
    """Cut a figure loose from a stored character that is gone. It plays on at this table only."""

    private = True
    figure: int

    def apply(self, play: Play) -> None:
        _figure(play, self.figure).sheet_id = None


def _figure(play: Play, id: int) -> Figure:
    figure = play.table.figure(id)
    if figure is None:
        raise Refusal("That figure has left the table.", Hint("fight show"))
    return figure
