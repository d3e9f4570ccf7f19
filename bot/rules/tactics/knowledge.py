"""What a side may know of the others. Tactics learn of a foe only through this file."""

import math
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import NamedTuple

from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.view import View
from bot.rules.field.fog import in_sight_of, in_the_open
from bot.rules.state.field import Field
from bot.rules.state.figure import PARTY, Figure
from bot.rules.state.unit import MOST_ON_A_MAP

USUAL_PARRY, USUAL_TOUGHNESS = 5, 7
"""What is assumed of a foe whose numbers are secret or missing."""
_MOST_MINDED = MOST_ON_A_MAP
"""Foes on a map, the nearest. It is enough for a whole unit."""
_MOST_SOUGHT = 2 * _MOST_MINDED
"""Of the nearest foes, those who are looked for through the fog."""


class Guard(NamedTuple):
    """What an attack must get past."""

    parry: int
    toughness: int
    armor: int
    wild: bool
    shaken: bool


def known_foes(view: View, figure: Figure) -> list[Figure]:
    """Return the foes still fighting that the figure's side knows of.

    One who is on a map minds only the nearest of those who are on it too, and under fog knows only
    of those whom one of its side can see.
    """
    field, here = view.table.field, figure.at
    foes = [
        each
        for each in view.table.present
        if each.side != figure.side and not each.hidden and each.fights_on
    ]
    if field is None or here is None:
        return foes
    far = {each.id: math.dist(here, each.at) for each in foes if each.at}
    placed = sorted((each for each in foes if each.at), key=lambda each: far[each.id])
    seen = filter(_sight_of(view, field, figure), placed[:_MOST_SOUGHT]) if field.fog else placed
    minded = {each.id for each in islice(seen, _MOST_MINDED)}
    return [each for each in foes if each.id in minded]


def _sight_of(view: View, field: Field, figure: Figure) -> Callable[[Figure], bool]:
    """Return a test of whether the figure's side can see a foe through the fog."""
    if figure.side == PARTY or figure.run_by is not None:
        return partial(in_the_open, field)
    side = (each for each in view.table.present if each.side == figure.side and each.fights_on)
    return partial(in_sight_of, field, tuple(each.at for each in side if each.at))


def guard_of(view: View, foe: Figure) -> Guard:
    if not PLAYERS.knows(view.who(foe)):
        return Guard(USUAL_PARRY, USUAL_TOUGHNESS, 0, foe.wild, foe.shaken)
    stats = view.stats(foe)
    parry, toughness = stats.parry or USUAL_PARRY, stats.toughness or USUAL_TOUGHNESS
    return Guard(parry, toughness, stats.armor, foe.wild, foe.shaken)
