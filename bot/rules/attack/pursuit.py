"""What a chase does to an attack: its range is the gap, and both parties' stances count."""

from msgspec.structs import replace

from bot.rules.attack.ammunition import is_dry
from bot.rules.attack.intent import Intent
from bot.rules.attack.reach import gap_between, require_reach
from bot.rules.attack.situation import Situation
from bot.rules.attack.weapons import Use, WeaponInUse, for_melee, take_up, unusable
from bot.rules.basics.hint import Hint
from bot.rules.basics.roll_plans import Mod, added
from bot.rules.basics.templates import Template
from bot.rules.content.conditions import Condition
from bot.rules.content.features import Occasion
from bot.rules.content.hooks import Hook
from bot.rules.engine.crews import vehicle_of
from bot.rules.engine.objections import Objection, raise_unless_overruled
from bot.rules.engine.view import View
from bot.rules.field.areas import CONE_LENGTH, STREAM_LENGTH
from bot.rules.state.chase import ChaseTerms, Stance
from bot.rules.state.figure import Figure

CITY = Mod("City streets", -2)
EXPOSED = Mod("Target holds steady", 2)
RUNNING = -2
EVASION = {Stance.EVADING: -2, Stance.SWERVING: -4}


def armed_for_gap(view: View, figure: Figure, target: Figure, intent: Intent) -> Intent:
    """Return the intent with a weapon that can cross the gap, if it names none."""
    if intent.weapon or intent.spell or intent.situation.placed:
        return intent
    if not gap_between(view, figure, target) or not take_up(figure, intent).melee:
        return intent
    usable = (each for each in figure.body.weapons if not unusable(figure, each, intent))
    guns = (each for each in usable if not (for_melee(each) or each.handling.template))
    gun = next((each for each in guns if not is_dry(figure, each)), None)
    return replace(intent, weapon=gun.title) if gun else intent


def at_gap(chase: ChaseTerms, gap: int, situation: Situation) -> Situation:
    """Return the situation with the gap as its distance, unless one was typed."""
    inches = gap * chase.increment
    if situation.placed:
        return situation
    return replace(situation, inches=inches, measured=inches, gap=gap)


def pursued(
    view: View, chase: ChaseTerms, figure: Figure, target: Figure, intent: Intent
) -> Intent:
    """Return the intent with this target's range, or object to it."""
    gap = gap_between(view, figure, target)
    if gap is None:
        return intent
    wielded, situation = take_up(figure, intent), intent.situation
    weapon, template = wielded.weapon, wielded.template
    if wielded.melee:
        throw = Hint("attack", target=target.name, weapon=weapon.name, situation="thrown")
        if not situation.adjacent:
            require_reach(view, figure, target, weapon.name, hint=throw if weapon.range else None)
        return intent

    if template and not template.bursts:
        length = CONE_LENGTH if template is Template.CONE else STREAM_LENGTH
        if gap * chase.increment > length and not situation.placed:
            cause = (
                f'Range: {target.name} is {gap * chase.increment}" away, past a {template.rule}.'
            )
            raise_unless_overruled(view, Objection(cause))
    elif wielded.use is not Use.LAID:
        situation = at_gap(chase, gap, situation)
    return replace(intent, situation=situation)


def chase_mods(
    view: View,
    chase: ChaseTerms,
    figure: Figure,
    wielded: WeaponInUse,
    target: Figure | None,
    occasion: Occasion,
) -> list[Mod]:
    """The modifiers of the two stances and the streets. None counts inside one vehicle."""
    vehicle = vehicle_of(view.table, figure)
    if target and vehicle and vehicle is vehicle_of(view.table, target):
        return []
    own, mods = chase.stance(figure.id), [CITY] * (chase.city and not wielded.melee)
    if own in EVASION:
        mods.append(Mod("Evading", EVASION[own]))
    elif own and figure.has(Condition.RUNNING):
        # Steady Hands has already made up for a part of it.
        eased = view.stats(figure).mods(Hook.ACTION, occasion=occasion)
        hands = view.stats(figure).source(Hook.STEADY)
        mods.append(Mod("Hold Steady", -RUNNING - added(m for m in eased if m.cause == hands)))

    theirs = chase.stance(target.id) if target else None
    if theirs in EVASION:
        mods.append(Mod("Target evades", EVASION[theirs]))
    elif target and theirs and not view.stats(target).suffers(Condition.VULNERABLE):
        mods.append(EXPOSED)
    return mods
