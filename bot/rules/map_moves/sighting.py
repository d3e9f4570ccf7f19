"""Stopping a walk under fog, before the cards are dealt, as soon as it brings a foe into sight."""

import math

from msgspec.structs import replace

from bot.rules.engine.play import Play
from bot.rules.field.fog import FARTHEST, eyes_of, in_the_open, looked_from
from bot.rules.field.squares import base
from bot.rules.field.terrain import walls
from bot.rules.map_moves.routes import Planner, Route
from bot.rules.map_moves.walking import WalkFact
from bot.rules.movement.upkeep import in_view
from bot.rules.state.field import Field, Square
from bot.rules.state.figure import Figure, ids

_MOST_LINES = 3000
"""Of sight, in one command. Past that the walk goes on, and its sightings are told at its end."""
_LINES_IN_A_LOOK = 500
"""What asking the fog counts as."""


class Lookout:
    """The watch that one command's walkers keep. One who is in hiding has no part in it."""

    def __init__(self, play: Play, field: Field) -> None:
        watching = field.fog and not play.dealt and not play.actor.overrules
        about = (f for f in play.table.pieces if f.at and f.standing and (f.unmet or not f.hidden))
        self._unseen = [f for f in about if not in_the_open(field, f)] if watching else []
        self._play, self._field, self._lines = play, field, 0
        self._stops: list[tuple[Figure, Square]] = []
        self._sighted: set[int] = set()

    def cut_short(self, planner: Planner, route: Route) -> Route:
        """Return the route up to the first free square that shows a foe."""
        if not (self._unseen and eyes_of([planner.figure])):
            return route
        for place, way in enumerate(route.ways[1:-1], 1):
            if way.square not in planner.occupied and self._shows_a_foe(way.square):
                self._stops.append((planner.figure, way.square))
                return route._replace(ways=route.ways[: place + 1], arrives=False)
        return route

    def report(self) -> None:
        """Say who has stopped for a foe. One whom something else stopped sooner saw nobody."""
        if alerted := [figure for figure, square in self._stops if figure.at == square]:
            self._play.note(WalkFact.SEES_SOMEONE, group=alerted)

    def _shows_a_foe(self, square: Square) -> bool:
        if self._lines > _MOST_LINES:
            return False
        if not (foes := self._in_line(square)):
            return False
        if self._sighted.isdisjoint(ids(foes)):
            # The fog has the last word, so that nobody stops for a foe whom the map does not show.
            self._lines += _LINES_IN_A_LOOK
            there = looked_from(replace(self._field, eyes=(square,)), [square])
            self._sighted.update(foe.id for foe in foes if in_view(there, foe))
        return not self._sighted.isdisjoint(ids(foes))

    def _in_line(self, square: Square) -> list[Figure]:
        near = [f for f in self._unseen if math.dist(square.centre, base(f).centre) <= FARTHEST]
        if not (near and (blocking := walls(self._field))):
            return near
        self._lines += len(near)
        stopped = blocking.stop([(square.centre, base(each).centre) for each in near])
        return [each for each, met in zip(near, stopped, strict=True) if not met]
