"""Conviction: a token that adds an acing d6 to every total for a round."""

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.engine.figure_lookup import Ref, acting_figure
from bot.rules.engine.play import Move, Play
from bot.rules.rolls.bennies import BennyFact, pay
from bot.rules.state.effect import UNTIL_NEXT_TURN, ActiveCondition
from bot.rules.status.effects import add_effect

_FOR_A_ROUND = ActiveCondition(Condition.CONVICTION, span=UNTIL_NEXT_TURN)


def require_conviction(play: Play) -> None:
    if not play.book.conviction:
        raise Refusal(
            "Conviction is a rule of Adventure Edition.", Hint("gm settings", edition="swade")
        )


class SpendConviction(Move, frozen=True, tag="SpendConviction"):
    who: Ref | None = None

    def apply(self, play: Play) -> None:
        require_conviction(play)
        figure = acting_figure(play, self.who)
        if figure.has(Condition.CONVICTION):
            raise Refusal(f"{figure.name} is already acting with Conviction.")
        if not figure.conviction:
            raise Refusal(f"{figure.name} has no Conviction. The GM awards it.")
        figure.conviction -= 1
        add_effect(
            figure, _FOR_A_ROUND if play.dealt else ActiveCondition(Condition.CONVICTION, once=True)
        )
        play.note(BennyFact.CONVICTION_SPENT if play.dealt else BennyFact.CONVICTION_ONCE, figure)


class KeepConviction(Move, frozen=True, tag="KeepConviction"):
    """Spend a Benny to keep Conviction another round. It is offered as Conviction runs out."""

    who: Ref

    def apply(self, play: Play) -> None:
        figure = acting_figure(play, self.who)
        pay(play, figure)
        add_effect(figure, _FOR_A_ROUND)
        play.note(BennyFact.CONVICTION_KEPT, figure)
