"""A unit's losses, whatever caused them, and those that the GM enters by hand."""

from bot.rules.basics.refusal import Refusal
from bot.rules.damage.down import put_down
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Move, Play
from bot.rules.showdown.cells import cells, chosen_cells
from bot.rules.showdown.troops import named, order, standing, troops, who_of
from bot.rules.state.figure import Health, ids
from bot.rules.state.unit import Unit


class Thinned(Event, frozen=True):
    who: Who
    lost: int
    """Below 0 for figures who are back on their feet."""
    standing: int
    strength: int
    cells: tuple[int, ...]


def count_losses(play: Play, unit: Unit) -> bool:
    """Tell of any change in its numbers, and say whether anyone has newly fallen."""
    table, known = play.table, unit.fallen
    unit.fallen = ids(figure for figure in troops(table, unit) if not figure.standing)
    up = ids(standing(table, unit))
    lost, back = len(set(unit.fallen) - set(known)), len(set(up) & set(known))
    unit.round.losses = max(unit.round.losses + lost - back, 0)
    unit.strength = max(unit.strength, len(up))
    if lost != back:
        sizes = tuple(map(len, cells(table, unit)))
        play.tell(Thinned(who_of(table, unit), lost - back, len(up), unit.strength, sizes))
    return lost > 0


class UnitLosses(Move, frozen=True, tag="UnitLosses"):
    """Enter a unit's losses by hand.

    Figures fall from the end of the unit. A count below 0 brings the last fallen back.
    """

    gm_only = True
    name: str
    count: int
    cell: int | None = None
    morale: bool = True

    def apply(self, play: Play) -> None:
        unit = named(play, self.name)
        if self.count > 0:
            self._fell(play, unit)
        else:
            self._restore(play, unit)
        if not self.morale:
            count_losses(play, unit)

    def _fell(self, play: Play, unit: Unit) -> None:
        up = standing(play.table, unit)
        if self.cell is not None:
            (up,) = chosen_cells(play.table, unit, str(self.cell))
        if self.count > len(up):
            place = unit.name if self.cell is None else f"that cell of {unit.name}"
            raise Refusal(f"Only {len(up)} of {place} can be lost.", order("show", unit))
        for figure in up[-self.count :]:
            figure.queue = ()
            put_down(play, figure, Health.INCAPACITATED)

    def _restore(self, play: Play, unit: Unit) -> None:
        fallen = [figure for figure in troops(play.table, unit) if not figure.standing]
        if not 0 < -self.count <= len(fallen):
            cause = f"Only {len(fallen)} of {unit.name} can be brought back."
            example = order("losses", unit, count=2)
            raise Refusal(cause if self.count else "That is no change.", example)
        for figure in fallen[: -self.count]:
            figure.down, figure.wounds, figure.fatigue = None, (), ()
