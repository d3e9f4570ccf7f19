"""The roll to hit: its skill, its target number, and every modifier with its cause."""

from msgspec.structs import replace

from bot.rules.attack.bodies import bare_handed, is_armed
from bot.rules.attack.cover import best_cover, defending, is_within
from bot.rules.attack.gun_mods import fast_target, free_aim, has_moved, shot_mods
from bot.rules.attack.hands import uses_off_hand
from bot.rules.attack.intent import MANEUVERS, Intent, Maneuver
from bot.rules.attack.legality import technique_of
from bot.rules.attack.protection import parry_passed
from bot.rules.attack.pursuit import chase_mods
from bot.rules.attack.ranges import EXTREME, band_of
from bot.rules.attack.sight import farsight, light_mods
from bot.rules.attack.situation import BANDS
from bot.rules.attack.weapons import Use, WeaponInUse, mounted
from bot.rules.basics.roll_plans import TARGET, Mod, TraitPlan, added, offsetting, typed_mod
from bot.rules.basics.sheet import Die, Tag
from bot.rules.content.conditions import Condition
from bot.rules.content.features import ORDINARY, AttackEdge, Occasion, When
from bot.rules.content.hooks import Hook
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.stats import scale_of
from bot.rules.engine.view import View
from bot.rules.hazards.menaces import reaches
from bot.rules.rolls.circumstances import advantage, facing
from bot.rules.rolls.trait_rolls import UNSKILLED, plan_trait
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Turn

DROP = Mod("The Drop", 4)
NEAR = 5
MAIN_ARM = "right"
_CLOSE, _FAR = ORDINARY.plus(When.MELEE), ORDINARY.plus(When.RANGED)
_FREE_ATTACK, _ATTACK = (Hook.ATTACK,), (Hook.ATTACK, Hook.ACTION)
_ON_DEFENCE = (Hook.ATTACKED, Hook.CAST_AT, Hook.SHOT_AT)
_BULK = {"small": -2, "large": 2, "huge": 4, "gargantuan": 4}


def plan_to_hit(
    view: View,
    figure: Figure,
    wielded: WeaponInUse,
    target: Figure | None,
    intent: Intent,
    dice: int,
) -> TraitPlan:
    """The roll to hit, with every modifier. With no `target`, the roll places a template."""
    hindrances = _hindrances(view, figure, wielded, target, intent)
    occasion = occasion_of(view, figure, wielded, target, intent)
    mods = _own(view, figure, wielded, intent)
    if wielded.melee:
        mods += _melee(view, figure, wielded, intent, occasion)
        mods += _gang_up(view, target, intent) if intent.situation.gang_up else ()
        mods += hindrances
    else:
        mods += shot_mods(view, figure, wielded, intent, dice, occasion)
        mods += hindrances
        mods += _aim(view, figure, wielded, intent, hindrances, occasion)
    mods += light_mods(view, figure, target, intent)
    mods += _openings(view, figure, wielded, target, intent) if target else ()
    mods += intent.spell.mods if intent.spell else ()
    mods += [typed_mod(intent.mod)] if intent.mod else ()
    if view.table.scene and (chase := view.table.chase):
        mods += chase_mods(view, chase, figure, wielded, target, occasion)
    number = TARGET
    if target and parried(wielded, intent):
        number = max(parry_of(view, target, intent) - parry_passed(wielded, target, intent), 0)
    raging = wielded.melee and figure.effects and figure.has(Condition.BERSERK)
    plan = plan_trait(
        view,
        figure,
        intent.spell.skill if intent.spell else skill_for(view, figure, wielded),
        *(_FREE_ATTACK if intent.free else _ATTACK),
        mods=mods,
        target=number,
        count=dice,
        mishap=bool(intent.spell or raging),
        occasion=occasion,
    )
    return (
        _from_the_saddle(view, figure, plan) if wielded.melee and mounted(figure, intent) else plan
    )


def parried(wielded: WeaponInUse, intent: Intent) -> bool:
    return wielded.melee or (intent.situation.adjacent and not wielded.template)


def parry_of(view: View, target: Figure, intent: Intent) -> int:
    parry = view.stats(target).parry
    if parry is None:
        raise MissingNumber(target, "parry")
    return (
        max(parry - 2, 0) if intent.situation.prone and not target.has(Condition.PRONE) else parry
    )


def skill_for(view: View, figure: Figure, wielded: WeaponInUse) -> str:
    """The skill to attack with. A sheet of the other edition throws with the skill that it has."""
    if wielded.melee:
        return "fighting"
    throwing = (view.book.throwing_skill, "throwing", "athletics")
    skills: tuple[str, ...] = throwing if wielded.use is Use.THROWN else ("shooting",)
    if wielded.template and not wielded.template.bursts:
        skills = ("shooting", *throwing)
    if wielded.weapon.has(Tag.BREATH):
        skills = (view.book.breath_skill, *skills)
    return next((skill for skill in skills if skill in figure.body.skills), skills[0])


def occasion_of(
    view: View, figure: Figure, wielded: WeaponInUse, target: Figure | None, intent: Intent
) -> Occasion:
    """What is true of this attack, for the bonuses that depend on it."""
    if not (intent.edge or view.stats(figure).minds_occasion):
        return _CLOSE if wielded.melee else _FAR
    facts = {
        When.ACTION: not intent.free,
        When.FIRST_ACTION: not any(each.is_action for each in figure.turn.taken),
        When.UNMOVED: not has_moved(figure, intent),
        When.RUNNING: intent.situation.running,
        When.MELEE: wielded.melee,
        When.RANGED: not wielded.melee,
        When.DISTANT: not wielded.melee and not is_within(intent, NEAR),
        When.TWO_HANDED: wielded.weapon.two_hands,
        When.MOUNTED: intent.situation.mounted,
        When.FOE_PRONE: intent.situation.prone,
        When.FOE_OPEN: intent.situation.drop,
        When.WILD_ATTACK: intent.maneuver is Maneuver.WILD,
        # A printed bonus to hit already holds that of any Edge.
        When.UNARMED: bare_handed(wielded.weapon) and wielded.weapon.to_hit <= 0,
    }
    occasion = Occasion(
        frozenset(fact for fact, holds in facts.items() if holds), wielded.weapon.name
    )
    return facing(view, target, occasion) if target else occasion


def _from_the_saddle(view: View, figure: Figure, plan: TraitPlan) -> TraitPlan:
    riding = view.stats(figure).die("riding")
    if UNSKILLED in plan.mods or (riding is None and figure.quick):
        return plan
    if riding is None:
        return replace(plan, trait="riding", die=Die(4), mods=(UNSKILLED, *plan.mods))
    lower = (riding.sides, riding.bonus) < (plan.die.sides, plan.die.bonus)
    return replace(plan, trait="riding", die=riding) if lower else plan


def _own(view: View, figure: Figure, wielded: WeaponInUse, intent: Intent) -> list[Mod]:
    """The attacker's own modifiers to any attack, but for those that its turn already counts."""
    situation, mods = intent.situation, [Mod(wielded.weapon.name, wielded.weapon.to_hit)]
    if (situation.actions != 1 or situation.running) and not intent.free:
        if figure.turn.declared == 1 and (penalty := Turn(situation.actions).penalty):
            mods.append(Mod(f"{situation.actions} actions", penalty))
            mods += offsetting(view.stats(figure).mods(Hook.MULTI_ACTION), penalty)
        counted = figure.has(Condition.RUNNING) or intent.edge is AttackEdge.CHARGE_IN
        if situation.running and not counted:
            mods.append(Mod("Running", -2))

    hurts = () if wielded.weapon.natural else figure.injuries
    maimed = hurts and any(hurt.side == MAIN_ARM for hurt in hurts)
    off_hand = maimed or uses_off_hand(view, figure, wielded, intent)
    if off_hand and not view.stats(figure).has(Hook.AMBIDEXTROUS):
        mods.append(Mod("Off hand", -2))
    if wielded.weapon.handling.min_strength and wielded.use is Use.SHOT:
        mods.append(Mod("Min Str", -view.stats(figure).too_weak_for(wielded.weapon)))
    if situation.improvised and not view.stats(figure).has(Hook.IMPROVISES):
        mods.append(Mod("Improvised weapon", view.book.improvised))
    return mods


def _melee(
    view: View, figure: Figure, wielded: WeaponInUse, intent: Intent, occasion: Occasion
) -> list[Mod]:
    mods = []
    if intent.maneuver:
        trade = MANEUVERS[intent.maneuver]
        mods.append(Mod(trade.rule, trade.to_hit))
    if intent.edge and (use := technique_of(view, figure, intent)):
        mods += view.stats(figure).price(use, Hook.ATTACK, occasion)
    if intent.nonlethal and wielded.weapon.has(Tag.EDGED) and not wielded.weapon.nonlethal:
        mods.append(Mod("Nonlethal", -1))
    return mods


def _gang_up(view: View, target: Figure | None, intent: Intent) -> list[Mod]:
    """The bonus for numbers, and as much of it as the target's Edges take back."""
    counted, bonus = intent.situation.counted, intent.situation.gang_up or 0
    mods = [Mod(f"Gang up ({counted})" if counted else "Gang up", bonus)]
    for guard in view.stats(target).mods(Hook.GANGED_UP_ON) if target else ():
        mods.append(replace(guard, amount=max(guard.amount, -added(mods))))
    return mods


def _hindrances(
    view: View, figure: Figure, wielded: WeaponInUse, target: Figure | None, intent: Intent
) -> list[Mod]:
    """Range, cover, the called shot and Scale: what Aim can make up for."""
    mods = []
    if not wielded.melee:
        band = band_of(view, figure, wielded, intent)
        at = intent.situation
        far = f" ({at.how_far})" if at.measured and at.inches else ""
        mods.append(Mod(BANDS[band] + far, view.book.ranges[band]))
        mods += farsight(figure, view.book.ranges[band]) if figure.effects else ()
        mods += fast_target(view, intent)
    if target:
        if not wielded.melee or intent.situation.cover is not None:
            mods += best_cover(view, wielded, target, intent)
        if intent.called:
            mods.append(Mod(f"Called shot ({intent.called})", intent.called_shot.to_hit))
        mods += [bulk := _bulk(view, figure, target)]
        if bulk.amount < 0 and reaches(
            view, figure, Hook.IGNORE_SCALE, wielded.weapon, melee=wielded.melee
        ):
            swats = view.stats(figure).mods(Hook.IGNORE_SCALE)[:1]
            mods += [replace(swat, amount=min(swat.amount, -bulk.amount)) for swat in swats]
    return mods


def _bulk(view: View, figure: Figure, target: Figure) -> Mod:
    scale = scale_of(target.size)
    if view.book.relative_scale:
        return Mod("Scale", scale - scale_of(figure.size))
    labels = (ability.name.lower() for ability in target.body.abilities)
    by_size = min(max(scale, _BULK["small"]), _BULK["huge"])
    return Mod("Size", next((_BULK[label] for label in labels if label in _BULK), by_size))


def _aim(
    view: View,
    figure: Figure,
    wielded: WeaponInUse,
    intent: Intent,
    hindrances: list[Mod],
    occasion: Occasion,
) -> list[Mod]:
    if not figure.has(Condition.AIM):
        return free_aim(view, figure, intent, hindrances, occasion)
    # At extreme range the Aim is spent on making the shot possible.
    if band_of(view, figure, wielded, intent) == EXTREME:
        return []
    penalties = -added(mod for mod in hindrances if mod.amount < 0)
    return [Mod("Aim", max(2, min(penalties, view.book.aim_cancels)))]


def _openings(
    view: View, figure: Figure, wielded: WeaponInUse, target: Figure, intent: Intent
) -> list[Mod]:
    """The modifiers to hit that come from the target's state, such as the Drop or being unarmed."""
    situation = intent.situation
    alone = situation.drop and view.book.drop_stands_alone
    mods = advantage(view, figure, target, but=Condition.VULNERABLE if alone else None)
    defender = view.stats(target)
    if not defender.hooks.isdisjoint(_ON_DEFENCE):
        occasion, cast_at = defending(wielded, intent), [Hook.CAST_AT] * bool(intent.spell)
        mods += defender.mods(Hook.ATTACKED, *cast_at, occasion=occasion)
        mods += () if wielded.melee else defender.mods(Hook.SHOT_AT, occasion=occasion)
    said = situation.unarmed_defender
    unarmed = wielded.melee and (not is_armed(defender) if said is None else said)
    if unarmed and (not bare_handed(wielded.weapon) or view.stats(figure).has(Hook.ARMED)):
        mods.append(Mod("Unarmed defender", 0 if alone else 2))
    return [DROP, *mods] if situation.drop else mods
