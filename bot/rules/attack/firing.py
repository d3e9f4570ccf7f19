"""The ways to fire a gun: how many dice and bullets each takes, and who may use it."""

from msgspec.structs import replace

from bot.rules.attack.ammunition import capacity
from bot.rules.attack.intent import Intent
from bot.rules.attack.situation import BURST, BURSTS, DOUBLE_TAP
from bot.rules.attack.weapons import Use, WeaponInUse, has_two_barrels, is_bare_code
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Tag, Weapon
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure

MAX_SHOTS = 6
BARRELS = 2


def printed_rate(weapon: Weapon) -> int:
    return min(max(weapon.rof, 1), MAX_SHOTS)


def repeats(wielded: WeaponInUse) -> bool:
    """Whether it is a gun that needs no loading between shots."""
    weapon = wielded.weapon
    slow = weapon.has(Tag.LAUNCHED) or (weapon.has(Tag.BLACK_POWDER) and not capacity(weapon))
    return wielded.use is Use.SHOT and not (slow or capacity(weapon) == 1)


def rate_of_fire(view: View, figure: Figure, wielded: WeaponInUse, intent: Intent) -> int:
    """The most dice that the figure can fire in this action."""
    weapon = wielded.weapon
    if wielded.melee or wielded.template:
        return 1
    if is_bare_code(weapon) and not weapon.rof and wielded.use is Use.SHOT:
        return MAX_SHOTS
    if intent.situation.barrels:
        return BARRELS
    uses = view.stats(figure).total(Hook.RAPID_FIRE) if repeats(wielded) and not intent.spell else 0
    return min(printed_rate(weapon) + (figure.turn.used.count(Hook.RAPID_FIRE) < uses), MAX_SHOTS)


def is_rapid(wielded: WeaponInUse, intent: Intent) -> bool:
    """Whether the attack needs Rapid Fire for its dice."""
    weapon = wielded.weapon
    exempt = intent.situation.barrels or (is_bare_code(weapon) and not weapon.rof)
    return (intent.shots or 1) > printed_rate(weapon) and not exempt


def _fewest_dice(view: View, figure: Figure, weapon: Weapon, intent: Intent) -> int:
    if not weapon.has(Tag.MACHINE_GUN) or intent.situation.rounds > 1 or figure.unit is not None:
        return 1
    return min(view.book.guns.machine_gun_dice, printed_rate(weapon))


def with_dice(
    view: View, figure: Figure, wielded: WeaponInUse, intent: Intent, targets: int
) -> Intent:
    """The intent with its Shooting dice settled. Left unsaid, there is one for each target."""
    if wielded.melee or wielded.template:
        return intent
    weapon, shots, situation = wielded.weapon, intent.shots, intent.situation
    if shots is None and targets <= printed_rate(weapon):
        shots = max(targets, _fewest_dice(view, figure, weapon, intent))
    elif shots is None and weapon.rof and targets <= rate_of_fire(view, figure, wielded, intent):
        shots = targets
    both = situation.barrels or (shots == weapon.rof == BARRELS and has_two_barrels(weapon))
    if both and (shots or 1) <= BARRELS:
        shots = 1 if view.book.guns.both_barrels else BARRELS
        situation = replace(situation, barrels=True)
    return replace(intent, shots=shots, situation=situation)


def bullets_for(view: View, wielded: WeaponInUse, intent: Intent) -> int:
    """What the attack takes from the gun; 0 where it fires none."""
    if wielded.use is not Use.SHOT or intent.spell:
        return 0
    rules, weapon, situation = view.book.guns, wielded.weapon, intent.situation
    dice, rate = intent.shots or 1, printed_rate(weapon)
    if situation.suppress:
        return rules.suppression_bullets * (rules.bullets[rate - 1] if rules.bullets else rate)
    if situation.barrels:
        return BARRELS
    if dice == 1:
        return situation.rounds
    return rules.bullets_used(dice, max(weapon.rof, 1))


def check_firing(view: View, figure: Figure, wielded: WeaponInUse, intent: Intent) -> None:
    situation, weapon, shots = intent.situation, wielded.weapon, intent.shots or 1
    if shots != 1 and not 1 <= shots <= (most := rate_of_fire(view, figure, wielded, intent)):
        cause = f"Rate of fire: {weapon.name} allows {most} at most, not {shots}."
        raise Refusal(cause, Hint("attack", target="Orc", shots=most))
    if intent.shots and shots < (fewest := _fewest_dice(view, figure, weapon, intent)):
        cause = f"Rate of fire: a machine gun fires at least {fewest} dice."
        raise Refusal(cause, Hint("attack", target="Orc", shots=fewest))
    if (situation.rounds > 1) + situation.barrels + situation.suppress > 1:
        raise Refusal(
            "Choose one: a double tap or burst, both barrels, or suppressive fire.",
        )
    if situation.rounds > 1:
        _check_burst(view, figure, wielded, intent)
    if situation.barrels:
        may_have = weapon.has(Tag.SHOTGUN) and not weapon.handling.shots
        if wielded.use is not Use.SHOT or not (has_two_barrels(weapon) or may_have):
            raise Refusal(f"Both barrels: {weapon.name} is not a double-barrelled gun.")
    if situation.suppress and (intent.spell or weapon.handling.template or not repeats(wielded)):
        raise Refusal(f"Suppressive fire needs a repeating firearm, not {weapon.name}.")


def _check_burst(view: View, figure: Figure, wielded: WeaponInUse, intent: Intent) -> None:
    rules, weapon, rounds = view.book.guns, wielded.weapon, intent.situation.rounds
    if rounds not in rules.bursts:
        raise Refusal(f"{view.book.title} has a double tap or a burst, but not both at once.")
    too_small, several = 0 < capacity(weapon) < rounds, (intent.shots or 1) > 1
    if too_small or intent.spell or wielded.template or not repeats(wielded) or several:
        raise Refusal("A double tap or burst is a single die from a repeating firearm.")
    if not rules.bursts_are_earned:
        return
    if rounds != BURST and not view.stats(figure).has(Hook.DOUBLE_TAP):
        raise Refusal(f"Double Tap: {figure.name} does not have that Edge.")
    if rounds == DOUBLE_TAP and weapon.rof > 1:
        raise Refusal(f"Double Tap needs a gun with a Rate of Fire of 1, not {weapon.name}.")
    if rounds != DOUBLE_TAP and not (weapon.has(Tag.BURST) or is_bare_code(weapon)):
        raise Refusal(f"{BURSTS[rounds]}: the notes of {weapon.name} do not say “3RB”.")
