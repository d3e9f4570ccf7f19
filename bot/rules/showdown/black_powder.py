"""Muzzle-loaders: who of a Formed or Irregular unit may fire, and reloading between volleys."""

from collections.abc import Callable, Iterable
from enum import Enum, auto

from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.showdown.cells import FULL_CELL, cells, chosen_cells
from bot.rules.showdown.idle import Idle, why_no_shot
from bot.rules.showdown.troops import (
    assign,
    commanded,
    duties_of,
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
    troops,
)
from bot.rules.state.figure import Figure, ids
from bot.rules.state.turn import Action
from bot.rules.state.unit import Formation, Unit
from bot.rules.status.action_economy import unfit

HasShot = Callable[[Figure], object]
_Cells = list[list[Figure]]


class PowderFact(Enum):
    RELOADS_THIS_TURN = auto()
    RELOADED = auto()
    NOT_RELOADED = auto()


def hurried(view: View, unit: Unit, figures: Iterable[Figure]) -> bool:
    """Whether any of them has moved more than half Pace this turn."""
    half = pace(view.table, unit) / 2
    return any(
        figure.turn.moved > half
        or figure.has(Condition.RUNNING)
        or figure.turn.times(Action.ALL_OUT_MOVE)
        for figure in figures
    )


def half_pace(view: View, unit: Unit) -> str:
    return f"half Pace ({inches(pace(view.table, unit) / 2)})"


def require_a_shot(view: View, unit: Unit) -> None:
    """Refuse as `take_aim` would if the unit's formation lets nobody fire, and spend nothing."""
    if unit.formation is Formation.IRREGULAR:
        _ready_cells(view, unit, None)
    elif unit.formation is Formation.FORMED:
        _require_volley(view, unit, standing(view.table, unit))


def take_aim(
    play: Play, unit: Unit, typed_cells: str | None, has_shot: HasShot
) -> tuple[list[Figure], list[Idle]]:
    """Spend the shooters' turn and powder, and return them.

    With them comes a cause for each figure or cell that cannot fire. If the map leaves nobody a
    shot, all are returned, for the first one's attack to say why.
    """
    if typed_cells or unit.formation is Formation.IRREGULAR:
        return _fire_by_cells(play, unit, typed_cells, has_shot)
    up, formed = standing(play.table, unit), unit.formation is Formation.FORMED
    if formed:
        _require_volley(play, unit, up)
    able = free_hands(play, unit)
    shooters = list(filter(has_shot, able)) or able
    firing = ids(shooters)
    idle = [why_no_shot(play, [each]) for each in up if each.id not in firing]
    assign(able if formed else shooters, Action.FIRING)
    unit.loaded = not formed
    return shooters, idle


def _require_volley(view: View, unit: Unit, up: list[Figure]) -> None:
    duties = duties_of(troops(view.table, unit))
    if not unit.loaded or Action.RELOADING in duties:
        now = "must spend a turn reloading first"
        now = "spent this turn reloading" if unit.loaded else now
        cause = f"Formed: one volley every other turn, and {unit.name} {now}."
        raise Refusal(cause, next_turn(view) if duties else order("reload", unit))
    require_idle(view, unit, up)
    if hurried(view, unit, up):
        cause = f"Formed: no volley on a turn of moving more than {half_pace(view, unit)}."
        raise Refusal(cause, next_turn(view))


def _ready_cells(view: View, unit: Unit, typed: str | None) -> tuple[_Cells, _Cells]:
    """Return the cells that can fire, and all that were asked to. All that were typed must."""
    wanted = chosen_cells(view.table, unit, typed) if typed else cells(view.table, unit)
    silences = [_silence(view, unit, cell) for cell in wanted]
    if all(silences) or (typed and any(silences)):
        raise next(filter(None, silences))
    return [cell for cell, why in zip(wanted, silences, strict=True) if not why], wanted


def _fire_by_cells(
    play: Play, unit: Unit, typed: str | None, has_shot: HasShot
) -> tuple[list[Figure], list[Idle]]:
    ready, wanted = _ready_cells(play, unit, typed)
    shooters = []
    for cell in ready:
        if shooter := next((f for f in cell if not unfit(play, f) and has_shot(f)), None):
            shooters.append(shooter)
            assign(cell, Action.FIRING)
    shooters = shooters or [next(figure for figure in ready[0] if not unfit(play, figure))]
    silent = (cell for cell in wanted if not any(each in cell for each in shooters))
    return shooters, [_why_silent(play, unit, cell) for cell in silent]


def _why_silent(view: View, unit: Unit, cell: list[Figure]) -> Idle:
    if len(cell) < FULL_CELL:
        return Idle.SHORT_CELL
    if any(map(duty_of, cell)):
        return Idle.UNABLE
    return Idle.HURRIED if hurried(view, unit, cell) else why_no_shot(view, cell)


def _silence(view: View, unit: Unit, cell: list[Figure]) -> Refusal | None:
    """Why a cell cannot fire. The Shaken count toward its three, but cannot take the shot."""
    if len(cell) < FULL_CELL:
        cure = order("regroup", unit) if len(standing(view.table, unit)) >= FULL_CELL else None
        return Refusal("Irregular: a cell under three cannot fire.", cure)
    if duty := next(filter(None, (duty_of(figure) for figure in cell)), None):
        cause = f"a cell fires one shot a turn, and {unit.name} spent this turn {duty.value}."
    elif hurried(view, unit, cell):
        cause = f"a cell cannot fire once any of it has moved more than {half_pace(view, unit)}."
    elif all(unfit(view, figure) for figure in cell):
        cause = f"nobody in the cell can take the shot. {unfit(view, cell[0])}"
    else:
        return None
    return Refusal(f"Irregular: {cause}", next_turn(view))


def awaits_reloading(unit: Unit) -> bool:
    return unit.formation is Formation.FORMED and not (unit.loaded or unit.arms or unit.captivity)


def may_reload(view: View, unit: Unit) -> bool:
    up = standing(view.table, unit)
    free = not any(map(duty_of, up)) and not all(unfit(view, figure) for figure in up)
    return awaits_reloading(unit) and free and not hurried(view, unit, up)


def _require_reloading(play: Play, unit: Unit) -> None:
    require_steady(play, unit)
    if not awaits_reloading(unit):
        raise Refusal(f"Only a Formed unit that has fired reloads, and {unit.name} need not.")
    require_idle(play, unit, standing(play.table, unit))
    free_hands(play, unit)
    if not may_reload(play, unit):
        cause = f"Formed: no reloading on a turn of moving more than {half_pace(play, unit)}."
        raise Refusal(cause, next_turn(play))


def reload(play: Play, unit: Unit) -> None:
    unit.loaded = True
    assign(standing(play.table, unit), Action.RELOADING)
    tell(play, PowderFact.RELOADED, unit)


def spoil_reloading(play: Play, unit: Unit) -> None:
    """Take back this turn's reloading from a unit that has since moved more than half Pace."""
    figures = troops(play.table, unit)
    if Action.RELOADING in duties_of(figures) and hurried(play, unit, figures):
        unit.loaded = False
        for figure in figures:
            figure.turn = figure.turn.without(Action.RELOADING)


class ReloadUnit(Move, frozen=True, tag="ReloadUnit"):
    """Reload a Formed unit now. One that does nothing else reloads unasked as its turn ends."""

    name: str

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        _require_reloading(play, unit)
        reload(play, unit)
