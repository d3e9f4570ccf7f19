"""What every hazard shares: who is safe from it, the roll to withstand it, and being in it."""

from collections.abc import Iterable
from enum import Enum

from msgspec.structs import replace

from bot.rules.basics.roll_plans import Mod, TraitPlan, TraitRoll
from bot.rules.content.hazards import HAZARDS, Form, Hazard, HazardRule, hazard_behind
from bot.rules.content.hooks import Hook
from bot.rules.content.prose.defences import resistance_of
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import FATIGUE_LIMIT, Fatigue, Figure
from bot.rules.state.ordeal import Ordeal


def rule_of(view: View, hazard: Hazard) -> HazardRule:
    return HAZARDS[view.table.settings.edition][hazard]


def shelter(view: View, figure: Figure, hazard: Hazard, *, damage: bool = False) -> str:
    """The name of what keeps the figure safe from a hazard, or nothing.

    A power that lessens `damage` does no more than that.
    """
    rule = rule_of(view, hazard)
    for charm in figure.charms if rule.element else ():
        if charm.subject == rule.element and not (damage and charm.total(Hook.HAZARD)):
            return charm.label
    return immunity(view, figure, hazard)


def immunity(view: View, figure: Figure, hazard: Hazard) -> str:
    """The name of what in its own nature keeps the figure safe from a hazard, or nothing."""
    rule = rule_of(view, hazard)
    if rule.element in resistance_of(figure.body).immune_to:
        return "Immunity"
    return next((each.name for each in view.stats(figure).features if each.id == rule.spares), "")


def hardiness(figure: Figure, kind: str) -> Mod:
    """Return what a Resistance or a Weakness adds to a roll against this kind of harm."""
    amount = resistance_of(figure.body).to_resist(kind)
    return Mod("Resistance" if amount > 0 else "Weakness", amount)


def plan_against(
    view: View, figure: Figure, hazard: Hazard, mods: Iterable[Mod], *, tiring: bool = True
) -> TraitPlan:
    """The roll that a hazard calls for, or without `tiring` a Vigor roll against its worst."""
    rule = rule_of(view, hazard)
    if tiring and rule.trait != "vigor":
        return plan_trait(view, figure, rule.trait, mods=mods, mishap=rule.only_a_critical_tires)
    mods = (*mods, hardiness(figure, rule.element))
    hooks = [Hook.RESIST_SICKNESS] if hazard is Hazard.DISEASE else [Hook.RESIST_FATIGUE] * tiring
    mishap = rule.a_critical_exhausts or (not tiring and hazard in (Hazard.HEAT, Hazard.DISEASE))
    plan = plan_trait(view, figure, "vigor", *hooks, mods=mods, mishap=mishap)
    # What rerolls Vigor against a hazard's Fatigue rerolls it against the rest of the hazard.
    hardened = view.stats(figure).free_reroll([Hook.RESIST_FATIGUE])
    return replace(plan, free_reroll=hardened.name) if hardened else plan


def require_numbers(view: View, figure: Figure, hazard: Hazard) -> None:
    """Refuse for any number that a hazard's rolls, or a collapse from it, would find missing."""
    view.stats(figure).needed_die("vigor")
    if rule_of(view, hazard).trait != "vigor":
        plan_against(view, figure, hazard, ())


def withstand(
    play: Play,
    figure: Figure,
    hazard: Hazard,
    mods: Iterable[Mod] = (),
    *verdicts: Enum,
    tiring: bool = True,
) -> TraitRoll:
    plan = plan_against(play, figure, hazard, mods, tiring=tiring)
    return check(play, figure, plan, rule_of(play, hazard).title, *verdicts)


def has_collapsed(figure: Figure) -> bool:
    return len(figure.fatigue) > FATIGUE_LIMIT


def ordeal_of(figure: Figure, hazard: Hazard) -> Ordeal | None:
    return next((each for each in figure.ordeals if each.hazard is hazard), None)


def put(figure: Figure, ordeal: Ordeal) -> None:
    """Give the figure an ordeal, in place of any earlier one of the kind."""
    figure.ordeals = (*(each for each in figure.ordeals if each.key != ordeal.key), ordeal)


def leave(play: Play, figure: Figure, ordeal: Ordeal) -> None:
    """End an ordeal without telling. Its Fatigue can start to lift from now."""
    figure.ordeals = tuple(each for each in figure.ordeals if each.key != ordeal.key)
    figure.fatigue = tuple(
        replace(level, at=play.table.clock) if _holds(ordeal, level) else level
        for level in figure.fatigue
    )


def holds_back(figure: Figure, level: Fatigue) -> bool:
    """Whether the figure is still in the hazard that caused a level, so that it cannot lift."""
    return any(_holds(ordeal, level) for ordeal in figure.ordeals)


def _holds(ordeal: Ordeal, level: Fatigue) -> bool:
    running = ordeal.form is not Form.TREATED and not level.lasts
    return running and hazard_behind(level.cause) is ordeal.hazard


def treat(play: Play, healer: Figure, reason: str, *mods: Mod) -> int:
    """Roll and tell Healing against what a hazard has done, and return its successes."""
    plan = plan_trait(play, healer, "healing", Hook.ACTION, Hook.HEAL, mods=mods)
    return check(play, healer, plan, reason).successes
