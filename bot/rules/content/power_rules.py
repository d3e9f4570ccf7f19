"""What a power is made of. The built-in ones are rows of `catalogue/powers.toml`."""

from msgspec.structs import fields, replace

from bot.rules.basics.record import Value
from bot.rules.basics.settings import Edition
from bot.rules.basics.templates import Template
from bot.rules.content.conditions import Condition

TRAIT_DIE = "a trait's die"
"""Stands for the die of whichever trait the caster names."""


class PowerRule(Value, frozen=True, forbid_unknown_fields=True):
    """What a power costs and does. Pairs are for a success and for a raise."""

    name: str
    cost: int | None = None
    rounds: int = 0
    """0 for an instant power."""
    upkeep: int = 1
    renewal: int | None = None
    """The rounds that upkeep buys, where they are not the edition's usual."""
    on: str = ""
    amounts: tuple[int, int] = (0, 0)
    conditions: tuple[Condition, Condition] | None = None
    shakes: bool = False
    resisted: str = ""
    damage: str = ""
    template: Template | None = None
    range: tuple[int, ...] = ()
    bolts: int = 1
    """The most missiles in one casting, each paid for."""
    heals: bool = False
    only: Edition | None = None
    also: tuple[str, ...] = ()
    """Other names that it goes by."""
    like: str = ""
    """The built-in power whose numbers it has, wherever it gives none of its own."""
    kind: str = ""
    """Of its damage, such as “fire”."""

    def onto(self, base: "PowerRule | None") -> "PowerRule":
        """This row, with what it leaves unsaid taken from the power that it is like."""
        if base is None:
            return self
        unsaid = (each.name for each in fields(self) if getattr(self, each.name) == each.default)
        return replace(self, **{key: getattr(base, key) for key in unsaid if key != "also"})
