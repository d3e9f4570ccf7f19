"""Whether the moves that an export holds in waiting are ones that play could have put off."""

from collections.abc import Iterator
from typing import Any

from msgspec import DecodeError, json

from bot.rules.basics.refusal import Refusal
from bot.rules.powers.casting_options import Casting
from bot.rules.queueing import Queueable
from bot.rules.state.fight import Fight
from bot.rules.state.opening import Halt
from bot.rules.state.queued_turn import QueuedAction
from bot.rules.state.working import HeldCasting
from bot.rules.triggers.interrupts import Halted
from bot.service.data.validate.requiring import require

LONGEST_MOVE = 50_000
"""Characters of JSON, with room for a long route, a note and the bearings of many targets."""
_MOVES: dict[type, Any] = {Halt: Halted, HeldCasting: Casting, QueuedAction: Queueable}


def check_held_move(held: Halt | HeldCasting | QueuedAction) -> None:
    """Check only that it can be read. When it goes on, it is refused like any typed move."""
    require(len(held.move) <= LONGEST_MOVE, "a move that is held up is too long")
    try:
        json.decode(held.move, type=_MOVES[type(held)])
    except DecodeError:
        raise Refusal("a move that is held up cannot be read") from None


def stamps_of_free_attacks(fight: Fight) -> Iterator[int]:
    yield from (opening.stamp for opening in fight.openings)
    for held in fight.halts:
        yield held.turn
        yield from (opening.stamp for opening in held.openings)
