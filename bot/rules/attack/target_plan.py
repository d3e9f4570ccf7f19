"""One target's part in an attack: its range and cover, the number to beat, and any way out."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.attack.cover import shelter
from bot.rules.attack.damage_plan import plan_blow, plan_damage
from bot.rules.attack.intent import Intent
from bot.rules.attack.situation import COVERS
from bot.rules.attack.surveying import cover_of
from bot.rules.attack.to_hit import parried
from bot.rules.attack.weapons import Use, WeaponInUse, take_up
from bot.rules.basics.roll_plans import TARGET, DamagePlan, Fumble, Mod, TraitPlan
from bot.rules.basics.sheet import Tag
from bot.rules.basics.templates import Template
from bot.rules.content.hooks import Hook
from bot.rules.damage.toughness import require_toughness
from bot.rules.engine.view import View
from bot.rules.field.measuring import on_map
from bot.rules.rolls.trait_rolls import plan_trait
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure
from bot.rules.state.recollection import IN_THE_OPEN, Bearing

_EVADED = (Tag.EVADED, Tag.GRENADE, Tag.BREATH)


class Escape(Enum):
    """How those under a template may avoid it."""

    NONE = auto()
    EVASION = auto()
    OPPOSED = auto()
    SUPPRESSION = auto()


class TargetPlan(Struct, frozen=True):
    """One chance to hit one target."""

    target: Figure
    number: int
    mods: tuple[Mod, ...]
    """Those that count against this target and not against all."""
    damage: DamagePlan
    blow: Blow
    dodge: TraitPlan | None = None
    parried: bool = False
    bearing: Bearing = IN_THE_OPEN


def plan_target(
    view: View,
    figure: Figure,
    wielded: WeaponInUse,
    target: Figure,
    aim: Intent,
    escape: Escape,
    roll: TraitPlan | None,
    shared: TraitPlan | None,
) -> TargetPlan:
    """Plan for one target. `roll` is as it would be for him alone, and `shared` as it is rolled."""
    blow = plan_blow(view, figure, wielded, target, aim)
    require_toughness(view, target, blow)
    own: tuple[Mod, ...] = ()
    if roll and shared and roll is not shared:
        own = tuple(mod for mod in roll.mods if mod not in shared.mods)
    damage = plan_damage(view, figure, wielded, target, aim)
    dodge, at = _dodge(view, wielded, target, escape) if wielded.template else None, aim.situation
    bearing = Bearing(at.cover, at.band, at.inches, at.adjacent)
    number = roll.target if roll else 0
    return TargetPlan(target, number, own, damage, blow, dodge, parried(wielded, aim), bearing)


def plan_suppressed(
    view: View, figure: Figure, area: WeaponInUse, target: Figure, aim: Intent, asked: Intent
) -> TargetPlan:
    """Plan for one figure under suppressive fire, where a hit is a bullet and no blast.

    It has its own cover, unless one was `asked` for all.
    """
    wielded, cover = (
        WeaponInUse(area.weapon, area.use, None),
        _own_cover(view, figure, target, asked),
    )
    aim = replace(aim, situation=replace(aim.situation, cover=cover))
    blow = plan_blow(view, figure, wielded, target, aim)
    require_toughness(view, target, blow)
    mods, nerve = tuple(shelter(view, wielded, target, aim)), None
    if view.book.guns.suppression_is_resisted:
        helps = [Mod(COVERS[cover], -view.book.cover[cover])] if cover is not None else []
        mods, nerve = (), plan_trait(view, target, "spirit", mods=helps)
    damage, at = plan_damage(view, figure, wielded, target, aim), aim.situation
    bearing = Bearing(cover, at.band, at.inches, at.adjacent)
    return TargetPlan(target, TARGET, mods, damage, blow, nerve, bearing=bearing)


def _own_cover(view: View, figure: Figure, target: Figure, intent: Intent) -> int | None:
    situation = with_bearing(figure, target, intent).situation
    field = on_map(view.table, figure, target)
    unsaid = situation.cover is None and not situation.exposed
    return cover_of(field, figure, target) if field and unsaid else situation.cover


def with_bearing(figure: Figure, target: Figure, intent: Intent) -> Intent:
    """The intent with this target's own range and cover, as far as they fit the weapon."""
    bearing, situation = intent.bearings.get(target.id), intent.situation
    if bearing is None:
        return intent
    if situation.cover is None and not situation.exposed:
        situation = replace(situation, cover=bearing.cover, exposed=bearing.exposed)
    if not situation.placed and has_range(take_up(figure, intent), intent):
        situation = replace(
            situation, band=bearing.band, inches=bearing.inches, adjacent=bearing.adjacent
        )
    return replace(intent, situation=situation)


def has_range(wielded: WeaponInUse, intent: Intent) -> bool:
    """Whether the distance to the target can count for this attack."""
    if wielded.use is Use.LAID or (wielded.template and not wielded.template.bursts):
        return False
    return bool(wielded.weapon.range) if intent.spell else not wielded.at_hand


def escape_from(view: View, template: Template, wielded: WeaponInUse, intent: Intent) -> Escape:
    if intent.situation.suppress:
        return Escape.SUPPRESSION
    opposed = view.book.cones_are_opposed or wielded.weapon.has(Tag.OPPOSED)
    if opposed and not template.bursts:
        return Escape.OPPOSED
    allowed = intent.situation.evasion or any(map(wielded.weapon.has, _EVADED))
    return Escape.EVASION if allowed else Escape.NONE


def _dodge(view: View, wielded: WeaponInUse, target: Figure, escape: Escape) -> TraitPlan | None:
    if escape is Escape.NONE or not target.standing or target.sheet.vehicle:
        return None
    if escape is Escape.OPPOSED:
        return against_any_total(plan_trait(view, target, "agility", Hook.EVADE))
    # A throw is not held up for the Agility of everyone whom it might land on.
    if wielded.weapon.has(Tag.GRENADE) and view.stats(target).die("agility") is None:
        return None
    return plan_evasion(view, target)


def plan_evasion(view: View, figure: Figure) -> TraitPlan:
    return plan_trait(view, figure, "agility", Hook.EVADE, mods=[Mod("Evasion", -2)])


def against_any_total(plan: TraitPlan) -> TraitPlan:
    """The plan with no critical failure for an Extra: in a cone's opposed roll even a 1 may win."""
    return replace(plan, fumble=Fumble.NEVER)
