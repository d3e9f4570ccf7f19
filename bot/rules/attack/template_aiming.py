"""Where on the map a template or a Sweep is aimed, and whom it finds there."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.attack.intent import Intent, Spot
from bot.rules.attack.reach import inches_to, reach_of, require_out_of_fog
from bot.rules.attack.surveying import walled_off
from bot.rules.attack.weapons import take_up
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.templates import Template
from bot.rules.damage.down import finished
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import NoHero, Ref
from bot.rules.engine.objections import Objection, raise_unless_overruled
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.field.areas import catches, caught, lay
from bot.rules.field.fog import in_the_open
from bot.rules.field.measuring import beside, distance, in_sight, on_map
from bot.rules.field.squares import base, block_named
from bot.rules.field.terrain import walls
from bot.rules.state.field import Area, Field, Point
from bot.rules.state.figure import Figure, unhidden_if_any

CLOCK_FACE = 12
_MOST_TRIED = 12
"""Of a group, the nearest so many are tried as the place for a template."""
_STEPS_AN_INCH = 4
_SQUARE_LIKE = re.compile(r" *[A-Za-z]{1,2}[0-9].*")


class Found(NamedTuple):
    """Those whom an area finds."""

    figures: list[Figure]
    unseen: list[Figure]
    """The hidden. They suffer too, but may leave no trace in a heading, a sum or a refusal."""
    area: Area | None = None


def spot_for(view: View, figure: Figure, target: Ref, template: Template | None) -> Spot | None:
    """Return where a template or a Sweep is aimed, if the map is to find its victims.

    That is a square, one figure, or the best of a group. A list of figures is taken as it is.
    """
    field = on_map(view.table, figure)
    if field is None:
        return None
    try:
        named = figure_lookup.several(view, target, vehicles=True)
    except NoHero:
        block = block_named(field, target) if isinstance(target, str) else None
        if block is None or template is None:
            require_no_square(view, target)
            raise
        return Spot(block, block.name)
    group = isinstance(target, str) and figure_lookup.names_a_group(view, target)
    if not on_map(view.table, *named) or not (group or len(named) == 1):
        return None
    best = _best_of(field, figure, named, template) if group else named[0]
    require_out_of_fog(view, field, figure, best)
    return Spot(base(best), best.name, best.id)


def require_no_square(view: View, target: Ref) -> None:
    """Refuse a square as the target of what is no template. A figure's name wins over it."""
    field = view.table.field
    if field and isinstance(target, str) and _SQUARE_LIKE.fullmatch(target):
        try:
            figure_lookup.several(view, target, vehicles=True)
        except NoHero:
            if block := block_named(field, target):
                cause = "A square is a target only for a template. Name a figure, or the weapon."
                raise Refusal(cause, Hint("attack", target=block.name, weapon="Grenade")) from None


def _best_of(
    field: Field, figure: Figure, group: list[Figure], template: Template | None
) -> Figure:
    """Return the one at whom a template catches the most of the group, or else the nearest."""
    seen = unhidden_if_any(group)
    seen.sort(key=lambda each: (each is figure, distance(figure, each)))
    if template is None:
        return seen[0]

    def worth(each: Figure) -> tuple[bool, int]:
        area = lay(template, figure, base(each).centre)
        return in_sight(field, figure, each), len(caught(field, area, seen))

    return max(seen[:_MOST_TRIED], key=worth)


def found_by(view: View, field: Field, figure: Figure, intent: Intent, spot: Spot) -> Found:
    """Return whom an attacker's template or Sweep finds. Whoever it was aimed at comes first."""
    wielded = take_up(figure, intent)
    if wielded.template:
        found = found_under(view, field, figure, wielded.template, spot)
        if not intent.situation.suppress:
            return found
        seen, unseen = ([f for f in some if not f.sheet.vehicle] for some in found[:2])
        return Found(seen, unseen, found.area)
    near = beside(field, figure, view.table.present, reach_of(view, figure, wielded.weapon))
    named = view.table.figure(spot.figure)
    return _sorted_out(view, near, named)


def found_under(view: View, field: Field, figure: Figure, template: Template, spot: Spot) -> Found:
    if not template.bursts and spot.block.centre == base(figure).centre:
        raise Refusal(f"A {template.rule} points away from {figure.name}. Name another target.")
    area = lay(template, figure, spot.block.centre)
    under = [
        each
        for each in caught(field, area, view.table.pieces)
        if template.bursts or each is not figure
    ]
    named = view.table.figure(spot.figure)
    if named and not catches(field, area, named):
        if any(not (each.hidden or finished(view, each)) for each in under):
            named = None
        elif in_sight(field, figure, named):
            far = f'{named.name} is {inches_to(figure, named)}" away'
            raise_unless_overruled(view, Objection(f"{far}, beyond a {template.rule}."))
        else:
            raise_unless_overruled(view, walled_off(figure, named.name))
    return _sorted_out(view, under, named)._replace(area=area)


def _sorted_out(view: View, figures: Sequence[Figure], named: Figure | None) -> Found:
    others = [each for each in figures if each is not named and not finished(view, each)]
    seen = [each for each in others if not each.hidden]
    if named and not (seen and finished(view, named)):
        seen.insert(0, named)
    return Found(seen, [each for each in others if each.hidden])


def foreseen(view: View, figures: Iterable[Figure]) -> list[Figure]:
    """Return those whose place the viewer may know before an attack is made."""
    field = view.table.field
    if view.actor.sees_through_fog:
        return list(figures)
    return [each for each in figures if field and in_the_open(field, each)]


def mark(play: Play, source: Figure, area: Area | None) -> None:
    """Record a template as the last one, for the picture, unless it would give its source away."""
    if area and (field := play.table.field) and in_the_open(field, source):
        play.table.field = replace(field, area=area)


def drifted(field: Field, area: Area, inches: int, hour: int) -> Area:
    """Return where a missed blast lands. Twelve o'clock is the top of the map. Walls stop it."""
    (x, y), angle = area.origin, math.tau * hour / CLOCK_FACE
    across, down = math.sin(angle) / _STEPS_AN_INCH, -math.cos(angle) / _STEPS_AN_INCH
    layout = field.layout
    steps = range(min(inches, layout.columns + layout.rows) * _STEPS_AN_INCH + 1)
    way: list[Point] = [(round(x + across * n, 6), round(y + down * n, 6)) for n in steps]
    way = [(x, y) for x, y in way if 0 < x < layout.columns and 0 < y < layout.rows]
    if len(way) > 1 and (blocking := walls(field)):
        stopped = blocking.stop([(area.origin, point) for point in way[1:]])
        way = way[: 1 + stopped.index(True)] if any(stopped) else way
    return replace(area, origin=way[-1])


def victims_of(view: View, field: Field, area: Area) -> list[Figure]:
    """Return everyone under a blast who can still be hurt, with the hidden last."""
    found = _sorted_out(view, caught(field, area, view.table.pieces), None)
    return found.figures + found.unseen
