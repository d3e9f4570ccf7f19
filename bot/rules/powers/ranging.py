"""A power's range on the map, and whom it finds there."""

import math

from bot.rules.attack.reach import inches_to, require_out_of_fog, require_reach
from bot.rules.attack.surveying import walled_off
from bot.rules.attack.template_aiming import Found, found_under, require_no_square, spot_for
from bot.rules.basics.templates import Template
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.objections import Objection, raise_unless_overruled
from bot.rules.engine.view import View
from bot.rules.field.measuring import Place, distance, in_sight, on_map
from bot.rules.state.field import Field
from bot.rules.state.figure import Figure


def within_range(
    view: View,
    figure: Figure,
    target: Ref,
    name: str,
    *,
    inches: float | None,
    template: Template | None = None,
) -> Found | None:
    """Check the range of something that is not a weapon, such as a power, and find its targets.

    `inches` is 0 for a touch, and None for no limit. The answer is None where the map has nothing
    to say, so that the targets are read as they are without one. `mark` records its area.
    """
    field = on_map(view.table, figure)
    if field is None:
        return None
    if template and (spot := spot_for(view, figure, target, template)):
        if template.bursts:
            require_in_range(view, field, figure, spot.block, spot.name, name, inches)
        return found_under(view, field, figure, template, spot)
    if template:
        return None
    require_no_square(view, target)
    targets = figure_lookup.targets(view, target, vehicles=True)
    for each in targets:
        if inches == 0:
            require_reach(view, figure, each, name)
        elif each.at is not None:
            require_out_of_fog(view, field, figure, each)
            require_in_range(view, field, figure, each, each.name, name, inches)
    return Found(targets, [])


def require_in_range(
    view: View,
    field: Field,
    figure: Figure,
    place: Place,
    called: str,
    means: str,
    inches: float | None,
) -> None:
    if not in_sight(field, figure, place):
        raise_unless_overruled(view, walled_off(figure, called))
    far = inches_to(figure, place)
    if inches is not None and distance(figure, place) > max(inches, math.sqrt(2)):
        cause = f'Range: {called} is {far}" away, and {means} reaches {inches:g}".'
        raise_unless_overruled(view, Objection(cause))
