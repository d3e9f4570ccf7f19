"""The roll by which a figure steers: its vehicle, its mount, or its own feet."""

from collections.abc import Iterable

from bot.rules.basics.roll_plans import Mod, TraitPlan
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.crews import handling, vehicle_of
from bot.rules.engine.view import View
from bot.rules.rolls.trait_rolls import plan_trait
from bot.rules.state.figure import Figure


def maneuvering_skill(view: View, figure: Figure) -> str:
    if (vehicle := vehicle_of(view.table, figure)) and vehicle.sheet.vehicle:
        return vehicle.sheet.vehicle.medium.value
    if figure.has(Condition.MOUNTED):
        return "riding"
    return view.book.nimbleness


def maneuvering_plan(
    view: View,
    figure: Figure,
    *hooks: Hook,
    mods: Iterable[Mod] = (),
    against: Figure | None = None,
    group: bool = False,
) -> TraitPlan:
    """A maneuvering roll by a driver, a rider or a runner, with any vehicle's Handling."""
    if vehicle := vehicle_of(view.table, figure):
        cause = "Handling" if view.book.vehicles_handle else "Vehicle's Wounds"
        mods = (Mod(cause, handling(view.table, vehicle)), *mods)
    skill = maneuvering_skill(view, figure)
    return plan_trait(
        view, figure, skill, *hooks, mods=mods, against=against, group=group, mishap=True
    )
