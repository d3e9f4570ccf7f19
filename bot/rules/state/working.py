"""A casting that has worked, as it is handed to each target that it reaches."""

from bot.rules.basics.record import Value
from bot.rules.content.power_rules import PowerRule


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
