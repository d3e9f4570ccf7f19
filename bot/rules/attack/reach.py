"""Who is within reach of whom on the map, and what numbers add to a blow."""

import math
from collections.abc import Iterable

from bot.rules.attack.intent import Intent
from bot.rules.attack.situation import MAX_GANG_UP
from bot.rules.attack.weapons import for_melee, take_up
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import together
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Weapon
from bot.rules.content.hooks import Hook
from bot.rules.engine.objections import Objection, OutOfReach, raise_unless_overruled
from bot.rules.engine.view import View
from bot.rules.field.fog import FARTHEST, in_the_open
from bot.rules.field.measuring import Place, adjacent, beside, distance, in_sight, on_map
from bot.rules.movement.placing import carrier_on_map
from bot.rules.state.field import Field
from bot.rules.state.figure import Figure


def inches_to(one: Place, other: Place) -> int:
    """Return the distance as it is told: any part of an inch counts as a whole one."""
    return math.ceil(distance(one, other))


def reach_of(view: View, figure: Figure, weapon: Weapon | None = None) -> int:
    """Return the squares beyond adjacent that the figure reaches, with a weapon or without.

    A large creature's printed Reach already holds that of its Size, so the two do not add.
    """
    printed = weapon.handling.reach if weapon else 0
    if not (printed or figure.sheet.size > 0 or figure.effects) or figure.sheet.vehicle:
        return 0
    stats = view.stats(figure)
    by_size = max(stats.scale, 0) // 2 if view.book.scale_adds_wounds else 0
    return max(0 if weapon and stats.too_weak_for(weapon) else printed, by_size)


def reach_with(view: View, figure: Figure, intent: Intent) -> int | None:
    """Return the Reach of the weapon that an attack would be made with, or None if it shoots."""
    try:
        wielded = take_up(figure, intent)
    except Refusal:
        return 0
    return reach_of(view, figure, wielded.weapon) if wielded.melee else None


def longest_weapon(view: View, figure: Figure) -> Weapon | None:
    """Return the melee weapon with which the figure reaches farthest, if it has any."""
    weapons = filter(for_melee, figure.body.weapons)
    return max(weapons, key=lambda each: reach_of(view, figure, each), default=None)


def gap_between(view: View, figure: Figure, target: Figure) -> int | None:
    """Return the cards between two figures in a chase. A map that has both measures instead."""
    chase = view.table.chase
    if chase is None or on_map(view.table, figure, target):
        return None
    return chase.gap(figure.id, target.id)


def within_reach(view: View, figure: Figure, target: Figure) -> bool:
    """Say whether some blow of the figure's could land. Off the map it is taken to."""
    field = on_map(view.table, figure, target)
    return field is None or adjacent(
        field, figure, target, reach_of(view, figure, longest_weapon(view, figure))
    )


def require_out_of_fog(view: View, field: Field, figure: Figure, target: Figure) -> None:
    """Object to a player's aiming at a foe that is too far off to lift the fog from."""
    if not field.fog or view.actor.sees_through_fog or distance(figure, target) <= FARTHEST:
        return
    if not in_the_open(field, target):
        raise_unless_overruled(view, Objection(f"{target.name} is nowhere in sight."))


def require_reach(
    view: View,
    figure: Figure,
    target: Figure,
    means: str,
    weapon: Weapon | None = None,
    hint: Hint | None = None,
) -> None:
    """Object if the map or a chase has the target too far for a hand, or for this weapon."""
    if gap := gap_between(view, figure, target):
        cause = f"{means}: {figure.name} must be on {target.name}'s card, and the gap is {gap}."
        raise_unless_overruled(view, Objection(cause, hint))
    field = on_map(view.table, figure, target)
    if field is None or figure is target:
        return
    reach = reach_of(view, figure, weapon)
    if adjacent(field, figure, target, reach):
        return
    require_out_of_fog(view, field, figure, target)
    if figure.aloft != target.aloft:
        why = f"{(figure if figure.aloft else target).name} is aloft"
    elif not in_sight(field, figure, target):
        why = "a wall is in the way"
    else:
        why = f'it is {inches_to(figure, target)}" away' + f", and Reach is {reach}" * bool(reach)
    cause = f"{means}: {figure.name} cannot reach {target.name}, as {why}."
    raise_unless_overruled(view, OutOfReach(cause, target, hint))


def fighters_beside(
    view: View, field: Field, figure: Figure, *, foes: bool = False
) -> list[Figure]:
    """Return those next to a figure who take part in a melee, as the hidden and mounts do not."""
    among = view.table.figures
    near = beside(field, figure, [f for f in among if f.side != figure.side] if foes else among)
    mounts = [carrier_on_map(view, each) for each in (figure, *near)]
    return [
        each
        for each in near
        if each.standing
        and not (each.hidden or each.benched or any(each is mount for mount in mounts))
        and not each.sheet.vehicle
        and not (each.effects and view.stats(each).has(Hook.NO_ACTIONS))
    ]


def gang_up(view: View, field: Field, figure: Figure, target: Figure) -> tuple[int, str]:
    """Return the bonus for the attacker's allies next to the target, and who was counted."""
    if figure.side == target.side:
        return 0, ""
    near = [each for each in fighters_beside(view, field, target) if each is not figure]
    allies = [each for each in near if each.side == figure.side]
    if not allies:
        return 0, ""
    guards = [
        each
        for each in near
        if view.book.guards_cancel_gang_up
        and each.side == target.side
        and adjacent(field, each, figure)
    ]
    counted = _names(allies) + (f"; less {_names(guards)}" if guards else "")
    return min(max(len(allies) - len(guards), 0), MAX_GANG_UP), counted


def _names(figures: Iterable[Figure]) -> str:
    return together(figure.name for figure in figures)
