"""Who is aboard a vehicle and who drives it, and how it handles as it stands now."""

from bot.rules.content.conditions import Condition
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.rules.state.vehicle import Critical

WORST_HANDLING = -4
_LEAST_TENTHS = 6
"""Of its Top Speed, which hits on the drive always leave."""


def vehicle_of(table: Table, figure: Figure) -> Figure | None:
    """The vehicle that a figure is aboard."""
    seat = figure.condition(Condition.ABOARD) if figure.effects else None
    return table.figure(seat.link.other) if seat and seat.link else None


def aboard(table: Table, vehicle: Figure) -> list[Figure]:
    """Everyone in a vehicle, the fallen too, with its driver first."""
    inside = [each for each in table.present if vehicle_of(table, each) is vehicle]
    return sorted(inside, key=lambda each: each.id != vehicle.craft.driver)


def driver_of(table: Table, vehicle: Figure) -> Figure | None:
    """Whoever is at the controls, even if he has fallen there."""
    driver = table.figure(vehicle.craft.driver)
    seated = driver and not driver.benched and vehicle_of(table, driver) is vehicle
    return driver if seated else None


def seems_driverless(table: Table, vehicle: Figure) -> bool:
    """Whether it is in sight and its driver is not, so that it must act as if it had none."""
    driver = driver_of(table, vehicle)
    return driver is not None and driver.hidden and not vehicle.hidden


def driven_by(table: Table, figure: Figure) -> Figure | None:
    vehicle = vehicle_of(table, figure)
    return vehicle if vehicle and vehicle.craft.driver == figure.id else None


def handling(table: Table, vehicle: Figure) -> int:
    """What it adds to its driver's rolls. In Explorer's Edition only its Wounds count."""
    wounds, built = len(vehicle.wounds), vehicle.sheet.vehicle
    if not (built and table.book.vehicles_handle):
        return -wounds
    return max(built.handling - wounds - vehicle.craft.hits(Critical.STEERING), WORST_HANDLING)


def top_speed(table: Table, vehicle: Figure) -> int:
    """In miles an hour, after any Critical Hits."""
    mph = vehicle.sheet.vehicle.mph if vehicle.sheet.vehicle and vehicle.standing else 0
    hits = vehicle.craft.hits(Critical.DRIVE)
    if table.book.vehicles_handle:
        return mph * max(10 - hits, _LEAST_TENTHS) // 10
    return mph >> hits


def speed(table: Table, vehicle: Figure) -> int:
    """In miles an hour: what was last said, or else half its Top Speed. With no driver, 0."""
    if driver_of(table, vehicle) is None:
        return 0
    top, said = top_speed(table, vehicle), vehicle.craft.mph
    return top // 2 if said is None else min(said, top)


def is_carried_along(table: Table, figure: Figure) -> bool:
    """Whether a figure is aboard a vehicle that is moving."""
    vehicle = vehicle_of(table, figure)
    return vehicle is not None and speed(table, vehicle) > 0


def in_inches(table: Table, mph: int) -> int:
    """A speed as inches a round. Explorer's Edition keeps vehicles to a smaller scale."""
    return mph * 3 // 2 if table.book.vehicles_handle else mph // 3
