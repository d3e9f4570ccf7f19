"""Kinds of damage, and the Invulnerabilities, immunities and Weaknesses that name them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from bot.rules.sheet import Ability, Sheet

KINDS = {
    "magic": r"magic|enchant|arcane|spell",
    "fire": r"fire(?!arm|lock)|fiery|flam(?:e|ing)|torch|lantern|burn",
    "water": r"water|dous",
    "silver": r"silver",
    "cold": r"cold(?! iron)|ice\b|frost",
    "electricity": r"electric|lightning",
    "acid": r"acid",
    "iron": r"cold iron",
    "holy": r"holy|blessed",
    "sunlight": r"sunlight",
    "wood": r"stake",
    "poison": r"poison",
}

_WORDS = {kind: re.compile(rf"(?:\b|non)(?:{words})", re.I) for kind, words in KINDS.items()}
_EXCEPTION = re.compile(r"\b(?:non|only|except|but|save|unless|other than|all\b)", re.I)
_EXTRA_DAMAGE = re.compile(r"\+(\d{1,2}) damage", re.I)
_LABEL = re.compile(r"(?:environmental )?(invulnerab|immun|weakness|vulnerab)|.*regenerat", re.I)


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
    extra_damage: int = 0

    def ignores(self, kinds: Iterable[str]) -> bool:
        dealt = set(kinds)
        if self.invulnerable and not dealt & (self.harmed_by | self.weak_to):
            return True
        return bool(dealt & self.immune_to) and not dealt & self.weak_to

    def is_weak_to(self, kinds: Iterable[str]) -> bool:
        return not self.weak_to.isdisjoint(kinds)


def is_resistance(name: str) -> bool:
    found = _LABEL.match(name)
    return bool(found and found[1])


def resistance_of(sheet: Sheet) -> Resistance:
    return _read((*sheet.abilities, *map(Ability, sheet.edges + sheet.hindrances)))


@lru_cache(maxsize=256)
def _read(abilities: tuple[Ability, ...]) -> Resistance:
    invulnerable = can_be_shaken = False
    harmed_by: set[str] = set()
    immune_to: set[str] = set()
    weak_to: set[str] = set()
    extra_damage = 0
    for ability in abilities:
        label = _LABEL.match(ability.name)
        if not label:
            continue
        bracket = ability.name.partition("(")[2].rstrip(")")
        kinds = read_kinds(bracket) if label[1] and bracket else kinds_in(ability.text)
        match (label[1] or "").lower():
            case "invulnerab" | "immun" if _is_plain_immunity(ability):
                immune_to.update(kinds)
            case "invulnerab" | "immun":
                invulnerable, can_be_shaken = True, "shaken" in ability.text.lower()
                harmed_by.update(kinds)
            case _:
                weak_to.update(kinds)
                if extra := _EXTRA_DAMAGE.search(ability.text):
                    extra_damage = int(extra[1])
    return Resistance(
        invulnerable,
        can_be_shaken,
        frozenset(harmed_by),
        frozenset(immune_to),
        frozenset(weak_to),
        extra_damage,
    )


def _is_plain_immunity(ability: Ability) -> bool:
    """“Immune to fire” lists what does nothing; “immune to all but fire” lists what harms."""
    if ability.name.lower().startswith("immun"):
        return not re.search(r"non-?magic", ability.text, re.I)
    return "immune to" in ability.text.lower() and not _EXCEPTION.search(ability.text)
