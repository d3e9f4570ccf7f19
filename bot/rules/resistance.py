"""Kinds of damage, and the Invulnerabilities, immunities and Weaknesses that name them."""

import re
from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass
from functools import lru_cache, reduce
from operator import or_

from bot.rules.sheet import Ability, Sheet

KINDS = {
    "magic": r"magic|enchant|arcane|spell",
    "fire": r"fire(?!arm|lock)|fiery|flam(?:e|ing)|torch|lantern|burn",
    "water": r"(?<!holy )water|dous",
    "silver": r"silver",
    "cold": r"cold(?! iron)|ice\b|frost",
    "electricity": r"electric|lightning",
    "acid": r"acid",
    "iron": r"cold iron",
    "holy": r"holy|blessed",
    "sunlight": r"sunlight",
    "wood": r"stake",
    "poison": r"poison",
    "disease": r"disease",
}

_WORDS = {kind: re.compile(rf"(?:\b|non)(?:{words})", re.I) for kind, words in KINDS.items()}
_EXCEPTION = re.compile(
    r"\b(?:non-?magic|only|except|but|save|unless|other than|not (?:made )?(?:of )?silver)", re.I
)
_EXTRA_DAMAGE = re.compile(r"\+(\d{1,2}) damage", re.I)
_SHAKES = re.compile(r"(?<!not be )(?<!n't be )(?<!never )\bshaken", re.I)
_LABEL = re.compile(r"(?:environmental )?(invulnerab|immun|weakness|vulnerab|ethereal)", re.I)
_LIFELESS = re.compile(r"(?:undead|construct|elemental)$", re.I)
_LIFELESS_IGNORE = ("poison", "disease")
_ENVIRONMENTAL_WEAKNESS = 4


def kinds_in(text: str) -> tuple[str, ...]:
    return tuple(kind for kind, words in _WORDS.items() if words.search(text))


def read_kinds(text: str | None) -> tuple[str, ...]:
    """Kinds as a user lists them. One that we do not know may still be some creature's Weakness."""
    typed = filter(None, map(str.strip, (text or "").lower().split(",")))
    return tuple(dict.fromkeys(kind for each in typed for kind in kinds_in(each) or (each,)))[:9]


@dataclass(frozen=True)
class Resistance:
    invulnerable: bool = False
    can_be_shaken: bool = False
    harmed_by: frozenset[str] = frozenset()
    immune_to: frozenset[str] = frozenset()
    weak_to: frozenset[str] = frozenset()
    extras: frozenset[tuple[str, int]] = frozenset()
    """The damage that a Weakness adds, by kind."""

    def __or__(self, other: "Resistance") -> "Resistance":
        return Resistance(*map(or_, astuple(self), astuple(other)))

    def ignores(self, kinds: Iterable[str]) -> bool:
        dealt = set(kinds)
        if self.invulnerable and not dealt & (self.harmed_by | self.weak_to):
            return True
        return bool(dealt & self.immune_to) and not dealt & self.weak_to

    def is_weak_to(self, kinds: Iterable[str]) -> bool:
        return not self.weak_to.isdisjoint(kinds)

    def extra_against(self, kinds: Collection[str]) -> int:
        return max((extra for kind, extra in self.extras if kind in kinds), default=0)


def resistance_of(sheet: Sheet) -> Resistance:
    return _read_all((*sheet.abilities, *map(Ability, sheet.edges + sheet.hindrances)))


@lru_cache(maxsize=256)
def _read_all(abilities: tuple[Ability, ...]) -> Resistance:
    return reduce(or_, map(_read, abilities), Resistance())


def _read(ability: Ability) -> Resistance:
    name, text = ability.name.lower(), ability.text.lower()
    if _LIFELESS.match(name):
        return Resistance(immune_to=frozenset(_LIFELESS_IGNORE))
    if "regenerat" in name:
        return Resistance(weak_to=frozenset(kinds_in(text)))
    label = _LABEL.match(name)
    if not label:
        return Resistance()

    bracket = name.partition("(")[2].rstrip(")")
    kinds = frozenset(read_kinds(bracket) or kinds_in(text))
    if label[1] in ("weakness", "vulnerab"):
        printed = _EXTRA_DAMAGE.search(text)
        extra = int(printed[1]) if printed else _ENVIRONMENTAL_WEAKNESS * ("environmental" in name)
        return Resistance(weak_to=kinds, extras=frozenset((kind, extra) for kind in kinds))

    # “Immune to fire” lists what does nothing; “immune to all but fire” lists what harms.
    excepts = bool(_EXCEPTION.search(text)) and not (bracket and label[1] == "immun")
    if label[1] == "ethereal" and not (excepts and kinds):
        return Resistance()
    if not excepts and (label[1] == "immun" or (kinds and "immune to" in text)):
        return Resistance(immune_to=frozenset() if "half" in text else kinds)
    return Resistance(invulnerable=True, can_be_shaken=bool(_SHAKES.search(text)), harmed_by=kinds)
