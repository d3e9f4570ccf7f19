"""Holy or Unholy Warrior: Power Points added to a Soak roll that has been made."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import RAISE, TARGET, Mod
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.damage_steps import Wounding
from bot.rules.state.figure import Figure, Timer


class HolyFact(Enum):
    ADDS = auto()


def points_to_soak(view: View, figure: Figure, step: Wounding) -> int:
    """The points that would Soak one more Wound, or 0 if the figure cannot do that."""
    roll, store = step.best, figure.sheet.power_points
    if roll is None or roll.critical or not (step.left and store):
        return 0
    edge = view.stats(figure).giver(Hook.POINTS_TO_SOAK)
    if edge is None or view.table.settings.no_power_points:
        return 0
    spent = sum(mod.amount for mod in roll.plan.mods if mod.afterwards and mod.cause == edge.cause)
    needed = TARGET + RAISE * roll.successes - roll.total
    return needed if needed <= min(edge.amount - spent, store - figure.points_spent) else 0


def add_points(play: Play, figure: Figure, step: Wounding) -> Wounding:
    points, roll = points_to_soak(play, figure, step), step.best
    if not (points and roll):
        raise Refusal(f"Power Points cannot Soak another Wound for {figure.name} just now.")
    edge = play.stats(figure).source(Hook.POINTS_TO_SOAK)
    if figure.points_spent <= 0:
        figure.timers[Timer.RECHARGING] = play.table.clock
    figure.points_spent += points
    play.note(HolyFact.ADDS, figure, number=points, edge=edge)
    mods = (*roll.plan.mods, Mod(edge, points, afterwards=True))
    return replace(step, best=replace(roll, plan=replace(roll.plan, mods=mods)))
