"""Choosing the trait for an action, and resisting one."""

from collections.abc import Iterable

from bot.rules.actions.traits import MENTAL
from bot.rules.checks import plan_trait
from bot.rules.dice import TraitPlan
from bot.rules.figure import Figure
from bot.rules.hooks import Hook
from bot.rules.play import Play

TESTS_OF_WILL = ("taunt", "intimidation")


def best(plans: Iterable[TraitPlan]) -> TraitPlan:
    """The plan with the highest average, or the first of those that tie."""
    return max(plans, key=lambda plan: plan.die.sides + 2 * plan.bonus)


def resistance(
    play: Play, foe: Figure, trait: str, against: str, *, test: bool = False
) -> TraitPlan:
    """The foe's `trait` set against another. Resisting is no action, so takes no such penalty."""
    of_will = against in TESTS_OF_WILL or (test and trait in MENTAL)
    hooks = [Hook.RESIST_WILL] if of_will else []
    if against == "athletics" and trait != "athletics":
        hooks.append(Hook.RESIST_ATHLETICS)
    return plan_trait(play, foe, trait, *hooks)
