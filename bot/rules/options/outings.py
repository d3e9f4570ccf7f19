"""The moves on the map that are put on buttons, each with its distance and its dangers."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.attack.attack import Attack
from bot.rules.attack.events import AttackFact
from bot.rules.attack.situation import COVERS
from bot.rules.basics.refusal import Refusal
from bot.rules.content.hooks import Hook
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Noted
from bot.rules.engine.figure_lookup import several
from bot.rules.engine.objections import OutOfReach
from bot.rules.engine.play import Move, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.field.fog import in_the_open
from bot.rules.field.measuring import distance, on_map
from bot.rules.field.paths import MOST_EFFORT, Effort
from bot.rules.map_moves.advancing import Advance
from bot.rules.map_moves.go import COMPASS, Go, Heading, movers, why_not_go
from bot.rules.map_moves.routes import Planner, Route
from bot.rules.map_moves.surroundings import Threat
from bot.rules.map_moves.walking import Went
from bot.rules.movement.doors import door_moves
from bot.rules.movement.mapping import the_field
from bot.rules.movement.running import Gait, why_not_move
from bot.rules.state.field import Field
from bot.rules.state.figure import Figure, ids
from bot.rules.status.halts import require_not_halted

MOST_FOES = 4
"""The nearest foes, who get a button each."""
_MOST_ASKED = 6
"""Of a group, only so many are asked whether they could get there."""
_ENOUGH_SEARCHED = 2000
"""Squares, after which no more of them are asked."""


class Outing(NamedTuple):
    label: str
    move: Move
    threats: Sequence[Threat] = ()
    """Who would get a free attack. For a group, on the one who goes first."""
    ends_in: str = ""
    """The cover that it comes to."""

    @property
    def name(self) -> str:
        """The label without its distance."""
        return self.label.rpartition(" (")[0] or self.label


def outings(view: View, field: Field, figures: Sequence[Figure]) -> list[Outing]:
    """Return where these figures might go. For a group, distances are those of the nearest."""
    figures = [each for each in figures if why_not_go(view, each) is None]
    found: list[Outing] = []
    with suppress(Refusal):
        require_not_halted(view, figures)
        # What was found before the budget ran out is kept.
        for outing in _outings(view, field, figures) if figures else ():
            found.append(outing)
    return found


def _outings(view: View, field: Field, figures: Sequence[Figure]) -> Iterator[Outing]:
    effort, who = Effort(), ids(figures)
    first = Planner(view, field, figures[0], effort)
    yield from (Outing(label, move) for label, move in door_moves(view.table, figures[0]).items())

    foes = sorted(first.foes, key=lambda foe: min(distance(each, foe) for each in figures))
    shown = 0
    for foe in foes[: MOST_FOES + 2]:
        nearest = min(figures, key=lambda each: distance(each, foe))
        planner = first if nearest is first.figure else Planner(view, field, nearest, effort)
        route = planner.up_to(foe)
        if not route.arrives:
            route = planner.within_pace(route)
        moves = route.inches or route.aloft != nearest.aloft
        if moves and (route.arrives or not shown):
            shown += 1
            go = Go((foe.id,), who, partly=not route.arrives)
            label = f'{"Up to" if route.arrives else "Toward"} {foe.name} ({route.inches:g}")'
            yield Outing(label, go, _threats(planner, route))
        if shown == MOST_FOES:
            break
    if not shown and (route_in := first.to_a_door()):
        go = Go(Heading.DOOR, who)
        yield Outing(f'To a door ({route_in.inches:g}")', go, _threats(first, route_in))
    for way, (across, down) in () if foes else COMPASS.items():
        if onward := first.onward(across, down, aloft=first.body.aloft):
            yield Outing(f'{way.title()} ({onward.inches:g}")', Go(way, who))
    if away := first.away(aloft=first.body.aloft):
        yield Outing(f'Away ({away.inches:g}")', Go(Heading.AWAY, who), _threats(first, away))
    if cover := first.into_cover():
        route, level = cover
        name, go = (*COVERS, "Out of sight")[level], Go(Heading.COVER, who)
        yield Outing(f'Into cover ({route.inches:g}")', go, _threats(first, route), name)
    if first.flies and len(figures) == 1:
        aloft = not first.body.aloft
        route = first.to(first.start, aloft=aloft)
        go = Go(first.start.name, who, aloft=aloft)
        yield Outing("Take off" if aloft else "Land", go, _threats(first, route))


def _threats(planner: Planner, route: Route) -> list[Threat]:
    """Return a route's free attacks, less those that Extraction is sure to avoid."""
    threats, stats = planner.dangers(route), planner.view.stats(planner.figure)
    sure = 0 if stats.has(Hook.ROLLS_TO_EXTRACT) else stats.total(Hook.EXTRACTION)
    spared = [each.foe.id for each in threats if each.edge is None][:sure]
    return [each for each in threats if each.edge or each.foe.id not in spared]


def closings(view: View, move: Move, lack: Refusal | None = None) -> list[Outing]:
    """Return the ways to get at a target that is out of reach, and to strike it if that can be."""
    with suppress(Refusal):
        if isinstance(move, Attack):
            return _advances(view, replace(Advance.of(view, move), stamp=_stamp(view)))
        target = view.table.figure(lack.target) if isinstance(lack, OutOfReach) else None
        if target and hasattr(move, "who") and on_map(view.table, target):
            figure = movers(view, move.who)[0]
            planner = Planner(view, the_field(view), figure, Effort())
            if target in planner.others or not target.standing:
                route = planner.up_to(target)
                label = f'Up to {target.name} ({route.inches:g}")'
                go = Go((target.id,), (figure.id,), stamp=_stamp(view))
                return [Outing(label, go, _threats(planner, route))] if route.arrives else []
    return []


def _advances(view: View, advance: Advance) -> list[Outing]:
    figures = [each for each in advance.far(view) if why_not_go(view, each) is None]
    require_not_halted(view, figures)
    asked, effort = [], Effort()
    for approach in islice(advance.approaches(view, figures, effort), _MOST_ASKED):
        asked.append(approach)
        if MOST_EFFORT - effort.left > _ENOUGH_SEARCHED:
            break
    asked = [
        each for each in asked if each.route.inches or each.route.aloft != each.planner.body.aloft
    ]
    if not asked:
        return []
    best = min(asked, key=lambda each: each.rank)
    planner, target, route = best
    threats = _threats(planner, route)
    if best.in_time:
        return [Outing(f'Move and attack ({route.inches:g}")', advance, threats)]

    found, stats = [], view.stats(planner.body)
    farthest = planner.left + stats.run_for(stats.run_die.sides)
    may_run = why_not_move(view, planner.figure, Gait.RUN) is None
    if route.arrives and may_run and route.inches <= farthest:
        run = replace(advance, gait=Gait.RUN)
        found.append(Outing(f'Run and attack ({route.inches:g}")', run, threats))
    go = Go(advance.attack.target, advance.who, partly=True, stamp=advance.stamp)
    if (part := planner.within_pace(route)).inches:
        label = f'Toward {target.name} ({part.inches:g}")'
        found.append(Outing(label, go, _threats(planner, part)))
    if may_run and route.inches > farthest:
        run_of = route._replace(ways=[way for way in route.ways if way.inches <= farthest])
        label, threats = f"Run toward {target.name}", _threats(planner, run_of)
        found.append(Outing(label, replace(go, gait=Gait.RUN), threats))
    return found


def _stamp(view: View) -> int | None:
    return view.table.fight.stamp if view.table.fight else None


def offer_ways_on(play: Play, field: Field, move: Move) -> None:
    """Offer the door that a figure has come to, and the way in for attackers who were too far."""
    if play.table.settings.simple:
        return
    for event in play.events:
        if isinstance(event, Went) and len(event.strides) == 1 and not event.for_gm:
            figure = play.table.figure(event.strides[0].who.id)
            if figure and figure.standing and in_the_open(field, figure):
                for label, use in door_moves(play.table, figure).items():
                    if use.opens:
                        offer = offer_of(
                            play, Choice.ON_THE_MAP, use, figure, lasting=True, subject=label
                        )
                        play.offers.append(offer)
        elif isinstance(event, Noted) and event.fact is AttackFact.TOO_FAR:
            far = tuple(who.id for who in event.group if not who.hidden)
            if not (far and isinstance(move, Attack)):
                continue
            for outing in closings(play, replace(move, who=far))[:1]:
                figure = play.table.figure(far[0])
                offer = offer_of(
                    play, Choice.ON_THE_MAP, outing.move, figure, lasting=False, subject=outing.name
                )
                targets = several(play, move.target, vehicles=True)
                play.offers.append(offer._replace(others=tuple(map(play.who, targets))))
