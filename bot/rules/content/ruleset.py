"""The rules of one table: its edition's book, the built-in catalogue, and its own packs."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from msgspec.structs import replace

from bot.rules.basics.memo import ThatVery
from bot.rules.basics.names import letters
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Ability, Sheet, once_a_sheet
from bot.rules.content.conditions import Condition
from bot.rules.content.editions import BOOKS
from bot.rules.content.features import NAMED_TRAIT, Bonus, ConditionRule, Feature, Kind, When
from bot.rules.content.hooks import Hook
from bot.rules.content.packs import Pack, Written, read_pack
from bot.rules.content.power_rules import PowerRule
from bot.rules.content.prose.provisos import is_denied

_IN_BRACKETS = {When.ITS_WEAPON, When.ITS_TRAIT}
_SPELLINGS = {"imp": "improved", "ambidexterous": "ambidextrous", "regen": "regeneration"}
_SLOWLY = re.compile(r"\bslow|\bdaily|\b(?:a|per|each|every|[0-9]+) (?:day|week|hour)", re.I)


@once_a_sheet
def feature_names(sheet: Sheet) -> tuple[str, ...]:
    """The name that each Edge, Hindrance and ability goes by. One that is denied has none.

    One that has words of its own has brackets, if only empty ones.
    """
    return _feature_names(sheet.edges + sheet.hindrances, sheet.abilities)


@lru_cache(maxsize=512)
def _feature_names(listed: tuple[str, ...], abilities: tuple[Ability, ...]) -> tuple[str, ...]:
    return tuple(map(_feature_name, (*map(Ability, listed), *abilities)))


def _feature_name(ability: Ability) -> str:
    if is_denied(ability):
        return ""
    if ability.name.lower() == "regeneration":
        return "Slow Regen" if _SLOWLY.search(ability.text) else "Fast Regen"
    return f"{ability.name} ()" if ability.text and "(" not in ability.name else ability.name


def _words(name: str) -> frozenset[str]:
    """A name without its order or punctuation, so that “Frenzy (Imp.)” is Improved Frenzy."""
    return frozenset(_SPELLINGS.get(word, word) for word in re.findall(r"[^\W\d_]+", name.lower()))


def _gear_key(name: str) -> str:
    """A name without its spaces or plural, so that “Longswords” is a long sword."""
    return letters(name).replace("armour", "armor").removesuffix("s")


class Ruleset:
    def __init__(self, edition: Edition, packs: Iterable[Pack]) -> None:
        """Merge the packs' rows for an edition. A later row replaces one of the same name."""
        self.book = BOOKS[edition]
        self.token = object()
        """Stands for these rules in a memo's key, without keeping them all in memory."""
        self.conditions: dict[Condition, ConditionRule] = {}
        self.powers: dict[str, PowerRule] = {}
        self._features: dict[str, Feature] = {}
        self._gear: dict[str, Written] = {}
        self._sorts: dict[str, str] = {}
        ids: dict[frozenset[str], str] = {}
        for pack in packs:
            here = (None, edition)
            rows = [row for row in pack.features if row.only in here]
            self._features |= {row.id: row for row in rows}
            sorts = {"Edge": pack.edge, "Hindrance": pack.hindrance, "Ability": pack.ability}
            self._sorts |= {r.id: sort for sort in sorts for r in sorts[sort] if r.only in here}
            ids |= {_words(name): row.id for row in rows for name in (row.name, *row.also)}
            self.conditions |= {Condition(r.id): r for r in pack.condition if r.only in here}
            gear = [row for row in pack.gear if row.only in here]
            self._gear |= {_gear_key(name): row for row in gear for name in (*row.also, row.label)}
            powers = (row for row in pack.power if row.only in here)
            self.powers |= {r.name.lower(): r.onto(self.powers.get(r.like.lower())) for r in powers}
        self._by_words = {words: self._features[id] for words, id in ids.items()}
        self.innate = lru_cache(maxsize=512)(self._innate)

    @property
    def features(self) -> list[Feature]:
        return list(self._features.values())

    @property
    def gear(self) -> list[Written]:
        return list({row.label.lower(): row for row in self._gear.values()}.values())

    def gear_named(self, name: str) -> Written | None:
        """The row for a weapon, armor or shield. A pack's row also takes over its other names."""
        row = self._gear.get(_gear_key(name))
        return row and self._gear[_gear_key(row.label)]

    def sort_of(self, row: Feature) -> str:
        """Whether a row is an “Edge”, a “Hindrance” or an “Ability”."""
        return self._sorts[row.id]

    def row_named(self, name: str) -> Feature | None:
        """The row for this name as a sheet writes it, with or without its brackets."""
        bare, _, detail = name.partition("(")
        grade = "major" if "major" in detail.lower() else "minor"
        spellings = (name, f"{bare} {grade}", bare)
        return next(filter(None, (self._by_words.get(_words(each)) for each in spellings)), None)

    def feature_named(self, name: str) -> Feature | None:
        """The Edge, Hindrance or ability that a sheet means, unless it is the GM's to apply."""
        row = self.row_named(name)
        return None if row is None or row.kind is Kind.YOURS else _as_listed(row, name)

    def condition_named(self, name: str) -> Condition | None:
        """The condition that a person means by this, of those that a person can set."""
        return next((each for each in self.settable if _words(each) == _words(name)), None)

    @property
    def settable(self) -> list[Condition]:
        return [condition for condition, rule in self.conditions.items() if rule.by_hand]

    def amount(self, condition: Condition, on: Hook) -> int:
        """What a condition adds to something, for words that state the rule."""
        return sum(bonus.amount for bonus in self.conditions[condition].bonus if bonus.on == on)

    def kin(self, feature: Feature) -> list[Feature]:
        """The feature's family, from the least to the greatest."""
        if not feature.family:
            return [feature]
        return [row for row in self._features.values() if row.family == feature.family]

    def worsened(self, had: Iterable[Feature], hindrance: str) -> Feature:
        """The Hindrance that an injury brings: the worst of its family, if one is had already."""
        named = self.feature_named(hindrance) or Feature(hindrance)
        family, ids = self.kin(named), {feature.id for feature in had}
        return family[-1] if any(each.id in ids for each in family) else named

    def _innate(self, names: tuple[str, ...], counted: tuple[str, ...] = ()) -> tuple[Feature, ...]:
        """The features among a sheet's names. The `counted` traits' dice hold plain bonuses."""
        known = list(dict.fromkeys(filter(None, map(self.feature_named, names))))
        ids = {feature.id for feature in known}
        greatest = [
            feature
            for feature in known
            if [each.id for each in self.kin(feature) if each.id in ids][-1] == feature.id
        ]
        return tuple(_uncounted(each, counted) if counted else each for each in greatest)


def _as_listed(row: Feature, name: str) -> Feature | None:
    """The row, with the weapon, traits or number that a sheet gives with its name.

    It is nothing if it needs a trait and none is given, or if the sheet's words displace it.
    """
    if any(When.BARE in bonus.needs for bonus in row.bonus):
        kept = (each for each in row.bonus if "(" not in name or When.BARE not in each.needs)
        if not (row := replace(row, bonus=tuple(map(_settled, kept)))).bonus:
            return None
    detail = name.partition("(")[2].strip(") ")
    if detail and any(_IN_BRACKETS.intersection(bonus.needs) for bonus in row.bonus):
        row = replace(row, weapon=detail)
    if row.rated and row.bonus and (rating := re.search(r"([+−–-]?) ?([0-9]{1,2})", name)):
        if not rating[1]:
            # “Pace 8” may be the whole number.
            return None
        first, *others = row.bonus
        sign = 1 if rating[1] == "+" and first.amount > 0 else -1
        others = [replace(each, amount=abs(each.amount) * sign) for each in others]
        row = replace(row, bonus=(replace(first, amount=sign * int(rating[2])), *others))
    if all(bonus.on != NAMED_TRAIT for bonus in (*row.bonus, *row.steps)):
        return row
    parts = re.split(r"[,;&/]| and ", detail.lower().replace("knowledge (", ""))
    named = [words for part in parts if (words := " ".join(re.findall(r"[^\W\d_]+", part)))]
    named = [each for each in named if each not in list(Hook)]
    traits = [*named, *(f"knowledge ({each})" for each in named)]
    row = replace(row, bonus=_on_each(row.bonus, traits), steps=_on_each(row.steps, traits))
    if row.rated and "strength" in named:
        harm = Bonus(Hook.MELEE_DAMAGE, row.bonus[0].amount, counted_in="strength")
        row = replace(row, bonus=(*row.bonus, harm))
    return row if named else None


def _on_each(bonuses: tuple[Bonus, ...], traits: list[str]) -> tuple[Bonus, ...]:
    return tuple(
        replace(bonus, on=on)
        for bonus in bonuses
        for on in (traits if bonus.on == NAMED_TRAIT else [bonus.on])
    )


def _settled(bonus: Bonus) -> Bonus:
    return replace(bonus, when=tuple(need for need in bonus.needs if need is not When.BARE))


def _uncounted(feature: Feature, counted: tuple[str, ...]) -> Feature:
    kept = (b for b in feature.bonus if not b.plain or (b.counted_in or b.on) not in counted)
    return replace(feature, bonus=tuple(kept))


@cache
def catalogue() -> list[Pack]:
    pages = sorted((files(__package__) / "catalogue").iterdir(), key=lambda page: page.name)
    return [read_pack(page.read_text("utf-8")) for page in pages if page.name.endswith(".toml")]


@lru_cache(maxsize=256)
def ruleset(edition: Edition, packs: tuple[Pack, ...] = ()) -> Ruleset:
    return Ruleset(edition, (*catalogue(), *packs))


@lru_cache(maxsize=32)
def ruleset_with(edition: Edition, packs: ThatVery[tuple[Pack, ...]]) -> Ruleset:
    """Return the `ruleset`, comparing packs that have been read again with the first only once."""
    return ruleset(edition, packs.value)
