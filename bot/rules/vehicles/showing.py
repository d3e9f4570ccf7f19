"""A look at the vehicles of a table."""

from bot.rules.engine.events import Event
from bot.rules.engine.figure_lookup import Ref, visible
from bot.rules.engine.play import Move, Play
from bot.rules.engine.stats import Stats
from bot.rules.state.table import Table
from bot.rules.vehicles.boarding import vehicle_meant

MOST_SHOWN = 12


class Inspected(Event, frozen=True):
    stats: Stats
    table: Table


class ShowVehicles(Move, frozen=True, tag="ShowVehicles"):
    private = True
    vehicle: Ref | None = None

    def apply(self, play: Play) -> None:
        known = [] if self.vehicle else [each for each in visible(play) if each.sheet.vehicle]
        for vehicle in known[:MOST_SHOWN] or [vehicle_meant(play, self.vehicle)]:
            play.tell(Inspected(play.stats(vehicle), play.table))
