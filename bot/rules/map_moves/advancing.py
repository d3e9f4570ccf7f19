"""Moving up to a foe and attacking it, in one order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.attack.attack import Attack
from bot.rules.attack.reach import reach_with
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import acting_figures, several
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.field.measuring import adjacent, distance
from bot.rules.field.paths import Effort
from bot.rules.map_moves.go import MAX_MOVERS, hurry, why_not_go
from bot.rules.map_moves.routes import Planner, Route
from bot.rules.map_moves.sighting import Lookout
from bot.rules.map_moves.surroundings import located
from bot.rules.map_moves.walking import March, WalkFact, attack_if_able
from bot.rules.movement.mapping import the_field
from bot.rules.movement.placing import carrier_on_map
from bot.rules.movement.running import Gait
from bot.rules.state.figure import Figure, ids
from bot.rules.status.action_economy import fit_to_act
from bot.rules.status.halts import require_not_halted

_MOST_TRIED = 3
"""Targets to which each of a group looks for a way."""
_TIME_TO_CHOOSE = 600
"""Squares searched, after which the rest of a group follow a lead, or try only one target."""
_IN_COMPANY = 6
"""Inches from where a figure set off, within which others may follow its lead."""


class Approach(NamedTuple):
    planner: Planner
    target: Figure
    route: Route

    @property
    def in_time(self) -> bool:
        return self.route.arrives and self.route.inches <= self.planner.left

    @property
    def rank(self) -> tuple[bool, bool, float]:
        """The best of several has the least."""
        return not self.in_time, not self.route.arrives, self.route.inches


def _following(planner: Planner, leads: Sequence[Approach]) -> Approach | None:
    """Return a way after one nearby who is on a long walk, which takes little searching."""
    for leader, target, route in leads:
        if distance(leader.start, planner.start) <= _IN_COMPANY:
            ahead = [way for way in route.ways if way.inches <= planner.left]
            after = planner.to(ahead[-1].square, aloft=planner.body.aloft)
            return Approach(planner, target, after._replace(arrives=False))
    return None


class Advance(Move, frozen=True, tag="Advance"):
    """Each attacker goes up to a target, and those who get there attack."""

    attack: Attack
    who: tuple[int, ...]
    gait: Gait | None = None
    stamp: int | None = None
    strikes: bool = True
    """A unit's troops only go up, and then fight together."""

    @classmethod
    def of(cls, view: View, attack: Attack, gait: Gait | None = None) -> "Advance":
        """Return the order to go up and make this attack, with its figures named by id."""
        who = ids(acting_figures(view, attack.who))
        targets = ids(several(view, attack.target, vehicles=True))
        return cls(replace(attack.plain(), target=targets, who=None), who, gait)

    def lapsed(self, view: View) -> bool:
        return view.turn_over(self.stamp, self.who) or view.table.field is None

    def apply(self, play: Play) -> None:
        play.require_turn(self.stamp, self.who)
        figures = self.attackers(play)
        require_not_halted(play, figures)
        hurry(play, self.far(play), self.gait)

        march, ready, stayed = March(play), list[Figure](), []
        effort, lookout = Effort(), Lookout(play, the_field(play))
        for planner, target, whole in self.approaches(play, figures, effort):
            figure, route = planner.figure, lookout.cut_short(planner, planner.within_pace(whole))
            own = (
                replace(self.attack, target=(target.id,))
                if route.arrives and self.strikes
                else None
            )
            if march.set_off(figure, route, own) and route.arrives:
                ready.append(figure)
            elif len(route.ways) == 1:
                stayed.append(figure)
        play.count(effort.spent)
        targets = self.targets(play)
        arrived = all(self._reaches(play, figure, targets[0]) for figure in figures)
        march.report(targets[0] if len(targets) == 1 else None, arrived=arrived)
        lookout.report()
        if stayed:
            play.note(WalkFact.STAYS, group=stayed)
        met = [t for t in targets if any(self._reaches(play, figure, t) for figure in ready)]
        if met and self.strikes:
            attack_if_able(play, ready, replace(self.attack, target=ids(met[: len(ready)])))
        elif not (met or (play.table.fight and play.fight.halts)):
            play.note(WalkFact.FALLS_SHORT, group=figures)

    def attackers(self, view: View) -> list[Figure]:
        figures = [each for each in acting_figures(view, self.who) if each.at is not None]
        if not figures:
            raise Refusal("The attackers are not on the map.")
        ridden = {mount.id for each in figures if (mount := carrier_on_map(view, each))}
        return fit_to_act(view, [each for each in figures if each.id not in ridden])[:MAX_MOVERS]

    def far(self, view: View) -> list[Figure]:
        """Return the attackers in melee who reach none of the targets from where they stand."""
        targets = self.targets(view)
        return [
            figure
            for figure in self.attackers(view)
            if reach_with(view, figure, self.attack.intent(view)) is not None
            and not any(self._reaches(view, figure, each) for each in targets)
        ]

    def targets(self, view: View) -> list[Figure]:
        field = the_field(view)
        found = [
            each
            for each in several(view, self.attack.target, vehicles=True)
            if located(view, field, each)
        ]
        if not found:
            raise Refusal("The target is nowhere in sight.")
        return [each for each in found if each.standing] or found

    def approaches(
        self, view: View, figures: Sequence[Figure], effort: Effort
    ) -> Iterator[Approach]:
        """Yield each attacker's way to the least beset target that it can get to.

        Each is worked out only when it is asked for, so that it allows for those who have moved.
        """
        targets, beset, leads = self.targets(view), Counter[int](), list[Approach]()
        for figure in sorted(figures, key=lambda f: min(distance(f, t) for t in targets)):
            planner = Planner(view, the_field(view), figure, effort)
            if why_not_go(view, figure):
                planner.left = 0
            reach, tried = reach_with(view, figure, self.attack.intent(view)), []
            in_haste = effort.spent > _TIME_TO_CHOOSE
            if in_haste and reach is not None and (behind := _following(planner, leads)):
                yield behind
                continue
            near = sorted(targets, key=lambda each: distance(figure, each))[:_MOST_TRIED]
            near.sort(key=lambda each: (not self._reaches(view, figure, each), beset[each.id]))
            for target in near:
                route = planner.staying() if reach is None else planner.up_to(target, reach)
                tried.append(Approach(planner, target, route))
                if tried[-1].in_time or in_haste:
                    break
            best = min(tried, key=lambda each: each.rank)
            beset[best.target.id] += 1
            leads += [] if best.in_time else [best]
            yield best

    def _reaches(self, view: View, figure: Figure, target: Figure) -> bool:
        reach = reach_with(view, figure, self.attack.intent(view))
        return reach is None or adjacent(the_field(view), figure, target, reach)
