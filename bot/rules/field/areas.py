"""Templates on the field: where each lies, and whom it catches."""

import math
from collections.abc import Iterable

from bot.rules.basics.templates import Template
from bot.rules.field.measuring import Place, exposed_to
from bot.rules.field.squares import base
from bot.rules.field.terrain import walls
from bot.rules.state.field import Area, Block, Field, Point
from bot.rules.state.figure import Figure

RADII = {Template.SMALL: 1.0, Template.MEDIUM: 2.0, Template.LARGE: 3.0}
CONE_LENGTH, CONE_END = 9.0, 1.5
"""A Cone is a teardrop, whose far end is a circle of this radius."""
STREAM_LENGTH, STREAM_WIDTH = 12.0, 1.0
_HAIR = 0.01
"""A base that only grazes a template is not under it, or a Stream would be three squares wide."""
_CONE_CENTRE = CONE_LENGTH - CONE_END
_CONE_ANGLE = math.asin(CONE_END / _CONE_CENTRE)


def lay(template: Template, source: Place, aim: Point) -> Area:
    """Centre a burst on a point, or point a Cone or Stream at it from the edge of a base."""
    block = base(source)
    if template.bursts:
        return Area(template, aim, block.centre)
    (x, y), edge = block.centre, _radius(block) - _HAIR
    across, down = _heading(block.centre, aim)
    beyond = edge + STREAM_LENGTH
    return Area(
        template, (x + across * edge, y + down * edge), (x + across * beyond, y + down * beyond)
    )


def caught(field: Field, area: Area, figures: Iterable[Figure]) -> list[Figure]:
    """Return those on the map whom a template catches, the nearest to its origin first."""
    under = [each for each in figures if each.at is not None and catches(field, area, each)]
    return sorted(under, key=lambda each: math.dist(area.origin, base(each).centre))


def catches(field: Field, area: Area, place: Place) -> bool:
    """Say whether a template touches a round base, with no wall to stop it on the way."""
    block = base(place)
    if _clearance(area, block.centre) > _radius(block) - 2 * _HAIR:
        return False
    return exposed_to(field, _source(area), block)


def _source(area: Area) -> Point:
    """Return the point that a template spreads from."""
    # A burst on a corner may lie on a wall, and is then on the side that it came from.
    across, down = _heading(area.origin, area.toward)
    back = _HAIR if area.template.bursts else -0.5 + _HAIR
    return area.origin[0] + across * back, area.origin[1] + down * back


def outline_on(field: Field, area: Area) -> list[Point]:
    """Return the edge of as much of a template as the walls let through, for drawing."""
    blocking = walls(field)
    return blocking.in_view(_source(area), outline(area)) if blocking else outline(area)


def outline(area: Area) -> list[Point]:
    """Return a whole template's edge as a polygon."""
    if area.template.bursts:
        radius = RADII[area.template]
        points = [_on_circle(radius, math.tau * step / 48) for step in range(48)]
    elif area.template is Template.STREAM:
        half = STREAM_WIDTH / 2
        points = [(0, -half), (STREAM_LENGTH, -half), (STREAM_LENGTH, half), (0, half)]
    else:
        widest = math.pi / 2 + _CONE_ANGLE
        arc = (_on_circle(CONE_END, widest * step / 12) for step in range(-12, 13))
        points = [(0, 0), *((along + _CONE_CENTRE, aside) for along, aside in arc)]
    (x, y), (across, down) = area.origin, _heading(area.origin, area.toward)
    return [(x + a * across - b * down, y + a * down + b * across) for a, b in points]


def _clearance(area: Area, point: Point) -> float:
    """Return the inches from a template to a point, which is 0 or less inside it."""
    if area.template.bursts:
        return math.dist(area.origin, point) - RADII[area.template]
    across, down = _heading(area.origin, area.toward)
    x, y = point[0] - area.origin[0], point[1] - area.origin[1]
    along, aside = x * across + y * down, abs(y * across - x * down)
    if area.template is Template.STREAM:
        past = max(-along, along - STREAM_LENGTH, 0)
        return math.hypot(past, max(aside - STREAM_WIDTH / 2, 0))
    sine, cosine = math.sin(_CONE_ANGLE), math.cos(_CONE_ANGLE)
    up_the_side = along * cosine + aside * sine
    if up_the_side < 0:
        return math.hypot(along, aside)
    if up_the_side > _CONE_CENTRE * cosine:
        return math.hypot(along - _CONE_CENTRE, aside) - CONE_END
    return aside * cosine - along * sine


def _radius(block: Block) -> float:
    return block.width / 2


def _heading(start: Point, end: Point) -> Point:
    far = math.dist(start, end)
    return ((end[0] - start[0]) / far, (end[1] - start[1]) / far) if far else (1.0, 0.0)


def _on_circle(radius: float, angle: float) -> Point:
    return radius * math.cos(angle), radius * math.sin(angle)
