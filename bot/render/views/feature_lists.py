"""Sorting a sheet's Edges, Hindrances and abilities by what the bot does with each."""

import re

from bot.render.markup import shorten, signed
from bot.rules.basics.sheet import Ability, Sheet
from bot.rules.content.features import Kind
from bot.rules.content.resistance import Resistance, claims, resistance_of
from bot.rules.content.ruleset import Ruleset
from bot.rules.engine.stats import feature_names
from bot.sheets.abilities import is_statistic
from bot.sheets.natural_attacks import attack
from bot.sheets.reading import Unread

_LONGEST_REMARK = 100
_RIDER = re.compile(r"\b(?:Vigor|Spirit|Agility|Smarts|Strength|opposed) (?:roll|test|check)|must")


def feature_lists(sheet: Sheet, rules: Ruleset) -> dict[Kind, list[str]]:
    """Each feature, under its kind. One that is applied in part is under `YOURS` too."""
    lists: dict[Kind, list[str]] = {kind: [] for kind in Kind}
    applied, left = lists[Kind.APPLIED], lists[Kind.YOURS]
    listed = (*map(Ability, sheet.edges + sheet.hindrances), *sheet.abilities)
    claimed, whole = claims(sheet), resistance_of(sheet)
    regenerates = any("regen" in name.lower() for name in feature_names(sheet))
    for feature, name in zip(listed, feature_names(sheet), strict=True):
        claim, label = claimed.get(feature), feature.name.partition(" (")[0]
        if claim and claim.resistance.weak_to and not claim.resistance.extras:
            # Such a Weakness does nothing of itself: it only gets past another ability.
            claim = claim if whole.invulnerable or regenerates else None
        if row := rules.feature_named(name):
            lists[row.listed_as].append(feature.name)
            left += [f"{label} ({row.left})"] if row.left else []
        elif claim:
            applied.append(f"{label} ({_resisted(claim.resistance, whole)})")
            rest = shorten("; ".join(claim.left), _LONGEST_REMARK)
            left += [f"{label} ({rest})"] if rest else []
        elif feature in sheet.abilities and is_statistic(name):
            applied.append(feature.name)
        elif not _is_armed_with(sheet, feature):
            left.append(feature.name)
        elif _RIDER.search(feature.text):
            left.append(f"{label} (all but its damage)")
    return lists


def _is_armed_with(sheet: Sheet, feature: Ability) -> bool:
    weapon = attack(feature, Unread()) if feature in sheet.abilities else None
    return weapon is not None and any(each.name == weapon.name for each in sheet.weapons)


def _resisted(resistance: Resistance, whole: Resistance) -> str:
    if resistance.invulnerable:
        kinds = " or ".join(sorted(resistance.harmed_by | whole.weak_to))
        return f"harmed only by {kinds}" if kinds else "wounded by nothing"
    extras = {kind: f"{kind} {signed(extra)}" for kind, extra in resistance.extras}
    return ", ".join(extras.get(k, k) for k in sorted(resistance.immune_to | resistance.weak_to))
