"""A move that is being put together on a panel, and what it comes to at the table as it stands."""

from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace

from bot.rules.attack.attack import Attack
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import acting_figures
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.options.listing import Option
from bot.rules.options.question import Question, changed
from bot.rules.options.questions import questions
from bot.rules.options.turn import Topic, likeliest_option, offered
from bot.rules.queueing import at_next_turn, may_be_queued, why_not_add
from bot.rules.state.figure import Figure
from bot.service.context import Context
from bot.service.orders import encode


class Draft(Value, frozen=True):
    user: int
    stamp: int | None
    """None if the move is to be queued for the next turn."""
    topic: Topic
    figures: tuple[int, ...]
    option: str | None = None
    move: str | None = None
    """None leaves everything to the likeliest answers."""
    page: tuple[str, int] | None = None
    """The menu whose page was last turned, and to which."""
    after: int = 0
    """How many queued actions the move is to follow."""

    def require_open(self, context: Context) -> None:
        if context.caller.user != self.user:
            raise Refusal("That panel is someone else's.")
        context.look().require_turn(self.stamp, self.figures)

    def decoded(self, context: Context) -> Move | None:
        return context.orders.decode_move(self.move) if self.move else None

    def holding(self, move: Move) -> Self:
        return replace(self, move=encode(move))


@dataclass(frozen=True)
class Panel:
    draft: Draft
    view: View
    figures: list[Figure]
    options: list[Option]
    option: Option
    move: Move
    questions: list[Question]

    @classmethod
    def of(cls, context: Context, draft: Draft) -> "Panel":
        """Fill the draft in. An answer that no longer holds gives way to the likeliest."""
        draft.require_open(context)
        view = context.look()
        if draft.stamp is None:
            view = at_next_turn(view, draft.figures, draft.after + 1)
        figures = acting_figures(view, draft.figures)
        listed = offered(view, draft.topic, figures)
        if draft.stamp is None:
            listed = [each for each in listed if may_be_queued(each.move)]
        if after := draft.after:
            listed = [o for o in listed if not why_not_add(view, figures[0], after, o.move)]
        if not listed:
            raise Refusal(f"{figures[0].name} has nothing to do under {draft.topic.value} now.")
        same = next((each for each in listed if each.key == draft.option), None)
        option = same or likeliest_option(view, figures[0], listed)
        move, asked = questions(view, _carried(draft.decoded(context), option, same is not None))
        draft = replace(draft, option=option.key).holding(move)
        return cls(draft, view, figures, listed, option, move, asked)

    @property
    def actors(self) -> list[Figure]:
        """Those of the figures who would make the move."""
        return acting_figures(self.view, getattr(self.move, "who", None))

    def switched(self, key: str) -> Draft:
        """The draft with another option. Another weapon keeps the target and all the rest."""
        move = next(each.move for each in self.options if each.key == key)
        if isinstance(move, Attack):
            move = changed(self.move, weapon=move.weapon)
        elif hasattr(move, "note"):
            move = changed(move, note=getattr(self.move, "note", None))
        return replace(self.draft, option=key).holding(move)


def _carried(earlier: Move | None, option: Option, same: bool) -> Move:
    if earlier is None or not same:
        return option.move
    return changed(earlier, who=getattr(option.move, "who", None))
