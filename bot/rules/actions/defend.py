"""Defend and Full Defense: a turn spent on raising one's Parry."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import ActionArgs
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_rolls import check
from bot.rules.state.effect import UNTIL_NEXT_TURN, Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_own_effect, condition


class DefendFact(Enum):
    DEFENDS = auto()
    FULL_DEFENSE = auto()
    PARRY_STANDS = auto()


def defend(play: Play, figure: Figure, args: ActionArgs) -> None:
    before = play.stats(figure).total(Hook.PARRY)
    add_own_effect(play, figure, condition(Condition.DEFEND, UNTIL_NEXT_TURN))
    play.note(DefendFact.DEFENDS, figure, number=play.stats(figure).total(Hook.PARRY) - before)


def full_defense(play: Play, figure: Figure, args: ActionArgs) -> None:
    parry = play.stats(figure).parry
    if parry is None:
        raise MissingNumber(figure, "parry")
    plan = replace(args.plan(play, figure, {"fighting": 0}), target=parry)
    verdicts = (DefendFact.PARRY_STANDS, DefendFact.FULL_DEFENSE)
    roll = check(play, figure, plan, "Full Defense", *verdicts)
    if roll.successes and roll.total > parry:
        guard = Modifier("Full Defense", Hook.PARRY, roll.total - parry, Source.FULL_DEFENSE)
        add_own_effect(play, figure, replace(guard, span=UNTIL_NEXT_TURN))
