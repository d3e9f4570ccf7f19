"""A character's fixed statistics. What changes in play belongs to its `Figure`."""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from typing import TypeVar

from bot.rules.basics.memo import Memo, remembered
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.templates import Template

ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")
DIE_TYPES = (4, 6, 8, 10, 12)
MAX_NAME = 60
NAMELESS = "Weapon"
"""The name of a weapon that was given only as a damage code."""
MAX_DAMAGE_DICE = 50
MAX_SAVED = 25
MAX_SAVED_TEXT = 250
_LEAST_SKILLED_PARRY = 4

_T = TypeVar("_T")
_DIE = re.compile(r"1?d(4|6|8|10|12)([+-][0-9]{1,2})?")
_TERM = re.compile(r"([+-])(?:(str(?:ength)?)|([0-9]{0,3})d([0-9]{1,3})!{0,2}|([0-9]{1,4}))")


def _squeezed(text: str) -> str:
    return re.sub("[−–—]", "-", "".join(text.lower().split()))


class Die(Value, frozen=True):
    """A trait's die, such as d8 or d12+2."""

    sides: int
    bonus: int = 0

    @classmethod
    def read(cls, text: str) -> "Die":
        found = _DIE.fullmatch(_squeezed(text))
        if not found:
            raise Refusal(f"{quoted(text)} is not a trait die. Use d4, d6, d8, d10, d12 or d12+1.")
        return cls(int(found[1]), int(found[2] or 0))

    def __str__(self) -> str:
        return f"d{self.sides}{self.bonus:+}" if self.bonus else f"d{self.sides}"

    @property
    def past_d12(self) -> int:
        """The steps by which it is above d12. Any other bonus is no step."""
        return max(self.bonus, 0) if self.sides == 12 else 0

    @property
    def half(self) -> int:
        """What the die adds to Parry or Toughness."""
        return (self.sides + self.past_d12) // 2

    @property
    def rank(self) -> int:
        """Its place among the die types, for counting the steps between two."""
        return self.sides // 2 + self.past_d12

    def stepped(self, steps: int) -> "Die":
        """So many die types up or down: d12+2 is one above d12+1, and none is below d4."""
        place = max(DIE_TYPES.index(self.sides) + self.past_d12 + steps, 0)
        top = len(DIE_TYPES) - 1
        return Die(DIE_TYPES[min(place, top)], self.bonus - self.past_d12 + max(place - top, 0))


class Damage(Value, frozen=True):
    """A damage code, such as Str+d6 or 2d6+1. `dice` holds the sides of each die."""

    dice: tuple[int, ...] = ()
    bonus: int = 0
    strength: bool = False

    @classmethod
    def read(cls, text: str) -> "Damage":
        code = "+" + _squeezed(text).removeprefix("+")
        unreadable = Refusal(f"{quoted(text)} is not damage. Write a number, 2d6+1 or Str+d6.")
        if _TERM.sub("", code):
            raise unreadable

        dice: list[int] = []
        bonus, strength = 0, False
        for sign, is_strength, count, sides, number in _TERM.findall(code):
            if number:
                bonus += int(sign + number)
            elif sign == "-" or (is_strength and strength):
                raise unreadable
            elif is_strength:
                strength = True
            elif int(sides) < 2 or int(count or 1) < 1:
                raise Refusal(f"{quoted(text)} needs at least one die, of two sides or more.")
            else:
                dice += [int(sides)] * int(count or 1)
        if len(dice) > MAX_DAMAGE_DICE:
            raise Refusal(f"Damage is limited to {MAX_DAMAGE_DICE} dice.")
        return cls(tuple(dice), bonus, strength)

    def __str__(self) -> str:
        terms = ["Str"] if self.strength else []
        for sides in dict.fromkeys(self.dice):
            count = self.dice.count(sides)
            terms.append(f"{count if count > 1 else ''}d{sides}")
        if not terms:
            return str(self.bonus)
        return "+".join(terms) + (f"{self.bonus:+}" if self.bonus else "")


class Tag(StrEnum):
    """Something about a weapon that a rule asks for."""

    EDGED = "edged"
    FISTS = "unarmed"
    CLAWS = "claws"
    BREATH = "breath"
    LANCE = "only when mounted"
    LAUNCHED = "launched"
    MISSILE = "thrown"
    LONG_ARM = "long arm"
    MINE = "mine"
    DOUBLE_TAP = "double tap"
    BURST = "three-round burst"
    SETS_ALIGHT = "sets alight"
    OPPOSED = "opposed by Agility"
    EVADED = "can be evaded"
    SHOTGUN = "shotgun"
    DOUBLE_BARREL = "double-barrelled"
    SNAPFIRE = "Snapfire"
    BRACED = "no Recoil"
    MACHINE_GUN = "machine gun"
    BLACK_POWDER = "black powder"
    NOCKED = "loaded as it is shot"
    GRENADE = "grenade"
    STUNS = "stuns"
    GUARDS = "Parry +1 in both hands"
    NO_BULLETS = "fires no bullets"
    PAST_SHIELDS = "ignores shields"


class Handling(Value, frozen=True):
    """What a weapon's name and notes mean to the rules. `bot.sheets` reads it."""

    tags: tuple[Tag, ...] = ()
    template: Template | None = None
    kinds: tuple[str, ...] = ()
    """Of its damage."""
    reach: int = 0
    shots: int = 0
    """What it holds; 0 where that is not printed."""
    reload: int = 0
    """The actions that loading takes; 0 where that is not printed."""
    by_range: tuple[Damage, ...] = ()
    """Its damage at short, medium and long range, where those differ."""
    min_strength: Die | None = None
    parry: int = 0
    charge_ap: int = 0
    """Its AP in a charge."""
    count: int = 1
    each: str = ""
    """The name of one, where the entry is for several, as in “Two Pistols”."""
    supply: int = 0
    """How many are carried of something that each use destroys; 0 where that is not printed."""


PLAIN = Handling()


class Weapon(Value, frozen=True):
    name: str
    damage: Damage
    ap: int = 0
    rof: int = 0
    """Rate of fire as printed; 0 where none is."""
    range: tuple[int, ...] = ()
    """Short, medium and long, in inches. With Strength damage, the weapon can be thrown."""
    to_hit: int = 0
    heavy: bool = False
    two_hands: bool = False
    natural: bool = False
    """Claws, a bite and the like, whose die Strength does not cap."""
    nonlethal: bool = False
    notes: str = ""
    """The rest of its printed line, such as “Reach 1, silver” or “Cone Template”."""
    handling: Handling = PLAIN
    usual: bool = False
    """True where only its name was given, and its numbers came from a pack."""

    def has(self, tag: Tag) -> bool:
        return tag in self.handling.tags

    @property
    def title(self) -> str:
        """Its name, or its damage code if it was given none."""
        return str(self.damage) if self.name == NAMELESS else self.name

    @property
    def called(self) -> str:
        """Its name in play, where “3 sticks of dynamite” are thrown one by one as “dynamite”."""
        return (self.handling.supply and self.handling.each) or self.name


class Part(StrEnum):
    HEAD = "head"
    TORSO = "torso"
    ARMS = "arms"
    LEGS = "legs"


class Worn(Value, frozen=True):
    """A piece of armor that is being worn. `bot.sheets` reads it from the list of gear."""

    name: str
    armor: int
    parts: tuple[Part, ...] = ()
    """Empty where the sheet does not say, and it is then taken for a whole suit."""
    counted: int = 0
    """Its share of the sheet's Armor, which is that of the torso."""
    ballistic: bool = False
    against_bullets: int = 0
    """The second number of “+2/+4”."""
    min_strength: Die | None = None


class HeldShield(Value, frozen=True):
    name: str
    parry: int = 0
    cover: int = 0
    armor: int = 0
    """Both count only against ranged attacks, and neither is below zero."""
    min_strength: Die | None = None


class Ability(Value, frozen=True):
    """A special ability: the label before the colon, and what a stat block says after it."""

    name: str
    text: str = ""


class Note(Value, frozen=True):
    """A labelled field for which there is no rule, such as Tactics or Treasure."""

    label: str
    text: str


class Power(Value, frozen=True):
    name: str
    cost: int | None = None
    rounds: int | None = None
    damage: Damage | None = None


class Saved(Value, frozen=True):
    """A casting that is kept under a name. But for `like`, its fields are the command's options."""

    name: str
    like: str = ""
    """The power that it is a casting of. It is empty for one that has only these numbers."""
    cost: int | None = None
    """In place of the power's own, before modifiers and further targets."""
    modifiers: str | None = None
    kind: str | None = None
    trait: str | None = None
    bolts: int | None = None
    skill: str | None = None
    rounds: int | None = None
    upkeep: int | None = None
    bonus: int | None = None
    on: str | None = None
    condition: str | None = None
    resist: str | None = None
    damage: str | None = None
    template: Template | None = None


class Medium(StrEnum):
    """What a vehicle travels on, by the skill that steers it there."""

    LAND = "driving"
    WATER = "boating"
    AIR = "piloting"
    HARNESS = "riding"


class Vehicle(Value, frozen=True):
    """What a vehicle's sheet has and a creature's lacks. Its `gear` is its systems."""

    mph: int
    """Top Speed."""
    handling: int = 0
    crew: int = 1
    passengers: int = 0
    medium: Medium = Medium.LAND
    belts: bool = False
    """It has seat belts or air bags."""

    @property
    def seats(self) -> int:
        return self.crew + self.passengers


class Sheet(Value, frozen=True, dict=True):
    """A character's fixed statistics.

    A number that the source left out is None: the rules work it out, or ask for it.
    """

    name: str
    wild_card: bool | None = None
    attributes: dict[str, Die] = {}
    skills: dict[str, Die] = {}
    """Both are keyed by lower-case name."""
    pace: int | None = None
    run_die: Die | None = None
    parry: int | None = None
    toughness: int | None = None
    """Armor included, as stat blocks print it."""
    armor: int = 0
    heavy_armor: bool = False
    size: int = 0
    charisma: int = 0
    bennies: int | None = None
    """A session's starting number, with luck already counted."""
    edges: tuple[str, ...] = ()
    hindrances: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    gear: tuple[str, ...] = ()
    powers: tuple[Power, ...] = ()
    power_points: int | None = None
    arcane_skill: str = ""
    bonuses_counted: bool = False
    """True where the source has already added Edges and Hindrances to its trait dice."""
    notes: tuple[Note, ...] = ()
    worn: tuple[Worn, ...] = ()
    shield: HeldShield | None = None
    usual: tuple[str, ...] = ()
    """The pieces of `gear` whose numbers came from a pack."""
    castings: tuple[Saved, ...] = ()
    portrait: str = ""
    """The key under which its picture is stored, if it has one."""
    vehicle: Vehicle | None = None

    @property
    def parries_unskilled(self) -> bool:
        """Whether it has no Fighting, rather than a die that was left out."""
        if "fighting" in self.skills or len(self.attributes) < len(ATTRIBUTES):
            return False
        shield = self.shield.parry if self.shield else 0
        return self.parry is None or self.parry - shield < _LEAST_SKILLED_PARRY

    @remembered
    def memo(self) -> Memo:
        """What the rules have worked out from this sheet. A changed sheet starts with nothing."""
        return Memo()


def once_a_sheet(work_out: Callable[[Sheet], _T]) -> Callable[[Sheet], _T]:
    """Keep the answer of a function that reads only a sheet with that sheet."""

    @wraps(work_out)
    def recalled(sheet: Sheet) -> _T:
        memo = sheet.memo
        return memo[work_out] if work_out in memo else memo.keep(work_out, work_out(sheet))

    return recalled
