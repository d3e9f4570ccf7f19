"""Damage that reaches a vehicle's Toughness: Wounds, Critical Hits, then the roll for control."""

from bot.rules.damage.wounds import add_wounds
from bot.rules.engine.crews import driver_of, seems_driverless, speed
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Play
from bot.rules.state.damage_steps import Blow, Jolt, Step
from bot.rules.state.figure import Figure
from bot.rules.state.vehicle import CRASH, Critical
from bot.rules.vehicles.control import ControlFact, keeps_control, mishap
from bot.rules.vehicles.criticals import critical_hit
from bot.rules.vehicles.wrecks import wreck


class Jolted(Event, frozen=True):
    """Damage reached a vehicle's Toughness, and left these Wounds after any Soak."""

    who: Who
    taken: int
    total: int
    wrecked: bool


def settle(play: Play, vehicles: list[Figure]) -> None:
    for vehicle in vehicles:
        step, vehicle.queue = vehicle.queue[0], vehicle.queue[1:]
        if isinstance(step, Jolt) and vehicle.standing:
            rule = _control if step.answered else _jolt
            following = rule(play, vehicle, step)
            vehicle.queue = (*following, *vehicle.queue)


def _jolt(play: Play, vehicle: Figure, step: Jolt) -> list[Step]:
    blow, wounds = step.blow, step.wounds
    wrecked = wounds > 0 and add_wounds(play, vehicle, wounds, blow)
    play.tell(Jolted(play.who(vehicle), wounds, len(vehicle.wounds), wrecked))

    for _ in range(min(wounds, 1) if play.book.vehicles_handle else wounds):
        wrecked = wrecked or critical_hit(play, vehicle, blow) is Critical.WRECKED
    if wrecked:
        wreck(play, vehicle, blow, wounds)
    if wrecked or CRASH in blow.kinds:
        return []

    driver = driver_of(play.table, vehicle)
    if driver and seems_driverless(play.table, vehicle):
        play.note(ControlFact.UNSEEN_DRIVER, driver, vehicle)
        return []
    if driver and _is_asked(play, driver) and speed(play.table, vehicle):
        vehicle.lent_to = driver.run_by
        return [Jolt(Blow(), asked=play.stamp)]
    return _control(play, vehicle, step)


def _is_asked(play: Play, driver: Figure) -> bool:
    orders = play.table.orders_of(driver)
    return bool(driver.run_by) and driver.standing and not (orders.control or orders.automatic)


def _control(play: Play, vehicle: Figure, step: Jolt) -> list[Step]:
    driver = driver_of(play.table, vehicle)
    if driver is None or not speed(play.table, vehicle):
        return []
    if step.answered:
        play.acting.add(driver.id)
    if not driver.standing:
        play.note(ControlFact.NOBODY_STEERS, vehicle)
    elif keeps_control(play, driver):
        return []
    return mishap(play, vehicle)
