"""Keeping control of a vehicle, and what comes of losing it."""

from enum import Enum, auto

from bot.rules.basics.roll_plans import DamagePlan, typed_mod
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import deal_damage, resume
from bot.rules.engine.crews import aboard, in_inches, speed
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_rolls import check
from bot.rules.state.damage_steps import Blow, Step, Wounding
from bot.rules.state.figure import Figure
from bot.rules.state.vehicle import COLLISION, CRASH
from bot.rules.status.effects import add_effect, condition
from bot.rules.vehicles.criticals import critical_hit
from bot.rules.vehicles.maneuvering import maneuvering_plan

INCHES_A_DIE = 5
MOST_COLLISION_DICE = 20


class ControlFact(Enum):
    LOST = auto()
    KEPT = auto()
    NOBODY_STEERS = auto()
    UNSEEN_DRIVER = auto()
    MAJOR_COLLISION = auto()
    MINOR_COLLISION = auto()
    DISTRACTED = auto()
    VULNERABLE = auto()
    GLITCH = auto()
    ROLLS_OVER = auto()
    SPINS = auto()
    SKIDS = auto()
    FLIPS = auto()


def keeps_control(play: Play, driver: Figure, mod: int = 0) -> bool:
    plan = maneuvering_plan(play, driver, mods=[typed_mod(mod)])
    return check(play, driver, plan, "Control", ControlFact.LOST, ControlFact.KEPT).successes > 0


def out_of_control(play: Play, vehicle: Figure) -> None:
    """Roll on the Out of Control table, and take the result as far as it goes without a choice."""
    if vehicle.standing:
        following = mishap(play, vehicle)
        vehicle.queue += tuple(following)
        resume(play, vehicle)


def mishap(play: Play, vehicle: Figure, *, wrecked: bool = False) -> list[Step]:
    """Roll on the Out of Control table, and give back the steps that it adds to the queue."""
    faces = play.faces(vehicle, "out of control", 6, 6)
    total, dice = sum(faces), ", ".join(map(str, faces))
    if play.book.vehicles_handle:
        return _adventure(play, vehicle, total, dice)
    _explorer(play, vehicle, total, dice)
    if total not in (2, 12):
        return []

    plan = collision_at(play, speed(play.table, vehicle))
    hurt_all_aboard(play, vehicle, plan)
    if wrecked:
        return []
    # Its own damage goes ahead of any hits that are waiting behind this one.
    later, vehicle.queue = vehicle.queue, ()
    deal_damage(play, vehicle, plan, Blow(kinds=(CRASH,), heavy=True))
    unsettled, vehicle.queue = vehicle.queue, later
    return list(unsettled)


def _adventure(play: Play, vehicle: Figure, total: int, dice: str) -> list[Step]:
    crew = [each for each in aboard(play.table, vehicle) if each.standing]
    if total == 12:
        play.note(ControlFact.GLITCH, vehicle, dice=dice)
        critical_hit(play, vehicle, Blow(), spares_crew=True)
        return []
    if total >= 10:
        play.note(ControlFact.VULNERABLE, vehicle, dice=dice)
        for figure in (vehicle, *crew):
            add_effect(figure, condition(Condition.VULNERABLE))
        return []

    for figure in () if total in (3, 4) else crew:
        add_effect(figure, condition(Condition.DISTRACTED))
    if total >= 5:
        play.note(ControlFact.DISTRACTED, vehicle, dice=dice)
        return []
    wounds = play.faces(vehicle, "collision", 4)[0] if total == 2 else 1
    fact = ControlFact.MAJOR_COLLISION if total == 2 else ControlFact.MINOR_COLLISION
    play.note(fact, vehicle, number=wounds, dice=dice)
    return [Wounding(Blow(kinds=(CRASH,), outright=wounds, id=play.table.new_id()), wounds)]


def _explorer(play: Play, vehicle: Figure, total: int, dice: str) -> None:
    if total == 2:
        inches, times = play.faces(vehicle, "roll over", 6, 6)
        play.note(ControlFact.ROLLS_OVER, vehicle, number=inches, times=times, dice=dice)
    elif total <= 4:
        inches, hour = play.faces(vehicle, "spin", 6, 12)
        play.note(ControlFact.SPINS, vehicle, number=inches, hour=hour, dice=dice)
    elif total <= 11:
        (inches,) = play.faces(vehicle, "skid", 4 if total <= 9 else 6)
        play.note(ControlFact.SKIDS, vehicle, number=inches, dice=dice)
    else:
        (times,) = play.faces(vehicle, "flip", 4)
        play.note(ControlFact.FLIPS, vehicle, times=times, dice=dice)


def collision_at(play: Play, mph: int) -> DamagePlan:
    """The damage of a collision in Explorer's Edition."""
    dice = min(in_inches(play.table, mph) // INCHES_A_DIE, MOST_COLLISION_DICE)
    return DamagePlan((6,) * max(dice, 1))


def hurt_all_aboard(play: Play, vehicle: Figure, plan: DamagePlan) -> None:
    for figure in aboard(play.table, vehicle):
        if not figure.dead:
            deal_damage(play, figure, plan, Blow(kinds=(COLLISION,)))
