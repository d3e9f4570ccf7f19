"""Finding what a figure's features, conditions and modifiers add to a hook or a trait."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from bot.rules.basics.cards import JOKERS, is_low
from bot.rules.basics.roll_plans import Mod, added
from bot.rules.content.conditions import Condition
from bot.rules.content.features import ORDINARY, AttackEdge, Feature, Occasion, Technique, When
from bot.rules.content.hooks import Hook
from bot.rules.engine.makeup import has_auras, makeup_of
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


_T = TypeVar("_T")


class Bonuses:
    """The part of `Stats` that finds bonuses."""

    def __init__(self, figure: Figure, table: Table, judge: Judge | None = None) -> None:
        self._judge = judge
        self.figure = figure
        self.sheet = figure.body if figure.effects else figure.sheet
        self._table = table
        self._makeup = makeup = makeup_of(self.sheet, figure, table)
        self.features = makeup.features
        """Its Edges, Hindrances and abilities, with those that injuries and powers have brought."""
        self.hooks = makeup.keys
        """Every hook and trait that anything may add to. A rule can skip what is not here."""
        self.minds_occasion = makeup.minds_occasion
        """Whether it has any bonus that counts only at times."""
        self._unsteady_lookups = 0
        basis = figure.sheet, figure.injuries, figure.all_effects, table.settings, table.packs
        self._basis = None if table.powers and has_auras(table) else basis
        """All that decides its makeup."""

    def is_current(self, figure: Figure, table: Table) -> bool:
        """Whether these are still the stats of that figure."""
        effects = figure.all_effects if figure.loads or figure.turn.effects else figure.effects
        return (
            self._basis == (figure.sheet, figure.injuries, effects, table.settings, table.packs)
            and figure is self.figure
            and table is self._table
            and not (table.powers and has_auras(table))
        )

    def _steadily(self, key: Hashable, work_out: Callable[[], _T]) -> _T:
        """Work out an answer once for all who share its makeup, unless it may change.

        The key must hold whatever else the answer rests on, but for the sheet.
        """
        answers, before = self._makeup.answers, self._unsteady_lookups
        if key in answers:
            return answers[key]  # type: ignore[no-any-return]
        answer = work_out()
        return answers.keep(key, answer) if self._unsteady_lookups == before else answer

    @property
    def is_steady(self) -> bool:
        """Whether none of its bonuses depends on the occasion or on a ruling."""
        return not self._makeup.unsteady

    def suffers(self, condition: Condition) -> bool:
        """Whether it has the condition, or another that implies it."""
        return condition in self._makeup.conditions

    def mods(
        self, *keys: str, occasion: Occasion = ORDINARY, but: Condition | None = None
    ) -> list[Mod]:
        """What each feature, condition and modifier adds to these hooks or traits."""
        if self.hooks.isdisjoint(keys):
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
        return next(iter(self._found((hook,), occasion)), None) if hook in self.hooks else None

    def source(self, hook: Hook) -> str:
        """The name of what has this hook, or nothing."""
        return giver.cause if hook in self.hooks and (giver := self.giver(hook)) else ""

    def has(self, hook: Hook) -> bool:
        return hook in self.hooks and self.giver(hook) is not None

    def total(self, key: str) -> int:
        return added(self._found((key,), ORDINARY)) if key in self.hooks else 0

    def gained(self, hook: Hook) -> int:
        """What play has added to a hook, beyond what a printed number already counts."""
        return self.total(hook) - self._listed(hook) if hook in self.hooks else 0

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
        if hook not in self.hooks:
            return 0
        bonuses = (bonus for feature in self._makeup.innate for bonus in feature.bonus)
        return sum(bonus.amount for bonus in bonuses if bonus.on == hook and bonus.plain)

    def _found(
        self, keys: tuple[str, ...], occasion: Occasion, but: Condition | None = None
    ) -> Iterable[Mod]:
        if self._makeup.unsteady.isdisjoint(keys):
            return self._steadily((keys, but), lambda: tuple(self._search(keys, occasion, but)))
        self._unsteady_lookups += 1
        return self._search(keys, occasion, but)

    def _search(
        self, keys: Sequence[str], occasion: Occasion, but: Condition | None
    ) -> Iterator[Mod]:
        for feature in self.features:
            if mod := self._mod(feature, keys, occasion):
                yield mod
        for id, used_up in self._makeup.conditions.items():
            if id is not but and (mod := self._mod(self._makeup.suffered[id], keys, occasion)):
                yield replace(mod, effect=used_up)
        for modifier in self._makeup.modifiers:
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
    @abstractmethod
    def burden(self) -> int:
        """The steps by which its Strength is short of its armor and shield, added together."""
