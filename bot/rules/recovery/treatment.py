"""What the Healing skill, the healing power and natural healing all do to a patient."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.rules.basics.clock import HOUR
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitRoll
from bot.rules.content.conditions import Condition
from bot.rules.content.hazards import Hazard, hazard_behind
from bot.rules.damage.down import get_up
from bot.rules.damage.incapacitation import in_danger, incapacitate, stabilise
from bot.rules.damage.resolve import enqueue
from bot.rules.damage.wounds import Wounded, add_wounds, heal_wounds
from bot.rules.engine.play import Play
from bot.rules.engine.stats import WORST_WOUND_PENALTY
from bot.rules.engine.view import View
from bot.rules.hazards.disease import is_lethally_sick
from bot.rules.hazards.ordeals import has_stopped_breathing
from bot.rules.hazards.poisoning import is_drugged
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Down, Figure, Wound
from bot.rules.status.action_economy import unsettled_hit

MOST_HEALED = 2
GOLDEN_HOUR = HOUR
_TREATED_FATIGUE = (Hazard.BRUISES, Hazard.DISEASE)

Harm = Wound | Down
Eligible = Callable[[Harm], bool]


def felled(figure: Figure) -> Down | None:
    """How it is down, if the cause is one that healing Wounds can undo."""
    down = figure.down
    return down if down and not (down.by_fatigue or is_drugged(figure)) else None


def harms(figure: Figure) -> list[Harm]:
    """Its Wounds, and a fall that left none on record, as an Extra's does."""
    down = felled(figure)
    if down and not (down.blow and any(down.blow.id in each.blows for each in figure.wounds)):
        return [*figure.wounds, down]
    return [*figure.wounds]


def is_stricken(view: View, figure: Figure) -> bool:
    """Whether it has an ailment that the Healing skill treats before any Wound."""
    return bool(figure.poisoning) or is_lethally_sick(figure) or has_stopped_breathing(view, figure)


def _has_treatable_fatigue(figure: Figure) -> bool:
    return any(hazard_behind(each.cause) in _TREATED_FATIGUE for each in figure.fatigue)


def could_treat(view: View, figure: Figure) -> bool:
    """Whether it has anything of the kinds that the Healing skill mends."""
    ails = harms(figure) or is_stricken(view, figure) or _has_treatable_fatigue(figure)
    return bool(ails) and not figure.dead


def require_patient(figure: Figure) -> None:
    if figure.dead:
        raise Refusal(f"{figure.name} is dead, and past healing.")
    if figure.waiting:
        raise unsettled_hit(figure)
    if figure.has(Condition.HEART_ATTACK):
        example = Hint("action", what="resuscitate", target=figure.name)
        raise Refusal(f"{figure.name} is having a heart attack, which has its own roll.", example)
    if not harms(figure):
        rest = " Fatigue lifts with rest." if figure.fatigue else ""
        if figure.poisoning:
            rest = " The Healing skill has one try a healer at a poison."
        elif _has_treatable_fatigue(figure):
            rest = " The Healing skill has one try a healer at bruises, and one a day at a disease."
        raise Refusal(f"{figure.name} has no Wounds to heal.{rest}")


def is_fresh(view: View, harm: Harm) -> bool:
    return view.table.clock - harm.at < GOLDEN_HOUR


def too_old(figure: Figure, rule: str = "The golden hour has passed") -> Refusal:
    return Refusal(f"{rule}: {figure.name}'s Wounds are too old for all but natural healing.")


def patient_mods(view: View, patient: Figure) -> list[Mod]:
    wounds = min(len(patient.wounds), WORST_WOUND_PENALTY)
    counted = view.book.medicine.counts_patients_wounds
    return [Mod("Patient's Wound" + "s" * (wounds > 1), -wounds)] if counted else []


def spend_try(patient: Figure, healer: Figure, eligible: Eligible, *, power: bool) -> None:
    """Mark every eligible harm that is left as tried by this healer."""
    field = "cast_on_by" if power else "tried_by"

    def tried(harm: Harm) -> dict[str, tuple[int, ...]]:
        return {field: (*getattr(harm, field), healer.id)} if eligible(harm) else {}

    patient.wounds = tuple(replace(wound, **tried(wound)) for wound in patient.wounds)
    if patient.down:
        patient.down = replace(patient.down, **tried(patient.down))


def mend(
    play: Play, patient: Figure, roll: TraitRoll, eligible: Eligible = lambda harm: True
) -> None:
    """Heal one Wound for a success and two for a raise. Any success gets the fallen up."""
    if roll.successes:
        mend_by(play, patient, min(roll.successes, MOST_HEALED), eligible)


def mend_by(play: Play, patient: Figure, wounds: int, eligible: Eligible) -> None:
    if in_danger(patient):
        stabilise(play, patient)
    heal_wounds(play, patient, wounds, eligible)
    if felled(patient):
        get_up(play, patient)


def worsen(play: Play, patient: Figure) -> None:
    """Give the patient the Wound of a critical failure, which neither Shakes nor can be Soaked."""
    blow = Blow(id=play.table.new_id())
    overwhelmed = add_wounds(play, patient, 1, blow)
    play.tell(Wounded(play.who(patient), 1, len(patient.wounds), overwhelmed, patient.wild))
    if overwhelmed:
        enqueue(play, patient, *incapacitate(play, patient, blow))
