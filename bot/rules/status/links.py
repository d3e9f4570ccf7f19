"""Conditions that tie one figure to another: being held, and riding."""

from bot.rules.content.conditions import Condition
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.effect import ActiveCondition, Effect, Link, Modifier, Tie
from bot.rules.state.figure import Figure
from bot.rules.status.effects import end


def linked(id: Condition, kind: Tie, other: Figure | None) -> ActiveCondition:
    return ActiveCondition(id, Link(kind, other.id) if other else None)


def ties_to(effect: Effect, other: Figure, *kinds: Tie) -> bool:
    link = effect.link if isinstance(effect, ActiveCondition) else None
    return link is not None and link.other == other.id and link.kind in kinds


def other_in(effect: Effect) -> int | None:
    """The id of the figure that an effect rests on: a holder, a mount, or a foe."""
    if isinstance(effect, Modifier):
        return effect.against
    return effect.link.other if effect.link else None


def linked_to(view: View, other: Figure, *kinds: Tie) -> list[Figure]:
    """Those whom this figure holds, or who ride it."""
    tied = {
        figure.id
        for figure in view.table.figures
        for effect in figure.effects
        if isinstance(effect, ActiveCondition) and effect.link and ties_to(effect, other, *kinds)
    }
    return [each for each in view.table.present if each.id in tied] if tied else []


def other_end(view: View, condition: ActiveCondition | None) -> Figure | None:
    """The holder or the mount, if the condition has one."""
    return view.table.figure(condition.link.other) if condition and condition.link else None


def mount_of(view: View, figure: Figure) -> Figure | None:
    return other_end(view, figure.condition(Condition.MOUNTED)) if figure.effects else None


def carrier_of(view: View, figure: Figure) -> Figure | None:
    """The mount that a figure rides, or the vehicle that it is aboard."""
    if not figure.effects:
        return None
    return other_end(
        view, figure.condition(Condition.MOUNTED) or figure.condition(Condition.ABOARD)
    )


def let_go(play: Play, holder: Figure) -> None:
    """Free whoever this figure holds or carries."""
    for figure in linked_to(play, holder, *Tie):
        end(play, figure, lambda effect: ties_to(effect, holder, *Tie))
