"""What the healing powers mend: Wounds, poison, disease, injuries, setbacks, pain and death."""

from enum import Enum, auto
from functools import partial

from msgspec.structs import replace

from bot.rules.basics.clock import DAY, HOUR
from bot.rules.basics.names import pick
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.content.conditions import Condition
from bot.rules.content.features import Bonus
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import HealPart, PowerRule, Remedy
from bot.rules.damage import injury
from bot.rules.damage.fatigue import tire
from bot.rules.engine import figure_lookup
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.hazards import disease
from bot.rules.hazards.poisoning import cure_poison
from bot.rules.powers.modifiers import try_with
from bot.rules.recovery.treatment import (
    GOLDEN_HOUR,
    Harm,
    harms,
    mend_by,
    patient_mods,
    require_patient,
    spend_try,
    too_old,
)
from bot.rules.state.effect import Charm
from bot.rules.state.figure import FATIGUE_LIMIT, Figure, Lasts, Wound
from bot.rules.state.working import Working
from bot.rules.status import effects

TREATMENTS = (Remedy.WOUNDS, Remedy.POISON, Remedy.DISEASE, Remedy.INJURY)
"""What the Healer Edge helps with."""
_RULE = "Difficult Healing"
_YEAR = 365 * DAY


class RemedyFact(Enum):
    TRY_SPENT = auto()
    DISEASE_CURED = auto()
    LIFTED = auto()
    NUMBED = auto()
    RAISED = auto()


def _in_time(view: View, heal: HealPart, harm: Harm) -> bool:
    """Whether a harm is recent enough for the power.

    The core rule wants it under an hour old; Difficult Healing also allows exactly an hour.
    """
    age = view.table.clock - harm.at
    return heal.any_age or age < GOLDEN_HOUR + view.table.settings.difficult_healing


def _eligible(view: View, caster: Figure, heal: HealPart, harm: Harm) -> bool:
    tried = view.table.settings.difficult_healing and caster.id in harm.cast_on_by
    return _in_time(view, heal, harm) and not tried


def _setbacks(heal: HealPart, patient: Figure) -> list[Condition | None]:
    """What Relief could lift, the worst first. None stands for Shaken."""
    stunned = [Condition.STUNNED] * (heal.stunned and patient.has(Condition.STUNNED))
    return [*stunned, *[None] * patient.shaken, *filter(patient.has, effects.FLEETING)]


def could_help(heal: HealPart, figure: Figure) -> bool:
    """Whether the figure has anything of the kind that the power mends, as far as the bot knows."""
    needs = {
        Remedy.WOUNDS: harms(figure),
        Remedy.POISON: figure.has(Condition.POISONED),
        Remedy.INJURY: any(each.lasts is Lasts.PERMANENT for each in figure.injuries),
        Remedy.SETBACKS: _setbacks(heal, figure),
    }
    return figure.dead == (heal.mends is Remedy.DEATH) and bool(needs.get(heal.mends, True))


def require_remedy(
    view: View, caster: Figure, rule: PowerRule, patients: list[Figure], name: str | None
) -> tuple[int, ...]:
    """Refuse a patient whom the power could not help. Give the place of an injury that it mends."""
    heal = rule.heal
    assert heal is not None
    for patient in patients if rule.more is not None else [figure_lookup.only(patients)]:
        if heal.mends is Remedy.DEATH:
            _require_dead(view, heal, patient)
        elif patient.dead:
            raise Refusal(f"{patient.name} is dead, and past healing.")
        elif heal.mends is Remedy.WOUNDS:
            _require_curable(view, caster, rule, heal, patient)
        elif heal.mends is Remedy.POISON and not could_help(heal, patient):
            raise Refusal(f"{patient.name} is not Poisoned.")
        elif heal.mends is Remedy.SETBACKS and not could_help(heal, patient):
            raise Refusal(
                f"{patient.name} is not Shaken, Distracted or Vulnerable.",
                try_with(rule, "stunned" if patient.has(Condition.STUNNED) else "numb"),
            )
    return (_injury_meant(patients[0], name),) if heal.mends is Remedy.INJURY else ()


def _require_dead(view: View, heal: HealPart, patient: Figure) -> None:
    if not (patient.dead and patient.down):
        raise Refusal(f"{patient.name} is not dead.")
    if view.table.clock - patient.down.at >= heal.years * _YEAR:
        raise Refusal(f"{patient.name} has been dead for too long.")


def _require_curable(
    view: View, caster: Figure, rule: PowerRule, heal: HealPart, patient: Figure
) -> None:
    if patient.has(Condition.POISONED) and not harms(patient):
        raise Refusal(f"{patient.name} has no Wounds to heal.", try_with(rule, "poison"))
    require_patient(patient)
    if not any(_in_time(view, heal, harm) for harm in harms(patient)):
        stale = (
            too_old(patient, _RULE) if view.table.settings.difficult_healing else too_old(patient)
        )
        raise Refusal(stale.cause, try_with(rule, "any age"))
    if not any(_eligible(view, caster, heal, harm) for harm in harms(patient)):
        raise Refusal(
            f"{_RULE}: {caster.name} has had one try at these Wounds. "
            "Another caster may try, and so may the Healing skill."
        )


def _injury_meant(patient: Figure, name: str | None) -> int:
    """The place of the permanent injury that was named, or else of the newest."""
    places = {e.name: n for n, e in enumerate(patient.injuries) if e.lasts is Lasts.PERMANENT}
    if not places:
        raise Refusal(f"{patient.name} has no permanent injury.")
    return places[pick("injury", name, list(places))] if name else max(places.values())


def treatment_mods(view: View, heal: HealPart, patient: Figure) -> list[Mod]:
    if heal.mends is Remedy.POISON and patient.poisoning:
        return [Mod("Poison", patient.poisoning.venom.mod)]
    return patient_mods(view, patient) if heal.mends is Remedy.WOUNDS else []


def use_up_try(play: Play, caster: Figure, heal: HealPart, patient: Figure) -> None:
    """Under Difficult Healing, close to this caster the Wounds that a casting has left."""
    eligible = partial(_eligible, play, caster, heal)
    difficult = play.table.settings.difficult_healing and heal.mends is Remedy.WOUNDS
    if difficult and any(map(eligible, harms(patient))):
        spend_try(patient, caster, eligible, power=True)
        play.note(RemedyFact.TRY_SPENT, caster, patient)


def remedy(play: Play, caster: Figure, working: Working, patient: Figure, level: int) -> None:
    heal = working.rule.heal
    assert heal is not None
    amount = heal.amounts[level > 1]
    match heal.mends:
        case Remedy.WOUNDS:
            mend_by(play, patient, amount, partial(_eligible, play, caster, heal))
        case Remedy.POISON:
            cure_poison(play, patient, patient.poisoning.venom.bane if patient.poisoning else None)
        case Remedy.DISEASE:
            play.note(RemedyFact.DISEASE_CURED, patient)
            disease.cure(play, patient)
        case Remedy.INJURY:
            mended = [hurt for n, hurt in enumerate(patient.injuries) if n in working.subjects]
            injury.lift(play, patient, lambda each: any(each is hurt for hurt in mended))
        case Remedy.SETBACKS:
            _relieve(play, heal, patient, amount)
        case Remedy.PAIN:
            _numb(play, working, patient, amount)
        case Remedy.DEATH:
            _raise(play, patient, amount)
    if heal.exhausts:
        _exhaust(play, patient, for_a_day=heal.mends is not Remedy.DEATH)


def _relieve(play: Play, heal: HealPart, patient: Figure, count: int) -> None:
    for setback in _setbacks(heal, patient)[:count]:
        if setback is None:
            patient.shaken = False
        else:
            effects.drop(patient, setback)
        play.note(RemedyFact.LIFTED, patient, setback=setback.title() if setback else "Shaken")


def _numb(play: Play, working: Working, patient: Figure, points: int) -> None:
    bonus, power = (Bonus(Hook.NUMBED, points),), working.id if working.rule.rounds else None
    effects.add_effect(patient, Charm(working.rule.name, family="numb", bonus=bonus, power=power))
    play.note(RemedyFact.NUMBED, patient, number=points)


def _raise(play: Play, patient: Figure, wounds: int) -> None:
    wounds = max(min(wounds, play.stats(patient).wound_limit), 0)
    # They are old Wounds, or a second casting would heal what the raise is for.
    patient.wounds = (Wound(at=play.table.clock - 2 * GOLDEN_HOUR),) * wounds
    patient.down, patient.fatigue = None, ()
    play.note(RemedyFact.RAISED, patient, number=wounds)


def _exhaust(play: Play, patient: Figure, *, for_a_day: bool) -> None:
    """Leave the patient Exhausted. A level lifts an hour after its time, so that is set ahead."""
    had = len(patient.fatigue)
    for _ in range(FATIGUE_LIMIT - had):
        tire(play, patient, "healing")
    since = play.table.clock + (DAY - HOUR) * for_a_day
    patient.fatigue = (
        *patient.fatigue[:had],
        *(replace(f, at=since) for f in patient.fatigue[had:]),
    )
