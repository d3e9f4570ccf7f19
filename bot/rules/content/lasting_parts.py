"""The parts of a power that leave something behind. `powers/lasting.py` applies them.

Every field has a default, so that a modifier can give only the ones that it changes. Pairs are for
a success and for a raise.
"""

from bot.rules.basics.record import Value
from bot.rules.content.conditions import Condition

TRAIT_DIE = "a trait's die"
"""Stands for the die of whichever trait the caster names."""


class ConditionPart(Value, frozen=True, forbid_unknown_fields=True):
    success: tuple[Condition, ...] = ()
    raised: tuple[Condition, ...] = ()
    """In place of those of a success, if it names any."""
    shakes: bool = False


class BonusPart(Value, frozen=True, forbid_unknown_fields=True):
    """A modifier that the power puts on its targets."""

    on: str = ""
    """As in a `Bonus`, or `TRAIT_DIE`."""
    amounts: tuple[int, int] = (0, 0)


class SummonPart(Value, frozen=True, forbid_unknown_fields=True):
    creature: str = ""


class ShakeOffPart(Value, frozen=True, forbid_unknown_fields=True):
    """A free roll at the end of each of the victim's turns."""

    trait: str = ""
    mod: int = 0


class LastingParts(Value, frozen=True, kw_only=True, forbid_unknown_fields=True):
    condition: ConditionPart | None = None
    bonus: tuple[BonusPart, ...] = ()
    summon: SummonPart | None = None
    shake_off: ShakeOffPart | None = None
