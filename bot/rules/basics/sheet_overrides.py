"""Numbers typed into a command, laid over a sheet."""

from collections import Counter

from msgspec.structs import replace

from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Die, Sheet, Weapon

MAX_LISTED = 60


class Numbers(Value, frozen=True):
    parry: int | None = None
    toughness: int | None = None
    armor: int | None = None
    pace: int | None = None
    size: int | None = None
    attributes: dict[str, Die] = {}
    skills: dict[str, Die] = {}
    edges: tuple[str, ...] | None = None
    weapons: tuple[Weapon, ...] = ()

    def onto(self, sheet: Sheet) -> Sheet:
        """The sheet with these numbers laid over it.

        A printed Parry or Toughness moves with the dice, Armor and Size that it came from.
        """
        armor = sheet.armor if self.armor is None else self.armor
        size = sheet.size if self.size is None else self.size
        parry, toughness = self.parry, self.toughness
        if parry is None and sheet.parry is not None:
            parry = max(sheet.parry + _change(sheet.skills, self.skills, "fighting"), 0)
            if sheet.parries_unskilled and "fighting" in self.skills:
                parry += self.skills["fighting"].half
        if toughness is None and sheet.toughness is not None:
            vigor = _change(sheet.attributes, self.attributes, "vigor")
            toughness = armor + max(sheet.toughness - sheet.armor + vigor + size - sheet.size, 1)
        if toughness is not None and armor >= max(toughness, 1):
            raise Refusal(f"Toughness includes Armor, so it must be more than {armor}.")

        renewed = {weapon.name.casefold() for weapon in self.weapons}
        kept = (weapon for weapon in sheet.weapons if weapon.name.casefold() not in renewed)
        changed = replace(
            sheet,
            parry=parry,
            toughness=toughness,
            armor=armor,
            size=size,
            pace=sheet.pace if self.pace is None else self.pace,
            attributes=sheet.attributes | self.attributes,
            skills=sheet.skills | self.skills,
            edges=(*sheet.edges, *(Counter(self.edges) - Counter(sheet.edges)).elements()),
            weapons=(*self.weapons, *kept),
        )
        for now, before in zip(_lengths(changed), _lengths(sheet), strict=True):
            if now > max(before, MAX_LISTED):
                raise Refusal(f"A figure is limited to {MAX_LISTED} skills, Edges or weapons.")
        return changed


def _lengths(sheet: Sheet) -> tuple[int, ...]:
    return len(sheet.skills), len(sheet.edges), len(sheet.weapons)


def _change(old: dict[str, Die], new: dict[str, Die], trait: str) -> int:
    return new[trait].half - old[trait].half if trait in old and trait in new else 0
