"""A hit that is meant to make its target drop a weapon."""

from enum import Enum, auto

from bot.rules.basics.roll_plans import DamagePlan, added
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Weapon
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import Damaged
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.status.action_economy import spend
from bot.rules.status.effects import add_effect, condition, drop


class DisarmFact(Enum):
    JARS = auto()
    DROPS = auto()
    KEEPS = auto()
    REARMS = auto()


def strike_weapon(play: Play, figure: Figure, target: Figure, damage: DamagePlan) -> None:
    """Resolve Adventure Edition's Disarm, a blow at the weapon, which hurts nobody.

    Its damage has no Aces, and no die for a raise.
    """
    plus = damage.bonus + added(damage.mods)
    _hold_on(play, target, play.throw(DisarmFact.JARS, figure, *damage.dice, plus=plus))


def strike_arm(play: Play, target: Figure) -> None:
    """Resolve Explorer's Edition's Disarm, after the blow's damage has been dealt."""
    rolls = [e.roll for e in play.events if isinstance(e, Damaged) and e.who.id == target.id]
    if target.standing:
        _hold_on(play, target, rolls[-1].total)


def _hold_on(play: Play, target: Figure, damage: int) -> None:
    plan = plan_trait(play, target, "strength", target=damage)
    if not check(play, target, plan, "Disarm", DisarmFact.DROPS, DisarmFact.KEEPS).successes:
        add_effect(target, condition(Condition.DISARMED))


def rearm(play: Play, figure: Figure, weapon: Weapon) -> None:
    """Put a weapon in a Disarmed figure's hand. In Explorer's Edition that is an action."""
    if not figure.has(Condition.DISARMED) or weapon.natural:
        return
    drop(figure, Condition.DISARMED)
    play.note(DisarmFact.REARMS, figure, weapon=weapon.name)
    if play.book.edition is Edition.EXPLORER:
        spend(play, figure, Action.READY)
