"""Moving a figure without its own legs: a push, and a teleport. Neither draws a free attack."""

import math
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.engine.play import Play
from bot.rules.field.fog import in_the_open
from bot.rules.field.measuring import Place, on_map
from bot.rules.field.squares import base, block_at, span
from bot.rules.field.steps import steps_on
from bot.rules.movement.placing import around, carrier_on_map, put, taken_squares
from bot.rules.state.field import Field, Square, Trail
from bot.rules.state.figure import Figure

_MOST_TRAILS = 30


class DisplacedFact(Enum):
    LANDS = auto()
    STOPPED_SHORT = auto()
    APPEARS = auto()


def shove(play: Play, figure: Figure, source: Place, inches: int) -> bool:
    """Push a figure straight away from a source, or pull it with fewer than 0 inches.

    It stops at a wall, a standing figure or the map's edge. Return whether it was stopped so.
    Nothing happens unless both are on the map. A mount goes with its rider, but a vehicle stays.
    """
    field = on_map(play.table, figure, *([source] if isinstance(source, Figure) else []))
    if field is None or not inches or figure.has(Condition.ABOARD):
        return False
    figure = carrier_on_map(play, figure) or figure
    (x, y), (from_x, from_y) = base(figure).centre, base(source).centre
    longer = math.copysign(max(abs(x - from_x), abs(y - from_y)), inches)
    across, down = ((x - from_x) / longer, (y - from_y) / longer) if longer else (1, 0)

    start, wide = base(figure).first, span(figure)
    # A rider and a mount who have just been parted still share a square.
    taken = taken_squares(play, but=[each for each in play.table.pieces if each.at == figure.at])
    squares, stopped = [start], False
    for count in range(1, max(round(abs(inches) / math.hypot(across, down)), 1) + 1):
        here = squares[-1]
        there = Square(start.column + round(across * count), start.row + round(down * count))
        step = there.column - here.column, there.row - here.row
        stopped = step not in steps_on(field).out_of(here, wide)
        if stopped := stopped or not taken.isdisjoint(block_at(there, wide).squares):
            break
        squares.append(there)

    figure.at = squares[-1]
    leave_trail(play, field, figure, squares)
    fact = DisplacedFact.STOPPED_SHORT if stopped else DisplacedFact.LANDS
    play.note(fact, figure, for_gm=not in_the_open(field, figure), square=figure.at.name)
    return stopped


def teleport(play: Play, figure: Figure, to: Place) -> None:
    """Put a figure on a square, or on the free one nearest to it or to another figure.

    Range and sight are for the caller to check. Nothing happens if there is no map.
    """
    field = on_map(play.table, *([to] if isinstance(to, Figure) else []))
    if field is None:
        return
    figure = carrier_on_map(play, figure) or figure
    if put(play, field, [figure], around(field, base(to).first)):
        raise Refusal(f"There is no room for {figure.name} there.")
    square = base(figure).first.name
    play.note(DisplacedFact.APPEARS, figure, for_gm=not in_the_open(field, figure), square=square)


def leave_trail(play: Play, field: Field, figure: Figure, squares: list[Square]) -> None:
    """Record a figure's move as the last one, beside those of the others on its card.

    A move that the players cannot see leaves the last one as it is, or its loss would be a sign.
    """
    if len(squares) < 2 or not in_the_open(field, figure):
        return
    beside = {each.id for each in play.table.card_group(figure.card_group)} - {figure.id}
    kept = [trail for trail in field.trails if trail.figure in beside][-_MOST_TRAILS:]
    play.table.field = replace(field, trails=(*kept, Trail(figure.id, tuple(squares))))
