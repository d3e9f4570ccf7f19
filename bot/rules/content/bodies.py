"""A creature that a power makes, or a shape that it lends."""

from bot.rules.basics.names import comma_parts
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import ATTRIBUTES, Ability, Damage, Die, Sheet, Weapon


class Body(Value, frozen=True, forbid_unknown_fields=True):
    """The traits and attacks of a summoned creature or a borrowed shape.

    Its Parry and Toughness are worked out from the rest.
    """

    name: str = ""
    traits: str = ""
    """As in “agility d8, fighting d6”."""
    pace: int | None = None
    size: int = 0
    armor: int = 0
    attacks: tuple[str, ...] = ()
    """As in “Bite Str+d6”."""
    edges: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    """As in “Flight”, or “Flight: Pace 12”."""

    def sheet(self) -> Sheet:
        named = (_split(each, "fighting d6") for each in comma_parts(self.traits))
        dice = {trait.lower(): Die.read(die) for trait, die in named}
        return Sheet(
            self.name,
            attributes={trait: die for trait, die in dice.items() if trait in ATTRIBUTES},
            skills={trait: die for trait, die in dice.items() if trait not in ATTRIBUTES},
            pace=self.pace,
            armor=self.armor,
            size=self.size,
            edges=self.edges,
            abilities=tuple(Ability(*each.split(": ", 1)) for each in self.abilities),
            weapons=tuple(map(natural_weapon, self.attacks)),
        )


def natural_weapon(text: str) -> Weapon:
    name, damage = _split(text, "Bite Str+d6")
    return Weapon(name, Damage.read(damage), natural=True)


def _split(text: str, example: str) -> tuple[str, str]:
    name, _, dice = text.strip().rpartition(" ")
    if not name:
        raise Refusal(f"{quoted(text)} needs a name and its dice, as in “{example}”.")
    return name, dice
