"""What a hit would deal: its damage dice and modifiers, and the kind of blow that it is."""

from bot.rules.attack.intent import MANEUVERS, Edge, Intent
from bot.rules.attack.to_hit import BURSTS, DROP, is_prone
from bot.rules.attack.weapons import Arm, Use, mounted
from bot.rules.checks import JOKER
from bot.rules.dice import DamagePlan, Mod, nonzero
from bot.rules.figure import Figure
from bot.rules.hooks import Hook
from bot.rules.play import Play
from bot.rules.steps import Blow

CHARGE = 4


def plan_damage(play: Play, figure: Figure, arm: Arm, target: Figure, intent: Intent) -> DamagePlan:
    """Without the raise die, which the roll to hit decides."""
    stats, code = play.stats(figure), arm.weapon.damage
    dice, bonus = code.dice, code.bonus
    if code.strength:
        strength = stats.needed_die("strength")
        capped = dice if arm.weapon.natural else (min(sides, strength.sides) for sides in dice)
        dice, bonus = (strength.sides, *capped), bonus + strength.bonus

    sheltered = play.book.prone_shields_from_blasts if is_prone(target, intent) else 0
    mods = [Mod("Prone target", -sheltered if arm.template else 0)]
    if arm.use is Use.LAID:
        return DamagePlan(dice, bonus, nonzero(mods))

    mods += _declared(play, figure, target, intent)
    mods += stats.mods(Hook.DAMAGE, *([Hook.MELEE_DAMAGE] if arm.melee else []))
    joker = play.holds_joker(figure)
    doubler = stats.source(Hook.MIGHTY_BLOW if arm.melee else Hook.DEAD_SHOT) if joker else ""
    return DamagePlan(
        dice,
        bonus,
        nonzero([*mods, *([JOKER] if joker else [])]),
        conviction=stats.has(Hook.CONVICTION),
        doubled_by="" if doubler in figure.used else doubler,
    )


def _declared(play: Play, figure: Figure, target: Figure, intent: Intent) -> list[Mod]:
    situation, mods = intent.situation, []
    if intent.maneuver:
        trade = MANEUVERS[intent.maneuver]
        mods.append(Mod(trade.rule, trade.damage))
    if intent.edge is Edge.CHARGE_IN:
        riding = mounted(figure, intent)
        mods.append(Mod("Mounted Charge In", 2 * CHARGE) if riding else Mod("Charge In", CHARGE))
    elif situation.charge:
        mods.append(Mod("Charge", CHARGE))
    if intent.called and not play.stats(target).has(Hook.NO_VITALS):
        mods.append(Mod(intent.called.capitalize(), intent.spot.damage))
    if situation.drop:
        mods.append(DROP)
    if situation.rounds > 1:
        mods.append(BURSTS[situation.rounds])
    return mods


def plan_blow(play: Play, figure: Figure, arm: Arm, target: Figure, intent: Intent) -> Blow:
    weapon = arm.weapon
    ap = weapon.ap if intent.ap is None else intent.ap
    fire = ("fire",) if intent.situation.tinder else ()
    return Blow(
        ap=max(ap, play.stats(target).armor) if intent.spot.unarmored else ap,
        kinds=tuple(dict.fromkeys((*arm.kinds, *intent.kinds, *fire))),
        nonlethal=intent.nonlethal or weapon.nonlethal,
        called=intent.spot.location,
        heavy=weapon.heavy or intent.situation.heavy,
        halves_armor=arm.mine,
        area=arm.template is not None,
        uncapped=intent.uncapped,
        joker=play.holds_joker(figure),
        knockout=intent.situation.drop and play.book.drop_knocks_out,
    )
