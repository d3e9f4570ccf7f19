"""The Healing skill: stopping a death, waking the fallen, and treating fresh Wounds."""

from enum import Enum, auto
from functools import partial

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitRoll, typed_mod
from bot.rules.content.hooks import Hook
from bot.rules.damage.down import get_up
from bot.rules.damage.incapacitation import in_danger, stabilise
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move, Play
from bot.rules.hazards import disease
from bot.rules.hazards.ordeals import revive
from bot.rules.hazards.poisoning import treat_poison
from bot.rules.recovery.bruises import treat_bruises
from bot.rules.recovery.treatment import (
    Harm,
    felled,
    harms,
    is_fresh,
    mend,
    patient_mods,
    require_patient,
    spend_try,
    too_old,
    worsen,
)
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.status.action_economy import fit_to_act, spend


class HealFact(Enum):
    STABILISES = auto()
    ROUSES = auto()
    TREATS = auto()
    TREATS_OWN = auto()
    REPAIRS = auto()


def _is_open(play: Play, healer: Figure, harm: Harm) -> bool:
    return is_fresh(play, harm) and not (play.book.medicine.one_try and healer.id in harm.tried_by)


class Heal(Move, frozen=True, tag="Heal"):
    """One Healing roll, spent on the patient's most urgent need."""

    target: Ref
    who: Ref | None = None
    mod: int = 0
    supplies: bool = True

    def apply(self, play: Play) -> None:
        patient = figure_lookup.target(play, self.target)
        (healer,) = fit_to_act(play, [figure_lookup.acting_figure(play, self.who)])
        if not in_danger(patient) and self._treats_an_ailment(play, healer, patient):
            spend(play, healer, Action.HEAL)
            return
        require_patient(patient)
        stats = play.stats(patient)
        if not in_danger(patient) and (cause := stats.source(Hook.NO_MEDICINE)):
            raise Refusal(
                f"{cause}: the Healing skill does nothing for {patient.name}. Magic does.",
                Hint("power cast", name="Healing", target=patient.name),
            )
        spend(play, healer, Action.HEAL)
        if stats.has(Hook.REPAIRED):
            self._repair(play, healer, patient)
        elif in_danger(patient):
            play.note(HealFact.STABILISES, healer, patient)
            if self._roll(play, healer, patient).successes:
                stabilise(play, patient)
        elif felled(patient) and play.book.medicine.wakes_first:
            play.note(HealFact.ROUSES, healer, patient)
            if self._roll(play, healer, patient).successes:
                get_up(play, patient)
        else:
            self._treat(play, healer, patient)

    def _treats_an_ailment(self, play: Play, healer: Figure, patient: Figure) -> bool:
        """Roll for what would soon kill; or for Fatigue, if no Wound is open to this healer."""
        remedies = [revive, treat_poison, *[disease.stop_lethal] * self.supplies]
        open_wounds = any(_is_open(play, healer, harm) for harm in harms(patient))
        if not (open_wounds or felled(patient) or patient.waiting):
            remedies += [treat_bruises, disease.dose]
        return any(remedy(play, healer, patient, self.mod) for remedy in remedies)

    def _roll(self, play: Play, healer: Figure, patient: Figure) -> TraitRoll:
        rules = play.book.medicine
        mods = [
            *patient_mods(play, patient),
            Mod("No supplies", 0 if self.supplies else rules.without_supplies),
            typed_mod(self.mod),
        ]
        plan = plan_trait(
            play, healer, "healing", Hook.ACTION, Hook.HEAL, mods=mods, mishap=rules.critical_wounds
        )
        return check(play, healer, plan)

    def _repair(self, play: Play, mender: Figure, patient: Figure) -> None:
        """Mend a Construct, whose Wounds are never too old."""
        play.note(HealFact.REPAIRS, mender, patient, number=max(len(patient.wounds), 1))
        plan = plan_trait(play, mender, "repair", Hook.ACTION, mods=[typed_mod(self.mod)])
        mend(play, patient, check(play, mender, plan))

    def _treat(self, play: Play, healer: Figure, patient: Figure) -> None:
        rules = play.book.medicine
        eligible = partial(_is_open, play, healer)
        if not any(is_fresh(play, harm) for harm in harms(patient)):
            raise too_old(patient)
        if not any(map(eligible, harms(patient))):
            raise Refusal(
                f"One try per healer: {healer.name} has already treated these Wounds. "
                "Another healer may try, and so may the healing power."
            )

        minutes = rules.minutes + rules.minutes_per_wound * max(len(patient.wounds), 1)
        fact = HealFact.TREATS_OWN if healer is patient else HealFact.TREATS
        play.note(fact, healer, patient, number=minutes)
        roll = self._roll(play, healer, patient)
        mend(play, patient, roll, eligible)
        if roll.mishap and rules.critical_wounds:
            worsen(play, patient)
        if rules.one_try:
            spend_try(patient, healer, eligible, power=False)
