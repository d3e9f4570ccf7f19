"""A unit, which fires, loads and fights as one."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from bot.rules.attack.attack import Attack
from bot.rules.attack.weapons import take_up
from bot.rules.basics.names import together
from bot.rules.content.features import AttackEdge
from bot.rules.engine.figure_lookup import ids_in
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.field.measuring import adjacent, on_map
from bot.rules.map_moves.advancing import Advance
from bot.rules.options.unit_orders import last_given, musketry, situation_of
from bot.rules.showdown.fighting import UnitFire, UnitMelee
from bot.rules.showdown.troops import unit_of, whole_forces
from bot.rules.state.figure import Figure
from bot.rules.state.turn import DUTIES
from bot.rules.state.unit import Unit
from bot.rules.tactics.on_a_map import nearest_first


def has_had_its_order(view: View, figure: Figure) -> bool:
    """Say whether the figure's unit has spent its turn, whether or not the figure took part."""
    if figure.unit is None:
        return False
    return any(f.unit == figure.unit and f.turn.times(*DUTIES) for f in view.table.figures)


def volleys(view: View, band: Sequence[Figure], foes: list[Figure]) -> Iterator[Move]:
    """Yield the order to regroup, reload or fire, unless the map has the band in melee."""
    unit = unit_of(view.table, band[0])
    if unit is None or unit.formation is None:
        return
    if field := on_map(view.table, *band):
        foes = nearest_first(band, foes)
        if any(adjacent(field, each, foes[0]) for each in band):
            return
    # A unit is fired on as a whole, and before its leader.
    troops = next((each.unit for each in foes if each.unit), None)
    name = next((each.name for each in view.table.units if each.id == troops), foes[0].name)
    aimed_at = [each for each in foes if each.unit == troops] if troops else foes[:1]
    situation = situation_of(*last_given(view, unit, aimed_at))
    yield from musketry(view, unit, name, situation).moves.values()


def as_orders(
    view: View, band: Sequence[Figure], foes: list[Figure], moves: Iterable[Move]
) -> Iterator[Move]:
    """Yield each of these attacks as an order to the band's whole unit, wherever one can say it."""
    unit = unit_of(view.table, band[0])
    for move in moves:
        attack = move.attack if isinstance(move, Advance) else move
        order = unit and isinstance(attack, Attack) and _order(view, unit, band, foes, attack)
        if order and isinstance(move, Advance):
            yield replace(move, strikes=False)
        yield order or move


def _order(
    view: View, unit: Unit, band: Sequence[Figure], foes: list[Figure], attack: Attack
) -> Move | None:
    wielded = take_up(band[0], attack.intent(view)) if attack.weapon else None
    frenzy = attack.edge == AttackEdge.FRENZY
    if wielded is None or wielded.template or (attack.edge and not frenzy) or band[0].wild:
        return None
    chosen = [each for each in foes if each.id in ids_in(attack.target)]
    if wielded.melee and (field := on_map(view.table, *band)):
        chosen += [foe for foe in foes if any(adjacent(field, each, foe) for each in band)]
    known = {each.id for each in foes}
    targets = [each for each in whole_forces(view.table, chosen) if each.id in known]
    names, (far, cover) = together(each.name for each in targets), last_given(view, unit, chosen)
    if wielded.melee:
        melee = UnitMelee(unit.name, names, situation=cover, weapon=attack.weapon)
        return replace(melee, maneuver=attack.maneuver, frenzy=frenzy)
    return UnitFire(unit.name, names, situation_of(far, cover), weapon=attack.weapon)
