"""The head count around each broken figure on the map."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from bot.rules.field.measuring import distance
from bot.rules.field.squares import base, span
from bot.rules.showdown.distances import SURRENDER_RANGE
from bot.rules.showdown.troops import at_liberty
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

OUTNUMBERED = 2


class Odds(NamedTuple):
    """The unshaken within 8 inches of one figure."""

    figure: Figure
    enemies: list[Figure]
    friends: int

    @property
    def hopeless(self) -> bool:
        return len(self.enemies) > OUTNUMBERED * self.friends


def in_earshot(figure: Figure, others: Iterable[Figure]) -> list[Figure]:
    """Return those of the others who are on the map, and near enough to take a surrender."""
    at, wide = base(figure).first, span(figure) > 1
    return [
        each
        for each in others
        if each.at
        and (distance(figure, each) if wide or span(each) > 1 else math.dist(at, each.at))
        <= SURRENDER_RANGE
    ]


def count_heads(table: Table, figures: Iterable[Figure]) -> list[Odds]:
    """Return the odds of each figure that is on the map. The hidden frighten and cheer nobody."""
    fit = [each for each in at_liberty(table.present) if not (each.shaken or each.hidden)]
    found = []
    for figure in (each for each in figures if each.at):
        near = in_earshot(figure, fit)
        enemies = [each for each in near if each.side != figure.side]
        found.append(Odds(figure, enemies, len(near) - len(enemies)))
    return found
