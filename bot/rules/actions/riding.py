"""Getting on and off a mount, which acts on its rider's card."""

from enum import Enum, auto

from bot.rules.actions.deed import Deed
from bot.rules.effects import condition, drop, held_by, put
from bot.rules.figure import Figure
from bot.rules.names import require_command
from bot.rules.play import Play
from bot.rules.refusal import Refusal

MOUNTED = "Mounted"


class RidingFact(Enum):
    IN_THE_SADDLE = auto()
    MOUNTS = auto()
    DISMOUNTS = auto()


def mount(play: Play, figure: Figure, deed: Deed) -> None:
    steed = deed.standing_other(play, figure) if deed.target else None
    if steed:
        _require_free(play, figure, steed)
        _share_card(play, figure, steed)
    drop(figure, "Prone")
    put(figure, condition(MOUNTED, steed))
    play.note(RidingFact.MOUNTS if steed else RidingFact.IN_THE_SADDLE, figure, steed)


def _require_free(play: Play, rider: Figure, steed: Figure) -> None:
    if steed.side != rider.side or steed.player is not None:
        require_command(play, steed)
    if steed.effect(MOUNTED):
        raise Refusal(f"{steed.name} is a rider, not a mount.")
    if held_by(play, rider, MOUNTED):
        raise Refusal(f"{rider.name} is a mount, not a rider.")


def _share_card(play: Play, rider: Figure, steed: Figure) -> None:
    """One who climbs up behind another rider leaves the mount on that rider's card."""
    if any(other is not rider for other in held_by(play, steed, MOUNTED)):
        return
    steed.band = rider.band


def dismount(play: Play, figure: Figure, deed: Deed) -> None:
    drop(figure, MOUNTED)
    play.note(RidingFact.DISMOUNTS, figure)
