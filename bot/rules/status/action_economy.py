"""Whether a figure is fit to act, and what an action spends from its turn."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.damage_steps import Jolt
from bot.rules.state.figure import Figure
from bot.rules.state.turn import PLAIN, Action, Cost, Means, Taken
from bot.rules.status.action_count import why_no_room
from bot.rules.status.effects import reveal

MOST_RECORDED = 48
"""Of a turn's ordinary actions, only the latest are kept."""


def unfit(view: View, figure: Figure, *, physical: bool = True, free: bool = False) -> str:
    """Why the figure cannot act, or nothing. A `free` action needs no turn left to spend."""
    if figure.down:
        return f"{figure.name} is {figure.down.health.value} and cannot act."
    if (figure.queue or view.table.threats or view.table.scene) and (owed := _owed(view, figure)):
        return owed.cause
    return helpless(view, figure, physical=physical, free=free)


def helpless(view: View, figure: Figure, *, physical: bool = True, free: bool = False) -> str:
    """Why one who is standing cannot act, leaving aside whatever it has still to answer."""
    if figure.shaken:
        return f"{figure.name} is Shaken and must recover before acting."
    stats, spent_on = view.stats(figure), figure.turn.spent_on
    hindered = stats.hooks and (
        stats.source(Hook.NO_ACTIONS) or (physical and stats.source(Hook.NO_PHYSICAL_ACTIONS))
    )
    cause = hindered or (not free and spent_on and spent_on.title)
    return f"{cause}: {figure.name} cannot take that action this turn." if cause else ""


def why_not_act(
    view: View, figure: Figure, *, physical: bool = True, free: bool = False
) -> Refusal | None:
    """`unfit` as a refusal, with the command that would cure it."""
    if not (cause := unfit(view, figure, physical=physical, free=free)):
        return None
    owed = _owed(view, figure)
    return Refusal(cause, owed.hint if owed else Hint("unshake") if figure.shaken else None)


def _owed(view: View, figure: Figure) -> Refusal | None:
    """Return the refusal of a figure that has a choice or a roll to make before it acts."""
    if figure.waiting:
        return unsettled_hit(figure)
    if any(each.roller == figure.id for each in view.table.threats):
        return Refusal(f"{figure.name} must first roll to resist a power.", Hint("power resist"))
    if (chase := view.table.chase) and figure.id in chase.due:
        return unrolled_complication(figure)
    return None


def unrolled_complication(figure: Figure) -> Refusal:
    """Return the refusal of whatever must wait for that roll. A hidden figure has no button."""
    cause = f"{figure.name} must first roll for the Complication."
    if figure.hidden:
        return Refusal(cause, Hint("scene roll"))
    return Refusal(f"{cause} Press Complication.")


def unsettled_hit(figure: Figure) -> Refusal:
    """Return the refusal of whatever must wait until a figure's damage queue is answered."""
    cure = Hint("vehicle control" if isinstance(figure.waiting, Jolt) else "soak")
    return Refusal(f"{figure.name} must first settle the hit that is waiting.", cure)


def fit_to_act(
    view: View, figures: Sequence[Figure], *, physical: bool = True, free: bool = False
) -> list[Figure]:
    """Those of a group who can act. If none can, the first one's reason refuses the move."""
    return able(figures, partial(why_not_act, view, physical=physical, free=free))


def able(figures: Sequence[Figure], why_not: Callable[[Figure], Refusal | None]) -> list[Figure]:
    """Those of a group whom nothing stops. If all are stopped, the first's reason is raised."""
    refusals = list(map(why_not, figures))
    if refusals[0] and all(refusals):
        raise refusals[0]
    return [figure for figure, refusal in zip(figures, refusals, strict=True) if not refusal]


def spend(
    play: Play,
    figure: Figure,
    action: Action,
    cost: Cost = Cost.ACTION,
    forgoes: Hook | None = None,
    *,
    means: Means = PLAIN,
    one_of: int = 1,
) -> None:
    """Take an action from the figure's turn. Acting gives away a hidden figure.

    `one_of` is a number of actions that was declared for this roll alone.
    """
    taken = Taken(action, cost, forgoes)
    if cost is Cost.ACTION:
        one_of = figure.turn.declared if figure.turn.declared > 1 else one_of
        taken = Taken(action, cost, forgoes, means, one_of, play.stamp)
        if refusal := why_no_room(play, figure, taken):
            raise refusal
    if cost is not Cost.NOTHING:
        reveal(play, figure)
        if play.dealt:
            play.fight.acted = True
    if action not in (Action.UNSHAKE, Action.RECOVER):
        play.acting.add(figure.id)
    # Before the first deal only what shapes the coming turn counts, and between fights nothing.
    if play.dealt or (play.table.fight and taken.binds):
        record(figure, taken)


def record(figure: Figure, taken: Taken) -> None:
    every = figure.turn.taken
    if len(every) > MOST_RECORDED:
        every = (*(each for each in every[:-MOST_RECORDED] if each.binds), *every[-MOST_RECORDED:])
    figure.turn = replace(figure.turn, taken=(*every, taken))


def use_feature(play: Play, figure: Figure, id: str) -> None:
    """Count one use of a feature that has only so many in a round."""
    if play.dealt:
        figure.turn = replace(figure.turn, used=(*figure.turn.used, id))
