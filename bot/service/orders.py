"""What a command or a button asks for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

import msgspec

from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.service.reply import Reply
from bot.service.work.errands import Errand

if TYPE_CHECKING:
    from bot.service.context import Context

STALE = "That button is out of date, so nothing was changed."


class Request(Value, frozen=True, tag="Request", tag_field="_"):
    """An order that needs more than the table's state: stored sheets, history, or no table."""

    gm_only: ClassVar[bool] = False
    private: ClassVar[bool] = False
    """Whether its answer is expected to be for the caller alone."""
    anywhere: ClassVar[bool] = False
    """Whether it works outside a server."""

    def lapsed(self, view: View) -> bool:
        """Say whether a button for this can no longer work, whoever presses it."""
        return False

    async def run(self, context: "Context") -> "Outcome":
        """Answer it. A `Refusal` takes back everything that it has written."""
        raise TypeError(f"{type(self).__name__} has nothing to run.")


class GmRequest(Request, frozen=True):
    """A request that only the GM may make, and that is answered in private."""

    gm_only = True
    private = True


@dataclass(frozen=True)
class Interim:
    """A reply to show now, and slow work whose answer takes the place of its last message."""

    reply: Reply
    rest: "Outcome"


Order = Move | Request
Outcome = Reply | Interim | Callable[[], Reply | Request] | Errand[Reply | Interim | Request]
"""A reply; or slow work, done after the commit, that gives one or a further request.

A `workers.Job` is done in a worker process, and any other callable on a thread. An `Errand` is
many jobs.
"""


class _Tagged(msgspec.Struct):
    kind: str = msgspec.field(name="_")


def needs_table(order: Order) -> bool:
    return isinstance(order, Move) or not order.anywhere


def encode(order: Order) -> str:
    return msgspec.json.encode(order).decode()


class OrderRegistry:
    """The kinds of order that can be read back, by the tag that each is stored under."""

    def __init__(self, *kinds: type[Order]) -> None:
        self.by_tag: dict[str, type[Order]] = {}
        for kind in kinds:
            tag = _tag(kind)
            if any(issubclass(base, Order) and _tag(base) == tag for base in kind.__bases__):
                raise ValueError(f"{kind.__name__} needs a tag of its own.")
            if other := self.by_tag.get(tag):
                raise ValueError(f"{kind.__name__} has the same tag as {other.__name__}.")
            self.by_tag[tag] = kind

    def decode(self, text: str) -> Order | None:
        """Read a stored order. It is None if this release no longer knows it."""
        try:
            tag = msgspec.json.decode(text, type=_Tagged).kind
            return msgspec.json.decode(text, type=self.by_tag[tag])
        except (msgspec.MsgspecError, KeyError):
            return None

    def decode_move(self, text: str) -> Move | None:
        """Read a stored order that should be a move."""
        order = self.decode(text)
        return order if isinstance(order, Move) else None

    def require_move(self, text: str | None) -> Move:
        """Read the move that a button carries, or refuse if this release no longer knows it."""
        if move := self.decode_move(text or ""):
            return move
        raise Refusal(STALE)

    def tagged(self, tag: str, **fields: object) -> Order:
        """Make an order for a caller that cannot import its class."""
        return self.by_tag[tag](**fields)


def _tag(kind: type[Order]) -> str:
    return str(kind.__struct_config__.tag)
