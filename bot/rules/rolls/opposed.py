"""Opposed rolls: choosing the trait for an action, resisting one, and who wins."""

from collections.abc import Iterable

from bot.rules.basics.roll_plans import TARGET, TraitPlan, TraitRoll, added, successes
from bot.rules.content.hooks import Hook
from bot.rules.engine.events import Contested
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_names import MENTAL
from bot.rules.rolls.trait_rolls import plan_trait, roll_trait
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


def margin(roll: TraitRoll, resisted: TraitRoll, *, defender_wins_ties: bool) -> int:
    """An opposed roll's success and raises over the loser's total: above 0 if the actor won."""
    fails = roll.critical or (defender_wins_ties and roll.total < TARGET)
    if not fails and (resisted.critical or roll.total > resisted.total):
        return max(successes(roll.total, resisted.total), 1)
    if defender_wins_ties or (not resisted.critical and (fails or resisted.total > roll.total)):
        return -max(0 if resisted.critical else successes(resisted.total, roll.total), 1)
    return 0


def contest(
    play: Play,
    figure: Figure,
    plan: TraitPlan,
    foe: Figure,
    resist: TraitPlan,
    reason: str = "",
    *,
    even: bool = False,
) -> int:
    """Roll and tell an opposed roll, and return its `margin`. An `even` one has no defender."""
    roll, resisted = roll_trait(play, figure, plan), roll_trait(play, foe, resist)
    result = margin(roll, resisted, defender_wins_ties=play.book.defender_wins_ties and not even)
    play.tell(Contested(play.who(figure), roll, play.who(foe), resisted, result, reason))
    return result
