"""Treating Bumps and Bruises."""

from msgspec.structs import replace

from bot.rules.basics.roll_plans import typed_mod
from bot.rules.content.hazards import Hazard, hazard_behind
from bot.rules.damage.fatigue import refresh
from bot.rules.engine.play import Play
from bot.rules.hazards.exposure import treat
from bot.rules.recovery.treatment import MOST_HEALED
from bot.rules.state.figure import Fatigue, Figure


def treat_bruises(play: Play, healer: Figure, patient: Figure, mod: int) -> bool:
    """Roll Healing to lift a level, or two with a raise, if there are any new to this healer."""

    def untried(level: Fatigue) -> bool:
        return hazard_behind(level.cause) is Hazard.BRUISES and healer.id not in level.tried_by

    if not any(map(untried, patient.fatigue)):
        return False
    lifted = min(treat(play, healer, "Treating bruises", typed_mod(mod)), MOST_HEALED)
    for level in list(filter(untried, patient.fatigue))[:lifted]:
        refresh(play, patient, level)
    patient.fatigue = tuple(
        replace(level, tried_by=(*level.tried_by, healer.id)) if untried(level) else level
        for level in patient.fatigue
    )
    return True
