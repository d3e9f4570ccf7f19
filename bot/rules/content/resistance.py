"""What a creature ignores, resists or is weak to. `prose/defences.py` reads it from a sheet."""

from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass, field
from operator import or_

from bot.rules.content.damage_kinds import (
    PHYSICAL,
    WEAKNESS,
)

ENVIRONMENTAL = 4


@dataclass(frozen=True)
class Resistance:
    invulnerable: bool = False
    can_be_shaken: bool = False
    harmed_by: frozenset[str] = frozenset()
    immune_to: frozenset[str] = frozenset()
    weak_to: frozenset[str] = frozenset()
    extras: frozenset[tuple[str, int]] = frozenset()
    """The damage that a Weakness adds, by kind."""
    excepted: frozenset[str] = frozenset()
    """Kinds that get past an immunity, as in “all magic except lightning”."""
    resists: frozenset[str] = frozenset()
    """The kinds that an Environmental Resistance lessens."""
    succumbs_to: frozenset[str] = frozenset()
    """The kinds of an Environmental Weakness."""
    unhealed: frozenset[str] = frozenset()
    """The kinds that Regeneration excepts. They are no Weakness, and get past no defence."""

    def __or__(self, other: "Resistance") -> "Resistance":
        return Resistance(*map(or_, astuple(self), astuple(other)))

    def ignores(self, kinds: Iterable[str]) -> bool:
        dealt = set(kinds)
        if WEAKNESS in dealt:
            return False
        if self.invulnerable and not dealt & (self.harmed_by | self.weak_to):
            return True
        gets_past = PHYSICAL in dealt or dealt & (self.weak_to | self.excepted)
        return bool(dealt & self.immune_to) and not gets_past

    def is_weak_to(self, kinds: Collection[str]) -> bool:
        return WEAKNESS in kinds or not self.weak_to.isdisjoint(kinds)

    def stops_regeneration(self, kinds: Collection[str]) -> bool:
        return self.is_weak_to(kinds) or not self.unhealed.isdisjoint(kinds)

    def lessens(self, kinds: Iterable[str]) -> int:
        return 0 if self.resists.isdisjoint(kinds) else ENVIRONMENTAL

    def to_resist(self, kind: str) -> int:
        """What is added to a roll to resist this kind of harm."""
        return ENVIRONMENTAL * ((kind in self.resists) - (kind in self.succumbs_to))

    def extra_against(self, kinds: Collection[str]) -> int:
        return max((extra for kind, extra in self.extras if kind in kinds), default=0)


@dataclass(frozen=True)
class Claim:
    """What is taken from one ability, and the parts of it that are left to the GM."""

    resistance: Resistance = field(default_factory=Resistance)
    left: tuple[str, ...] = ()
