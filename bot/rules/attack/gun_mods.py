"""What a gun, the way that it is fired and the Edges about guns add to a shot."""

from bot.rules.attack.intent import Intent
from bot.rules.attack.situation import BURSTS
from bot.rules.attack.weapons import SHOT_SPREADS, WeaponInUse
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, added
from bot.rules.basics.sheet import Tag
from bot.rules.content.conditions import Condition
from bot.rules.content.features import Occasion
from bot.rules.content.hooks import Hook
from bot.rules.engine.crews import is_carried_along
from bot.rules.engine.view import View
from bot.rules.state.chase import Stance
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action

RECOIL = Mod("Recoil", -2)
UNSTABLE = Mod("Unstable platform", -2)
SNAPFIRE = Mod("Snapfire", -2)
INCHES_A_POINT = 10
"""Of a fast target's speed, in the edition that counts it in inches."""


def has_moved(figure: Figure, intent: Intent) -> bool:
    """Whether the figure is known to have moved this round. A walk is known only if it is said."""
    turn, situation = figure.turn, intent.situation
    ran = situation.running or turn.times(Action.RUN, Action.ALL_OUT_MOVE, Action.CHANGE_POSITION)
    return bool(situation.moved or turn.moved or ran or figure.has(Condition.RUNNING))


def shot_mods(
    view: View, figure: Figure, wielded: WeaponInUse, intent: Intent, dice: int, occasion: Occasion
) -> list[Mod]:
    situation, weapon, mods = intent.situation, wielded.weapon, []
    kicks = situation.suppress or (dice > 1 and not (intent.spell or situation.barrels))
    if kicks and not (situation.braced or weapon.has(Tag.BRACED)):
        mods += _unless_spared(view, figure, RECOIL, Hook.NO_RECOIL, occasion)
    if situation.unstable or (figure.effects and _is_jostled(view, figure)):
        mods += _unless_spared(view, figure, UNSTABLE, Hook.STEADY, occasion)
    if weapon.has(Tag.SNAPFIRE) and has_moved(figure, intent):
        mods.append(SNAPFIRE)
    # A sheet that prints the bonus beside the weapon has already given it.
    if weapon.has(Tag.SHOTGUN) and weapon.to_hit < SHOT_SPREADS:
        mods.append(Mod("Shotgun", SHOT_SPREADS))
    return mods + _burst(view, intent)


def _is_jostled(view: View, figure: Figure) -> bool:
    """Whether it is known to shoot from an unstable platform. In a chase every mount is moving."""
    if (chase := view.table.chase) is None:
        return is_carried_along(view.table, figure)
    return figure.carried and not (chase.space or chase.stance(figure.id) is Stance.STEADY)


def _unless_spared(
    view: View, figure: Figure, penalty: Mod, hook: Hook, occasion: Occasion
) -> list[Mod]:
    """The penalty, and beside it the Edge that makes up for it, so that the sum shows both."""
    edge = view.stats(figure).giver(hook, occasion)
    return [penalty, Mod(edge.cause, -penalty.amount)] if edge else [penalty]


def _burst(view: View, intent: Intent) -> list[Mod]:
    rounds = intent.situation.rounds
    return [Mod(BURSTS[rounds], view.book.guns.bursts[rounds])] if rounds > 1 else []


def shot_damage(view: View, intent: Intent) -> list[Mod]:
    barrels = view.book.guns.both_barrels if intent.situation.barrels else 0
    return _burst(view, intent) + ([Mod("Both barrels", barrels)] if barrels else [])


def fast_target(view: View, intent: Intent) -> list[Mod]:
    situation, steps = intent.situation, view.book.guns.fast_targets
    if not (situation.mph or situation.speed):
        return []
    if situation.speed if steps else situation.mph:
        way = "120 mph" if steps else "speed 20"
        raise Refusal(f"In {view.book.title} a fast target is given as “{way}”.")
    by_mph = min((amount for mph, amount in steps if situation.mph >= mph), default=0)
    return [Mod("Fast target", by_mph - situation.speed // INCHES_A_POINT)]


def free_aim(
    view: View, figure: Figure, intent: Intent, hindrances: list[Mod], occasion: Occasion
) -> list[Mod]:
    """Marksman's bonus, or else the penalties that it cancels, whichever is more."""
    if intent.spell or intent.free or intent.situation.suppress or (intent.shots or 1) > 1:
        return []
    stats = view.stats(figure)
    edge = stats.giver(Hook.FREE_AIM, occasion)
    if edge is None:
        return []
    penalties = -added(mod for mod in hindrances if mod.amount < 0)
    return [Mod(edge.cause, max(edge.amount, min(penalties, stats.total(Hook.FREE_AIM_CANCELS))))]
