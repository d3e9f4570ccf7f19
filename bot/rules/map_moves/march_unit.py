"""`/unit move`: a march on the map, or else inches that are only declared."""

from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Move, Play
from bot.rules.map_moves.go import Go
from bot.rules.map_moves.unit_moves import UnitOrder
from bot.rules.movement.mapping import the_field
from bot.rules.showdown.cells import chosen_cells
from bot.rules.showdown.marching import MoveUnit
from bot.rules.showdown.troops import commanded, order, standing
from bot.rules.state.figure import ids

CLOSE_RANKS = "close ranks"


class MarchUnit(Move, frozen=True, tag="MarchUnit"):
    name: str
    to: str | None = None
    inches: float | None = None
    cells: str | None = None

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        if self.to is None and self.inches is not None:
            MoveUnit(self.name, self.inches, self.cells).apply(play)
            return
        if self.to is None:
            example = (
                order("move", unit, to="C4") if play.table.field else order("move", unit, inches=3)
            )
            raise Refusal("Say how far with inches:, or on a map where to with to:.", example)

        the_field(play)
        chosen = chosen_cells(play.table, unit, self.cells) if self.cells else []
        figures = [each for cell in chosen for each in cell] or standing(play.table, unit)
        if self.inches is not None and not self.inches >= 1:
            raise Refusal('A move on the map is of 1" at least.')
        if plain(self.to) == plain(CLOSE_RANKS):
            UnitOrder(play, unit, figures, self.inches, run=False).close_ranks()
        else:
            Go(self.to, ids(figures), most=self.inches).apply(play)
