"""Which features, conditions and modifiers a figure has. Figures that are alike share one."""

from collections.abc import Sequence

from bot.rules.basics.memo import Memo
from bot.rules.basics.sheet import Sheet
from bot.rules.content.conditions import Condition
from bot.rules.content.features import Feature
from bot.rules.content.ruleset import Ruleset, feature_names
from bot.rules.engine.charms import charmed
from bot.rules.state.effect import Modifier
from bot.rules.state.figure import Figure, Injury
from bot.rules.state.table import Table


class Makeup:
    """The features, conditions and modifiers of a figure, indexed for finding its bonuses.

    It holds no figure and no table, so it lasts from move to move.
    """

    def __init__(self, sheet: Sheet, figure: Figure, table: Table) -> None:
        rules = table.rules
        counted = (*sheet.attributes, *sheet.skills) if sheet.bonuses_counted else ()
        self.innate = rules.innate(feature_names(sheet), counted)
        self.features = _injured(rules, self.innate, figure.injuries)
        if figure.effects or table.powers:
            self.features = charmed(self.features, figure, table)
        self.conditions: dict[Condition, str] = {}
        """Implied ones too. Each has the key of the effect that a roll uses up, if any."""
        self.modifiers: list[Modifier] = []
        for effect in figure.all_effects:
            if isinstance(effect, Modifier):
                self.modifiers.append(effect)
                continue
            self.conditions[effect.id] = effect.key if effect.once else ""
            for implied in rules.conditions[effect.id].implies:
                self.conditions.setdefault(implied, "")

        self.suffered = {id: rules.conditions[id] for id in self.conditions}
        rows = (*self.innate, *self.features, *self.suffered.values())
        bonuses = [each for row in rows for each in row.bonus]
        self.keys = {each.on for each in bonuses} | {each.on for each in self.modifiers}
        """Every hook and trait that anything may add to. Most that rules ask about are not here."""
        self.unsteady = {each.on for each in bonuses if not each.plain}
        """The keys for which the answer depends on the occasion, or on a ruling."""
        self.minds_occasion = any(each.when for each in bonuses)
        self.answers = Memo()
        """Those that touched no unsteady key."""


def makeup_of(sheet: Sheet, figure: Figure, table: Table) -> Makeup:
    """Return the makeup of a figure that has this sheet for its body."""
    if sheet is not figure.sheet or (table.powers and has_auras(table)):
        return Makeup(sheet, figure, table)
    key = table.rules.token, figure.injuries, figure.all_effects
    known: Makeup | None = sheet.memo.get(key)
    return known or sheet.memo.keep(key, Makeup(sheet, figure, table))


def has_auras(table: Table) -> bool:
    """Whether a power works on those around its target. That rests on too much to be kept."""
    return any(power.around for power in table.powers)


def _injured(
    rules: Ruleset, features: Sequence[Feature], injuries: Sequence[Injury]
) -> Sequence[Feature]:
    for injury in injuries:
        if injury.hindrance:
            gained = rules.worsened(features, injury.hindrance)
            family = {each.id for each in rules.kin(gained)}
            features = [each for each in features if each.id not in family] + [gained]
    return features
