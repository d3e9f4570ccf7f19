"""An attack's situation as the map gives it. Whatever was typed is left as it is."""

import math

from msgspec.structs import replace

from bot.rules.attack.ammunition import is_dry
from bot.rules.attack.intent import Intent
from bot.rules.attack.legality import too_long
from bot.rules.attack.ranges import EXTREME, EXTREME_TIMES_LONG, bands_of
from bot.rules.attack.reach import (
    fighters_beside,
    gang_up,
    inches_to,
    reach_of,
    require_out_of_fog,
    require_reach,
)
from bot.rules.attack.situation import Situation
from bot.rules.attack.weapons import Use, WeaponInUse, for_melee, take_up, unusable
from bot.rules.basics.hint import Hint
from bot.rules.content.conditions import Condition
from bot.rules.engine.objections import Objection, raise_unless_overruled
from bot.rules.engine.view import View
from bot.rules.field.measuring import TOTAL_COVER, Place, adjacent, cover, distance, in_darkness
from bot.rules.movement.pace import pace_of
from bot.rules.state.field import Field
from bot.rules.state.figure import Figure
from bot.rules.state.table import Light


def armed_for(view: View, field: Field, figure: Figure, target: Figure, intent: Intent) -> Intent:
    """Return the intent with the weapon that suits the distance, if it names none.

    One who would rather use a blade is left to walk up, unless the target is beyond his Pace.
    """
    weapons, situation = figure.body.weapons, intent.situation
    if intent.weapon or intent.spell or len(weapons) < 2 or situation.placed:
        return intent
    close = adjacent(field, figure, target) and not (intent.ranged or intent.template)
    wielded = take_up(figure, replace(intent, situation=replace(situation, adjacent=close)))
    chosen = wielded.weapon
    if wielded.melee and not close:
        usable = [each for each in weapons if not unusable(figure, each, intent)]
        reaching = [
            each
            for each in (chosen, *filter(for_melee, usable))
            if adjacent(field, figure, target, reach_of(view, figure, each))
        ]
        far, stride = distance(figure, target), pace_of(view, figure) - figure.turn.moved
        must_strike = intent.melee_rule or intent.nonlethal or intent.free or situation.gang_up
        guns = [
            each
            for each in usable
            if not (must_strike or for_melee(each) or each.handling.template)
            and max(each.range, default=far) >= far > stride + 1
            and not is_dry(figure, each)
        ]
        chosen = (*reaching, *guns, chosen)[0]
    return replace(intent, weapon=chosen.title)


def surveyed(view: View, field: Field, figure: Figure, target: Figure, intent: Intent) -> Intent:
    """Return the intent with this target's range, cover, light and gang up, or object to it."""
    wielded, situation = take_up(figure, intent), intent.situation
    if field.fog and not (situation.placed or wielded.template):
        require_out_of_fog(view, field, figure, target)
    if wielded.template:
        return surveyed_at(view, field, figure, target, intent)
    if wielded.melee:
        situation = _in_melee(view, field, figure, wielded, target, intent)
    # A wall is named before a distance, which under fog the players may not know.
    situation = _sheltered(view, field, figure, target, situation)
    if not (wielded.melee or situation.placed):
        situation = _at_range(view, field, figure, wielded, target, situation)
    return replace(intent, situation=_lit(view, field, target, situation))


def surveyed_at(view: View, field: Field, figure: Figure, place: Place, intent: Intent) -> Intent:
    """Return the intent with the range and light to where a template is aimed.

    A Cone or Stream starts at the attacker, and a mine is laid, so neither has a range.
    """
    wielded, situation = take_up(figure, intent), intent.situation
    if wielded.use is Use.LAID or not (wielded.template and wielded.template.bursts):
        return replace(intent, situation=_lit(view, field, place, situation))
    name = intent.spot.name if intent.spot else place.name
    if not situation.placed:
        if cover(field, figure, place) == TOTAL_COVER and situation.cover is None:
            raise_unless_overruled(view, walled_off(figure, name))
        situation = _ranged(view, figure, wielded, place, name, situation)
    return replace(intent, situation=_lit(view, field, place, situation))


def walled_off(figure: Figure, name: str) -> Objection:
    return Objection(f"A wall hides {name} from {figure.name}.", Hint("map show"))


def cover_of(field: Field, figure: Figure, target: Figure) -> int | None:
    """Return the cover between the two, where the attack is known to get through."""
    level = cover(field, figure, target)
    return level and min(level, TOTAL_COVER - 1)


def _in_melee(
    view: View, field: Field, figure: Figure, wielded: WeaponInUse, target: Figure, intent: Intent
) -> Situation:
    situation, weapon = intent.situation, wielded.weapon
    if not situation.adjacent:
        throw = Hint("attack", target=target.name, weapon=weapon.name, situation="thrown")
        require_reach(view, figure, target, weapon.name, weapon, throw if weapon.range else None)
    if situation.gang_up is None:
        bonus, counted = gang_up(view, field, figure, target)
        situation = replace(situation, gang_up=bonus, counted=counted)
    reach = 0 if adjacent(field, figure, target) else reach_of(view, figure, weapon)
    return replace(situation, reach=reach * adjacent(field, figure, target, reach))


def _at_range(
    view: View,
    field: Field,
    figure: Figure,
    wielded: WeaponInUse,
    target: Figure,
    situation: Situation,
) -> Situation:
    situation = _ranged(view, figure, wielded, target, target.name, situation)
    foes = fighters_beside(view, field, figure, foes=True)
    close = any(each is target for each in foes)
    engaged = situation.engaged or bool(foes and not close)
    if (close or engaged) and wielded.use is Use.SHOT and not wielded.pistol_sized:
        near = "".join(f" {each.name} is next to {figure.name}." for each in foes[:1])
        raise_unless_overruled(view, Objection(too_long(wielded) + near))
    thrown = situation.thrown or (close and wielded.use is Use.THROWN)
    return replace(situation, adjacent=close, engaged=engaged, thrown=thrown)


def _ranged(
    view: View, figure: Figure, wielded: WeaponInUse, place: Place, name: str, situation: Situation
) -> Situation:
    """Return the situation with the distance. A shot made in spite of the map is at long range."""
    weapon, inches = wielded.weapon, inches_to(figure, place)
    situation = replace(situation, inches=inches, measured=distance(figure, place))
    most = max(weapon.range, default=math.inf)
    extreme = most * EXTREME_TIMES_LONG if bands_of(view, wielded) > EXTREME else most
    if inches <= (extreme if figure.has(Condition.AIM) else most):
        return situation
    cause, hint = f'Range: {name} is {inches}" away, and {weapon.name} reaches {most}".', None
    if inches <= extreme:
        cause, hint = f"{cause} Extreme range needs a turn of Aim.", Hint("action", what="aim")
    raise_unless_overruled(view, Objection(cause, hint))
    return replace(situation, inches=None, band=EXTREME - 1)


def _sheltered(
    view: View, field: Field, figure: Figure, target: Figure, situation: Situation
) -> Situation:
    if situation.cover is not None or situation.exposed:
        return situation
    level = cover(field, figure, target)
    if level != TOTAL_COVER:
        return replace(situation, cover=level)
    if not situation.placed:
        raise_unless_overruled(view, walled_off(figure, target.name))
    return situation


def _lit(view: View, field: Field, place: Place, situation: Situation) -> Situation:
    darker = view.table.light is not Light.PITCH_DARK and in_darkness(field, place)
    return replace(situation, light=Light.DARK) if darker and not situation.light else situation
