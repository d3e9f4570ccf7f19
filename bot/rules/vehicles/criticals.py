"""A vehicle's Critical Hits, in both editions."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.roll_plans import DamagePlan, Mod, nonzero
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.crews import aboard, handling, top_speed
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Play
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure, unhidden_if_any
from bot.rules.state.vehicle import COLLISION, CRASH, Critical, Fault
from bot.rules.status.effects import shake
from bot.rules.status.seats import refresh_seats

MOST_FAULTS = 24
_SHARED = {2: Critical.SCRATCH, 6: Critical.BODY, 9: Critical.CREW, 11: Critical.WEAPON}
_ADVENTURE = _SHARED | {3: Critical.STEERING, 4: Critical.DRIVE, 12: Critical.SYSTEM}
_EXPLORER = _SHARED | {
    3: Critical.ENGINE,
    4: Critical.DRIVE,
    5: Critical.STEERING,
    12: Critical.WRECKED,
}
"""Each row is under the least 2d6 that gives it."""
_LASTING = (Critical.STEERING, Critical.ENGINE, Critical.DRIVE, Critical.WEAPON, Critical.SYSTEM)


class CriticalFact(Enum):
    NOBODY_HIT = auto()


class CriticalHit(Event, frozen=True):
    who: Who
    row: Critical
    faces: tuple[int, ...]
    """Empty for a called shot."""
    lost: str
    handling: int | None
    """As it now is; None in an edition without it."""
    mph: int


def critical_hit(play: Play, vehicle: Figure, blow: Blow, *, spares_crew: bool = False) -> Critical:
    """Roll one Critical Hit, and apply all of it but a wreck."""
    row, faces = (blow.aimed, ()) if blow.aimed else _rolled(play, vehicle)
    while spares_crew and row is Critical.CREW:
        row, faces = _rolled(play, vehicle)

    lost = ""
    if row in (Critical.WEAPON, Critical.SYSTEM):
        sheet = vehicle.sheet
        parts = [each.name for each in sheet.weapons] if row is Critical.WEAPON else sheet.gear
        if left := [name for name in parts if not vehicle.craft.has_lost(name)]:
            lost = left[_one_of(play, vehicle, len(left))]
        else:
            row = Critical.BODY
    if row in _LASTING:
        faults = (*vehicle.craft.faults, Fault(row, lost))[-MOST_FAULTS:]
        vehicle.craft = replace(vehicle.craft, faults=faults)
        refresh_seats(play, vehicle)

    now = handling(play.table, vehicle) if play.book.vehicles_handle else None
    play.tell(CriticalHit(play.who(vehicle), row, faces, lost, now, top_speed(play.table, vehicle)))
    if row is Critical.CREW:
        _hit_crew(play, vehicle, blow)
    return row


def _rolled(play: Play, vehicle: Figure) -> tuple[Critical, tuple[int, ...]]:
    table = _ADVENTURE if play.book.vehicles_handle else _EXPLORER
    faces = play.faces(vehicle, "critical hit", 6, 6)
    return table[max(least for least in table if least <= sum(faces))], faces


def _one_of(play: Play, vehicle: Figure, count: int) -> int:
    return play.faces(vehicle, "at random", count)[0] - 1 if count > 1 else 0


def _hit_crew(play: Play, vehicle: Figure, blow: Blow) -> None:
    crew = [each for each in aboard(play.table, vehicle) if not each.dead]
    # While anyone can be seen inside, a stowaway is passed over: a hit on nobody would tell of him.
    crew = unhidden_if_any(crew)
    if all(each.hidden for each in crew):
        play.note(CriticalFact.NOBODY_HIT, vehicle)
    collided = COLLISION in blow.kinds or CRASH in blow.kinds
    if crew and not (collided or blow.area):
        crew = [crew[_one_of(play, vehicle, len(crew))]]

    armor = nonzero([Mod("Vehicle's Armor", -play.stats(vehicle).armor)])
    plan = DamagePlan(bonus=blow.damage, mods=armor)
    if blow.code and not play.book.vehicles_handle:
        plan = DamagePlan(blow.code.dice, blow.code.bonus, armor)
    onward = Blow(ap=blow.ap, kinds=blow.kinds, heavy=blow.heavy, area=blow.area)
    for figure in crew:
        if collided or blow.outright is not None:
            shake(play, figure)
        else:
            deal_damage(play, figure, plan, onward)
