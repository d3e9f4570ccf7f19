"""Declaring several actions in one turn, at a penalty on each."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import Deed
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Play
from bot.rules.state.figure import Figure


class MultiActionFact(Enum):
    DECLARES = auto()
    DECLARES_ONE = auto()


def declare(play: Play, figure: Figure, deed: Deed) -> None:
    most, example = play.book.max_actions, deed.example.plus(actions=2)
    if deed.actions is None:
        raise Refusal("Add actions: to say how many this turn.", example)
    if not 1 <= deed.actions <= most:
        raise Refusal(f"A turn holds 1 to {most} actions in {play.book.title}.", example)

    figure.turn = replace(figure.turn, declared=deed.actions)
    if penalty := figure.turn.penalty:
        play.note(MultiActionFact.DECLARES, figure, number=penalty, actions=deed.actions)
    else:
        play.note(MultiActionFact.DECLARES_ONE, figure)
