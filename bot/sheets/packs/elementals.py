"""The four elementals of the errata, which every server's bestiary offers.

They are made of pieces that any pasted creature can have, so no rule knows them by name.
"""

from bot.rules.basics.sheet import ATTRIBUTES, Ability, Damage, Die, Sheet, Weapon
from bot.sheets.parts.handling import handled

_CONE = "Cone Template, opposed by Agility"
_ELEMENTAL = Ability("Elemental")
_MAGIC_OR_FIRE = Ability("Invulnerability", "Harmed only by magic or fire.")


def _attributes(dice: str) -> dict[str, Die]:
    return dict(zip(ATTRIBUTES, map(Die.read, dice.split()), strict=True))


def _natural(name: str, damage: str, notes: str = "", *, nonlethal: bool = False) -> Weapon:
    weapon = Weapon(name, Damage.read(damage), natural=True, nonlethal=nonlethal, notes=notes)
    return handled(weapon)


ELEMENTALS: tuple[Sheet, ...] = (
    Sheet(
        "Earth Elemental",
        wild_card=False,
        attributes=_attributes("d6 d4 d6 d12+3 d10"),
        skills={"fighting": Die(8)},
        pace=4,
        parry=6,
        toughness=11,
        armor=4,
        abilities=(_ELEMENTAL, Ability("Burrow", 'Tunnels 10" a turn.')),
        weapons=(_natural("Bash", "Str+d6"),),
    ),
    Sheet(
        "Fire Elemental",
        wild_card=False,
        attributes=_attributes("d12+1 d8 d8 d4 d6"),
        skills={"climbing": Die(8), "fighting": Die(10), "shooting": Die(8)},
        pace=6,
        parry=7,
        toughness=5,
        abilities=(
            _ELEMENTAL,
            Ability("Invulnerability", "Harmed only by magic."),
            Ability("Weakness (Water)", "Dousing does 1d6 for a gallon, +2 for each further one."),
        ),
        weapons=(
            _natural("Fiery Touch", "Str+d6", "may set alight"),
            _natural("Flame Strike", "2d10", f"{_CONE}, may set alight"),
        ),
    ),
    Sheet(
        "Water Elemental",
        wild_card=False,
        attributes=_attributes("d8 d6 d6 d10 d10"),
        skills={"fighting": Die(8), "shooting": Die(8), "swimming": Die(12, 2)},
        pace=6,
        parry=6,
        toughness=7,
        abilities=(
            _ELEMENTAL,
            _MAGIC_OR_FIRE,
            Ability("Weakness (Fire)", "A torch or lantern does 1d6 and goes out."),
            Ability("Aquatic", "Pace 12 in water."),
            Ability("Seep", "Passes porous gaps as Difficult Ground."),
            Ability("Quench", "Its spout ends any ordinary fire, or 1d6 fires as big as a ship."),
        ),
        weapons=(
            _natural("Slam", "Str+d6", nonlethal=True),
            _natural("Waterspout", "2d8", f"{_CONE}, quenches", nonlethal=True),
        ),
    ),
    Sheet(
        "Air Elemental",
        wild_card=False,
        attributes=_attributes("d12 d6 d6 d8 d6"),
        skills={"fighting": Die(8), "notice": Die(8), "shooting": Die(6)},
        pace=6,
        parry=6,
        toughness=5,
        abilities=(
            _ELEMENTAL,
            _MAGIC_OR_FIRE,
            Ability("Ethereal", "Passes anything that is not solid."),
            Ability("Flight", 'Its Pace is flown, never walked. Climb 4".'),
            Ability("Cannot Run"),
            Ability("Push", 'Moves one adjacent figure 1d6", less what a Strength roll saves.'),
            Ability("Whirlwind", "Traps a foe with opposed Strength, on a turn without moving."),
        ),
        weapons=(_natural("Wind Blast", "2d6", _CONE, nonlethal=True),),
    ),
)
