"""A unit's way back from its enemies, and the retreat of broken troops."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace

from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.field.fog import in_the_open
from bot.rules.field.measuring import distance, in_sight
from bot.rules.field.paths import Effort, explore
from bot.rules.field.squares import base
from bot.rules.map_moves.ranks import guide_of, in_step, middle_of, report_of, walk_to
from bot.rules.movement.mapping import the_field
from bot.rules.movement.running import why_not_walk
from bot.rules.showdown.distances import RETREAT_SIGHT
from bot.rules.showdown.marching import MarchFact
from bot.rules.showdown.morale import Retreats
from bot.rules.showdown.troops import at_liberty, broken, pace, standing, tell, who_are
from bot.rules.state.field import Field, Point
from bot.rules.state.figure import Figure
from bot.rules.state.unit import Unit

_MOST_LOOKING = 3
"""So many of a unit, the nearest to an enemy, are asked whether they see it."""
_MOST_SEARCHED = 600
_TIMES_WORSE_ASIDE = 0.1


def _enemies(view: View, figure: Figure) -> list[Figure]:
    placed = (each for each in at_liberty(view.table.present) if each.at and not each.hidden)
    return [each for each in placed if each.side != figure.side]


def _enemies_in_sight(view: View, field: Field, figures: Sequence[Figure]) -> list[Figure]:
    placed = {base(each).centre: each for each in figures}

    def seen(enemy: Figure) -> bool:
        nearest = sorted(placed, key=partial(math.dist, base(enemy).centre))
        near = (placed[each] for each in nearest[:_MOST_LOOKING])
        return any(distance(f, enemy) <= RETREAT_SIGHT and in_sight(field, f, enemy) for f in near)

    return list(filter(seen, _enemies(view, figures[0])))


def note_rears(play: Play, field: Field) -> None:
    """Record each unit's own table edge: the one behind it as it is deployed."""
    for unit in play.table.units:
        if unit.rear and play.dealt:
            continue
        figures = [each for each in standing(play.table, unit) if each.at]
        if not figures:
            continue
        x, y = middle_of(figures)
        enemies = _enemies(play, figures[0])
        front = middle_of(enemies) if enemies else (field.layout.columns / 2, field.layout.rows / 2)
        across, down = x - front[0], y - front[1]
        sideways = abs(across) >= abs(down)
        unit.rear = (1 if across > 0 else -1, 0) if sideways else (0, 1 if down > 0 else -1)


def fall_back(play: Play, unit: Unit, figures: list[Figure], inches: float) -> None:
    """Move troops away from the enemies that they see within 24 inches, or else to their rear."""
    field = the_field(play)
    enemies = _enemies_in_sight(play, field, figures)
    across, down = _away(middle_of(figures), enemies) or unit.rear or (-1, 0)
    guide = guide_of(play, figures)
    walker = guide.walker(aloft=guide.body.aloft)
    ways = explore(field, guide.start, walker, Effort(), within=inches)

    def gain(square: Point) -> float:
        x, y = square[0] - guide.start.column, square[1] - guide.start.row
        return x * across + y * down - _TIMES_WORSE_ASIDE * abs(y * across - x * down)

    best = max(islice(ways, _MOST_SEARCHED), key=lambda way: gain(way.square))
    gone = walk_to(play, figures, in_step(play, figures, best.stops, inches), inches)
    if not gone:
        tell(play, MarchFact.CORNERED, unit)
        return
    known = [each for each in enemies if in_the_open(field, each)]
    foes = who_are(play.table, [each for each in known if each.unit] or known) if known else None
    play.tell(replace(report_of(play, unit, figures, gone), retreating=True, foes=foes))
    if not enemies:
        tell(play, MarchFact.TO_THE_REAR, unit)


def _away(middle: Point, enemies: Sequence[Figure]) -> Point | None:
    """Return the heading that leads away from all of them, the nearer counting for more."""
    across = down = 0.0
    for enemy in enemies:
        x, y = middle_of([enemy])
        far = max(math.dist(middle, (x, y)), 1)
        across, down = across + (middle[0] - x) / far**2, down + (middle[1] - y) / far**2
    length = math.hypot(across, down)
    return (across / length, down / length) if length > 1e-6 else None


def retreat(play: Play, event: Retreats) -> None:
    """Have a unit that has failed to recover fall back what is left of half its Pace."""
    unit = next((each for each in play.table.units if each.id == event.unit), None)
    figures = broken(play.table, unit) if unit else []
    figures = [each for each in figures if each.at and not why_not_walk(play, each)]
    if unit and figures and play.table.field:
        left = pace(play.table, unit) / 2 - max(each.turn.moved for each in figures)
        if left >= 1:
            fall_back(play, unit, figures, left)
