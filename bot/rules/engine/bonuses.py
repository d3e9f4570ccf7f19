"""Finding what a figure's features, conditions and modifiers add to a hook or a trait."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.basics.cards import JOKERS, is_low
from bot.rules.basics.roll_plans import Mod, added
from bot.rules.content.conditions import Condition
from bot.rules.content.features import ORDINARY, AttackEdge, Feature, Occasion, Technique, When
from bot.rules.content.hooks import Hook
from bot.rules.content.ruleset import feature_names
from bot.rules.engine.charms import charmed
from bot.rules.state.effect import Modifier
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

MAX_ASK = 90


def mod_of(modifier: Modifier) -> Mod:
    return Mod(modifier.label, modifier.amount, effect=modifier.key if modifier.once else "")


class Unknowable(NamedTuple):
    """A bonus that counts only in a circumstance that the bot cannot know."""

    cause: str
    amount: int
    ask: str

    @property
    def name(self) -> str:
        """What it is called on a tape and in a menu. It can be typed as one item of a list."""
        return f"{self.cause} ({self.ask})".replace(",", "").replace(";", "")[:MAX_ASK]


Judge = Callable[[Figure, Unknowable], bool]
"""Says whether someone has ruled that a figure's circumstance holds."""


def _basis(figure: Figure, table: Table) -> tuple[object, ...]:
    """All that decides which features, conditions and modifiers a figure has, but for powers."""
    return figure.sheet, figure.injuries, figure.all_effects, table.settings, table.packs


class Bonuses:
    """The part of `Stats` that finds bonuses."""

    def __init__(self, figure: Figure, table: Table, judge: Judge | None = None) -> None:
        self._judge = judge
        self.figure = figure
        self.sheet = figure.body if figure.effects else figure.sheet
        self._table = table
        self._rules = table.rules
        sheet = self.sheet
        counted = (*sheet.attributes, *sheet.skills) if sheet.bonuses_counted else ()
        self._innate = self._rules.innate(feature_names(sheet), counted)
        self.features: Sequence[Feature] = self._injured() if figure.injuries else self._innate
        """Its Edges, Hindrances and abilities, with those that injuries and powers have brought."""
        if figure.effects or table.powers:
            self.features = charmed(self.features, figure, table)
        self._conditions: dict[Condition, str] = {}
        """Implied ones too. Each has the key of the effect that a roll uses up, if any."""
        self._modifiers: list[Modifier] = []
        for effect in figure.all_effects:
            if isinstance(effect, Modifier):
                self._modifiers.append(effect)
                continue
            self._conditions[effect.id] = effect.key if effect.once else ""
            for implied in self._rules.conditions[effect.id].implies:
                self._conditions.setdefault(implied, "")
        self._basis = None if table.powers else _basis(figure, table)
        self._keys = {modifier.on for modifier in self._modifiers}
        """Every hook and trait that anything may add to. Most that rules ask about are not here."""
        suffered = [self._rules.conditions[id] for id in self._conditions]
        self.minds_occasion = False
        """Whether it has any bonus that counts only at times."""
        for rule in (*self._innate, *self.features, *suffered):
            for bonus in rule.bonus:
                self._keys.add(bonus.on)
                self.minds_occasion |= bool(bonus.needs)

    def is_current(self, figure: Figure, table: Table) -> bool:
        """Whether these are still the stats of that figure. Running powers rest on too much."""
        same = figure is self.figure and table is self._table and not table.powers
        return same and self._basis == _basis(figure, table)

    def _injured(self) -> list[Feature]:
        features = list(self._innate)
        for injury in self.figure.injuries:
            if injury.hindrance:
                gained = self._rules.worsened(features, injury.hindrance)
                family = {each.id for each in self._rules.kin(gained)}
                features = [each for each in features if each.id not in family] + [gained]
        return features

    def suffers(self, condition: Condition) -> bool:
        """Whether it has the condition, or another that implies it."""
        return condition in self._conditions

    def mods(
        self, *keys: str, occasion: Occasion = ORDINARY, but: Condition | None = None
    ) -> list[Mod]:
        """What each feature, condition and modifier adds to these hooks or traits."""
        if self._keys.isdisjoint(keys):
            return []
        return [mod for mod in self._found(keys, occasion, but) if mod.amount]

    def free_reroll(self, keys: Sequence[str]) -> Feature | None:
        """The first feature that rerolls one of these traits or hooks without a Benny."""
        for feature in self.features:
            if feature.free_reroll and any(on in keys for on in feature.free_reroll):
                return feature
        return None

    def giver(self, hook: Hook, occasion: Occasion = ORDINARY) -> Mod | None:
        """The first feature, condition or modifier that has this hook."""
        return next(self._found((hook,), occasion), None) if hook in self._keys else None

    def source(self, hook: Hook) -> str:
        """The name of what has this hook, or nothing."""
        return giver.cause if (giver := self.giver(hook)) else ""

    def has(self, hook: Hook) -> bool:
        return hook in self._keys and self.giver(hook) is not None

    def total(self, key: str) -> int:
        return added(self._found((key,), ORDINARY)) if key in self._keys else 0

    def gained(self, hook: Hook) -> int:
        """What play has added to a hook, beyond what a printed number already counts."""
        return self.total(hook) - self._listed(hook) if hook in self._keys else 0

    def technique(self, edge: AttackEdge) -> Technique | None:
        """How it makes this kind of attack, if it has an Edge for it."""
        for feature in self.features:
            if feature.use and feature.use.edge is edge:
                return feature.use
        return None

    def price(self, use: Technique, key: str, occasion: Occasion) -> list[Mod]:
        """What a technique adds to a roll of the attack that uses it."""
        mod = self._mod(Feature(use.edge.rule, use.bonus), (key,), occasion)
        return [mod] if mod else []

    def _listed(self, hook: Hook) -> int:
        if hook not in self._keys:
            return 0
        bonuses = (bonus for feature in self._innate for bonus in feature.bonus)
        return sum(bonus.amount for bonus in bonuses if bonus.on == hook and bonus.plain)

    def _found(
        self, keys: Sequence[str], occasion: Occasion, but: Condition | None = None
    ) -> Iterator[Mod]:
        for feature in self.features:
            if mod := self._mod(feature, keys, occasion):
                yield mod
        for id, used_up in self._conditions.items():
            if id is not but and (mod := self._mod(self._rules.conditions[id], keys, occasion)):
                yield replace(mod, effect=used_up)
        for modifier in self._modifiers:
            if modifier.on in keys and modifier.against is None:
                yield mod_of(modifier)

    def _mod(self, feature: Feature, keys: Sequence[str], occasion: Occasion) -> Mod | None:
        bonuses = [
            bonus
            for bonus in feature.bonus
            if bonus.on in keys
            and all(self._holds(need, feature, occasion) for need in bonus.needs)
            and (not bonus.ask or self._granted(Unknowable(feature.name, bonus.amount, bonus.ask)))
        ]
        if not bonuses:
            return None
        once = any(When.ONCE_A_ROUND in bonus.needs for bonus in bonuses)
        amount, asked = sum(each.amount for each in bonuses), all(each.ask for each in bonuses)
        return Mod(feature.name, amount, feature.id * once, afterwards=asked)

    def _granted(self, bonus: Unknowable) -> bool:
        return self._judge is not None and self._judge(self.figure, bonus)

    def _holds(self, need: When, feature: Feature, occasion: Occasion) -> bool:
        match need:
            case When.JOKER | When.LOW_CARD:
                card = hand.card if (hand := self._table.hand(self.figure)) else None
                return card is not None and (card in JOKERS if need is When.JOKER else is_low(card))
            case When.MOUNTED if self.suffers(Condition.MOUNTED):
                return True
            case When.RUNNING if self.suffers(Condition.RUNNING):
                return True
            case When.ONCE_A_ROUND:
                return feature.id not in self.figure.turn.used
            case When.MOBILE:
                return not (self.has(Hook.NO_MOVE) or self.burden)
            case When.NO_SUCH_WEAPON:
                carried = (weapon.name.lower() for weapon in self.sheet.weapons)
                return not (feature.weapon and any(feature.weapon.lower() in w for w in carried))
            case When.ITS_WEAPON | When.ITS_TRAIT:
                return bool(feature.weapon) and feature.weapon.lower() in occasion.weapon.lower()
        return need in occasion.holds

    @property
    def burden(self) -> int:
        """The steps by which its Strength is short of its armor and shield, added together."""
        raise NotImplementedError
