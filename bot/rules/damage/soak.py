"""Soak: a Benny buys a Vigor roll, and each success and raise takes a Wound off a fresh hit."""

from msgspec.structs import replace

from bot.rules.basics.plan_odds import chance_of_reaching
from bot.rules.basics.roll_plans import TraitPlan
from bot.rules.content.hooks import Hook
from bot.rules.damage.wounds import take_wounds
from bot.rules.engine.events import Checked
from bot.rules.engine.play import Play, Retake
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import can_pay, can_spare, pay
from bot.rules.rolls.trait_and_damage import may_reroll, plan_trait, reroll, retry_plan, roll_trait
from bot.rules.state.damage_steps import Step, Wounding
from bot.rules.state.figure import Figure


def soak_plan(view: View, figure: Figure) -> TraitPlan:
    return plan_trait(view, figure, "vigor", Hook.SOAK)


def offer_soak(play: Play, figure: Figure, step: Wounding) -> list[Step]:
    if figure.dead:
        return take_wounds(play, figure, step)
    unasked = play.table.orders_of(figure).soak
    if figure.bennies and not unasked:
        return [replace(step, asked=play.stamp)]
    if unasked and can_spare(figure):
        step = soak(play, figure, step)

    key = play.key(figure, "soak")
    for _ in range(play.tape.bennies.get(key, 0)):
        step = soak(play, figure, step)
    if may_soak(play, step) and can_pay(play, figure):
        play.retakes.append(Retake(key, play.who(figure), "Soak", soak=True))
    return take_wounds(play, figure, step)


def may_soak(play: Play, step: Wounding) -> bool:
    return step.left > 0 and (step.best is None or may_reroll(play, step.best))


def soak(play: Play, figure: Figure, step: Wounding) -> Wounding:
    """Pay for a Soak roll, or for a reroll of it."""
    if step.best:
        roll = reroll(play, figure, step.best, play.key(figure, "soak again"))
    else:
        plan = soak_plan(play, figure)
        pay(play, figure)
        roll = roll_trait(play, figure, plan, retake=False)
    play.tell(Checked(play.who(figure), roll, "Soak"))
    return replace(step, best=roll)


def soak_chance(view: View, figure: Figure, step: Wounding) -> float | None:
    """The chance that one more Benny Soaks every Wound; None while Vigor is unknown."""
    if view.stats(figure).die("vigor") is None:
        return None
    plan = retry_plan(view, figure, step.best) if step.best else soak_plan(view, figure)
    return chance_of_reaching(plan, step.wounds)
