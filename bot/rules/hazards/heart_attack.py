"""The worst row of the Fear table: a heart attack, and the race to treat it."""

from enum import Enum, auto

from bot.rules.basics.clock import ROUND
from bot.rules.basics.roll_plans import Mod
from bot.rules.content.conditions import Condition
from bot.rules.damage.down import kill, put_down
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.effect import Ends, Span
from bot.rules.state.figure import Figure, Health, Timer
from bot.rules.status.effects import add_effect, condition, drop, shake

_TO_ENDURE = Mod("Heart Attack", -2)
TO_TREAT = Mod("Heart Attack", -4)


class HeartFact(Enum):
    POUNDS = auto()
    STOPS = auto()
    CAN_BE_SAVED = auto()
    SAVED = auto()
    TOO_LATE = auto()


def endures(play: Play, figure: Figure) -> bool:
    plan = plan_trait(play, figure, "vigor", mods=[_TO_ENDURE])
    return check(play, figure, plan).successes > 0


def pounds(play: Play, figure: Figure) -> None:
    """Shake a figure and, in a fight, bar its recovery for d4 rounds."""
    shake(play, figure)
    if play.table.fight:
        until = play.table.clock + ROUND * play.throw(HeartFact.POUNDS, figure, 4)
        add_effect(figure, condition(Condition.PALPITATIONS, Span(Ends.CLOCK, until)))


def stops(play: Play, figure: Figure) -> None:
    rounds = play.throw(HeartFact.STOPS, figure, 6, 6)
    put_down(play, figure, Health.INCAPACITATED)
    add_effect(figure, condition(Condition.HEART_ATTACK))
    figure.timers[Timer.HEART_ATTACK] = play.table.clock + ROUND * rounds
    play.note(HeartFact.CAN_BE_SAVED, figure, number=TO_TREAT.amount)


def end_heart_attack(figure: Figure) -> None:
    drop(figure, Condition.HEART_ATTACK)
    figure.timers.pop(Timer.HEART_ATTACK, None)


def watch_hearts(play: Play, figures: list[Figure]) -> None:
    """Kill those whose heart attack has gone untreated past its deadline.

    The deadline is dropped if the GM has lifted the condition or stood the figure up.
    """
    for figure in figures:
        if not figure.timers or Timer.HEART_ATTACK not in figure.timers:
            continue
        if figure.standing or figure.dead or not figure.has(Condition.HEART_ATTACK):
            end_heart_attack(figure)
        elif play.table.clock >= figure.timers[Timer.HEART_ATTACK]:
            end_heart_attack(figure)
            play.note(HeartFact.TOO_LATE, figure)
            kill(play, figure)
