"""The move that answers a damage queue: Soak or Take it, Benny or Accept, or a control roll."""

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.damage.holy_soak import add_points, points_to_soak
from bot.rules.damage.incapacitation import outcome, weigh
from bot.rules.damage.resolve import resume
from bot.rules.damage.soak import may_soak, soak, soaker
from bot.rules.damage.wounds import take_wounds
from bot.rules.engine.crews import driven_by
from bot.rules.engine.figure_lookup import Ref, acting_figures, figure_in, only, visible
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.rolls.trait_rolls import reroll_awaited
from bot.rules.state.damage_steps import Jolt, Question, Step, Wounding
from bot.rules.state.figure import Figure


def chooser(play: Play, who: Ref | None) -> Figure:
    """The figure whose choice it is: the one named, or else the caller's first that is waiting."""
    if who is None:
        waiting = [f for f in visible(play) if f.waiting and play.actor.commands(f)]
        if waiting:
            return max(waiting, key=lambda figure: figure.run_by == play.actor.user)
    figure = only(acting_figures(play, who, vehicles=True))
    vehicle = None if figure.waiting else driven_by(play.table, figure)
    return vehicle if vehicle and vehicle.waiting else figure


class AnswerWait(Move, frozen=True, tag="Choose"):
    """Spend a Benny on what a figure is waiting for, or let it stand."""

    who: Ref | None = None
    benny: bool = True
    asked: int | None = None
    """A button answers only the question that it was made for."""
    points: bool = False
    """Add Power Points to the Soak that has been rolled, in place of a Benny."""

    def lapsed(self, view: View) -> bool:
        figure = figure_in(view, self.who)
        steps = (each.waiting for each in ([figure] if figure else view.table.pieces))
        return self.asked is not None and all(not s or s.asked != self.asked for s in steps)

    def apply(self, play: Play) -> None:
        figure = chooser(play, self.who)
        step = figure.waiting
        if self.asked is not None and (step is None or step.asked != self.asked):
            raise out_of_date("That choice has already been made")
        if step is None:
            cure = Hint("unshake", benny=True) if figure.shaken else None
            raise Refusal(f"{figure.name} has no fresh Wounds to Soak.", cure)
        self.answer(play, figure, step)

    def answer(self, play: Play, figure: Figure, step: Question) -> None:
        """Answer the step at the head of a figure's queue, whoever is asking."""
        figure.queue = figure.queue[1:]
        if isinstance(step, Wounding):
            following = self._soak(play, figure, step)
        elif isinstance(step, Jolt):
            if self.benny:
                cause = f"{figure.name} has no fresh Wounds to Soak, and awaits a roll for control."
                raise Refusal(cause, Hint("vehicle control"))
            following = [replace(step, asked=0, answered=True)]
        elif self.points:
            raise Refusal(f"{figure.name} has no Soak to add Power Points to.")
        elif step.best and self.benny:
            roll = reroll_awaited(play, figure, step.best, "peril")
            following = weigh(play, figure, step, roll)
        else:
            following = outcome(play, figure, step, step.best) if step.best else []
        figure.queue = (*following, *figure.queue)
        resume(play, figure)

    def _soak(self, play: Play, figure: Figure, step: Wounding) -> list[Step]:
        if self.benny:
            step = (add_points if self.points else soak)(play, figure, step)
            bennies = soaker(play, figure).bennies
            if (bennies and may_soak(play, step)) or points_to_soak(play, figure, step):
                return [replace(step, asked=play.stamp)]
        return take_wounds(play, figure, step)
