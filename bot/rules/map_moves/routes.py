"""Choosing a figure's route: to a square, up to a figure, away from its foes, or into cover."""

import math
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from bot.rules.content.conditions import Condition
from bot.rules.engine.view import View
from bot.rules.field.doors import doors_beside, thresholds, thrown_open
from bot.rules.field.measuring import TOTAL_COVER, adjacent, cover, distance
from bot.rules.field.paths import Effort, Way, crow_flies, explore
from bot.rules.field.squares import base, block_at
from bot.rules.field.steps import STEPS, steps_on
from bot.rules.field.terrain import terrain, walls
from bot.rules.map_moves.surroundings import Surroundings, Threat, grown
from bot.rules.movement.pace import left_to, pace_of
from bot.rules.movement.placing import around
from bot.rules.movement.running import STANDING_UP
from bot.rules.state.field import Block, Field, Square
from bot.rules.state.figure import Figure

_TIE_BREAK, _AT_ANY_COST = 0.001, 100
"""Inches of detour for each free attack that is avoided."""
_CROWD = 4
"""Squares from a figure within which one who finds no room beside it waits."""
_FARTHEST = 24
_PATIENCE_IN_A_CROWD = 100_000
"""It is divided by the figures, since past a hundred they leave less of a move's time for this."""
_FIGURES_FOR_ONE = 2
"""Taking note of so many figures is as much work as searching one square."""
_ASIDE = 0.3
"""What a square to one side takes from a square gained, in going a given way."""
_MOST_SPOTS, _MOST_WATCHERS, _WORK_OF_A_LOOK = 60, 3, 10


class Route(NamedTuple):
    ways: list[Way]
    """From where the figure stands."""
    aloft: bool
    """How it ends."""
    arrives: bool
    """False where it only comes as near as it can."""
    rising: float = 0
    """What it costs to stand up first."""

    @property
    def squares(self) -> list[Square]:
        return [way.square for way in self.ways]

    @property
    def inches(self) -> float:
        return self.ways[-1].inches + self.rising if len(self.ways) > 1 else 0


class Planner(Surroundings):
    def __init__(self, view: View, field: Field, figure: Figure, effort: Effort) -> None:
        super().__init__(view, field, figure)
        effort.spend(len(self.others) // _FIGURES_FOR_ONE)
        effort.patience = min(effort.patience, _PATIENCE_IN_A_CROWD // (len(self.others) + 1))
        self._effort = effort
        self._rising = STANDING_UP if figure.has(Condition.PRONE) else 0
        self.left = left_to(view, figure)

    def dangers(self, route: Route) -> list[Threat]:
        return self.threats_along(self.stops(route.squares, aloft=route.aloft))

    def within_pace(self, route: Route) -> Route:
        """Return as much of a route as it can go, ending on a free square."""
        ways = route.ways
        ends = (
            place
            for place, way in enumerate(ways)
            if way.inches + route.rising <= self.left and way.square not in self.occupied
        )
        last = max(ends, default=0)
        if last == len(ways) - 1:
            return route
        aloft = self.body.aloft or (route.aloft and last > 0)
        return Route(ways[: last + 1], aloft, False, route.rising)

    def staying(self) -> Route:
        return Route([Way(self.start, 0)], self.body.aloft, True)

    def to(self, square: Square, *, aloft: bool) -> Route:
        """Return the route to a square, or to the free one nearest to it."""
        steps = steps_on(self.field)
        free = (
            spot
            for spot in islice(around(self.field, square), 200)
            if spot not in self.occupied and steps.fits(spot, self.wide)
            if not self.fogged or self.field.shows(spot)
        )
        end = next(free, square)
        return self._route(block_at(end, self.wide), end.__eq__, aloft=aloft)

    def up_to(self, target: Figure, reach: int = 0) -> Route:
        """Return the route to a square from which it can reach a figure, at that one's height."""
        aloft, there, steps = self.flies and target.aloft, base(target), steps_on(self.field)
        level = aloft == target.aloft
        for extra in range(reach, reach + _CROWD):
            spots = {
                spot
                for spot in grown(there, extra + self.wide, extra + 1).squares
                if (spot == self.start or spot not in self.occupied) and steps.fits(spot, self.wide)
                if not self.fogged or self.field.shows(spot)
            }

            def is_spot(square: Square, spots: set[Square] = spots, extra: int = extra) -> bool:
                if square not in spots:
                    return False
                return adjacent(self.field, block_at(square, self.wide), there, extra)

            if any(map(is_spot, spots)):
                route = self._route(grown(there, extra + 1, extra + 1), is_spot, aloft=aloft)
                return route._replace(arrives=route.arrives and level and extra == reach)
        return self._route(there, lambda _: False, aloft=aloft)

    def away(self, *, aloft: bool) -> Route | None:
        """Return the route that leaves it farthest from the nearest foe, if any is farther."""
        foes = [base(foe) for foe in self._nearest_foes()[:8]]

        def clearance(way: Way) -> float:
            block = block_at(way.square, self.wide)
            return min(distance(block, foe) for foe in foes)

        if not foes:
            return None
        best = max(self._reachable(aloft=aloft), key=clearance)
        return Route(best.stops, aloft, True, self._rising) if best.before else None

    def onward(self, across: int, down: int, *, aloft: bool) -> Route | None:
        """Return the route that takes it farthest in one direction, if it can go that way."""

        def gain(way: Way) -> float:
            x, y = way.square.column - self.start.column, way.square.row - self.start.row
            return x * across + y * down - _ASIDE * abs(y * across - x * down)

        best = max(self._reachable(aloft=aloft), key=gain)
        return Route(best.stops, aloft, True, self._rising) if best.before else None

    def to_a_door(self) -> Route | None:
        """Return the route to the nearest shut door that it is not yet beside."""
        here = doors_beside(self.field, self.body)
        spots = {
            square: door
            for square, door in thresholds(self.field).items()
            if door not in here and square not in self.occupied
            if not self.fogged or self.field.shows(square)
        }
        walker = self.walker(aloft=self.body.aloft, detour=_TIE_BREAK)
        ways = explore(self.field, self.start, walker, self._effort, within=_FARTHEST)
        for way in ways if spots else ():
            if way.square in spots and spots[way.square] in doors_beside(self.field, way.square):
                return Route(way.stops, False, True, self._rising)
        return None

    def into_cover(self) -> tuple[Route, int] | None:
        """Return the route to the best cover from the nearest foes, with its level against one.

        Medium cover that it can shoot from is better than being out of sight.
        """
        field, marked, steps = self.field, terrain(self.field).cover, steps_on(self.field)
        foes = self._nearest_foes()[:_MOST_WATCHERS]
        if not (foes and (marked or walls(field))):
            return None

        def by_something(way: Way) -> bool:
            near = grown(block_at(way.square, self.wide), 1, 1).squares
            hemmed = len(steps.out_of(way.square, self.wide)) < len(STEPS)
            return not way.before or hemmed or any(each in marked for each in near)

        def worth(way: Way) -> tuple[float, float]:
            self._effort.spend(_WORK_OF_A_LOOK * len(foes))
            levels = [cover(field, foe, block_at(way.square, self.wide)) for foe in foes]
            worths = [0 if n is None else 1.5 if n == TOTAL_COVER else n + 1 for n in levels]
            return (min(worths), sum(worths)) if worths[0] else (0, 0)

        spots = islice(filter(by_something, self._reachable(aloft=False)), _MOST_SPOTS)
        best = max(spots, key=worth)
        level = cover(field, foes[0], block_at(best.square, self.wide))
        if best.before is None or level is None:
            return None
        return Route(best.stops, False, True, self._rising), level

    def _nearest_foes(self) -> list[Figure]:
        foes = (foe for foe in self.foes if not foe.has(Condition.SURRENDERED))
        return sorted(foes, key=lambda foe: distance(self.body, foe))

    def _reachable(self, *, aloft: bool) -> Iterator[Way]:
        """Yield where it stands, and then each square that it could end on, the safest first."""
        left = self.left if self.left < math.inf else pace_of(self.view, self.figure)
        walker = self.walker(aloft=aloft or self.body.aloft, detour=_AT_ANY_COST)
        within = min(left - self._rising, _FARTHEST)
        ways = explore(self.field, self.start, walker, self._effort, within=within)
        return (way for way in ways if not way.before or way.square not in self.occupied)

    def _route(self, goal: Block, is_end: Callable[[Square], bool], *, aloft: bool) -> Route:
        def search(field: Field, detour: float, within: float = math.inf) -> Route:
            walker = self.walker(aloft=aloft or self.body.aloft, detour=detour)
            free = []
            for way in explore(field, self.start, walker, self._effort, goal=goal, within=within):
                if is_end(way.square):
                    return Route(way.stops, aloft, True, self._rising)
                if not way.before or way.square not in self.occupied:
                    free.append(way)
            nearest = min(
                free, key=lambda w: (crow_flies(block_at(w.square, self.wide), goal), w.inches)
            )
            return Route(nearest.stops, aloft, False, self._rising)

        had = self._effort.left
        direct = search(self.field, _TIE_BREAK)
        if not direct.arrives:
            searched = had - self._effort.left
            shut = len(self.field.opened) < len(self.field.layout.doors)
            through = search(thrown_open(self.field), _TIE_BREAK) if shut else direct
            if through.arrives:
                return self._as_far_as_a_door(through)
            if searched >= self._effort.patience:
                self._effort.lose_heart()
            return direct
        if direct.inches <= self.left and (dangers := self.dangers(direct)):
            careful = search(self.field, _AT_ANY_COST, min(self.left - self._rising, 2 * _FARTHEST))
            if careful.arrives and len(self.dangers(careful)) < len(dangers):
                return careful
        return direct

    def _as_far_as_a_door(self, route: Route) -> Route:
        ways, steps = route.ways[:1], steps_on(self.field)
        for here, there in pairwise(route.ways):
            step = there.square.column - here.square.column, there.square.row - here.square.row
            if step not in steps.out_of(here.square, self.wide):
                break
            ways.append(there)
        while len(ways) > 1 and ways[-1].square in self.occupied:
            ways.pop()
        return route._replace(ways=ways, arrives=False)
