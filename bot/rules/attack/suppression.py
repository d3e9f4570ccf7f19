"""Suppressive fire: one roll that keeps heads down under a template, and hits a few of them."""

from collections.abc import Iterator
from enum import Enum, auto

from bot.rules.attack.firing import printed_rate
from bot.rules.attack.plan import AttackPlan
from bot.rules.attack.target_plan import TargetPlan
from bot.rules.basics.plan_odds import chance_of_reaching
from bot.rules.basics.roll_plans import TraitRoll, added, successes
from bot.rules.content.conditions import Condition
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_rolls import check
from bot.rules.status.effects import condition, gain, shake

HITS_ON = 2
"""A success and a raise."""


class SuppressionFact(Enum):
    SHELTERED = auto()
    UNTOUCHED = auto()
    DUCKS = auto()
    STANDS_FIRM = auto()


def suppress(play: Play, plan: AttackPlan, roll: TraitRoll) -> Iterator[TargetPlan]:
    """Pin down those under the template, and give back each who is also hit."""
    standing = [each for each in plan.target_plans if each.target.standing]
    if play.book.guns.suppression_is_resisted:
        return (each for each in standing if _loses_nerve(play, each))
    _tell_of_shelter(play, plan, standing, roll)
    levels = [(each, successes(roll.total + added(each.mods), each.number)) for each in standing]
    for target in (each.target for each, level in levels if level):
        gain(play, target, condition(Condition.DISTRACTED))
    if safe := [each.target for each, level in levels if not level]:
        play.note(SuppressionFact.UNTOUCHED, group=safe)
    struck = [each for each, level in levels if level >= HITS_ON]
    return iter(struck[: printed_rate(plan.wielded.weapon)])


def _tell_of_shelter(
    play: Play, plan: AttackPlan, under_fire: list[TargetPlan], roll: TraitRoll
) -> None:
    """Say what the total comes to for each kind of cover, unless that would give numbers away."""
    for mods in dict.fromkeys(each.mods for each in under_fire if each.mods):
        group = [each.target for each in under_fire if each.mods == mods]
        play.note(
            SuppressionFact.SHELTERED,
            number=roll.total + added(mods),
            group=group,
            for_gm=any(play.who(each).veiled for each in (plan.attacker, *group)),
            causes=", ".join(mod.cause for mod in mods),
        )


def _loses_nerve(play: Play, target_plan: TargetPlan) -> bool:
    """Roll a figure's Spirit, and say whether it is hit.

    One who is hit is left to the damage, so that the one volley does not Shake him twice.
    """
    target, plan = target_plan.target, target_plan.dodge
    if plan is None:
        return False
    verdicts = (SuppressionFact.DUCKS, SuppressionFact.STANDS_FIRM)
    nerve = check(play, target, plan, "Suppressive fire", *verdicts)
    hit = nerve.ones > 0
    if not (hit or nerve.successes):
        shake(play, target)
    return hit


def chance_of_a_hit(plan: AttackPlan) -> float:
    """The chance that the first figure under the template takes damage."""
    first = plan.target_plans[0]
    if plan.roll is None:
        return 0
    if first.dodge:
        return chance_of_reaching(plan.roll, 1) / first.dodge.die.sides
    return chance_of_reaching(plan.roll.plus(*first.mods), HITS_ON)
