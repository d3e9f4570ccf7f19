"""The usual numbers of common powers. A sheet's own numbers, and a command's, come first."""

from dataclasses import dataclass

from bot.rules.attack.intent import Template
from bot.rules.hooks import Hook
from bot.rules.settings import Edition
from bot.rules.sheet import Damage

TRAIT_DIE = "a trait's die"
"""Stands for the die of whichever trait the caster names."""


@dataclass(frozen=True)
class Recipe:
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
    conditions: tuple[str, str] | None = None
    resisted: str = ""
    damage: Damage | None = None
    template: Template | None = None
    range: tuple[int, ...] = ()
    bolts: int = 1
    """The most missiles in one casting, each paid for."""
    heals: bool = False


R = Recipe
_2D6 = Damage((6, 6))
HEALING = R("Healing", 3, heals=True)

RECIPES = {
    Edition.EXPLORER: (
        R("Armor", 2, 3, on=Hook.ARMOR, amounts=(2, 4)),
        R("Blast", 2, damage=_2D6, template=Template.MEDIUM, range=(24, 48, 96)),
        R("Bolt", 1, damage=_2D6, range=(12, 24, 48), bolts=3),
        R("Boost Trait", 2, 3, on=TRAIT_DIE, amounts=(1, 2)),
        R("Burst", 2, damage=Damage((10, 10)), template=Template.CONE),
        R("Deflection", 2, 3, on=Hook.ATTACKED, amounts=(-2, -4)),
        R("Detect Arcana", 2, 3),
        R("Fly", 3, 3),
        HEALING,
        R("Invisibility", 5, 3),
        R("Light", 1, 100, renewal=10),
        R("Lower Trait", 2, 3, on=TRAIT_DIE, amounts=(-1, -2), resisted="spirit"),
        R("Obscure", 2, 3),
        R("Puppet", 3, 3, resisted="spirit"),
        R("Quickness", 4, 3, upkeep=2),
        R("Smite", 2, 3, on=Hook.MELEE_DAMAGE, amounts=(2, 4)),
        R("Speed", 1, 3),
    ),
    Edition.SWADE: (
        R("Blast", 3, damage=_2D6, template=Template.MEDIUM),
        R("Bolt", 1, damage=_2D6),
        R("Boost Trait", 2, 5, on=TRAIT_DIE, amounts=(1, 2)),
        R("Burst", 2, damage=_2D6, template=Template.CONE),
        R("Deflection", 3, 5, on=Hook.ATTACKED, amounts=(-2, -4)),
        R("Detect Arcana", 2, 5),
        R("Entangle", 2, conditions=("Entangled", "Bound")),
        R("Fly", 3, 5),
        HEALING,
        R("Invisibility", 5, 5),
        R("Light", 2, 100),
        R("Lower Trait", 2, 5, on=TRAIT_DIE, amounts=(-1, -2)),
        R("Protection", 1, 5, on=Hook.ARMOR, amounts=(2, 4)),
        R("Puppet", 3, 5, resisted="spirit"),
        R("Smite", 2, 5, on=Hook.MELEE_DAMAGE, amounts=(2, 4)),
        R("Speed", 2, 5),
    ),
}

SYNONYMS = (
    {"armor", "armour", "protection"},
    {"healing", "heal"},
    {"boosttrait", "boost"},
    {"lowertrait", "lower"},
)
