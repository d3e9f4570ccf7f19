"""Reads the weapons, powers and gear among a Foundry actor's items."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.basics.sheet import Die, Part, Power, Weapon
from bot.sheets.exports import exported
from bot.sheets.exports.fields import Field
from bot.sheets.parts.weapons import minimum_strength
from bot.sheets.parts.worn import entry
from bot.sheets.reading import Unread

_CARRIED = 1


class Item(NamedTuple):
    name: str
    body: Field
    whole: Field

    @property
    def in_use(self) -> bool:
        status = self.body["equipStatus"].number()
        return bool(self.body["equipped"].flag()) if status is None else status > _CARRIED


def weapon_of(item: Item, attributes: dict[str, Die], unread: Unread) -> Weapon | None:
    name, body, _ = item
    notes = body["notes"].prose()
    if (parry := body["parry"].number()) and "parry" not in notes.lower():
        notes += f", Parry {parry:+}"
    if shots := exported.magazine(body, notes):
        notes += f", {shots}"
    if exported.least_strength(body) and not minimum_strength(notes):
        notes += f", {exported.least_strength(body)}"
    code = _code(body["damage"], attributes)
    if extra := body["actions.dmgMod"].text():
        code += extra if extra[0] in "+-" else f"+{extra}"
    weapon = exported.armed(name, code, body["range"].text(), notes, unread)
    if not weapon:
        return None
    to_hit = (body["actions.traitMod"] or body["actions.skillMod"]).number() or 0
    return replace(
        weapon,
        ap=body["ap"].number() or weapon.ap,
        rof=(body["rof"].number() or 0) if weapon.range else 0,
        to_hit=to_hit or weapon.to_hit,
        heavy=weapon.heavy or bool(body["isHeavyWeapon"].flag()),
    )


def power_of(item: Item, attributes: dict[str, Die]) -> Power:
    name, body, _ = item
    damage, trapping = _code(body["damage"], attributes), body["trapping"].opening()
    return exported.power(name, body["pp"], body["duration"], damage, trapping, _slug(body))


def gear_entry(item: Item) -> str:
    """Its name, with the numbers of armor or a shield that is in use."""
    body, kind = item.body, item.whole["type"].text()
    if kind not in ("armor", "shield") or not item.in_use or body["isNaturalArmor"].flag():
        return item.name
    if kind == "shield":
        cover = abs(body["cover"].number() or 0)
        said = [f"Parry {body['parry'].number() or 0:+}", f"Cover -{cover}" * bool(cover)]
    else:
        parts = [part.value for part in Part if body[f"locations.{part}"].flag()]
        if not parts:
            return item.name
        said = [f"{body['armor'].number() or 0:+}", *parts]
        said += ["ballistic"] * ("ballistic" in body["notes"].prose().lower())
    return entry(item.name, [*said, exported.least_strength(body)])


def _code(damage: Field, attributes: dict[str, Die]) -> str:
    """Foundry's formula as a damage code. Any attribute but Strength is written out as its die."""
    code = re.sub(r"@str(?:ength)?\b", "Str", damage.text(), flags=re.I)
    for name, die in attributes.items():
        code = re.sub(rf"@{name[:3]}(?:{name[3:]})?\b", str(die), code, flags=re.I)
    return re.sub(r"(?<=[0-9])x=?(?![0-9])", "", code)


def _slug(power: Field) -> str:
    """The id of a power, which keeps the book's name when its owner renames it."""
    slug = power["swid"].text()
    return "" if slug in ("none", "new-power") else slug.replace("-", " ")
