"""The units whose card is up, whom each could go for, and the orders that it can be given now."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.attack.memory import bearings_of, likely_bearings
from bot.rules.attack.situation import BANDS, COVERS
from bot.rules.attack.template_aiming import foreseen
from bot.rules.basics.names import stem, together
from bot.rules.basics.refusal import Refusal
from bot.rules.content.features import AttackEdge
from bot.rules.engine.figure_lookup import visible
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.field.measuring import distance, on_map
from bot.rules.map_moves.march_unit import CLOSE_RANKS, MarchUnit, in_contact
from bot.rules.showdown.black_powder import ReloadUnit, may_reload, require_a_shot
from bot.rules.showdown.fighting import UnitFire, UnitMelee, gun_of
from bot.rules.showdown.formation import Regroup, gains_by_regrouping
from bot.rules.showdown.intimidation import IntimidateUnit
from bot.rules.showdown.troops import (
    broken,
    duty_of,
    free_hands,
    inches,
    pace,
    standing,
    troops,
    typical,
    unit_of,
    whole_forces,
)
from bot.rules.state.figure import Figure
from bot.rules.state.unit import Unit

FIRE, MELEE = "Fire", "Melee"


class Force(NamedTuple):
    """A unit, a group, a figure or a vehicle that a unit can attack as a whole."""

    id: str
    name: str
    figures: list[Figure]
    """On the map, the nearest is first."""
    unit: Unit | None
    inches: int | None

    def has(self, figure: Figure) -> bool:
        """Say whether a figure is one of these, or one of their unit's fallen."""
        return figure in self.figures or self.id == f"unit {figure.unit}"


class Orders(NamedTuple):
    moves: dict[str, Move]
    """By their labels."""
    why_not: str
    """What stops it from fighting, or else from firing."""


def units_up(view: View) -> list[Unit]:
    """Return the units in sight whose card is up, unless they are broken or prisoners."""
    table = view.table
    if not table.units:
        return []
    up = {each.unit for each in table.up if each.fights_on and not each.hidden}
    return [
        unit
        for unit in table.units
        if unit.id in up and not unit.captivity and broken(table, unit) != standing(table, unit)
    ]


def awaits_an_order(view: View, unit: Unit) -> bool:
    return not any(map(duty_of, standing(view.table, unit)))


def foes_of(view: View, unit: Unit) -> list[Force]:
    """Return the forces in sight: the nearest first, then its last attacker, then units.

    Vehicles come after all creatures.
    """
    table, side = view.table, typical(view.table, unit).side
    groups: dict[str, list[Figure]] = {}
    for each in visible(view):
        if each.side != side and each.fights_on and not each.hidden:
            alike = each.id if each.wild or each.sheet.vehicle else stem(each.name)[0]
            id = f"unit {each.unit}" if each.unit else f"{each.card_group} {alike}"
            groups.setdefault(id, []).append(each)

    own = [each for each in standing(table, unit) if on_map(table, each)]
    forces = []
    for id, figures in groups.items():
        placed = foreseen(view, (each for each in figures if each.at)) if own else ()
        far = {other.id: min(distance(each, other) for each in own) for other in placed}
        theirs = unit_of(table, figures[0])
        name = theirs.name if theirs else together(each.name for each in figures)
        figures.sort(key=lambda each: far.get(each.id, math.inf))
        forces.append(
            Force(id, name, figures, theirs, math.ceil(min(far.values())) if far else None)
        )

    attacker = table.figure(unit.foe)

    def place(force: Force) -> tuple[bool, float, bool, bool]:
        attacked = attacker and force.has(attacker)
        far = math.inf if force.inches is None else force.inches
        return bool(force.figures[0].sheet.vehicle), far, not attacked, not force.unit

    return sorted(forces, key=place)


def likeliest_foe(view: View, unit: Unit, foes: Sequence[Force]) -> Force:
    """Return its last target, or else the first. Any whom it has in reach come before the rest."""
    last = view.table.figure(unit.target)
    met = [each for each in foes if each.inches is not None and _in_reach(view, unit, each)] or foes
    return next((each for each in met if last and each.has(last)), met[0])


def last_given(view: View, unit: Unit, foes: Sequence[Figure]) -> tuple[str | None, str | None]:
    """Return the range and the cover that the table last gave for these foes, as they are typed."""
    if on_map(view.table, *standing(view.table, unit), *foes):
        return None, None
    own, theirs = troops(view.table, unit), whole_forces(view.table, foes)
    ids = [each.id for each in theirs if not each.hidden]
    for known in (bearings_of(view, own), likely_bearings(view, own, ranged=True)):
        if bearing := next((known[id] for id in ids if id in known), None):
            gun, band = gun_of(view, unit), bearing.band
            if gun and bearing.inches:
                band = sum(bearing.inches > limit for limit in gun.range[:-1])
            cover = None if bearing.cover is None else COVERS[bearing.cover]
            return BANDS[band] if band else None, cover
    return None, None


def situation_of(band: str | None, cover: str | None) -> str | None:
    return ", ".join(filter(None, (band, cover))) or None


def musketry(view: View, unit: Unit, target: str, situation: str | None) -> Orders:
    """Return those of Regroup, Reload and Fire that the unit can obey now, in that order."""
    moves = dict[str, Move]()
    if gains_by_regrouping(view.table, unit):
        moves["Regroup"] = Regroup(unit.name)
    try:
        free_hands(view, unit)
        if may_reload(view, unit):
            moves["Reload"] = ReloadUnit(unit.name)
        if gun_of(view, unit):
            require_a_shot(view, unit)
            moves[FIRE] = UnitFire(unit.name, target, situation)
    except Refusal as refusal:
        return Orders(moves, refusal.cause)
    return Orders(moves, "")


def orders_for(view: View, unit: Unit, foe: Force, band: str | None, cover: str | None) -> Orders:
    """Return what the unit can do about this foe, the likeliest first.

    `band` and `cover` are as they are typed.
    """
    moves, why_not = musketry(view, unit, foe.name, situation_of(band, cover))
    with suppress(Refusal):
        free_hands(view, unit)
        if foe.inches is None or _in_reach(view, unit, foe):
            moves[MELEE] = UnitMelee(unit.name, foe.name, situation=cover)
            if view.stats(typical(view.table, unit)).technique(AttackEdge.FRENZY):
                moves["Frenzy"] = UnitMelee(unit.name, foe.name, situation=cover, frenzy=True)
        if foe.unit and broken(view.table, foe.unit):
            moves["Demand surrender"] = IntimidateUnit(unit.name, foe.name)
    likeliest = (FIRE,) if foe.inches is None else (MELEE, FIRE)
    first = {label: moves[label] for label in likeliest if label in moves}
    closing = dict(_closing(view, unit, foe, moves.get(FIRE)))
    return Orders(first | moves | closing | dict(_marches(view, unit, foe)), why_not)


def _in_reach(view: View, unit: Unit, foe: Force) -> bool:
    return in_contact(view, unit, foe.figures[:1])


def _closing(view: View, unit: Unit, foe: Force, fire: Move | None) -> Iterator[tuple[str, Move]]:
    """Yield the orders that both advance and attack."""
    if foe.inches is None or _in_reach(view, unit, foe):
        return
    full = pace(view.table, unit)
    moved = max(each.turn.moved for each in standing(view.table, unit))
    march = MarchUnit(unit.name, foe.name if foe.unit else foe.figures[0].name, full - moved)
    before_firing = (full / 2 if unit.formation else full) - moved
    if isinstance(fire, UnitFire) and 1 <= before_firing < foe.inches - 1:
        yield "Advance and fire", replace(march, inches=before_firing, then=fire)
    if max(foe.inches - 1, 1) <= full - moved:
        with suppress(Refusal):
            free_hands(view, unit)
            yield "Charge", replace(march, then=UnitMelee(unit.name, foe.name))


def _marches(view: View, unit: Unit, foe: Force) -> Iterator[tuple[str, Move]]:
    """Yield the moves that are left to it. Muskets can fire or load after half Pace."""
    up, full = standing(view.table, unit), pace(view.table, unit)
    moved = max(each.turn.moved for each in up)
    limits = (full / 2, full) if unit.formation else (full,)
    if unit.formation and not awaits_an_order(view, unit):
        limits = limits[:1]
    left = [each - moved for each in limits if each - moved >= 1]
    if foe.inches is None:
        if len(left) == 2 and not on_map(view.table, *up):
            yield f"March {inches(left[1])}", MarchUnit(unit.name, inches=left[1])
        return
    for most in left if not _in_reach(view, unit, foe) else ():
        yield f"Advance {inches(most)}", MarchUnit(unit.name, foe.figures[0].name, most)
    for most in left[:1]:
        yield f"Fall back {inches(most)}", MarchUnit(unit.name, "away", most)
        if unit.astray:
            yield CLOSE_RANKS.capitalize(), MarchUnit(unit.name, CLOSE_RANKS, most)
