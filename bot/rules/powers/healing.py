"""Which Wounds the healing power can reach, with and without Difficult Healing."""

from enum import Enum, auto
from functools import partial

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TraitRoll
from bot.rules.engine.play import Play
from bot.rules.recovery.treatment import (
    GOLDEN_HOUR,
    Harm,
    harms,
    is_fresh,
    mend,
    require_patient,
    spend_try,
    too_old,
)
from bot.rules.state.figure import Figure

_RULE = "Difficult Healing"


class DifficultFact(Enum):
    TRY_SPENT = auto()


def _in_time(play: Play, harm: Harm) -> bool:
    """Whether a harm is recent enough for the healing power.

    The core rule wants it under an hour old; Difficult Healing also allows exactly an hour.
    """
    if play.table.settings.difficult_healing:
        return play.table.clock - harm.at <= GOLDEN_HOUR
    return is_fresh(play, harm)


def _eligible(play: Play, caster: Figure, harm: Harm) -> bool:
    tried = play.table.settings.difficult_healing and caster.id in harm.cast_on_by
    return _in_time(play, harm) and not tried


def require_curable(play: Play, caster: Figure, patient: Figure) -> None:
    require_patient(patient)
    if not any(_in_time(play, harm) for harm in harms(patient)):
        raise too_old(patient, _RULE) if play.table.settings.difficult_healing else too_old(patient)
    if not any(_eligible(play, caster, harm) for harm in harms(patient)):
        raise Refusal(
            f"{_RULE}: {caster.name} has had one try at these Wounds. "
            "Another caster may try, and so may the Healing skill."
        )


def cure(play: Play, caster: Figure, patient: Figure, roll: TraitRoll) -> None:
    eligible = partial(_eligible, play, caster)
    mend(play, patient, roll, eligible)
    if play.table.settings.difficult_healing and any(map(eligible, harms(patient))):
        spend_try(patient, caster, eligible, power=True)
        play.note(DifficultFact.TRY_SPENT, caster, patient)
