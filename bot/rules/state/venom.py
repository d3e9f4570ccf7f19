"""What a creature's hit carries besides damage, and what it leaves in its victim."""

from enum import Enum

from bot.rules.basics.record import Value


class Bane(Enum):
    STUN = "stun"
    PARALYSIS = "paralysis"
    POISON = "poison"
    """One whose result only its creature's text can tell."""
    MILD = "mild poison"
    KNOCKOUT = "knockout poison"
    PARALYZING = "paralyzing poison"
    LETHAL = "lethal poison"
    WOUNDING = "wounding poison"
    INFECTION = "infection"
    """A disease whose course only its creature's text can tell."""
    DEBILITATING = "debilitating disease"

    @property
    def kind(self) -> str:
        """What a figure must be immune to, to be spared it."""
        return "disease" if self is Bane.INFECTION else self.value.rpartition(" ")[2]

    @property
    def is_poison(self) -> bool:
        return self.kind == "poison"


class Venom(Value, frozen=True):
    """A creature's Poison, Infection, Paralysis or Stun."""

    bane: Bane
    mod: int = 0
    dice: tuple[int, ...] = ()
    """For how long it holds its victim, where the ability says."""
    seconds: int = 0
    """What each point of those dice is worth."""


class Exposure(Value, frozen=True):
    """A Vigor roll that is owed, once its figure has no Soak to settle."""

    venom: Venom
    blow: int | None = None
    """It is owed only if this blow leaves a Wound."""


class Poisoning(Value, frozen=True):
    """A poison that has taken hold, and that a healer can end."""

    venom: Venom
    dies: int | None = None
    """On the table's clock."""
    tried_by: tuple[int, ...] = ()
