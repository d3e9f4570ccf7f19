"""Sorting a sheet's Edges, Hindrances and abilities by what the bot does with each."""

import re
from collections.abc import Sequence

from bot.render.markup import shorten, signed
from bot.rules.basics.sheet import Ability, Sheet
from bot.rules.content.features import Kind
from bot.rules.content.hooks import Hook
from bot.rules.content.prose.defences import claims, names_only, resistance_of
from bot.rules.content.prose.provisos import provisos
from bot.rules.content.resistance import Claim, Resistance
from bot.rules.content.ruleset import Ruleset, feature_names
from bot.sheets.parts.abilities import is_statistic
from bot.sheets.parts.natural_attacks import attack, has_rider
from bot.sheets.reading import Unread

_LONGEST_REMARK = 100
_OWN_NUMBERS = re.compile(r"[+−–-][0-9] (?:to|on|bonus|penalty)\b")


def feature_lists(sheet: Sheet, rules: Ruleset) -> dict[Kind, list[str]]:
    """Each feature, under its kind. One that is applied in part is under `YOURS` too."""
    lists: dict[Kind, list[str]] = {kind: [] for kind in Kind}
    applied, left = lists[Kind.APPLIED], lists[Kind.YOURS]
    listed = (*map(Ability, sheet.edges + sheet.hindrances), *sheet.abilities)
    claimed, whole = claims(sheet), resistance_of(sheet)
    regenerates = any("regen" in name.lower() for name in feature_names(sheet))
    bonuses = (bonus for row in rules.innate(feature_names(sheet)) for bonus in row.bonus)
    lacks_vitals = any(bonus.on == Hook.NO_VITALS for bonus in bonuses)
    for feature, name in zip(listed, feature_names(sheet), strict=True):
        claim, label = claimed.get(feature), feature.name.partition(" (")[0]
        if claim and claim.resistance.weak_to and not claim.resistance.extras:
            # Such a Weakness does nothing of itself: it only gets past another ability.
            spot = "head" in claim.resistance.weak_to and lacks_vitals
            claim = claim if spot or whole.invulnerable or regenerates else None
        row = rules.feature_named(name)
        if row and row.listed_as is Kind.OFFERED and claim:
            # What its words say is applied. Only a bonus to resist it is still to be offered.
            lists[Kind.OFFERED] += [f"{label} (resisting it)"] * any(
                bonus.on == "vigor" for bonus in row.bonus
            )
            row = None
        rest: Sequence[str] = ()
        if not name:
            rest = provisos(feature)
        elif row and row.kind is Kind.STORY and _has_own_numbers(feature):
            left.append(feature.name)
        elif row:
            is_fast = any(bonus.on == Hook.FAST_REGENERATION for bonus in row.bonus)
            shown, limits = feature.name, list[str]()
            if row.listed_as is Kind.APPLIED:
                shown, limits = _as_applied(feature, claim if is_fast else None)
            lists[row.listed_as].append(shown)
            rest = [*limits, *filter(None, [row.left])]
        elif claim:
            applied.append(f"{label} ({_resisted(claim.resistance, whole)})")
            rest = claim.left
        elif feature in sheet.abilities and is_statistic(feature.name):
            applied.append(feature.name)
            rest = provisos(feature, plain_only=True)
        elif not _is_armed_with(sheet, feature):
            left.append(feature.name)
        elif has_rider(feature):
            rest = ["all but its damage"]
        left += [f"{label} ({shorten('; '.join(rest), _LONGEST_REMARK)})"] if rest else []
    return lists


def _has_own_numbers(feature: Ability) -> bool:
    return bool(_OWN_NUMBERS.search(feature.text) or has_rider(feature))


def _as_applied(feature: Ability, claim: Claim | None) -> tuple[str, list[str]]:
    """What to call a feature that the rules know, and the limits on it that they do not keep."""
    limits = provisos(feature)
    if claim and (stoppers := claim.resistance.unhealed):
        others = [limit for limit in limits if not names_only(limit, stoppers)]
        return f"{feature.name} (stopped by {' or '.join(sorted(stoppers))})", others
    label, _, aside = feature.name.partition(" (")
    return label if aside.lower().strip(") ") in limits else feature.name, limits


def _is_armed_with(sheet: Sheet, feature: Ability) -> bool:
    weapon = attack(feature, Unread()) if feature in sheet.abilities else None
    return weapon is not None and any(each.name == weapon.name for each in sheet.weapons)


def _resisted(resistance: Resistance, whole: Resistance) -> str:
    if resistance.invulnerable:
        kinds = " or ".join(sorted(resistance.harmed_by | whole.weak_to))
        return f"harmed only by {kinds}" if kinds else "wounded by nothing"
    extras = {kind: f"{kind} {signed(extra)}" for kind, extra in resistance.extras}
    named = resistance.immune_to | resistance.weak_to | resistance.resists | resistance.unhealed
    return ", ".join(extras.get(kind, kind) for kind in sorted(named))
