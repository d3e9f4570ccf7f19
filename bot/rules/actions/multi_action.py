"""Declaring several actions in one turn, at a penalty on each."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import ActionArgs
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Play
from bot.rules.state.figure import Figure


class MultiActionFact(Enum):
    DECLARES = auto()
    DECLARES_ONE = auto()


def declare(play: Play, figure: Figure, args: ActionArgs) -> None:
    most, example = play.book.max_actions, args.example.plus(actions=2)
    if args.actions is None:
        raise Refusal("Add actions: to say how many this turn.", example)
    if not 1 <= args.actions <= most:
        raise Refusal(f"A turn holds 1 to {most} actions in {play.book.title}.", example)

    figure.turn = replace(figure.turn, declared=args.actions)
    if penalty := figure.turn.penalty:
        play.note(MultiActionFact.DECLARES, figure, number=penalty, actions=args.actions)
    else:
        play.note(MultiActionFact.DECLARES_ONE, figure)
