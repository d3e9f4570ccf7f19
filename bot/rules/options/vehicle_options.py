"""What a figure can do about the vehicles at its table."""

from collections.abc import Iterator

from bot.rules.engine.crews import vehicle_of
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.vehicles.boarding import (
    BoardVehicle,
    LeaveVehicle,
    why_not_board,
    why_not_drive,
    why_not_leave,
)

MOST_VEHICLES = 3


def seat_moves(view: View, figure: Figure) -> Iterator[tuple[str, Move]]:
    """The ways in which it can get in or out now, each with its name."""
    who, own = (figure.id,), vehicle_of(view.table, figure)
    if own and not why_not_leave(view, figure):
        yield f"Leave {own.name}", LeaveVehicle(who)
    others = [each for each in view.table.vehicles if view.actor.sees(each) and each.standing]
    others.sort(key=lambda each: each.side != figure.side)
    for vehicle in [own] if own else others[:MOST_VEHICLES]:
        if not why_not_drive(view, figure, vehicle):
            yield f"Drive {vehicle.name}", BoardVehicle((vehicle.id,), who, True)
        if not (own or why_not_board(view, figure, vehicle)):
            yield f"Ride in {vehicle.name}", BoardVehicle((vehicle.id,), who, False)
