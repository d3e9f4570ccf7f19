"""Arcane Resistance against a casting that was rolled once for all its targets."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.roll_plans import TraitRoll
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.state.figure import Figure


class WardFact(Enum):
    WEAKENS = auto()
    TURNS_ASIDE = auto()


def warded(play: Play, casting: TraitRoll, target: Figure) -> TraitRoll:
    """The casting as it counts against this target. Any difference is told."""
    wards = play.stats(target).mods(Hook.CAST_AT)
    if not wards:
        return casting
    lessened = replace(casting, plan=casting.plan.plus(*wards))
    fact = WardFact.WEAKENS if lessened.successes else WardFact.TURNS_ASIDE
    play.note(fact, target, number=lessened.total - casting.total, rule=wards[0].cause)
    return lessened
