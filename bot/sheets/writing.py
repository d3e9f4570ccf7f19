"""A sheet as a stat block, and as plain JSON for scripts."""

import re
from collections.abc import Sequence

from msgspec.structs import asdict

from bot.rules.basics.sheet import ATTRIBUTES, Die, Power, Sheet, Vehicle, Weapon
from bot.sheets.parts import abilities
from bot.sheets.parts.gear import implied_armor
from bot.sheets.parts.natural_attacks import attack
from bot.sheets.reading import Unread
from bot.sheets.text.lists import split
from bot.sheets.text.pasting import BULLET


def summary(sheet: Sheet) -> dict[str, object]:
    """What `wilddie sheet --json` prints. A number that the source did not give is left out."""
    numbers = {"pace": sheet.pace, "parry": sheet.parry, "toughness": sheet.toughness}
    return {
        "name": sheet.name,
        "wild_card": bool(sheet.wild_card),
        "attributes": {name: str(die) for name, die in attributes_in_order(sheet).items()},
        "skills": {name: str(die) for name, die in sheet.skills.items()},
        **{name: number for name, number in numbers.items() if number is not None},
        "armor": sheet.armor,
        "size": sheet.size,
        "edges": list(sheet.edges),
        "hindrances": list(sheet.hindrances),
        "abilities": [ability.name for ability in sheet.abilities],
        "weapons": [_weapon_summary(weapon) for weapon in sheet.weapons],
        **({"vehicle": asdict(sheet.vehicle)} if sheet.vehicle else {}),
    }


def stat_block(sheet: Sheet) -> str:
    """Plain text in the books' layout, which `read_text` reads back."""
    if sheet.vehicle:
        return _vehicle_block(sheet, sheet.vehicle)
    mark = {True: " (Wild Card)", False: " (Extra)", None: ""}[sheet.wild_card]
    attacks = [attack(ability, Unread()) for ability in sheet.abilities]
    special = [f"{a.name}: {a.text}" if a.text else a.name for a in sheet.abilities]
    lines = [
        sheet.name + mark,
        f"Attributes: {trait_list(attributes_in_order(sheet)) or '—'}",
        f"Skills: {trait_list(sheet.skills)}" if sheet.skills else "",
        _numbers(sheet),
        "Trait Bonuses: counted in the dice" if sheet.bonuses_counted else "",
        _list("Hindrances", sheet.hindrances),
        _list("Edges", sheet.edges),
        _list("Powers", [power_entry(power) for power in sheet.powers]),
        "" if sheet.power_points is None else f"Power Points: {sheet.power_points}",
        f"Arcane Skill: {_capitalised(sheet.arcane_skill)}" if sheet.arcane_skill else "",
        _list(
            "Weapons", [weapon_entry(weapon) for weapon in sheet.weapons if weapon not in attacks]
        ),
        _list("Gear", sheet.gear),
        *(f"{note.label}: {note.text}" for note in sheet.notes),
        _bullets("Special Abilities", special),
    ]
    return "\n".join(filter(None, lines))


def _vehicle_block(sheet: Sheet, built: Vehicle) -> str:
    notes = [*["Heavy Armor"] * sheet.heavy_armor, *["Seat belts"] * built.belts, *sheet.gear]
    lines = [
        sheet.name,
        f"Size: {sheet.size}; Handling: {built.handling:+}; Top Speed: {built.mph} mph; "
        f"Toughness: {sheet.toughness} ({sheet.armor}); Crew: {built.crew}+{built.passengers}",
        f"Skill: {built.medium.title()}",
        f"Notes: {', '.join(notes)}" if notes else "",
        f"Weapons: {', '.join(map(weapon_entry, sheet.weapons))}" if sheet.weapons else "",
    ]
    return "\n".join(filter(None, lines))


def attributes_in_order(sheet: Sheet) -> dict[str, Die]:
    return {name: sheet.attributes[name] for name in ATTRIBUTES if name in sheet.attributes}


def _weapon_summary(weapon: Weapon) -> dict[str, object]:
    optional = {"ap": weapon.ap, "rof": weapon.rof, "range": "/".join(map(str, weapon.range))}
    given = {key: value for key, value in optional.items() if value}
    return {"name": weapon.name, "damage": str(weapon.damage), **given}


def _capitalised(name: str) -> str:
    return re.sub(r"(?<![\w'’])[a-z]", lambda letter: letter[0].upper(), name)


def trait_list(dice: dict[str, Die]) -> str:
    return ", ".join(f"{_capitalised(name)} {die}" for name, die in dice.items())


def _numbers(sheet: Sheet) -> str:
    armor = f"{sheet.armor}{' Heavy' if sheet.heavy_armor else ''}"
    armored = sheet.armor or sheet.heavy_armor or implied_armor(sheet)
    toughness = f"{sheet.toughness} ({armor})" if armored else sheet.toughness
    printed_size = abilities.size(sheet.abilities, Unread()) or 0
    numbers = {
        "Charisma": f"{sheet.charisma:+}" if sheet.charisma else None,
        "Pace": sheet.pace,
        "Run Die": sheet.run_die,
        "Parry": sheet.parry,
        "Toughness": None if sheet.toughness is None else toughness,
        "Armor": armor if armored and sheet.toughness is None else None,
        "Size": None if sheet.size == printed_size else sheet.size,
        "Bennies": sheet.bennies,
    }
    return "; ".join(f"{label}: {value}" for label, value in numbers.items() if value is not None)


def _list(label: str, entries: Sequence[str]) -> str:
    """A labelled list with commas, or with bullets if an entry holds a comma or an open bracket."""
    line = ", ".join(entries)
    if split(line) != list(entries):
        return _bullets(label, entries)
    return f"{label}: {line}" if entries else ""


def _bullets(label: str, entries: Sequence[str]) -> str:
    return "\n".join([f"{label}:", *(f"{BULLET} {entry}" for entry in entries)]) if entries else ""


def weapon_entry(weapon: Weapon) -> str:
    plain_dice = not weapon.damage.strength or weapon.range
    stats = [
        f"Range {'/'.join(map(str, weapon.range))}" if weapon.range else "",
        f"Damage {weapon.damage}" if plain_dice else str(weapon.damage),
        f"RoF {weapon.rof}" if weapon.rof else "",
        f"AP {weapon.ap}" if weapon.ap else "",
        f"{weapon.to_hit:+} to hit" if weapon.to_hit else "",
        "Heavy Weapon" if weapon.heavy else "",
        "two hands" if weapon.two_hands else "",
        "natural" if weapon.natural else "",
        "nonlethal" if weapon.nonlethal else "",
        weapon.notes,
    ]
    return f"{weapon.name} ({', '.join(filter(None, stats))})"


def power_entry(power: Power) -> str:
    stats = [
        "" if power.cost is None else f"cost {power.cost}",
        "" if power.rounds is None else f"{power.rounds} round{'' if power.rounds == 1 else 's'}",
        "" if power.damage is None else f"Damage {power.damage}",
    ]
    return f"{power.name} ({', '.join(filter(None, stats))})" if any(stats) else power.name
