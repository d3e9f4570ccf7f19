"""Getting into a vehicle, taking its controls, and getting out."""

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Tag, Weapon
from bot.rules.content.conditions import Condition
from bot.rules.engine.crews import aboard, driven_by, vehicle_of
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.effect import Link, Seat, Tie
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_effect, drop, reveal
from bot.rules.status.links import linked_to


def why_no_seat(view: View, figure: Figure, vehicle: Figure) -> Refusal | None:
    built = vehicle.sheet.vehicle
    if built is None:
        return Refusal(f"{vehicle.name} is not a vehicle.")
    if not vehicle.standing:
        return Refusal(f"{vehicle.name} is wrecked.")
    # A hidden figure takes no seat, or a full vehicle would give him away.
    others = [each for each in aboard(view.table, vehicle) if each is not figure]
    if sum(not each.hidden or figure.hidden for each in others) >= built.seats:
        return Refusal(f"{vehicle.name} holds {built.seats}, so has no room for {figure.name}.")
    return None


def why_not_ride(view: View, figure: Figure) -> Refusal | None:
    """What keeps a figure out of the saddle for as long as it stays where it is."""
    if vehicle := vehicle_of(view.table, figure):
        return Refusal(f"{figure.name} is aboard {vehicle.name}, and must get out first.")
    if linked_to(view, figure, Tie.RIDING):
        return Refusal(f"{figure.name} is a mount, not a rider.")
    return None


def seat(play: Play, figure: Figure, vehicle: Figure) -> None:
    """Put a figure aboard as a passenger, without telling, or refuse if there is no room."""
    if vehicle_of(play.table, figure) is vehicle:
        return
    if refusal := why_no_seat(play, figure, vehicle):
        raise refusal
    unseat(play, figure)
    drop(figure, Condition.MOUNTED, Condition.PRONE)
    add_effect(figure, _seat_in(vehicle))
    if not figure.hidden:
        reveal(play, vehicle)


def take_controls(play: Play, figure: Figure, vehicle: Figure) -> None:
    """Seat a figure as the driver, without telling. The vehicle is then on his side."""
    seat(play, figure, vehicle)
    vehicle.craft = replace(vehicle.craft, driver=figure.id)
    vehicle.side, vehicle.lent_to = figure.side, figure.run_by


def give_up_controls(vehicle: Figure) -> None:
    vehicle.craft, vehicle.lent_to = replace(vehicle.craft, driver=None, mph=None), None


def unseat(play: Play, figure: Figure) -> None:
    """Take a figure out of any vehicle, without telling. One that loses its driver stops."""
    if vehicle := driven_by(play.table, figure):
        give_up_controls(vehicle)
    drop(figure, Condition.ABOARD)


def refresh_seats(play: Play, vehicle: Figure) -> None:
    """Give those aboard the vehicle's weapons as they now are."""
    for figure in aboard(play.table, vehicle):
        add_effect(figure, _seat_in(vehicle))


def _seat_in(vehicle: Figure) -> Seat:
    arms = (each for each in vehicle.sheet.weapons if not vehicle.craft.has_lost(each.name))
    return Seat(Condition.ABOARD, Link(Tie.ABOARD, vehicle.id), arms=tuple(map(_on_a_mount, arms)))


def _on_a_mount(weapon: Weapon) -> Weapon:
    """The weapon with no Recoil and no Minimum Strength, and no count of shots."""
    tags = tuple(dict.fromkeys((*weapon.handling.tags, Tag.BRACED)))
    held = replace(weapon.handling, tags=tags, min_strength=None, shots=0)
    return replace(weapon, handling=held)
