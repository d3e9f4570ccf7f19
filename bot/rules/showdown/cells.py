"""The cells of an Irregular unit."""

import re
from collections.abc import Sequence
from itertools import islice

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.showdown.troops import order, standing
from bot.rules.state.figure import Figure, ids
from bot.rules.state.table import Table
from bot.rules.state.unit import Formation, Unit

FULL_CELL = 3


def cells(table: Table, unit: Unit) -> list[list[Figure]]:
    """A unit's cells that have anyone standing. One who got up since a regrouping is alone."""
    if unit.formation is not Formation.IRREGULAR:
        return []
    up = {figure.id: figure for figure in standing(table, unit)}
    found = [[up.pop(each) for each in cell if each in up] for cell in unit.cells]
    return [*filter(None, found), *([figure] for figure in up.values())]


def even_sizes(figures: int) -> list[int]:
    """Cell sizes: as many full cells as can be, with those left over shared among the first."""
    count = max(figures // FULL_CELL, 1)
    return [figures // count + (place < figures % count) for place in range(count)]


def form_cells(unit: Unit, figures: Sequence[Figure], sizes: Sequence[int] = ()) -> None:
    left = iter(figures)
    unit.cells = tuple(ids(islice(left, size)) for size in sizes or even_sizes(len(figures)))


def read_numbers(text: str, example: Hint) -> list[int]:
    """The numbers in a list such as “1, 3-5”."""
    runs = [re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", part) for part in _parts(text)]
    numbers = [n for run in runs if run for n in range(int(run[1]), int(run[2] or run[1]) + 1)]
    if not (numbers and all(runs)):
        raise Refusal("Give cells as numbers with commas between.", example)
    return numbers


def _parts(text: str) -> list[str]:
    return re.sub(r"\s*[-–]\s*", "-", text).replace(",", " ").split()


def require_irregular(unit: Unit) -> None:
    if unit.formation is not Formation.IRREGULAR:
        raise Refusal(f"Only Irregular units have cells, and {unit.name} is not one.")


def chosen_cells(table: Table, unit: Unit, typed: str) -> list[list[Figure]]:
    """The cells whose numbers were typed, counted from 1 in the order of `/unit show`."""
    require_irregular(unit)
    found, example = cells(table, unit), order("show", unit)
    numbers = dict.fromkeys(read_numbers(typed, example))
    if not all(1 <= number <= len(found) for number in numbers):
        raise Refusal(f"The cells of {unit.name} are numbered 1 to {len(found)}.", example)
    return [found[number - 1] for number in numbers]
