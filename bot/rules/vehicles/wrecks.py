"""A vehicle's wreck, and what it does to those aboard."""

from enum import Enum, auto

from bot.rules.basics.roll_plans import DamagePlan
from bot.rules.basics.sheet import Medium, Vehicle
from bot.rules.damage.down import put_down
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.crews import aboard, speed
from bot.rules.engine.play import Play
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure, Health
from bot.rules.state.vehicle import COLLISION, CRASH
from bot.rules.status.seats import unseat
from bot.rules.vehicles.control import mishap

FAST = 60
"""Miles an hour, above which a wreck hurts more."""
BIG_SHIP = 8
"""The Size from which a ship goes down too slowly to hurt anyone."""
MOST_DICE = 20


class WreckFact(Enum):
    SINKS = auto()
    FALLS = auto()
    THROWN_CLEAR = auto()


def wreck(play: Play, vehicle: Figure, blow: Blow, wounds: int) -> None:
    """Put a vehicle out of action, and everyone out of it. `wounds` are those of the last blow."""
    built = vehicle.sheet.vehicle or Vehicle(0)
    crew, mph = aboard(play.table, vehicle), speed(play.table, vehicle)
    collided = COLLISION in blow.kinds or CRASH in blow.kinds
    falls = built.medium is Medium.AIR and mph > 0

    dice = 5 if mph > FAST else 3
    if collided:
        dice = min(wounds, MOST_DICE) // (2 if built.belts else 1)
    if falls or (built.medium is Medium.WATER and vehicle.size >= BIG_SHIP):
        dice = 0
    if not play.book.vehicles_handle:
        # There it is a collision that hurts them, and a wreck may end in one.
        dice = 0
        if mph and not collided:
            mishap(play, vehicle, wrecked=True)

    for figure in crew:
        unseat(play, figure)
    put_down(play, vehicle, Health.INCAPACITATED, Blow(id=blow.id))
    if built.medium is Medium.WATER or falls:
        play.note(WreckFact.FALLS if falls else WreckFact.SINKS, vehicle)
    if crew:
        play.note(WreckFact.THROWN_CLEAR, vehicle, group=crew)
    for figure in crew if dice else ():
        if not figure.dead:
            deal_damage(play, figure, DamagePlan((6,) * dice), Blow(kinds=(COLLISION,)))
