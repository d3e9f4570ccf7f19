"""Whether a unit on the map keeps together as its formation asks."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import islice

from bot.rules.engine.events import Noted
from bot.rules.engine.play import Play
from bot.rules.field.squares import span
from bot.rules.figures.last_side import sides_standing
from bot.rules.showdown.cells import FULL_CELL, cells
from bot.rules.showdown.distances import CLOSE_ORDER, OPEN_ORDER
from bot.rules.showdown.troops import at_liberty, standing, who_of
from bot.rules.state.figure import Figure, ids
from bot.rules.state.table import Table
from bot.rules.state.unit import Formation, Unit


class CohesionFact(Enum):
    LOST = auto()
    REGAINED = auto()


def _has_near(figure: Figure, others: Sequence[Figure], inches: float, wanted: int = 1) -> bool:
    """Say whether so many of the others are within these inches of a figure."""
    at, limit = figure.at or (0, 0), inches + span(figure) - 1
    near = (f for f in others if f is not figure and math.dist(at, f.at or (0, 0)) <= limit)
    return len(list(islice(near, wanted))) == wanted


def files_of(table: Table, unit: Unit) -> list[list[Figure]]:
    """Return the groups that must each keep together: its cells, or all of it."""
    groups = cells(table, unit) or [standing(table, unit)]
    return [found for group in groups if (found := [f for f in group if f.at and not f.hidden])]


def is_cut_off(file: list[Figure], files: Sequence[list[Figure]]) -> bool:
    """Say whether a cell is too far from every other."""
    others = [each for other in files if other is not file for each in other]
    return bool(others) and not any(_has_near(each, others, OPEN_ORDER) for each in file)


def out_of_place(unit: Unit, file: list[Figure]) -> list[Figure]:
    """Return those with too few of their own near. The last of a unit or a cell needs none."""
    mates = min(FULL_CELL - 1 if unit.formation is Formation.IRREGULAR else 1, len(file) - 1)
    inches = CLOSE_ORDER if unit.formation else OPEN_ORDER
    return [each for each in file if not _has_near(each, file, inches, mates)]


def stragglers(table: Table, unit: Unit) -> list[Figure]:
    """Return those on the map who are out of cohesion."""
    files = files_of(table, unit)
    return [
        figure
        for file in files
        for figure in (file if is_cut_off(file, files) else out_of_place(unit, file))
    ]


def check_cohesion(play: Play, unit: Unit) -> None:
    """Tell when more of a unit are out of cohesion, and when none is any longer.

    In a fight that has one side left, it no longer matters.
    """
    if play.dealt and len(sides_standing(play.table)) < 2:
        return
    astray = [] if unit.captivity else stragglers(play.table, unit)
    known, unit.astray = unit.astray, ids(astray)
    who = who_of(play.table, unit)
    if not set(unit.astray) <= set(known):
        play.tell(Noted(CohesionFact.LOST, who, group=tuple(map(play.who, astray))))
    elif not astray and any(f.id in known and f.at for f in at_liberty(standing(play.table, unit))):
        play.tell(Noted(CohesionFact.REGAINED, who))
