"""The steps of a figure's damage queue, which runs until one of them needs a choice."""

from enum import Enum

from bot.rules.basics.record import Value
from bot.rules.basics.roll_plans import Mod, TraitRoll
from bot.rules.basics.sheet import Damage
from bot.rules.state.vehicle import Critical
from bot.rules.state.venom import Venom


class Location(Enum):
    """A row of the Injury Table that a called shot can name."""

    HEAD = "head"
    GUTS = "guts"
    ARM = "arm"
    LEFT_ARM = "left arm"
    RIGHT_ARM = "right arm"
    LEG = "leg"


class Blow(Value, frozen=True, tag="Blow"):
    """Damage that has been rolled, and not yet set against Toughness."""

    damage: int = 0
    ap: int = 0
    kinds: tuple[str, ...] = ()
    nonlethal: bool = False
    called: Location | None = None
    heavy: bool = False
    halves_armor: bool = False
    uncapped: bool = False
    joker: bool = False
    knockout: bool = False
    """Dealt with the Drop, in an edition where that can knock the victim out."""
    area: bool = False
    """One of several from the same template."""
    id: int = 0
    """Ties the Wounds that it causes to their injury."""
    outright: int | None = None
    """The Wounds of a hit that the table has worked out for itself, or 0 for Shaken."""
    to_armor: tuple[Mod, ...] = ()
    """How the Armor that it meets differs from its victim's usual Armor."""
    stopped: tuple[Mod, ...] = ()
    """What its victim's gear takes off the damage."""
    keen: bool = False
    """From a blade, a point or a missile, which passes through a swarm."""
    venoms: tuple[Venom, ...] = ()
    shakes: bool = True
    """False for harm that sums up minutes or hours, after which nobody is left Shaken."""
    halved: bool = False
    """Heavy Armor takes half of it."""
    aimed: Critical | None = None
    """The Critical Hit that a called shot at a vehicle has picked."""
    code: Damage | None = None
    """What was rolled, kept only against a vehicle, whose crew may have it rolled again."""


class Wounding(Value, frozen=True, tag="Wounding"):
    """Wounds that may still be Soaked."""

    blow: Blow
    wounds: int
    from_second_shaken: bool = False
    best: TraitRoll | None = None
    asked: int = 0
    """The stamp of the move that asked for a choice; 0 while none is needed."""

    @property
    def left(self) -> int:
        return max(self.wounds - (self.best.successes if self.best else 0), 0)


class Danger(Enum):
    INCAPACITATION = "Incapacitation"
    CLINGING = "Clinging to life"
    DYING = "Dying"
    BLEEDING_OUT = "Bleeding Out"


class Peril(Value, frozen=True, tag="Peril"):
    """A roll that can maim or kill."""

    danger: Danger
    blow: Blow
    best: TraitRoll | None = None
    asked: int = 0


class Jolt(Value, frozen=True, tag="Jolt"):
    """Damage that has reached a vehicle's Toughness, and is past any Soak."""

    blow: Blow
    wounds: int = 0
    asked: int = 0
    """The stamp of the move that asked the driver to roll for control."""
    answered: bool = False


Question = Wounding | Peril | Jolt
"""The steps that can wait for someone."""
Step = Blow | Wounding | Peril | Jolt
