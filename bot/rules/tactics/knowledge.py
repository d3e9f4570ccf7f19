"""What a side may know of the others. Tactics learn of a foe only through this file."""

from typing import NamedTuple

from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.view import View
from bot.rules.field.fog import in_sight_of, in_the_open
from bot.rules.state.figure import PARTY, Figure

USUAL_PARRY, USUAL_TOUGHNESS = 5, 7
"""What is assumed of a foe whose numbers are secret or missing."""


class Guard(NamedTuple):
    """What an attack must get past."""

    parry: int
    toughness: int
    armor: int
    wild: bool
    shaken: bool


def known_foes(view: View, figure: Figure) -> list[Figure]:
    """Return the foes still fighting that the figure's side knows of.

    One who is on a map knows only of those who are on it too, and under fog only of those whom
    one of its side can see.
    """
    field = view.table.field if figure.at is not None else None
    foes = [
        each
        for each in view.table.present
        if each.side != figure.side and not each.hidden and each.fights_on
    ]
    if field is None:
        return foes
    foes = [each for each in foes if each.at is not None]
    if not field.fog:
        return foes
    if figure.side == PARTY or figure.run_by is not None:
        return [each for each in foes if in_the_open(field, each)]
    side = [each for each in view.table.present if each.side == figure.side and each.fights_on]
    return [each for each in foes if in_sight_of(field, side, each)]


def guard_of(view: View, foe: Figure) -> Guard:
    if not PLAYERS.knows(view.who(foe)):
        return Guard(USUAL_PARRY, USUAL_TOUGHNESS, 0, foe.wild, foe.shaken)
    stats = view.stats(foe)
    parry, toughness = stats.parry or USUAL_PARRY, stats.toughness or USUAL_TOUGHNESS
    return Guard(parry, toughness, stats.armor, foe.wild, foe.shaken)
