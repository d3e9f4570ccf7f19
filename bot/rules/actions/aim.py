"""Aim: a turn spent standing still, for a better shot in the next."""

from enum import Enum, auto

from bot.rules.actions.action_args import ActionArgs
from bot.rules.content.conditions import Condition
from bot.rules.engine.play import Play
from bot.rules.state.effect import THROUGH_NEXT_TURN
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_own_effect, condition


class AimFact(Enum):
    AIMS = auto()


def aim(play: Play, figure: Figure, args: ActionArgs) -> None:
    add_own_effect(play, figure, condition(Condition.AIM, THROUGH_NEXT_TURN))
    play.note(AimFact.AIMS, figure)
