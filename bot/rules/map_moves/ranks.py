"""A Showdown unit on the move: each figure keeps its place in the formation where it can."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.field.fog import in_the_open
from bot.rules.field.paths import Effort, Way, explore
from bot.rules.field.squares import base, span
from bot.rules.map_moves.routes import Planner, Route
from bot.rules.map_moves.surroundings import grown
from bot.rules.map_moves.walking import March
from bot.rules.movement.displacing import leave_trail
from bot.rules.movement.mapping import the_field
from bot.rules.movement.pace import left_to, use_pace
from bot.rules.movement.running import why_not_walk
from bot.rules.showdown.marching import Marched, marched
from bot.rules.showdown.troops import standing, unit_of
from bot.rules.state.field import Block, Point, Square
from bot.rules.state.figure import PARTY, Figure
from bot.rules.state.unit import Unit

_MOST_SEARCHED = 250
"""Squares, for one figure's way to its place in the ranks."""
_FARTHEST_REACH = 3


def unit_among(view: View, figures: Sequence[Figure], *, alone: bool) -> Unit | None:
    """Return the unit that these figures are some or all of, with or without its leader.

    One of its troops is a figure like any other, unless it is to count `alone`.
    """
    troops = [each for each in figures if each.unit is not None]
    unit = unit_of(view.table, troops[0]) if len(troops) > (not alone) else None
    together = unit and all(each.unit == unit.id or each.id == unit.leader for each in figures)
    return unit if together else None


def with_leader(view: View, unit: Unit, figures: Sequence[Figure]) -> list[Figure]:
    """Return those who can walk. A leader on its card goes along when the whole unit moves."""
    going, leader = list(figures), view.table.figure(unit.leader)
    whole = {each.id for each in going} >= {each.id for each in standing(view.table, unit)}
    along = leader and leader.card_group == going[0].card_group and view.actor.commands(leader)
    if whole and leader and along and all(each is not leader for each in going):
        going.append(leader)
    free = [each for each in going if each.at and each.standing and not each.waiting]
    if able := [each for each in free if not why_not_walk(view, each)]:
        return able
    raise why_not_walk(view, going[0]) or Refusal(f"Nobody of {unit.name} can move on the map.")


def middle_of(figures: Sequence[Figure]) -> Point:
    columns, rows = zip(*(base(each).centre for each in figures), strict=True)
    return sum(columns) / len(figures), sum(rows) / len(figures)


def guide_of(play: Play, figures: Sequence[Figure], toward: Point | None = None) -> Planner:
    """Return a planner for the figure that the rest dress on: the foremost, or the middle one."""
    middle = middle_of(figures)
    guide = min(
        figures,
        key=lambda f: [math.dist(base(f).centre, point) for point in (toward or middle, middle)],
    )
    planner = Planner(play, the_field(play), guide, Effort())
    planner.occupied -= {square for each in figures for square in base(each).squares}
    return planner


def in_step(
    view: View, figures: Sequence[Figure], ways: Sequence[Way], inches: float
) -> dict[int, Square]:
    """Return each figure's place, if all go as far along the guide's way as the field allows."""
    layout, start = the_field(view).layout, ways[0].square
    places: dict[int, Square] = {}
    for way in (each for each in ways if each.inches <= inches):
        across, down = way.square.column - start.column, way.square.row - start.row
        shifted = {
            each.id: Square(base(each).first.column + across, base(each).first.row + down)
            for each in figures
        }
        # On an open field the edge stops the whole line. Walls squeeze it anyway.
        if layout.walls or all(map(layout.holds, shifted.values())):
            places = shifted
    return places


def walk_to(
    play: Play, figures: Sequence[Figure], places: Mapping[int, Square], inches: float
) -> float:
    """Walk each figure to its place or as near as it can, and return the farthest that any went."""
    movers = [each for each in figures if places.get(each.id, each.at) != each.at]
    if not movers:
        return 0
    (x, y), (to_x, to_y) = base(movers[0]).first, places[movers[0].id]
    movers.sort(key=lambda f: base(f).first.column * (x - to_x) + base(f).first.row * (y - to_y))
    field, march, farthest = the_field(play), March(play), 0.0
    planner, contact = Planner(play, field, movers[0], Effort()), _contact(play, movers[0])
    walker = planner.walker(aloft=planner.body.aloft)
    taken = planner.occupied | set(base(movers[0]).squares)
    for figure in movers:
        within = inches if play.actor.overrules else min(inches, left_to(play, figure))
        taken -= set(base(figure).squares)
        ways = explore(
            field, base(figure).first, walker, Effort(), goal=base(places[figure.id]), within=within
        )
        way = _nearest(ways, places[figure.id], taken)
        squares = [each.square for each in way.stops]
        # Walking step by step is slow for a hundred, and only matters near a foe or on a trap.
        if figure.effects or _touches(contact, squares):
            march.set_off(figure, Route(way.stops, figure.aloft, True))
        else:
            figure.at = way.square
            use_pace(play, figure, way.inches)
            leave_trail(play, the_field(play), figure, squares)
        taken |= set(base(figure).squares)
        farthest = max([farthest, *(each.inches for each in way.stops if each.square == figure.at)])
    march.report_meetings()
    return farthest


def _contact(view: View, figure: Figure) -> list[Block]:
    """Return the blocks in which a trap or a foe, hidden or not, might have a say in a move."""
    foes = (each for each in view.table.present if each.at and each.side != figure.side)
    margin = _FARTHEST_REACH + span(figure)
    traps = the_field(view).traps if figure.side == PARTY else ()
    near = [grown(base(foe), margin, margin) for foe in foes]
    return near + [grown(trap, span(figure) - 1, 0) for trap in traps]


def _touches(blocks: Sequence[Block], squares: Sequence[Square]) -> bool:
    return any(
        left <= x <= right and top <= y <= bottom
        for x, y in squares
        for (left, top), (right, bottom) in blocks
    )


def _nearest(ways: Iterator[Way], place: Square, taken: set[Square]) -> Way:
    best = next(ways)
    for way in islice(ways, _MOST_SEARCHED):
        if way.square == place and place not in taken:
            return way
        if way.square not in taken:
            best = min(best, way, key=lambda each: math.dist(each.square, place))
    return best


def report_of(
    play: Play, unit: Unit, figures: list[Figure], gone: float, run: tuple[str, int] | None = None
) -> Marched:
    """Return the report of a march, with the squares that those in sight now stand in."""
    troops = [each for each in figures if each.unit == unit.id] or figures
    seen = [each for each in troops if in_the_open(the_field(play), each)]
    block = Block.around(base(each).first for each in seen or troops)
    total = max(gone, *(each.turn.moved for each in troops))
    told = marched(play, unit, troops, gone, total, run)
    return replace(told, squares=block.name, for_gm=not seen)
