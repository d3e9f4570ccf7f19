"""Listing what tactics never use of a sheet, so that a forecast can say what it left out."""

from contextlib import suppress

from bot.rules.basics.refusal import Refusal
from bot.rules.content.features import AttackEdge, Feature, Kind
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import Remedy
from bot.rules.content.ruleset import feature_names
from bot.rules.engine.view import View
from bot.rules.powers.casting import CastPower
from bot.rules.powers.repertoire import known_powers
from bot.rules.powers.saving import recipe
from bot.rules.state.figure import Figure
from bot.rules.tactics.arms import expendable
from bot.rules.tactics.attacking import may_strike_twice
from bot.rules.tactics.brief import Tactic

_TECHNIQUES = {
    Tactic.PLAIN: (AttackEdge.FIRST_STRIKE,),
    Tactic.SHARP: (AttackEdge.FIRST_STRIKE, AttackEdge.FRENZY, AttackEdge.SWEEP),
}
_NEVER_CHOSEN = {
    *(Hook.BLOW_WITH_EACH_HAND, Hook.SHOT_WITH_EACH_HAND, Hook.MULTI_ACTION, Hook.TENTACLES),
    *(Hook.TEST, Hook.PROVOKE, Hook.FEINT, Hook.BOLSTER, Hook.RABBLE_ROUSER),
    *(Hook.SUPPORT, Hook.WORK_THE_ROOM, Hook.INSPIRE, Hook.SPARE_CARDS, Hook.GRAPPLE),
    *(Hook.STUDIES, Hook.RIGS, Hook.DRINKS, Hook.STOMPS, Hook.BURROWS, Hook.PUSH, Hook.WHIRLWIND),
    *(Hook.EXTRACTION, Hook.CAUSES_FEAR, Hook.CONVICTION, Hook.SECOND_TRY, Hook.FOILS),
    *(Hook.CHI_DIE, Hook.EXTRA_EFFORT, Hook.SOUL_DRAIN, Hook.POINTS_TO_SOAK, Hook.REPELS),
    *(Hook.GADGETS, Hook.RAPID_FIRE, Hook.DOUBLE_TAP, Hook.DAMAGE_REROLL),
    *(Hook.GIVES_BENNIES, Hook.BENNIES_FOR_TROOPS, Hook.BENNIES_FOR_BEASTS),
    Hook.BENNIES_FOR_SIDEKICK,
}
"""Hooks that count only after a choice that no tactic makes."""


def unused(view: View, figure: Figure, tactic: Tactic) -> list[str]:
    """Return the Edges, Hindrances, abilities, weapons and powers that would count for nothing.

    Those that have no numbers are left out, since nothing is lost by them.
    """
    sheet = figure.sheet
    printed = (*sheet.edges, *sheet.hindrances, *(each.name for each in sheet.abilities))
    hurries = tactic is Tactic.SHARP and may_strike_twice(view, figure)
    never = _NEVER_CHOSEN - {Hook.MULTI_ACTION} if hurries else _NEVER_CHOSEN
    features = [
        shown
        for shown, name in zip(printed, feature_names(sheet), strict=True)
        if name and not _counts(view.rules.row_named(name), tactic, never)
    ]
    weapons = [each.title for each in sheet.weapons if expendable(each)]
    named = known_powers(view, figure) if sheet.powers or sheet.castings else []
    powers = [name for name in named if not _is_cast(view, figure, name, tactic)]
    if sheet.power_points and not named:
        powers.append("Power Points")
    armed = {each.title.lower() for each in sheet.weapons}
    return [*(name for name in features if name.lower() not in armed), *weapons, *powers]


def _counts(row: Feature | None, tactic: Tactic, never: set[Hook]) -> bool:
    if row is None or row.listed_as in (Kind.YOURS, Kind.OFFERED):
        return False
    if row.use:
        return row.use.edge in _TECHNIQUES[tactic]
    return not row.bonus or any(each.on not in never for each in row.bonus)


def _is_cast(view: View, figure: Figure, name: str, tactic: Tactic) -> bool:
    with suppress(Refusal):
        rule, _, cost, _ = recipe(view, figure, CastPower(name, who=(figure.id,)))
        heals = rule.heal is not None and rule.heal.mends is Remedy.WOUNDS
        return tactic is Tactic.SHARP and cost is not None and (heals or rule.attack is not None)
    return False
