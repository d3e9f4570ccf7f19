"""Words for the menus on which a figure's part in a scene is picked."""

from bot.render.markup import escape, percent, signed
from bot.rules.basics.plan_odds import chance_of_reaching
from bot.rules.basics.roll_plans import TraitPlan, added
from bot.rules.state.figure import Figure


def heading(title: str, figure: Figure, ally: Figure | None) -> str:
    part = f"Supports {escape(ally.name)} with" if ally else "rolls"
    return f"**{title}:** pick the trait that {escape(figure.name)} {part}."


def label(trait: str, plan: TraitPlan | None) -> str:
    return f"{trait.title()} {plan.die}" if plan else trait.title()


def odds(plan: TraitPlan | None) -> str:
    if plan is None:
        return ""
    total = [signed(added(plan.mods))] * bool(added(plan.mods))
    return " · ".join((*total, f"{percent(chance_of_reaching(plan, 1))} to reach {plan.target}"))


def picked(trait: str) -> str:
    return f"-# Picked: {escape(trait.title())}"
