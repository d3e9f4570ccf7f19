"""`/go`: moving a figure or a group to a square, up to a figure, or on a heading."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.engine import figure_lookup
from bot.rules.engine.crews import driver_of
from bot.rules.engine.figure_lookup import NoHero, Ref, ids_in
from bot.rules.engine.objections import Objection, raise_unless_overruled
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.field.fog import nearest_seen
from bot.rules.field.measuring import adjacent, distance
from bot.rules.field.paths import Effort
from bot.rules.field.squares import base, block_named
from bot.rules.field.steps import steps_on
from bot.rules.map_moves.ranks import unit_among
from bot.rules.map_moves.routes import Planner, Route
from bot.rules.map_moves.sighting import Lookout
from bot.rules.map_moves.surroundings import located
from bot.rules.map_moves.unit_moves import UnitOrder
from bot.rules.map_moves.walking import March, WalkFact
from bot.rules.movement.displacing import teleport
from bot.rules.movement.doors import door_moves
from bot.rules.movement.mapping import the_field
from bot.rules.movement.pace import flying_pace
from bot.rules.movement.placing import carrier_on_map
from bot.rules.movement.running import ChangeGait, Gait, why_not_move, why_not_walk
from bot.rules.state.field import Field, Square
from bot.rules.state.figure import Figure, ids
from bot.rules.status.action_economy import able, unsettled_hit
from bot.rules.status.halts import require_not_halted

MAX_MOVERS = 30


class Heading(StrEnum):
    AWAY = "away"
    COVER = "cover"
    DOOR = "door"
    WEST = "west"
    NORTH = "north"
    SOUTH = "south"
    EAST = "east"


COMPASS = {"west": (-1, 0), "north": (0, -1), "south": (0, 1), "east": (1, 0)}
"""North is the top of the map."""
_HEADINGS = {each.value: each for each in Heading} | {"intocover": Heading.COVER}
_NOWHERE = {
    Heading.AWAY: "farther from the foes",
    Heading.COVER: "in better cover",
    Heading.DOOR: "beside another shut door",
}
Goal = Square | Figure | Heading


class Go(Move, frozen=True, tag="Go"):
    to: Ref
    who: Ref | None = None
    gait: Gait | None = None
    """A run or an All-Out Move to begin with. The figure then goes as far as that takes it."""
    aloft: bool | None = None
    """Whether a flier ends in the air. With None it stays as it is, or joins a figure."""
    partly: bool = False
    """Whether to go as far as it can, if it cannot get there."""
    stamp: int | None = None
    most: float | None = None
    """The farthest that a unit is to go."""

    def lapsed(self, view: View) -> bool:
        return view.turn_over(self.stamp, ids_in(self.who)) or view.table.field is None

    def apply(self, play: Play) -> None:
        play.require_turn(self.stamp, ids_in(self.who))
        field, effort = the_field(play), Effort()
        if self._march(play, field):
            return
        figures = movers(play, self.who)
        goal = goal_of(play, field, self.to, figures)
        if self.aloft and not any(flying_pace(play, each) for each in figures):
            raise Refusal(f"{figures[0].name} cannot fly.")
        if not isinstance(goal, Heading):
            figures.sort(key=lambda each: distance(each, goal))
        if not (self.gait or self.partly or play.actor.overrules):
            self._require_a_way(play, figures, goal, effort)
        hurry(play, figures, self.gait)

        march, stayed = March(play), []
        lookout = Lookout(play, field)
        for figure in figures:
            planner = Planner(play, the_field(play), figure, effort)
            route = self.route(planner, goal)
            if route and not route.arrives and play.actor.overrules and not isinstance(goal, str):
                teleport(play, figure, goal)
                continue
            if route and not play.actor.overrules:
                route = planner.within_pace(route)
            if route is None or (len(route.ways) == 1 and route.aloft == figure.aloft):
                stayed.append(figure)
            else:
                march.set_off(figure, lookout.cut_short(planner, route))
        play.count(effort.spent)
        toward = goal if isinstance(goal, Figure) else None
        arrived = toward is not None and all(adjacent(field, each, toward) for each in figures)
        march.report(toward, arrived=arrived)
        lookout.report()
        if stayed:
            play.note(WalkFact.STAYS, group=stayed)

    def _march(self, play: Play, field: Field) -> bool:
        """Move troops of one unit in formation, and say whether that is what was asked for."""
        figures = (
            figure_lookup.acting_figures(play, self.who, vehicles=True) if play.table.units else []
        )
        unit = unit_among(play, figures, alone=self.most is not None)
        if unit is None or self.gait is Gait.ALL_OUT or self.aloft is not None:
            return False
        order = UnitOrder(play, unit, figures, self.most, run=self.gait is not None)
        goal = goal_of(play, field, self.to, order.figures)
        stamp, who = play.table.fight and play.fight.stamp, ids(figures)

        def reworded(most: float | None, gait: Gait | None) -> Move:
            return replace(self, who=who, stamp=stamp, most=most, gait=gait)

        if goal is Heading.AWAY:
            order.go_back()
        elif not isinstance(goal, Heading):
            order.go(goal, reworded, partly=self.partly)
        return goal is Heading.AWAY or not isinstance(goal, Heading)

    def route(self, planner: Planner, goal: Goal) -> Route | None:
        aloft = planner.flies and (planner.body.aloft if self.aloft is None else self.aloft)
        if isinstance(goal, Square):
            return planner.to(goal, aloft=aloft)
        if isinstance(goal, Figure):
            route = planner.up_to(goal)
            return route if self.aloft is None else route._replace(aloft=aloft)
        if goal is Heading.AWAY:
            return planner.away(aloft=aloft)
        if goal is Heading.DOOR:
            return planner.to_a_door()
        if goal in COMPASS:
            return planner.onward(*COMPASS[goal], aloft=aloft)
        found = planner.into_cover()
        return found[0] if found else None

    def _require_a_way(self, view: View, figures: list[Figure], goal: Goal, effort: Effort) -> None:
        """Refuse the move unless at least one of the figures can make all of it."""
        refusals = []
        for figure in figures[:3]:
            planner = Planner(view, the_field(view), figure, effort)
            refusal = self._why_not(planner, self.route(planner, goal), goal, figures)
            if refusal is None:
                return
            refusals.append(refusal)
        if len(figures) <= 3 or isinstance(refusals[0], Objection) or isinstance(goal, Heading):
            raise max(refusals, key=lambda each: isinstance(each, Objection))

    def _why_not(
        self, planner: Planner, route: Route | None, goal: Goal, figures: list[Figure]
    ) -> Refusal | None:
        view, figure, name = planner.view, planner.figure, planner.figure.name
        if route is None or isinstance(goal, Heading):
            where = _NOWHERE.get(goal, f"farther {goal}") if isinstance(goal, Heading) else ""
            return None if route else Refusal(f"{name} can get to no square that is {where}.")
        if route.arrives and len(route.ways) == 1 and route.aloft == figure.aloft:
            there = "up to" if isinstance(goal, Figure) else "at or beside"
            return Refusal(f"{name} is already {there} {goal.name}.")
        if route.arrives and route.inches <= planner.left:
            return None

        fight = view.table.fight
        who, stamp = ids(figures), fight.stamp if fight else None
        again, part = replace(self, who=who, stamp=stamp), planner.within_pace(route)
        ways: dict[str, Move] = {}
        if route.inches > planner.left:
            for gait, label in ((Gait.RUN, "Run"), (Gait.ALL_OUT, "All-Out Move")):
                if why_not_move(view, figure, gait) is None:
                    ways[label] = replace(again, gait=gait)
        if part.inches:
            ways[f'Go {part.inches:g}" of the way'] = replace(again, partly=True)
        if route.arrives:
            left = f'{name} has {planner.left:g}" of Pace left'
            return Objection(f'{goal.name} is {route.inches:g}" away, and {left}.', ways=ways)
        if not part.inches:
            ways |= {k: v for k, v in door_moves(view.table, figure).items() if v.opens}
        return Objection(f"{name} has no open way to {goal.name}.", ways=ways)


def movers(view: View, who: Ref | None) -> list[Figure]:
    """Return those named who can move. A mount whose rider is among them is left to the rider."""
    named = figure_lookup.acting_figures(view, who, vehicles=True)
    figures = list({(mover := _at_the_controls(view, e)).id: mover for e in named}.values())
    if len(figures) > MAX_MOVERS:
        raise Refusal(f"One command is limited to moving {MAX_MOVERS} figures.")
    ridden = {mount.id for each in figures if (mount := carrier_on_map(view, each))}
    figures = [each for each in figures if each.id not in ridden] or figures
    figures = able(figures, lambda each: why_not_go(view, each))
    require_not_halted(view, figures)
    return figures


def _at_the_controls(view: View, figure: Figure) -> Figure:
    """Return a vehicle's driver, and any other figure as it is."""
    driver = driver_of(view.table, figure) if figure.sheet.vehicle else figure
    if driver is None or not view.actor.sees(driver):
        raise Refusal(
            f"Nobody is driving {figure.name}.", Hint("vehicle board", vehicle=figure.name)
        )
    return driver


def why_not_go(view: View, figure: Figure) -> Refusal | None:
    if figure.at is None:
        where = Hint("map place", who=figure.name, at="C4")
        return Refusal(f"{figure.name} is not on the map.", where)
    if figure.waiting:
        return unsettled_hit(figure)
    return why_not_walk(view, figure) or why_not_walk(view, carrier_on_map(view, figure) or figure)


def hurry(play: Play, figures: Sequence[Figure], gait: Gait | None) -> None:
    """Have those who have not yet done so run, or make an All-Out Move."""
    fresh = tuple(figure.id for figure in figures if not figure.turn.further)
    if gait and fresh:
        ChangeGait(gait, fresh).apply(play)


def goal_of(view: View, field: Field, to: Ref, figures: Sequence[Figure]) -> Goal:
    """Read where a move is to. A figure's name wins over a square's."""
    try:
        named = figure_lookup.several(view, to, vehicles=True)
    except NoHero as unknown:
        return _place_named(view, field, str(to), figures, unknown)
    others = [each for each in named if all(each is not figure for figure in figures)]
    if not others:
        raise Refusal(f"{named[0].name} cannot go up to {named[0].name}.")
    placed = [each for each in others if located(view, field, each)]
    if not placed and field.fog and not view.actor.gm:
        raise_unless_overruled(view, Objection(f"{others[0].name} is nowhere in sight."))
        placed = [each for each in others if each.at is not None]
    if not placed:
        raise Refusal(f"{others[0].name} is not on the map.")
    return min(placed, key=lambda each: distance(figures[0], base(each)))


def _place_named(
    view: View, field: Field, text: str, figures: Sequence[Figure], unknown: Refusal
) -> Goal:
    if heading := _HEADINGS.get(plain(text)):
        return heading
    block = block_named(field, text)
    if block is None:
        cause = f"{unknown.cause} Name a figure, a square such as C4, away, cover, door or north."
        raise Refusal(cause, Hint("go", to="C4"))
    square = Square(int(block.centre[0] - 0.5), int(block.centre[1] - 0.5))
    if not (view.actor.gm or field.shows(square)):
        edge, who = nearest_seen(field, square), ids(figures)
        ways = {f"Go toward it, to {edge.name}": Go(edge.name, who, partly=True)} if edge else {}
        cause = f"The party has not yet seen {square.name}."
        raise_unless_overruled(view, Objection(cause, ways=ways))
    if not steps_on(field).fits(square):
        raise Refusal(f"A wall runs through {square.name}, so nobody can stand there.")
    return square
