"""Muzzle-loaders: who of a Formed or Irregular unit may fire, and reloading between volleys."""

from collections.abc import Iterable
from enum import Enum, auto

from bot.rules.acting import unfit
from bot.rules.attack.movement import ALL_OUT, RUNNING
from bot.rules.figure import Figure
from bot.rules.play import Move, Play
from bot.rules.refusal import Refusal
from bot.rules.showdown.cells import FULL_CELL, cells, chosen_cells
from bot.rules.showdown.troops import (
    assign,
    commanded,
    duty_of,
    free_hands,
    inches,
    next_turn,
    order,
    pace,
    require_idle,
    require_steady,
    standing,
    tell,
)
from bot.rules.unit import Duty, Formation, Unit


class PowderFact(Enum):
    RELOADS_THIS_TURN = auto()
    RELOADED = auto()
    NOT_RELOADED = auto()


def hurried(play: Play, unit: Unit, figures: Iterable[Figure]) -> bool:
    """Whether any of them has moved more than half Pace this turn."""
    half = pace(play.table, unit) / 2
    return any(
        unit.round.moved.get(figure.id, 0) > half
        or figure.effect(RUNNING)
        or ALL_OUT in figure.used
        for figure in figures
    )


def half_pace(play: Play, unit: Unit) -> str:
    return f"half Pace ({inches(pace(play.table, unit) / 2)})"


def take_aim(play: Play, unit: Unit, typed_cells: str | None) -> tuple[list[Figure], int]:
    """Those who fire, and how many figures or cells cannot. Their turn and powder are spent."""
    if typed_cells or unit.formation is Formation.IRREGULAR:
        return _fire_by_cells(play, unit, typed_cells)
    up, formed = standing(play.table, unit), unit.formation is Formation.FORMED
    if formed:
        _require_volley(play, unit, up)
    shooters = free_hands(play, unit)
    assign(unit, shooters, Duty.FIRING)
    unit.loaded = not formed
    return shooters, len(up) - len(shooters)


def _require_volley(play: Play, unit: Unit, up: list[Figure]) -> None:
    duties = set(unit.round.duties.values())
    if not unit.loaded or Duty.RELOADING in duties:
        now = "must spend a turn reloading first"
        now = "spent this turn reloading" if unit.loaded else now
        cause = f"Formed: one volley every other turn, and {unit.name} {now}."
        raise Refusal(cause, next_turn(play) if duties else order("reload", unit))
    require_idle(play, unit, up)
    if hurried(play, unit, up):
        cause = f"Formed: no volley on a turn of moving more than {half_pace(play, unit)}."
        raise Refusal(cause, next_turn(play))


def _fire_by_cells(play: Play, unit: Unit, typed: str | None) -> tuple[list[Figure], int]:
    wanted = chosen_cells(play.table, unit, typed) if typed else cells(play.table, unit)
    silences = [_silence(play, unit, cell) for cell in wanted]
    if all(silences) or (typed and any(silences)):
        raise next(filter(None, silences))

    shooters = []
    for cell, silence in zip(wanted, silences, strict=True):
        if not silence:
            shooters.append(next(figure for figure in cell if not unfit(play, figure)))
            assign(unit, cell, Duty.FIRING)
    return shooters, len(wanted) - len(shooters)


def _silence(play: Play, unit: Unit, cell: list[Figure]) -> Refusal | None:
    """Why a cell cannot fire. The Shaken count toward its three, but cannot take the shot."""
    if len(cell) < FULL_CELL:
        cure = order("regroup", unit) if len(standing(play.table, unit)) >= FULL_CELL else None
        return Refusal("Irregular: a cell under three cannot fire.", cure)
    if duty := next(filter(None, (duty_of(unit, figure) for figure in cell)), None):
        cause = f"a cell fires one shot a turn, and {unit.name} spent this turn {duty.value}."
    elif hurried(play, unit, cell):
        cause = f"a cell cannot fire once any of it has moved more than {half_pace(play, unit)}."
    elif all(unfit(play, figure) for figure in cell):
        cause = f"nobody in the cell can take the shot. {unfit(play, cell[0])}"
    else:
        return None
    return Refusal(f"Irregular: {cause}", next_turn(play))


def awaits_reloading(unit: Unit) -> bool:
    return unit.formation is Formation.FORMED and not (unit.loaded or unit.arms or unit.captivity)


def may_reload(play: Play, unit: Unit) -> bool:
    try:
        _require_reloading(play, unit)
    except Refusal:
        return False
    return True


def _require_reloading(play: Play, unit: Unit) -> None:
    require_steady(play, unit)
    if not awaits_reloading(unit):
        raise Refusal(f"Only a Formed unit that has fired reloads, and {unit.name} need not.")
    up = standing(play.table, unit)
    require_idle(play, unit, up)
    free_hands(play, unit)
    if hurried(play, unit, up):
        cause = f"Formed: no reloading on a turn of moving more than {half_pace(play, unit)}."
        raise Refusal(cause, next_turn(play))


def reload(play: Play, unit: Unit) -> None:
    unit.loaded = True
    assign(unit, standing(play.table, unit), Duty.RELOADING)
    tell(play, PowderFact.RELOADED, unit)


class ReloadUnit(Move, frozen=True):
    """A Formed unit that does nothing else reloads unasked as its turn ends. This does it now."""

    name: str

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        _require_reloading(play, unit)
        reload(play, unit)
