"""Choosing the trait for an action, and resisting one."""

from collections.abc import Iterable

from bot.rules.basics.roll_plans import TraitPlan, added
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_and_damage import plan_trait
from bot.rules.rolls.trait_names import MENTAL
from bot.rules.state.figure import Figure

_RESISTING = {"taunt": Hook.RESIST_TAUNT, "intimidation": Hook.RESIST_INTIMIDATION}
TESTS_OF_WILL = tuple(_RESISTING)


def best(plans: Iterable[TraitPlan]) -> TraitPlan:
    """The plan with the highest average, or the first of those that tie."""
    return max(plans, key=_promise)


def worst(plans: Iterable[TraitPlan]) -> TraitPlan:
    return min(plans, key=_promise)


def _promise(plan: TraitPlan) -> int:
    known = added(mod for mod in plan.mods if not mod.afterwards)
    return plan.die.sides + 2 * (plan.die.bonus + known)


def resistance(
    play: Play, foe: Figure, trait: str, against: str, *, test: bool = False
) -> TraitPlan:
    """The foe's `trait` set against another. Resisting is no action, so takes no such penalty."""
    of_will = against in TESTS_OF_WILL or (test and trait in MENTAL)
    hooks = [Hook.RESIST_WILL] if of_will else []
    if against in TESTS_OF_WILL:
        hooks.append(_RESISTING[against])
    if against == "athletics" and trait != "athletics":
        hooks.append(Hook.RESIST_ATHLETICS)
    return plan_trait(play, foe, trait, *hooks)
