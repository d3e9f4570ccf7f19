"""The record of a move's dice and rolls, by which it is replayed and mended."""

from enum import Enum, auto
from typing import NamedTuple

from bot.rules.basics.cards import Card
from bot.rules.basics.record import Record
from bot.rules.basics.roll_plans import TraitPlan
from bot.rules.engine.events import Who
from bot.rules.state.chips import Chip, Chips


class Tape(Record):
    """Every die and card of a move, by the roll that used it, so that it can be replayed."""

    faces: dict[str, list[tuple[int, int]]] = {}
    cards: list[Card] = []
    bennies: dict[str, int] = {}
    """How many further attempts have been bought for each roll."""
    adjusted: dict[str, int] = {}
    """What has been added afterwards to a trait roll, by its key, or to a figure's damage."""
    granted: dict[str, tuple[int, ...]] = {}
    """By the name of an `Unknowable`, the figures for which it has been ruled to count."""
    free: dict[str, int] = {}
    """For each roll that has had its free reroll, how many Bennies came before it."""
    shields: dict[str, int] = {}
    """For each hit that a henchman takes for his master, the henchman."""
    chips: dict[str, tuple[Chip, int]] = {}
    """The chip that has been played on each roll, and how many rerolls came before it."""
    drawn: dict[str, Chip] = {}
    seed: int = 0
    """Of a pot that the move set up."""
    scene_goes_on: bool = False
    """Later moves were made in its scene, so that scene does not end here, whatever is mended."""


def roll_key(figure: int, purpose: str, count: int) -> str:
    """The name on a tape of a figure's first, or later, roll for this purpose in one move."""
    return f"{figure} {purpose} {count}"


def roller_of(key: str) -> int:
    return int(key.partition(" ")[0])


class Roll(NamedTuple):
    """A trait or damage roll that a move has made, and that may be adjusted."""

    key: str
    who: Who
    total: int
    plan: TraitPlan | None = None
    """None for damage."""
    sharers: tuple[str, ...] = ()
    """In a group roll, the key that each of the other members' own roll would have had."""


class RetakeBy(Enum):
    """How a result can still be changed."""

    REROLL = auto()
    CHIP = auto()
    FANATIC = auto()


class Retake(NamedTuple):
    """A result that can still be changed: most often a roll or a Soak, for a Benny."""

    key: str
    who: Who
    what: str
    soak: bool = False
    victim: Who | None = None
    free: bool = False
    """A feature pays for it, in place of a Benny."""
    means: RetakeBy = RetakeBy.REROLL
    chips: Chips = ()
    """The colours that could be played on it, of those held at the time."""

    @property
    def covert(self) -> bool:
        """Whether its button would tell of a hidden figure."""
        return self.who.hidden or (self.victim is not None and self.victim.hidden)


class Throw(NamedTuple):
    player: int | None
    sides: int
    face: int
    screened: bool = False
    """Thrown out of the players' sight."""
