"""A black powder unit, which fires and loads as one."""

from collections.abc import Iterator, Sequence

from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.field.measuring import adjacent, on_map
from bot.rules.showdown.black_powder import ReloadUnit
from bot.rules.showdown.fighting import UnitFire
from bot.rules.showdown.formation import Regroup, gains_by_regrouping
from bot.rules.state.figure import Figure
from bot.rules.state.turn import DUTIES
from bot.rules.tactics.on_a_map import nearest_first


def has_had_its_order(view: View, figure: Figure) -> bool:
    """Say whether the figure's unit has spent its turn, whether or not the figure took part."""
    if figure.unit is None:
        return False
    return any(f.unit == figure.unit and f.turn.times(*DUTIES) for f in view.table.figures)


def volleys(view: View, band: Sequence[Figure], foes: list[Figure]) -> Iterator[Move]:
    """Yield the order to regroup, reload or fire, unless the map has the band in melee."""
    unit = next((each for each in view.table.units if each.id == band[0].unit), None)
    if unit is None or unit.formation is None:
        return
    if field := on_map(view.table, *band):
        foes = nearest_first(band, foes)
        if any(adjacent(field, each, foes[0]) for each in band):
            return
    if gains_by_regrouping(view.table, unit):
        yield Regroup(unit.name)
    if not unit.loaded:
        yield ReloadUnit(unit.name)
    # A unit is fired on as a whole, and before its leader.
    troops = next((each.unit for each in foes if each.unit), None)
    name = next((each.name for each in view.table.units if each.id == troops), foes[0].name)
    yield UnitFire(unit.name, name)
