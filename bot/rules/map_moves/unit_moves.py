"""An order for a unit to move on the map, checked against what its fire and morale allow."""

import math
from collections.abc import Callable

from msgspec.structs import replace

from bot.rules.attack.pairing import by_nearness
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.objections import Objection
from bot.rules.engine.play import Move, Play
from bot.rules.field.squares import base
from bot.rules.map_moves.falling_back import fall_back
from bot.rules.map_moves.ranks import guide_of, in_step, report_of, walk_to, with_leader
from bot.rules.map_moves.sighting import Lookout
from bot.rules.movement.running import Gait
from bot.rules.showdown.black_powder import hurried
from bot.rules.showdown.cohesion import files_of, is_cut_off, out_of_place, stragglers
from bot.rules.showdown.distances import CLOSE_ORDER
from bot.rules.showdown.marching import limit_of, make_haste
from bot.rules.showdown.troops import broken, inches, order, pace, standing
from bot.rules.state.field import Square
from bot.rules.state.figure import Figure
from bot.rules.state.unit import Unit
from bot.rules.status.halts import require_not_halted

Reworded = Callable[[float | None, Gait | None], Move]
"""Makes the same order again, for so many inches or at a run."""

MOST_CLOSING = 24
"""Stragglers who close ranks on one order. The rest go on the next."""


class UnitOrder:
    """Some or all of a unit, about to move. `most` is the farthest that they were told to go."""

    def __init__(
        self, play: Play, unit: Unit, figures: list[Figure], most: float | None, *, run: bool
    ) -> None:
        self._play, self._unit = play, unit
        self.figures = with_leader(play, unit, figures)
        require_not_halted(play, self.figures)
        self._troops = troops = [f for f in self.figures if f.unit == unit.id] or self.figures
        self._so_far = so_far = max(each.turn.moved for each in troops)
        limit, self._rule = limit_of(play, unit, troops)
        walk = min(limit, pace(play.table, unit) + (unit.round.run or 0))
        bound = play.dealt and not play.actor.overrules
        self._walk, self._farthest = (walk - so_far, limit - so_far) if bound else (math.inf,) * 2
        self._most = self._farthest if run and most is None else most
        if self._farthest < 1:
            gone = f" {inches(so_far)} of that is used." if so_far else ""
            raise Objection(f"{self._rule}.{gone}")

    def go(self, goal: Square | Figure, reworded: Reworded, *, partly: bool) -> None:
        play, unit, figures = self._play, self._unit, self.figures
        if broken(play.table, unit) == standing(play.table, unit) and not play.actor.overrules:
            cause = f"Retreat: {unit.name} broke, and broken troops can only fall back."
            raise Objection(cause, order("move", unit, to="away"))
        if isinstance(goal, Figure):
            guide = guide_of(play, self._troops, base(goal).centre)
            route = guide.up_to(goal)
        else:
            guide = guide_of(play, self._troops)
            route = guide.to(goal, aloft=guide.body.aloft)
        far = route.ways[-1].inches
        if not far:
            there = "already there" if route.arrives else f"no open way to {goal.name}"
            raise Refusal(f"{unit.name}: {there}.")
        if self._most is None and far > self._walk and not partly:
            raise self._too_far(goal, far, reworded)

        wanted, run = min(far, self._walk if self._most is None else self._most), None
        wanted = min(wanted, self._farthest)
        if wanted > self._walk:
            wanted, run = make_haste(play, unit, figures, wanted)
        # Those who must go round something may use the rest of their Pace, but never unasked
        # the part that would cost them their fire.
        half = pace(play.table, unit) / 2 - self._so_far
        spare = half if unit.formation and wanted <= half else self._walk
        allowed = max(
            wanted, min(spare, self._walk, math.inf if self._most is None else self._most)
        )
        lookout = Lookout(play, guide.field)
        route = route._replace(ways=[way for way in route.ways if way.inches <= wanted])
        ways = lookout.cut_short(guide, route).ways
        gone = walk_to(play, figures, in_step(play, figures, ways, wanted), allowed)
        if not (gone or run or (play.table.fight and play.fight.halts)):
            raise Refusal(f"{unit.name} has no room to move that way.")
        play.tell(report_of(play, unit, figures, gone, run))
        lookout.report()

    def _too_far(self, goal: Square | Figure, far: float, reworded: Reworded) -> Objection:
        play, unit, walk = self._play, self._unit, self._walk
        ways, half = {}, pace(play.table, unit) / 2 - self._so_far
        if (
            unit.formation
            and not unit.arms
            and 1 <= half < walk
            and not hurried(play, unit, self._troops)
        ):
            ways[f"Go {inches(half)} (half Pace)"] = reworded(half, None)
        if walk >= 1:
            ways[f"Go {inches(walk)} of the way"] = reworded(walk, None)
        if self._farthest > walk:
            ways["Run"] = reworded(None, Gait.RUN)
        why = f"{unit.name} can go {inches(max(walk, 0))} without running"
        why = why if self._farthest > walk else self._rule
        return Objection(f"{goal.name} is {inches(far)} away. {why}.", ways=ways)

    def go_back(self) -> None:
        far = min(self._walk, self._most or pace(self._play.table, self._unit))
        fall_back(self._play, self._unit, self.figures, far)

    def close_ranks(self) -> None:
        """Walk each straggler to the nearest of its own, and each lone cell toward the rest."""
        play, unit = self._play, self._unit
        due = [each.id for each in stragglers(play.table, unit) if each in self.figures]
        if not due:
            raise Refusal(f"Nobody of {unit.name} who can move is out of cohesion.")
        # Each order starts at another place in the list, so those who are stuck hold nobody up.
        first = play.stamp * MOST_CLOSING % len(due)
        later = set((due[first:] + due[:first])[MOST_CLOSING:])
        files, far = files_of(play.table, unit), min(self._walk, self._most or math.inf)
        gone = [0.0]
        for file in files:
            able = [each for each in file if each in self.figures and each.id not in later]
            for figure in able:
                astray = out_of_place(unit, file)
                if figure in astray:
                    mates = [
                        each for each in file if each not in astray or len(astray) == len(file)
                    ]
                    mate = by_nearness(figure, (each for each in mates if each is not figure))[0]
                    gone.append(walk_to(play, [figure], {figure.id: base(mate).first}, far))
            if able and is_cut_off(file, files):
                others = [each for other in files if other is not file for each in other]
                mate = by_nearness(able[0], others)[0]
                ways = guide_of(play, able, base(mate).centre).up_to(mate).ways
                enough = min(far, ways[-1].inches - CLOSE_ORDER)
                gone.append(walk_to(play, able, in_step(play, able, ways, enough), far))
        play.tell(replace(report_of(play, unit, self._troops, max(gone)), retreating=False))
