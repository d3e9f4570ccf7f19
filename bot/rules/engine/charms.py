"""What powers have left on a figure and around it, as features for its `Stats` to count."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules.content.features import Bonus, Feature, When
from bot.rules.content.hooks import Hook
from bot.rules.content.skills import LINKED
from bot.rules.state.active_power import ActivePower
from bot.rules.state.effect import Charm
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

_SKILLS_OF: dict[str, list[str]] = {
    hook: [skill for skill in LINKED if hook.startswith(LINKED[skill])]
    for hook in (Hook.AGILITY_SKILLS, Hook.STRENGTH_SKILLS)
}


def charmed(features: Sequence[Feature], figure: Figure, table: Table) -> list[Feature]:
    """The figure's features, with all that powers add to them."""
    found = list(features)
    for charm in figure.charms:
        for granted in filter(None, map(table.rules.feature_named, charm.grants)):
            family = [each.id for each in table.rules.kin(granted)]
            if not any(each.id in family[family.index(granted.id) :] for each in found):
                found = [*(each for each in found if each.id not in family), granted]
        if charm.bonus:
            found.append(Feature(charm.label, _bonuses(charm), weapon=charm.subject))
    for power in table.powers:
        if power.around and figure.id not in power.targets and not _is_secret(table, power):
            found.append(Feature(power.name, power.around))
    return found


def _is_secret(table: Table, power: ActivePower) -> bool:
    return any(each.hidden for each in table.figures if each.id in (power.caster, *power.targets))


def _bonuses(charm: Charm) -> tuple[Bonus, ...]:
    if charm.against is not None:
        # A roll that names its target gets these from `advantage`. Any other can only be asked.
        return tuple(replace(each, when=When.GENERAL, ask="on its subject") for each in charm.bonus)
    return tuple(
        replace(each, on=on) for each in charm.bonus for on in _SKILLS_OF.get(each.on, [each.on])
    )
