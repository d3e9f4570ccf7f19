"""Getting on and off a mount, which acts on its rider's card."""

from enum import Enum, auto

from bot.rules.actions.action_args import ActionArgs
from bot.rules.attack.reach import require_reach
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.engine.figure_lookup import require_command, target
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.effect import Tie
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_effect, drop
from bot.rules.status.links import linked, linked_to
from bot.rules.status.seats import unseat, why_not_ride
from bot.rules.vehicles.boarding import board, leave


class RidingFact(Enum):
    IN_THE_SADDLE = auto()
    MOUNTS = auto()
    DISMOUNTS = auto()


def mount(play: Play, figure: Figure, args: ActionArgs) -> None:
    named = target(play, args.target, vehicles=True) if args.target else None
    if named and named.sheet.vehicle:
        board(play, [figure], named)
        return
    unseat(play, figure)
    if refusal := why_not_ride(play, figure):
        raise refusal
    steed = args.standing_other(play, figure) if args.target else None
    if steed:
        _require_free(play, figure, steed)
        if play.dealt:
            require_reach(play, figure, steed, "Mounting")
        _share_card(play, figure, steed)
    drop(figure, Condition.PRONE)
    add_effect(figure, linked(Condition.MOUNTED, Tie.RIDING, steed))
    play.note(RidingFact.MOUNTS if steed else RidingFact.IN_THE_SADDLE, figure, steed)


def _require_free(play: Play, rider: Figure, steed: Figure) -> None:
    if steed.side != rider.side or steed.player is not None:
        require_command(play, steed)
    if refusal := _why_no_steed(steed):
        raise refusal


def _why_no_steed(steed: Figure) -> Refusal | None:
    if steed.has(Condition.MOUNTED):
        return Refusal(f"{steed.name} is a rider, not a mount.")
    if steed.has(Condition.ABOARD):
        return Refusal(f"{steed.name} is aboard a vehicle, and cannot be ridden.")
    return None


def is_likely_mount(view: View, rider: Figure, other: Figure) -> bool:
    """Say whether it is an Extra of the rider's side that he would be allowed to mount."""
    if other is rider or other.wild or other.side != rider.side or not other.standing:
        return False
    at_hand = other.player is None or view.actor.commands(other)
    return at_hand and not (_why_no_steed(other) or linked_to(view, rider, Tie.RIDING))


def _share_card(play: Play, rider: Figure, steed: Figure) -> None:
    """Put the mount on its rider's card, unless it already carries another rider."""
    if any(other is not rider for other in linked_to(play, steed, Tie.RIDING)):
        return
    steed.card_group = rider.card_group


def dismount(play: Play, figure: Figure, args: ActionArgs) -> None:
    if figure.has(Condition.ABOARD):
        leave(play, [figure])
        return
    drop(figure, Condition.MOUNTED)
    play.note(RidingFact.DISMOUNTS, figure)
