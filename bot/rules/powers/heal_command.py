"""/heal: the choice between the skill, the power and nature, and its buttons after a fight."""

from enum import Enum

from msgspec.structs import replace

from bot.rules.attack.reach import require_reach
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.incapacitation import in_danger
from bot.rules.engine.choice import Choice
from bot.rules.engine.figure_lookup import Ref, acting_figure, ids_in, target, usual
from bot.rules.engine.narration import narrate
from bot.rules.engine.play import Move, Offer, Play, Redirected
from bot.rules.engine.view import View
from bot.rules.powers.casting import CastPower
from bot.rules.powers.repertoire import printed_power
from bot.rules.recovery.healing_skill import Heal
from bot.rules.recovery.natural_healing import HealNaturally
from bot.rules.recovery.treatment import harms, is_fresh, is_stricken
from bot.rules.state.figure import PARTY, Figure
from bot.rules.status.action_economy import unfit

MOST_PATIENTS = 3
MOST_HEALERS = 10


class Treatment(Enum):
    SKILL = "skill"
    POWER = "power"
    NATURAL = "natural"


class Treat(Move, frozen=True, tag="Treat"):
    target: Ref
    who: Ref | None = None
    how: Treatment = Treatment.SKILL
    mod: int = 0
    supplies: bool | None = None
    note: str | None = None

    def apply(self, play: Play) -> None:
        if self.supplies is not None and self.how is not Treatment.SKILL:
            raise Refusal("Only the Healing skill has a use for supplies:. Leave it out.")
        if self.who is None and self.how is not Treatment.NATURAL:
            self._ask_who_heals(play)
        match self.how:
            case Treatment.SKILL:
                if (play.table.field or play.table.chase) and play.dealt:
                    require_reach(
                        play, acting_figure(play, self.who), target(play, self.target), "Healing"
                    )
                if self.note:
                    narrate(play, acting_figure(play, self.who), self.note)
                Heal(self.target, self.who, self.mod, self.supplies is not False).apply(play)
            case Treatment.POWER:
                CastPower("Healing", self.target, self.who, self.mod, note=self.note).apply(play)
            case Treatment.NATURAL if self.who:
                raise Refusal("Natural healing has no healer. Leave out who:.")
            case Treatment.NATURAL:
                HealNaturally(self.target, self.mod).apply(play)

    def _ask_who_heals(self, view: View) -> None:
        """Offer a GM who has nobody up the patient's friends, the most skilled first."""
        if not view.actor.gm or usual(view):
            return
        patient = target(view, self.target)
        fit = [f for f in view.table.present if f.side == patient.side and not unfit(view, f)]
        if self.how is Treatment.POWER:
            fit = [each for each in fit if _casts_healing(view, each)]
        fit.sort(key=lambda f: (-_skill(view, f), f is patient, not f.wild))
        offers = []
        for healer in fit[:MOST_HEALERS]:
            move = replace(self, target=(patient.id,), who=(healer.id,))
            die = view.stats(healer).die("healing") if self.how is Treatment.SKILL else None
            label = f"{healer.name} (Healing {die})" if die else healer.name
            offers.append(Offer(Choice.TEND, move, for_gm=True, subject=label))
        if offers:
            raise Redirected(f"Who heals {patient.name}?", *offers)


def _casts_healing(view: View, figure: Figure) -> bool:
    return printed_power(view.rules, figure.sheet, "Healing") is not None


def _skill(view: View, figure: Figure) -> int:
    die = view.stats(figure).die("healing")
    return die.sides if die else 0


class Tend(Treat, frozen=True, tag="Tend"):
    """A button under a fight's recap. The healer is the hero of whoever presses it, if any."""

    def lapsed(self, view: View) -> bool:
        patients = filter(None, map(view.table.figure, ids_in(self.target)))
        needed = any(_treatable(view, each, self.how) for each in patients)
        return view.table.fight is not None or not needed


def _treatable(view: View, figure: Figure, how: Treatment) -> bool:
    fresh = any(is_fresh(view, harm) for harm in harms(figure))
    stricken = how is Treatment.SKILL and is_stricken(view, figure)
    return not figure.dead and (fresh or stricken or in_danger(figure))


def tending_offers(view: View, healer: Figure | None = None) -> list[Offer]:
    """Return the ways in which this hero, or else any, could heal the worst hurt between fights."""
    party = [f for f in view.table.present if f.side == PARTY and not (f.hidden or f.dead)]
    heroes = [each for each in party if each.run_by]
    if view.table.settings.simple or not heroes:
        return []
    hurt = [each for each in party if each.wild and _treatable(view, each, Treatment.SKILL)]
    hurt.sort(key=lambda each: (not in_danger(each), each.standing, -len(each.wounds)))
    ways = {"Heal": Treatment.SKILL}
    if any(_casts_healing(view, each) for each in ([healer] if healer else heroes)):
        ways["Cast Healing on"] = Treatment.POWER
    return [
        Offer(Choice.TEND, Tend((f.id,), how=how), lasting=True, subject=f"{verb} {f.name}")
        for f in hurt[:MOST_PATIENTS]
        for verb, how in ways.items()
        if _treatable(view, f, how)
    ]
