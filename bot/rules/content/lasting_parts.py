"""The parts of a power that leave something behind. `powers/lasting.py` applies them.

Every field has a default, so that a modifier can give only the ones that it changes. Pairs are for
a success and for a raise.
"""

from enum import StrEnum

from bot.rules.basics.record import Value
from bot.rules.content.bodies import Body
from bot.rules.content.conditions import Condition
from bot.rules.content.features import Bonus, When
from bot.rules.content.power_timing import Respite, Strikes

TRAIT_DIE = "a trait's die"
"""Stands for the die of whichever trait the caster names."""


class ConditionPart(Value, frozen=True, forbid_unknown_fields=True):
    success: tuple[Condition, ...] = ()
    raised: tuple[Condition, ...] = ()
    """In place of those of a success, if it names any."""
    shakes: bool = False
    raise_shakes: bool = False


class Whose(StrEnum):
    """Who gets a bonus."""

    TARGET = "target"
    BOTH = "target and caster"
    CASTER = "caster"
    """Against the target alone."""
    OTHERS = "others"
    """Everyone but the targets. Such a bonus needs an `ask`."""


class BonusPart(Value, frozen=True, forbid_unknown_fields=True):
    """A modifier that the power puts on its targets. `on`, `when` and `ask` are a `Bonus`'s."""

    on: str = ""
    """It may be `TRAIT_DIE`."""
    amounts: tuple[int, int] = (1, 1)
    when: When | tuple[When, ...] = ()
    ask: str = ""
    whose: Whose = Whose.TARGET
    per: str = ""
    """A modifier's name. The amount is added again for each time over that it is bought."""

    def at(self, *, raised: bool, times: int = 1) -> Bonus:
        return Bonus(self.on, self.amounts[raised] * times, self.when, self.ask)


class Rider(Value, frozen=True, forbid_unknown_fields=True):
    """What a modifier adds beside the power's own effect.

    It lasts as the power does, or on an instant one through the target's next turn.
    """

    name: str = ""
    family: str = ""
    """Those of one family do not stack."""
    bonus: tuple[Bonus, ...] = ()
    tells: str = ""


class SummonPart(Value, frozen=True, forbid_unknown_fields=True):
    """Extras who join on the caster's card, and leave when the power ends."""

    body: Body | None = None
    double: bool = False
    """It is the caster's double, with each skill a step lower."""
    corpses: bool = False
    """Each target is a corpse, which lends whatever the body does not give. With none, the body
    alone is raised."""
    abilities: tuple[str, ...] = ()
    raised_abilities: tuple[str, ...] = ()
    raised_trait: str = ""
    """A raise puts it up a step."""
    raised_hours: int = 0
    """A raise makes the power last for a die of this many sides, in hours."""
    attacks: tuple[str, ...] = ()
    armor: int = 0
    flies: int = 0
    """These three add to the body."""
    per: str = ""
    """A modifier's name. One more comes for each time over that it is bought."""
    stays: bool = False
    """The power lasts until it is dropped, and until then its points do not come back."""


class ShakeOffPart(Value, frozen=True, forbid_unknown_fields=True):
    """The victim's roll to be free, which is a free one at the end of each of its turns."""

    trait: str = ""
    mod: int = 0
    when: Respite = Respite.TURN_END
    or_trait: str = ""
    """The victim uses the better of the two."""
    opposed: bool = False
    """It must equal the casting's total."""
    by_degrees: bool = False
    """A plain success takes off only what the casting's raise added, if it had one."""
    needs_raise: bool = False
    """A plain success holds out this once, and only a raise ends the power."""


class HarmPart(Value, frozen=True, forbid_unknown_fields=True):
    """Damage that the power deals while it runs."""

    damage: tuple[str, str] = ("", "")
    when: Strikes = Strikes.TOUCHED


class WallPart(Value, frozen=True, forbid_unknown_fields=True):
    """A wall on the map, on the row of squares that the casting names."""

    squares: int = 0
    per: str = ""
    """A modifier's name. It is a square longer for each time over that this is bought."""


class Subject(StrEnum):
    """What the caster may name with `on`."""

    WEAPON = "weapon"
    """The power's bonus to melee damage goes to this one weapon, melee or not."""
    HAZARD = "hazard"
    EDGE = "edge"
    """The target has it, or with a raise the next of its family."""


class LastingParts(Value, frozen=True, kw_only=True, forbid_unknown_fields=True):
    condition: ConditionPart | None = None
    bonus: tuple[BonusPart, ...] = ()
    riders: tuple[Rider, ...] = ()
    """A modifier's are added to the power's, where any other list takes its place."""
    grants: tuple[str, ...] = ()
    """Edges and abilities that its targets have while it lasts."""
    names: Subject | None = None
    subject: str = ""
    """The weapon, hazard or Edge that is named."""
    form: Body | None = None
    harm: HarmPart | None = None
    summon: SummonPart | None = None
    shake_off: ShakeOffPart | None = None
    wall: WallPart | None = None
    sways: bool = False
    """The caster's player plays those of its targets who are the GM's Extras."""
    upkeep_per: str = ""
    """A modifier's name. Upkeep is paid again for each time over that it is bought."""
    carried: bool = False
    """For a template on a place: it goes with those whom it catches, and does not stay put."""
