"""Refusals that come from the map, which the GM may overrule."""

from collections.abc import Mapping

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure


class Objection(Refusal):
    """The map says no. The GM is offered **Do it anyway**."""

    def __init__(
        self, cause: str, hint: Hint | None = None, ways: Mapping[str, Move] | None = None
    ) -> None:
        super().__init__(cause, hint)
        self.ways = ways or {}
        """Moves to offer in its place, by their labels."""


class OutOfReach(Objection):
    """A blow cannot reach its target. Whoever made it is offered to move up and attack."""

    def __init__(self, cause: str, target: Figure, hint: Hint | None = None) -> None:
        super().__init__(cause, hint)
        self.target = target.id


def raise_unless_overruled(view: View, objection: Objection) -> None:
    """Refuse a move, or return so that it can go on if the GM has said to do it anyway."""
    if not view.actor.overrules:
        raise objection
