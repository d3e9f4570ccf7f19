"""Conviction: a token that adds an acing d6 to every total for a round."""

from bot.rules.bennies import BennyFact, pay
from bot.rules.effects import put, until_next_turn
from bot.rules.figure import Effect
from bot.rules.hint import Hint
from bot.rules.names import actor
from bot.rules.play import Move, Play
from bot.rules.refusal import Refusal

CONVICTION = "Conviction"


def require_conviction(play: Play) -> None:
    if not play.book.conviction:
        raise Refusal(
            "Conviction is a rule of Adventure Edition.", Hint("gm settings", edition="swade")
        )


class SpendConviction(Move, frozen=True):
    who: str | None = None

    def apply(self, play: Play) -> None:
        require_conviction(play)
        figure = actor(play, self.who)
        if figure.effect(CONVICTION):
            raise Refusal(f"{figure.name} is already acting with Conviction.")
        if not figure.conviction:
            raise Refusal(f"{figure.name} has no Conviction. The GM awards it.")
        figure.conviction -= 1
        put(figure, until_next_turn(CONVICTION) if play.dealt else Effect(CONVICTION, once=True))
        span = "until the next turn starts" if play.dealt else "on the next trait roll"
        play.note(BennyFact.CONVICTION_SPENT, figure, name=span)


class KeepConviction(Move, frozen=True):
    """Offered on a button as Conviction runs out."""

    who: str

    def apply(self, play: Play) -> None:
        figure = actor(play, self.who)
        pay(play, figure)
        put(figure, until_next_turn(CONVICTION))
        play.note(BennyFact.CONVICTION_KEPT, figure)
