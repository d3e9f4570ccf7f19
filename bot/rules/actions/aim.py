"""Aim: a turn spent standing still, for a better shot in the next."""

from enum import Enum, auto

from bot.rules.actions.action_args import Deed
from bot.rules.content.conditions import Condition
from bot.rules.engine.play import Play
from bot.rules.state.effect import THROUGH_NEXT_TURN
from bot.rules.state.figure import Figure
from bot.rules.status.effects import condition, stance


class AimFact(Enum):
    AIMS = auto()


def aim(play: Play, figure: Figure, deed: Deed) -> None:
    stance(play, figure, condition(Condition.AIM, THROUGH_NEXT_TURN))
    play.note(AimFact.AIMS, figure)
