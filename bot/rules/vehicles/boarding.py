"""Getting into a vehicle, taking its controls, and getting out."""

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.engine.crews import aboard, driven_by, vehicle_of
from bot.rules.engine.play import Play
from bot.rules.state.effect import Tie
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_effect, drop
from bot.rules.status.links import linked


def seat(play: Play, figure: Figure, vehicle: Figure) -> None:
    """Put a figure aboard as a passenger, without telling, or refuse if there is no room."""
    built = vehicle.sheet.vehicle
    if built is None:
        raise Refusal(f"{vehicle.name} is not a vehicle.")
    if not vehicle.standing:
        raise Refusal(f"{vehicle.name} is wrecked.")
    if vehicle_of(play.table, figure) is vehicle:
        return
    # A hidden figure takes no seat, or a full vehicle would give him away.
    taken = sum(not each.hidden or vehicle.hidden for each in aboard(play.table, vehicle))
    if taken >= built.seats:
        raise Refusal(f"{vehicle.name} holds {built.seats}, so has no room for {figure.name}.")
    unseat(play, figure)
    drop(figure, Condition.MOUNTED, Condition.PRONE)
    add_effect(figure, linked(Condition.ABOARD, Tie.ABOARD, vehicle))


def take_controls(play: Play, figure: Figure, vehicle: Figure) -> None:
    """Seat a figure as the driver, without telling. The vehicle is then on his side."""
    seat(play, figure, vehicle)
    vehicle.craft = replace(vehicle.craft, driver=figure.id)
    vehicle.side, vehicle.lent_to = figure.side, figure.run_by


def unseat(play: Play, figure: Figure) -> None:
    """Take a figure out of any vehicle, without telling. One that loses its driver stops."""
    if vehicle := driven_by(play.table, figure):
        vehicle.craft, vehicle.lent_to = replace(vehicle.craft, driver=None, mph=None), None
    drop(figure, Condition.ABOARD)
