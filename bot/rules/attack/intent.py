"""What an attacker declares before any die is rolled."""

from enum import StrEnum
from typing import NamedTuple

from bot.rules.attack.situation import Situation
from bot.rules.basics.record import Value
from bot.rules.basics.roll_plans import BONUS_DIE, Mod
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Weapon
from bot.rules.basics.templates import Template
from bot.rules.content.features import AttackEdge
from bot.rules.state.damage_steps import Location
from bot.rules.state.field import Block
from bot.rules.state.recollection import Bearing
from bot.rules.state.vehicle import Critical


class Maneuver(StrEnum):
    WILD = "wild"
    DESPERATE_2 = "desperate+2"
    DESPERATE_4 = "desperate+4"


class Trade(NamedTuple):
    rule: str
    to_hit: int
    damage: int


MANEUVERS = {
    Maneuver.WILD: Trade("Wild Attack", 2, 2),
    Maneuver.DESPERATE_2: Trade("Desperate Attack", 2, -2),
    Maneuver.DESPERATE_4: Trade("Desperate Attack", 4, -4),
}


class Called(StrEnum):
    HEAD = "head"
    GUTS = "guts"
    VITALS = "vitals"
    ARM = "arm"
    LEFT_ARM = "left arm"
    RIGHT_ARM = "right arm"
    LEG = "leg"
    HAND = "hand"
    FACE = "face"
    ARMOR_GAP = "armor gap"
    SMALL = "small"
    TINY = "tiny"
    DISARM = "disarm"
    STEERING = "steering"
    DRIVE = "wheels"
    CREW = "crew"
    WEAPON = "mounted weapon"


class CalledShot(NamedTuple):
    """What a called shot costs and gains."""

    to_hit: int
    location: Location | None = None
    damage: int = 0
    unarmored: bool = False
    only: Edition | None = None
    row: Critical | None = None
    """For a part of a vehicle, the Critical Hit that any Wound causes."""


CALLED_SHOTS = {
    Called.HEAD: CalledShot(-4, Location.HEAD, 4),
    Called.GUTS: CalledShot(-4, Location.GUTS, 4),
    Called.VITALS: CalledShot(-4, Location.GUTS, 4),
    Called.ARM: CalledShot(-2, Location.ARM),
    Called.LEFT_ARM: CalledShot(-2, Location.LEFT_ARM),
    Called.RIGHT_ARM: CalledShot(-2, Location.RIGHT_ARM),
    Called.LEG: CalledShot(-2, Location.LEG),
    Called.HAND: CalledShot(-4, Location.ARM, only=Edition.SWADE),
    Called.FACE: CalledShot(-5, Location.HEAD, 4, unarmored=True, only=Edition.SWADE),
    Called.ARMOR_GAP: CalledShot(-6, unarmored=True, only=Edition.SWADE),
    Called.SMALL: CalledShot(-4, only=Edition.EXPLORER),
    Called.TINY: CalledShot(-6, only=Edition.EXPLORER),
    Called.DISARM: CalledShot(-2, Location.ARM),
    Called.STEERING: CalledShot(-4, row=Critical.STEERING),
    Called.DRIVE: CalledShot(-2, row=Critical.DRIVE),
    Called.CREW: CalledShot(-4, row=Critical.CREW),
    Called.WEAPON: CalledShot(-4, row=Critical.WEAPON),
}


class Spell(Value, frozen=True):
    """A power that attacks: it stands in for the weapon, and its arcane skill for Shooting."""

    weapon: Weapon
    skill: str
    mods: tuple[Mod, ...] = ()
    raise_die: int = BONUS_DIE
    selective: bool = False
    """Its template spares the caster's side."""


class Spot(Value, frozen=True):
    """Where on the map a template or a Sweep is aimed, which then finds its own victims."""

    block: Block
    name: str
    figure: int | None = None
    """Whom it is aimed at, if not at a square."""


_UNCALLED = CalledShot(0)


class Intent(Value, frozen=True):
    weapon: str | None = None
    situation: Situation = Situation()
    mod: int = 0
    maneuver: Maneuver | None = None
    edge: AttackEdge | None = None
    called: Called | None = None
    nonlethal: bool = False
    shots: int | None = None
    template: Template | None = None
    ap: int | None = None
    kinds: tuple[str, ...] = ()
    uncapped: bool = False
    spell: Spell | None = None
    bearings: dict[int, Bearing] = {}
    """The range and cover of targets, by id, where the situation gives none for them all."""
    spot: Spot | None = None

    @property
    def free(self) -> bool:
        return (self.edge is not None and self.edge.free) or self.situation.free

    @property
    def called_shot(self) -> CalledShot:
        return CALLED_SHOTS[self.called] if self.called else _UNCALLED

    @property
    def melee_rule(self) -> str:
        """The first thing declared that only a Fighting attack can use."""
        if self.maneuver:
            return MANEUVERS[self.maneuver].rule
        return self.edge.rule if self.edge else "A charge" if self.situation.charge else ""

    @property
    def ranged(self) -> bool:
        situation = self.situation
        fired = situation.rounds > 1 or situation.barrels or situation.slugs or situation.suppress
        return situation.distant or fired or (self.shots or 1) > 1
