"""Walking a route square by square, until a free attack, a hidden foe, a trap or Pace stops it."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.actions.withdraw import WithdrawFact, extraction
from bot.rules.attack.attack import Attack
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.content.features import AttackEdge
from bot.rules.engine.events import Event, Groups, Who
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move, Play
from bot.rules.field.fog import in_the_open
from bot.rules.field.paths import step_cost
from bot.rules.field.steps import steps_on
from bot.rules.map_moves.routes import Route
from bot.rules.map_moves.surroundings import Stop, Surroundings
from bot.rules.map_moves.traps import traps_under
from bot.rules.movement.displacing import leave_trail
from bot.rules.movement.mapping import the_field
from bot.rules.movement.pace import left_to, pay_to_move, use_pace
from bot.rules.movement.running import Skipped, stand_up, why_not_walk
from bot.rules.state.field import Square
from bot.rules.state.figure import Figure, ids
from bot.rules.state.opening import Opening
from bot.rules.status.effects import reveal
from bot.rules.status.halts import halt


class WalkFact(Enum):
    RUNS_INTO = auto()
    SEES_SOMEONE = auto()
    TAKES_OFF = auto()
    LANDS = auto()
    STAYS = auto()
    FALLS_SHORT = auto()


class Stride(NamedTuple):
    who: Who
    square: str
    inches: float
    left: float
    """Of its Pace. It is infinite outside a round."""
    rough: bool
    """Whether Difficult Ground has added to the inches."""


class Went(Event, frozen=True):
    strides: tuple[Stride, ...]
    toward: Who | None = None
    arrived: bool = False
    """Whether all of them are now up to that figure."""

    @property
    def subjects(self) -> Groups:
        return [[stride.who for stride in self.strides]]


class GoOn(Move, frozen=True, tag="GoOn"):
    """What is left of one figure's move, which free attacks may hold up."""

    figure: int
    stops: tuple[Stop, ...]
    """From where it stands."""
    settled: tuple[tuple[int, AttackEdge | None], ...] = ()
    """The foes who have had their chance in this move, or have lost it."""
    unlimited: bool = False
    """The GM has waived its Pace."""
    attack: Attack | None = None

    def apply(self, play: Play) -> None:
        figure = play.table.figure(self.figure)
        start = self.stops[0].square if self.stops and play.table.field else None
        if figure is None or start is None or figure.at != start:
            raise Refusal("The figure has been moved.")
        if len(self.stops) > 1:
            if refusal := why_not_walk(play, figure):
                raise refusal
            if figure.has(Condition.PRONE):
                raise Refusal(f"{figure.name} has been knocked down.")
        march, stops = March(play), self.stops
        near = _walking(play, figure, [stop.square for stop in stops])
        # Another may have come to rest where it was going.
        while len(stops) > 1 and stops[-1].square in near.occupied:
            stops = stops[:-1]
        done = march.go_on(figure, replace(self, stops=stops), near)
        march.report()
        if done and self.attack and figure.standing:
            attack_if_able(play, [figure], self.attack)


def attack_if_able(play: Play, figures: Sequence[Figure], attack: Attack) -> None:
    secret = any(each.hidden for each in play.table.figures if each.id in tuple(attack.target))
    attempt_after_moving(play, replace(attack, who=ids(figures)), play.who(figures[0]), secret)


def attempt_after_moving(play: Play, attack: Move, who: Who, secret: bool = False) -> None:
    """Make the attack that ends a move. If it is refused, the move still stands."""
    told = len(play.events)
    try:
        attack.apply(play)
    except Refusal as refusal:
        if isinstance(refusal, MissingNumber) or len(play.events) > told:
            raise
        play.tell(Skipped(who, refusal.cause, for_gm=secret))


class March:
    """The moves of one command, which are told together."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._strides: list[tuple[Figure, Stride]] = []
        self._met: list[tuple[Figure, Figure]] = []
        self._heights: list[Figure] = []

    def set_off(self, figure: Figure, route: Route, attack: Attack | None = None) -> bool:
        """Walk a figure along its route, and say whether it got to the end of it."""
        play = self._play
        near = _walking(play, figure, route.squares)
        stops = near.stops(route.squares, aloft=route.aloft)
        if len(stops) > 1 and not play.actor.overrules:
            pay_to_move(play, figure)
        if len(stops) > 1 and figure.has(Condition.PRONE):
            stand_up(play, figure)
        left = [each.foe for each in near.threats_along(stops) if each.edge is None]
        if spared := left[: extraction(play, figure) if left else 0]:
            play.note(WithdrawFact.SLIPS_PAST, figure, group=spared)
        settled = tuple((foe.id, None) for foe in spared)
        move = GoOn(figure.id, tuple(stops), settled, play.actor.overrules, attack)
        return self.go_on(figure, move, near)

    def go_on(self, figure: Figure, move: GoOn, near: Surroundings) -> bool:
        play, field = self._play, the_field(self._play)
        body, walker = near.body, near.walker(aloft=False)
        left, was_aloft = left_to(play, figure), body.aloft
        trail, inches, plain, done = [near.start], 0.0, 0.0, True

        def held_up(place: int, step: tuple[Stop, Stop], edge: AttackEdge | None) -> bool:
            foes = [each.foe.id for each in near.threats(*step) if each.edge is edge]
            new = [(id, edge) for id in foes if (id, edge) not in move.settled]
            rest = replace(move, stops=move.stops[place:], settled=(*move.settled, *new))
            openings = [Opening(id, figure.id, edge, play.stamp) for id, _ in new]
            return bool(openings) and halt(play, [figure], openings, rest, move.stops[-1].square)

        for place, (here, there) in enumerate(pairwise(move.stops)):
            cost = step_cost(field, walker, here.square, there.square)
            cost = 0 if here.square == there.square else cost
            spent = inches + cost > left and not move.unlimited
            if spent or self._blocked(near, here, there) or held_up(place, (here, there), None):
                done = False
                break
            inches += cost
            plain += cost and step_cost(field, walker._replace(slowed=False), here[0], there[0])
            trail += [there.square] * bool(cost)
            for each in (body, figure):
                each.at, each.aloft = there
            if held_up(place + 1, (here, there), AttackEdge.FIRST_STRIKE):
                done = False
                break
            # Only here, as the step is made, so that no route or plan can give a trap away.
            if cost and traps_under(field, figure) and there.square not in near.occupied:
                done = there == move.stops[-1]
                break

        for each in {body.id: body, figure.id: figure}.values():
            use_pace(play, each, inches)
        if inches:
            leave_trail(play, field, figure, trail)
            stride = Stride(
                play.who(figure), trail[-1].name, inches, left_to(play, figure), inches > plain
            )
            self._strides.append((figure, stride))
        if body.aloft != was_aloft:
            self._heights.append(figure)
        return done

    def _blocked(self, near: Surroundings, here: Stop, there: Stop) -> bool:
        """Say whether a step cannot be made after all. A hidden foe in the way is run into."""
        if here.square == there.square:
            return False
        step = there.square.column - here.square.column, there.square.row - here.square.row
        if step not in steps_on(near.field).out_of(here.square, near.wide):
            return True
        foe = near.obstacle_at.get(there)
        if foe and foe.hidden and not near.figure.hidden:
            self._met.append((near.figure, foe))
        return foe is not None

    def report(self, toward: Figure | None = None, *, arrived: bool = False) -> None:
        play = self._play
        field, who = the_field(play), play.who(toward) if toward else None
        for secret in (False, True):
            if strides := [s for f, s in self._strides if in_the_open(field, f) != secret]:
                play.tell(Went(tuple(strides), who, arrived, for_gm=secret))
        for figure in self._heights:
            fact = WalkFact.TAKES_OFF if figure.aloft else WalkFact.LANDS
            play.note(fact, figure, for_gm=not in_the_open(field, figure))
        self.report_meetings()

    def report_meetings(self) -> None:
        for figure, foe in self._met:
            reveal(self._play, foe)
            self._play.note(WalkFact.RUNS_INTO, figure, foe)


def _walking(play: Play, figure: Figure, squares: Sequence[Square]) -> Surroundings:
    return Surroundings(play, the_field(play), figure, walking=squares)
