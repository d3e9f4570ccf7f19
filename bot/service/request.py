"""What a command or a button asks for."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, ClassVar

import msgspec

from bot.rules.play import Move
from bot.rules.value import Value
from bot.service.reply import Reply

if TYPE_CHECKING:
    from bot.service.visit import Visit


class Request(Value, frozen=True, tag=True, tag_field="_"):
    """An order that needs more than the table's state: stored sheets, history, or no table."""

    gm_only: ClassVar[bool] = False
    private: ClassVar[bool] = False
    """Whether its answer is expected to be for the caller alone."""
    anywhere: ClassVar[bool] = False
    """Whether it works outside a server."""

    async def run(self, visit: "Visit") -> "Outcome":
        """Answer it. A `Refusal` takes back everything that it has written."""
        raise TypeError(f"{type(self).__name__} has nothing to run.")


Order = Move | Request
Outcome = Reply | Callable[[], Reply | Request]
"""A reply; or slow work, done after the commit, that gives one or a further request.

A `workers.Job` is done in a worker process, and any other callable on a thread.
"""


class _Tagged(msgspec.Struct):
    kind: str = msgspec.field(name="_")


def encode(order: Order) -> str:
    return msgspec.json.encode(order).decode()


def decode(text: str) -> Order | None:
    """Decode a stored order, or return None for one that this release no longer knows."""
    try:
        return msgspec.json.decode(text, type=_kind(msgspec.json.decode(text, type=_Tagged).kind))
    except (msgspec.MsgspecError, KeyError):
        return None


def kinds() -> list[type[Order]]:
    found: list[type[Order]] = [Move, Request]
    for kind in found:
        found += kind.__subclasses__()
    return found


@cache
def _kind(tag: str) -> type[Order]:
    return {str(kind.__struct_config__.tag): kind for kind in kinds()}[tag]
