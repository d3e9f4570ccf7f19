"""What a power is made of: a few typed parts, and modifiers that change those parts.

The built-in ones are rows of the files in `catalogue`. Every field of a part has a default, so that
a modifier can give only the ones that it changes. Pairs are for a success and for a raise.
"""

from enum import StrEnum
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import fields, replace

from bot.rules.basics.record import Value
from bot.rules.basics.roll_plans import BONUS_DIE
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Damage
from bot.rules.basics.templates import Template
from bot.rules.content.hooks import Hook
from bot.rules.content.lasting_parts import TRAIT_DIE, LastingParts

OWN_ARCANE_SKILL = "arcane skill"
_Part = TypeVar("_Part", bound=Struct)


class Reach(StrEnum):
    """A range that has no bands, and so no penalties."""

    SELF = "self"
    TOUCH = "touch"
    SMARTS = "smarts"
    SMARTS_2 = "smarts x2"
    SMARTS_5 = "smarts x5"
    SIGHT = "sight"


class Aim(StrEnum):
    """Whom a power is for."""

    FOE = "foe"
    """It needs a target, and Arcane Resistance counts against it."""
    FRIEND = "friend"
    """With no target it is for the caster."""
    PLACE = "place"
    """It needs no target."""


class AttackPart(Value, frozen=True, forbid_unknown_fields=True):
    """The part of a power that makes its casting a ranged attack."""

    damage: str = ""
    more_dice: int = 0
    """Further dice of the damage's first size."""
    raise_die: int = BONUS_DIE
    bolts: int = 1
    """The most missiles in one casting, each paid for."""
    ap: int = 0
    heavy: bool = False
    lingers: bool = False
    """As the victim's next turn starts it takes the base damage again, a die type lower."""

    @property
    def rolled(self) -> Damage:
        base = Damage.read(self.damage)
        return replace(base, dice=base.dice + base.dice[:1] * self.more_dice)


class AreaPart(Value, frozen=True, forbid_unknown_fields=True):
    """A power's template. Whoever it catches is a target, at no further cost."""

    template: Template | None = None
    selective: bool = False
    """It spares the caster's own side."""


class ResistPart(Value, frozen=True, forbid_unknown_fields=True):
    """A roll that keeps the power off its target: a plain one, at −2 if the casting had a raise."""

    trait: str = "spirit"
    """Or `OWN_ARCANE_SKILL`."""
    opposed: bool = False
    """It must equal the casting's total instead, and raises are counted from it."""
    unwilling: bool = False
    """Those of the caster's own side do not roll."""
    mod: int = 0
    flier_mod: int = 0
    foreign: int = 0
    """Added to the casting against one of another Arcane Background."""


class Remedy(StrEnum):
    """What a healing power mends."""

    WOUNDS = "wounds"
    POISON = "poison"
    DISEASE = "disease"
    INJURY = "injury"
    SETBACKS = "setbacks"
    """Shaken, Distracted and Vulnerable."""
    PAIN = "pain"
    """The penalties for Wounds and Fatigue, for as long as it lasts."""
    DEATH = "death"


class HealPart(Value, frozen=True, forbid_unknown_fields=True):
    mends: Remedy = Remedy.WOUNDS
    amounts: tuple[int, int] = (1, 2)
    """How many it lifts. For death, the Wounds that it leaves."""
    any_age: bool = False
    """Whether it reaches Wounds of more than an hour."""
    stunned: bool = False
    """Whether Stunned is among the setbacks."""
    years: int = 1
    """How long the dead may have lain."""
    exhausts: bool = False
    """It leaves the patient Exhausted: for a day, or if raised from the dead until rested."""


class Feat(StrEnum):
    """What a power does to each target that it reaches, where no other part can say it."""

    BANISH = "banish"
    """Shaken, and a Wound for each raise. One whom that Incapacitates leaves the table."""
    DISPEL = "dispel"
    DISPEL_ALL = "dispel all"
    DRAIN = "drain"
    FRIGHTEN = "frighten"
    PUSH = "push"
    THROW = "throw"
    """All are Distracted, and those who fail to resist are thrown 2d6 inches."""
    TELEPORT = "teleport"


class Parts(LastingParts, frozen=True, kw_only=True):
    """What a power does. A modifier has the same keys, and those that it gives win."""

    range: Reach | tuple[int, ...] = Reach.SMARTS
    """Or short, medium and long, in inches."""
    rounds: int = 0
    """0 for an instant power."""
    upkeep: int = 1
    renewal: int | None = None
    """The rounds that upkeep buys, where they are not the edition's usual."""
    more: int | None = None
    """The cost of each further target. Without it, each is the whole cost again."""
    mod: int = 0
    """Added to the casting roll."""
    aim: Aim | None = None
    """Only where `aimed_at` would guess wrong."""
    kind: str = ""
    """Of its damage, such as “fire”."""
    tells: tuple[str, ...] = ()
    """What the bot only says, for the GM to apply: for a success, and for a raise if it differs."""
    attack: AttackPart | None = None
    area: AreaPart | None = None
    resist: ResistPart | None = None
    heal: HealPart | None = None
    feat: Feat | None = None
    inches: tuple[int, int] = (0, 0)
    """How far it teleports."""
    passengers_tire: bool = False
    """Whether the caster goes too, and takes a Fatigue for each other target."""
    touch: bool = False
    """A foe must first be hit with a touch attack."""
    tires: bool = False
    """Each target that it affects takes a Fatigue, short of Incapacitation."""
    farther: int = 1
    """What its range is multiplied by."""


class PowerModifier(Parts, frozen=True):
    """Something that the caster chooses before the roll."""

    name: str
    """As it is typed, in lower case."""
    cost: int = 0
    group: str = ""
    """Of one group, only one can be chosen."""
    default: bool = False
    """It is taken when no other of its group is."""
    each: bool = False
    """It is paid for each target, or each bolt."""
    most: int = 1
    """How many times over it can be bought, as in “size 3”. It changes the parts only once."""
    also: tuple[str, ...] = ()
    about: str = ""
    """A few words for a menu."""


class PowerRule(Parts, frozen=True):
    """What a power costs and does."""

    name: str
    cost: int | None = None
    size_cost: int = 0
    """Added for each point of a target's Size above `free_size`."""
    free_size: int = 0
    swarm_cost: int = 0
    """Added in place of that for a swarm, unless it has split into a Small one."""
    shape_costs: tuple[tuple[int, int], ...] = ()
    """For taking any creature's shape: the largest Size of each price, and what it adds."""
    reusable: bool = False
    """While it runs, its caster can use it again for an action and no points."""
    modifier: tuple[PowerModifier, ...] = ()
    only: Edition | None = None
    also: tuple[str, ...] = ()
    """Other names that it goes by."""
    like: str = ""
    """The built-in power whose numbers it has, wherever it gives none of its own."""

    @property
    def aimed_at(self) -> Aim:
        if self.aim:
            return self.aim
        hinders = any(each.amounts[0] < 0 and each.on not in _WARDS for each in self.bonus)
        resisted = self.resist and not self.resist.unwilling
        if self.attack or resisted or self.condition or self.shake_off or hinders:
            return Aim.FOE
        return Aim.FRIEND if self.bonus or self.heal else Aim.PLACE

    @property
    def template(self) -> Template | None:
        return self.area.template if self.area else None

    @property
    def selective(self) -> bool:
        return self.area is not None and self.area.selective

    @property
    def names_a_trait(self) -> bool:
        return any(each.on == TRAIT_DIE for each in self.bonus)

    def onto(self, base: "PowerRule | None") -> "PowerRule":
        """This row, with what it leaves unsaid taken from the power that it is like."""
        return self if base is None else replace(_overlaid(base, self), also=self.also)

    def changed_by(self, modifier: PowerModifier) -> "PowerRule":
        """The power with a modifier's parts. What it adds to the roll stays the modifier's own."""
        changed = _overlaid(self, modifier, Parts)
        return replace(changed, riders=self.riders + modifier.riders, mod=self.mod)


_WARDS = (Hook.ATTACKED, Hook.SHOT_AT, Hook.CAST_AT, Hook.AGAINST, Hook.MAGIC_DAMAGE)


def _overlaid(base: _Part, over: Struct, keys: type[Struct] | None = None) -> _Part:
    """The base, with whatever the other gives. A part is changed key by key, and a list whole."""
    given: dict[str, Any] = {}
    for name, default in _defaults(keys or type(over)):
        if (new := getattr(over, name)) != default:
            old = getattr(base, name)
            given[name] = _overlaid(old, new) if isinstance(old, Struct) else new
    return replace(base, **given)


@cache
def _defaults(part: type[Struct]) -> list[tuple[str, object]]:
    """Return each field's name and default. msgspec reads the annotations anew at every call."""
    return [(field.name, field.default) for field in fields(part)]
