"""Soak: a Benny buys a Vigor roll, and each success and raise takes a Wound off a fresh hit."""

from msgspec.structs import replace

from bot.rules.basics.plan_odds import chance_of_reaching
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitPlan
from bot.rules.content.hooks import Hook
from bot.rules.damage.wounds import take_wounds
from bot.rules.engine.crews import driver_of
from bot.rules.engine.events import Checked
from bot.rules.engine.play import Play
from bot.rules.engine.tape import Retake
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import can_pay, can_spare, pay
from bot.rules.rolls.trait_rolls import (
    may_reroll,
    plan_trait,
    reroll_awaited,
    retry_plan,
    roll_trait,
)
from bot.rules.state.damage_steps import Step, Wounding
from bot.rules.state.figure import Figure

UNARMORED = Mod("Unarmored Hero", 2)


def soaker(view: View, figure: Figure) -> Figure:
    """Who pays for a figure's Soak and rolls it: the figure, or for a vehicle an Ace who drives."""
    driver = driver_of(view.table, figure) if figure.sheet.vehicle else None
    able = driver and driver.standing and view.stats(driver).has(Hook.SOAKS_FOR_VEHICLE)
    return driver if driver and able else figure


def soak_plan(view: View, figure: Figure) -> TraitPlan:
    if built := figure.sheet.vehicle:
        ace = soaker(view, figure)
        mods = [Mod("For a vehicle", view.stats(ace).total(Hook.SOAKS_FOR_VEHICLE))]
        return plan_trait(view, ace, built.medium.value, mods=mods)
    bare = view.table.settings.unarmored_hero and figure.wild and not figure.body.armor
    return plan_trait(view, figure, "vigor", Hook.SOAK, mods=[UNARMORED] * bare)


def offer_soak(play: Play, figure: Figure, step: Wounding) -> list[Step]:
    payer = soaker(play, figure)
    if figure.dead or payer.sheet.vehicle:
        return take_wounds(play, figure, step)
    unasked = play.table.orders_of(payer).soak
    if payer.bennies and not unasked:
        if payer is not figure:
            figure.lent_to = payer.run_by
        return [replace(step, asked=play.stamp)]
    if unasked and can_spare(payer):
        step = soak(play, figure, step)

    key = play.key(payer, "soak")
    for _ in range(play.tape.bennies.get(key, 0)):
        step = soak(play, figure, step)
    if may_soak(play, step) and can_pay(play, payer):
        play.retakes.append(Retake(key, play.who(payer), "Soak", soak=True))
    return take_wounds(play, figure, step)


def may_soak(play: Play, step: Wounding) -> bool:
    return step.left > 0 and (step.best is None or may_reroll(play, step.best))


def soak(play: Play, figure: Figure, step: Wounding) -> Wounding:
    """Pay for a Soak roll, or for a reroll of it."""
    payer = soaker(play, figure)
    if payer.sheet.vehicle:
        raise Refusal(f"Only an Ace who is driving can Soak for {figure.name}.")
    if step.best:
        roll = reroll_awaited(play, payer, step.best, "soak again")
    else:
        plan = soak_plan(play, figure)
        pay(play, payer)
        roll = roll_trait(play, payer, plan, retake=False)
    play.tell(Checked(play.who(payer), roll, "Soak"))
    return replace(step, best=roll)


def soak_chance(view: View, figure: Figure, step: Wounding) -> float | None:
    """The chance that one more Benny Soaks every Wound; None while its die is unknown."""
    payer, built = soaker(view, figure), figure.sheet.vehicle
    if view.stats(payer).die(built.medium.value if built else "vigor") is None:
        return None
    plan = retry_plan(view, payer, step.best) if step.best else soak_plan(view, figure)
    return chance_of_reaching(plan, step.wounds)
