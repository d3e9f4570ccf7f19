"""Movement as a unit declares it, which is what its fire and reloading are checked against."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Move, Play
from bot.rules.field.measuring import on_map
from bot.rules.showdown.black_powder import half_pace, hurried, spoil_reloading
from bot.rules.showdown.cells import chosen_cells
from bot.rules.showdown.troops import (
    broken,
    commanded,
    duties_of,
    inches,
    order,
    pace,
    standing,
    tell,
    who_of,
)
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action, Cost
from bot.rules.state.unit import Formation, Unit
from bot.rules.status.action_economy import spend


class Marched(Event, frozen=True):
    who: Who
    distance: float
    total: float
    """This turn's, with any earlier move."""
    pace: float
    run: tuple[str, int] | None
    """The running die and its face, if this move called for it."""
    penalty: int
    """To actions, for running."""
    cells: int
    """How many moved; 0 for the whole unit."""
    formation: Formation | None
    hurried: bool
    loaded: bool
    retreating: bool
    squares: str = ""
    """On the map, the block that they now stand in."""
    foes: Who | None = None
    """Those whom they are falling back from."""


class MarchFact(Enum):
    ONLY_DECLARED = auto()
    CORNERED = auto()
    TO_THE_REAR = auto()


class MoveUnit(Move, frozen=True, tag="MoveUnit"):
    name: str
    inches: float
    cells: str | None = None

    def apply(self, play: Play) -> None:
        table, unit = play.table, commanded(play, self.name)
        chosen = chosen_cells(table, unit, self.cells) if self.cells else []
        movers = [figure for cell in chosen for figure in cell] or standing(table, unit)
        if not self.inches >= 0:
            raise Refusal("A move cannot be less than nothing.", order("move", unit, inches=3))
        so_far = max(figure.turn.moved for figure in movers)
        _require_within_limit(play, unit, movers, self.inches)
        distance, run = make_haste(play, unit, movers, self.inches)
        for figure in movers:
            figure.turn = replace(figure.turn, moved=figure.turn.moved + distance)
        told = marched(play, unit, movers, distance, so_far + distance, run)
        play.tell(replace(told, cells=len(chosen)))
        if on_map(table, *movers):
            tell(play, MarchFact.ONLY_DECLARED, unit)


def _require_within_limit(play: Play, unit: Unit, movers: list[Figure], distance: float) -> None:
    so_far = max(figure.turn.moved for figure in movers)
    limit, rule = limit_of(play, unit, movers)
    if so_far + distance > limit:
        gone = f" {inches(so_far)} of that is used." if so_far else ""
        example = order("move", unit, inches=f"{limit - so_far:g}") if limit > so_far else None
        raise Refusal(f"{rule}.{gone}", example)


def make_haste(
    play: Play, unit: Unit, movers: list[Figure], distance: float
) -> tuple[float, tuple[str, int] | None]:
    """Return as much of a distance as they can cover, and the running die if it takes one."""
    so_far, full = max(figure.turn.moved for figure in movers), pace(play.table, unit)
    if so_far + distance <= full:
        return distance, None
    run = _run(play, unit, movers)
    for figure in movers:
        figure.turn = replace(figure.turn, further=unit.round.run or 0)
    return min(distance, full + (unit.round.run or 0) - so_far), run


def marched(
    play: Play,
    unit: Unit,
    movers: list[Figure],
    distance: float,
    total: float,
    run: tuple[str, int] | None,
) -> Marched:
    """Settle what a move does to the unit's reloading, and return the report of it."""
    spoil_reloading(play, unit)
    return Marched(
        who=who_of(play.table, unit),
        distance=distance,
        total=total,
        pace=pace(play.table, unit),
        run=run,
        penalty=play.rules.amount(Condition.RUNNING, Hook.ACTION),
        cells=0,
        formation=None if unit.arms else unit.formation,
        hurried=hurried(play, unit, movers),
        loaded=unit.loaded,
        retreating=unit.retreating,
    )


def limit_of(play: Play, unit: Unit, movers: list[Figure]) -> tuple[float, str]:
    """The farthest that they may go in all this turn, and the rule that says so."""
    full, half = pace(play.table, unit), half_pace(play, unit)
    every = [play.stats(figure) for figure in movers]
    duties = duties_of(movers) - {Action.RELOADING}
    if all(stats.has(Hook.NO_MOVE) for stats in every):
        return 0, f"{every[0].source(Hook.NO_MOVE)}: {unit.name} cannot move"
    if unit.captivity:
        return full, f"Prisoners: their Pace is halved, to {inches(full)}"
    if broken(play.table, unit) == standing(play.table, unit):
        return full / 2, f"Retreat: broken troops move no more than {half}"
    if all(figure.shaken for figure in movers) and not play.book.shaken_may_run:
        return full / 2, f"Shaken troops move no more than {half}"
    if unit.formation and Action.FIRING in duties:
        return full / 2, f"{unit.formation.title()}: those who fire move no more than {half}"
    if duties and unit.round.run is None:
        return full, f"Running is declared before acting, so Pace is the limit: {inches(full)}"
    if every[0].has(Hook.NO_RUN):
        return full, f"Nobody of {unit.name} can run, so Pace is the limit: {inches(full)}"
    best = every[0].run_for(every[0].run_die.sides)
    most = full + (best if unit.round.run is None else unit.round.run)
    return most, f"Running: Pace and the running die come to {inches(most)} at most"


def _run(play: Play, unit: Unit, movers: list[Figure]) -> tuple[str, int] | None:
    """Have the movers run, and return the running die and its face if it is thrown now.

    One running die serves the whole unit for the turn.
    """
    for figure in movers:
        if not figure.turn.doing(Action.RUN):
            spend(play, figure, Action.RUN, Cost.NOTHING)
    if unit.round.run is not None:
        return None
    stats = play.stats(movers[0])
    (face,) = play.faces(movers[0], "run", stats.run_die.sides)
    unit.round.run = stats.run_for(face)
    return str(stats.run_die), face
