"""What a hit would deal: its damage dice and modifiers, and the kind of blow that it is."""

from msgspec.structs import replace

from bot.rules.attack.bodies import bare_handed
from bot.rules.attack.cover import is_prone
from bot.rules.attack.gun_mods import shot_damage
from bot.rules.attack.intent import MANEUVERS, Intent
from bot.rules.attack.legality import technique_of
from bot.rules.attack.protection import against_gear
from bot.rules.attack.ranges import band_of
from bot.rules.attack.to_hit import DROP, occasion_of
from bot.rules.attack.weapons import Use, WeaponInUse, mounted
from bot.rules.basics.roll_plans import BONUS_DIE, DamagePlan, Mod, nonzero
from bot.rules.basics.sheet import Die, Tag
from bot.rules.content.features import AttackEdge
from bot.rules.content.hooks import Hook
from bot.rules.damage.toughness import has_vitals
from bot.rules.engine.view import View
from bot.rules.rolls.damage_rolls import plan_damage_by
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure

CHARGE = 4


def plan_damage(
    view: View, figure: Figure, wielded: WeaponInUse, target: Figure, intent: Intent
) -> DamagePlan:
    """The damage of a hit on this target, without the raise die, which the roll to hit decides."""
    stats, code = view.stats(figure), wielded.weapon.damage
    if by_range := wielded.weapon.handling.by_range:
        code = by_range[min(band_of(view, figure, wielded, intent), len(by_range) - 1)]
    dice, bonus = code.dice, code.bonus
    if code.strength:
        strength = stats.needed_die("strength")
        steps = stats.total(Hook.GEAR_STRENGTH) if stats.hooks else 0
        most = strength.stepped(steps).sides if steps else strength.sides
        if dice and max(dice) > most and not wielded.weapon.natural:
            dice = tuple(min(sides, most) for sides in dice)
        dice, bonus = (strength.sides, *dice), bonus + strength.bonus

    if target.sheet.vehicle and target.sheet.heavy_armor and intent.situation.unshielded:
        # Heavy Armor is thinner at the side and the rear.
        dice += dice[-1:] if view.book.vehicles_handle else ()

    sheltered = wielded.template and is_prone(target, intent)
    mods = [Mod("Prone target", -view.book.prone_shields_from_blasts)] if sheltered else []
    if wielded.use is Use.LAID:
        return DamagePlan(dice, bonus, () if stats.has(Hook.SWARM) else nonzero(mods))

    mods += _declared(view, figure, target, intent)
    occasion = occasion_of(view, figure, wielded, target, intent)
    if intent.edge and (use := technique_of(view, figure, intent)):
        mods += stats.price(use, Hook.DAMAGE, occasion)
    doubler = stats.giver(Hook.DOUBLE_DAMAGE, occasion) if stats.hooks else None
    plan = DamagePlan(dice, bonus, tuple(mods), doubler=doubler)
    steps = stats.total(Hook.RAISE_DIE) if stats.hooks and wielded.melee else 0
    if steps and (not bare_handed(wielded.weapon) or stats.has(Hook.ARMED)):
        plan = replace(plan, raise_sides=Die(BONUS_DIE).stepped(steps).sides)
    elif intent.spell:
        plan = replace(plan, raise_sides=intent.spell.raise_die)
    return plan_damage_by(view, figure, target, plan, occasion)


def _declared(view: View, figure: Figure, target: Figure, intent: Intent) -> list[Mod]:
    situation, mods = intent.situation, []
    if intent.maneuver:
        trade = MANEUVERS[intent.maneuver]
        mods.append(Mod(trade.rule, trade.damage))
    if intent.edge is AttackEdge.CHARGE_IN:
        riding = mounted(figure, intent)
        mods.append(Mod("Mounted Charge In", 2 * CHARGE) if riding else Mod("Charge In", CHARGE))
    elif situation.charge:
        mods.append(Mod("Charge", CHARGE))
    if intent.called and has_vitals(view, target, intent.called_shot.location):
        mods.append(Mod(intent.called.capitalize(), intent.called_shot.damage))
    if situation.drop:
        mods.append(DROP)
    if situation.rounds > 1 or situation.barrels:
        mods += shot_damage(view, intent)
    return mods


def plan_blow(
    view: View, figure: Figure, wielded: WeaponInUse, target: Figure, intent: Intent
) -> Blow:
    weapon, called, tags = wielded.weapon, intent.called_shot, wielded.weapon.handling.tags
    charging = intent.situation.charge or intent.edge is AttackEdge.CHARGE_IN
    ap = max(weapon.ap, weapon.handling.charge_ap * charging) if intent.ap is None else intent.ap
    fire = ("fire",) if intent.situation.tinder else ()
    pointed = Tag.EDGED in tags or not wielded.melee
    blow = Blow(
        ap=max(ap, view.stats(target).armor) if called.unarmored else ap,
        kinds=tuple(dict.fromkeys((*weapon.handling.kinds, *intent.kinds, *fire))),
        nonlethal=intent.nonlethal or weapon.nonlethal,
        called=called.location,
        aimed=called.row,
        heavy=weapon.heavy
        or intent.situation.heavy
        or (Tag.GRENADE in tags and view.book.guns.grenades_are_heavy)
        or view.stats(figure).has(Hook.HEAVY_WEAPONS),
        keen=pointed and not (wielded.template or intent.spell),
        halves_armor=Tag.MINE in tags,
        area=wielded.template is not None,
        uncapped=intent.uncapped,
        joker=view.holds_joker(figure),
        knockout=intent.situation.drop and view.book.drop_knocks_out,
    )
    return against_gear(view, blow, wielded, target, intent)
