"""What play has done to a vehicle, beside its Wounds."""

from enum import Enum

from bot.rules.basics.record import Value

COLLISION = "collision"
CRASH = "crash"
"""Kinds of damage: from ramming, and from going Out of Control, which forces no further roll."""


class Critical(Enum):
    """A row of either edition's table of Critical Hits."""

    SCRATCH = "scratch"
    STEERING = "steering"
    ENGINE = "engine"
    DRIVE = "drive"
    BODY = "body"
    CREW = "crew"
    WEAPON = "weapon"
    SYSTEM = "system"
    WRECKED = "wrecked"


class Fault(Value, frozen=True):
    """What a Critical Hit has left, until it is repaired."""

    row: Critical
    lost: str = ""
    """The weapon or the system."""


class Craft(Value, frozen=True):
    driver: int | None = None
    mph: int | None = None
    """Its speed, if someone has said what that is."""
    faults: tuple[Fault, ...] = ()

    def hits(self, row: Critical) -> int:
        return sum(fault.row is row for fault in self.faults)

    def has_lost(self, name: str) -> bool:
        return any(fault.lost == name for fault in self.faults)
