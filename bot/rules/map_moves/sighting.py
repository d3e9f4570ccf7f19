"""Stopping a walk under fog, between fights, as soon as it brings a foe into sight."""

import math

from msgspec.structs import replace

from bot.rules.engine.view import View
from bot.rules.field.fog import FARTHEST, eyes_of, in_the_open, looked_from
from bot.rules.field.squares import base
from bot.rules.field.terrain import walls
from bot.rules.map_moves.routes import Planner, Route
from bot.rules.state.field import Field, Square
from bot.rules.state.figure import Figure

_MOST_LINES = 3000
"""Of sight, in one command. Past that the walk goes on, and its sightings are told at its end."""


class Lookout:
    """The watch that one command's walkers keep. A hidden figure has no part in it."""

    def __init__(self, view: View, field: Field) -> None:
        watching = field.fog and not view.dealt and not view.actor.overrules
        about = (f for f in view.table.pieces if f.at and f.standing and not f.hidden)
        self._unseen = [f for f in about if not in_the_open(field, f)] if watching else []
        self._field, self._lines = field, 0

    def cut_short(self, planner: Planner, route: Route) -> Route | None:
        """Return the route up to the first free square that shows a foe, unless it ends there."""
        if not (self._unseen and eyes_of([planner.figure])):
            return None
        for place, way in enumerate(route.ways[1:-1], 1):
            if way.square not in planner.occupied and self._shows_a_foe(way.square):
                return route._replace(ways=route.ways[: place + 1], arrives=False)
        return None

    def _shows_a_foe(self, square: Square) -> bool:
        if self._lines > _MOST_LINES:
            return False
        if not (foes := self._in_line(square)):
            return False
        # The fog has the last word, so that nobody stops for a foe whom the map does not then show.
        there = looked_from(replace(self._field, eyes=(square,)), [square])
        return any(in_the_open(there, foe) for foe in foes)

    def _in_line(self, square: Square) -> list[Figure]:
        near = [f for f in self._unseen if math.dist(square.centre, base(f).centre) <= FARTHEST]
        if not (near and (blocking := walls(self._field))):
            return near
        self._lines += len(near)
        stopped = blocking.stop([(square.centre, base(each).centre) for each in near])
        return [each for each, met in zip(near, stopped, strict=True) if not met]
