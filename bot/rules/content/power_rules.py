"""What a power is made of. The built-in ones are rows of `catalogue/powers.toml`."""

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
