"""A casting that has worked, as it is handed to each target that it reaches."""

from bot.rules.basics.record import Value
from bot.rules.content.power_rules import PowerRule
from bot.rules.state.field import Block, Square


class Working(Value, frozen=True):
    id: int
    """The id of its `ActivePower`, if it comes to have one."""
    caster: int
    rule: PowerRule
    """With every modifier and choice applied, under the name that its caster knows it by."""
    skill: str
    total: int
    """Of the casting roll."""
    cost: int = 0
    chosen: dict[str, int] = {}
    """The modifiers, each with how many times over it was bought."""
    raised: bool = False
    subjects: tuple[int, ...] = ()
    """The running powers that it dispels, or the injury that it mends, by its place."""
    source: Block | None = None
    """On a map, what it throws its victims away from."""
    destination: Square | None = None
    """On a map, the square that it was aimed at, if it has no template."""
    wall: Block | None = None


class Threat(Value, frozen=True):
    """A casting that one figure has yet to resist."""

    working: Working
    roller: int
    target: int
    """Whom it then takes hold of. That is the roller, unless a caster defends a power."""
    total: int
    level: int
    """The casting's total, and its success and raises, as they count against this target."""


class HeldCasting(Value, frozen=True):
    """A casting that has been declared, and waits for foes on Hold who could counter it."""

    caster: int
    power: str
    move: str
    """The JSON of the casting."""
    rivals: tuple[int, ...]
    """Those who have not let it pass."""
    stamp: int
    countered: bool = False
