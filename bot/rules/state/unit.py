"""What a table remembers of a Showdown unit. Its troops are ordinary figures."""

from enum import StrEnum

from msgspec import field

from bot.rules.basics.record import Record, Value
from bot.rules.basics.sheet import Weapon

MAX_UNITS = 24
MOST_ON_A_MAP = 40
"""Figures of one unit. In one move each may have to find a way or a line of fire."""


class Formation(StrEnum):
    """How troops with muzzle-loaders deploy. Other troops have none."""

    FORMED = "formed"
    IRREGULAR = "irregular"


class Round(Record):
    """A unit's round so far. What its troops have done is in each one's `Turn`."""

    run: int | None = None
    """What the running die added to Pace."""
    losses: int = 0
    morale_rolled: bool = False
    recovery_rolled: bool = False
    refused: bool = False
    """Whether its surrender has been refused, so that the map does not offer it again."""


class Plea(Value, frozen=True):
    """A surrender that Bloodthirsty captors have yet to answer."""

    troops: tuple[int, ...]
    captors: tuple[int, ...]
    asked: int
    """The stamp of the move that offered it."""


class Captivity(Record):
    captors: tuple[int, ...] = ()
    guards: tuple[int, ...] = ()
    lacking: int = 0
    """The shortage of guards that the table was last told of."""


class Unit(Record):
    id: int
    name: str
    card_group: int = field(name="band")
    """Its own card, to which it returns from its captors'."""
    strength: int
    """The figures that it started with."""
    formation: Formation | None = None
    leader: int | None = None
    player: int | None = None
    loaded: bool = True
    cells: tuple[tuple[int, ...], ...] = ()
    fallen: tuple[int, ...] = ()
    """Those whose loss has been counted toward morale."""
    retreating: bool = False
    foe: int | None = None
    """A figure of those who last attacked it: the likeliest captors."""
    target: int | None = None
    """A figure of those whom it last attacked."""
    plea: Plea | None = None
    captivity: Captivity | None = None
    arms: tuple[Weapon, ...] = ()
    """The weapons that it gave up, until it has them back."""
    astray: tuple[int, ...] = ()
    """Those who were last told of as out of cohesion."""
    rear: tuple[int, int] | None = None
    """The way to its own table edge, in columns and rows."""
    round: Round = field(default_factory=Round)
