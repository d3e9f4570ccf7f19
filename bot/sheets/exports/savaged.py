"""Reads the generic JSON export of savaged.us."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import ATTRIBUTES, Ability, Die, Part, Power, Sheet, Weapon
from bot.sheets.exports import exported
from bot.sheets.exports.fields import Field
from bot.sheets.limits import MAX_ENTRIES, check_count
from bot.sheets.parts.traits import is_unskilled, note_missing
from bot.sheets.parts.weapons import minimum_strength
from bot.sheets.parts.worn import entry
from bot.sheets.reading import Reading, Unread

_MAX_DEPTH = 6
_PLACEHOLDERS = ("(unarmored)", "(unarmoured)")


def is_export(document: dict[str, object]) -> bool:
    totals = "toughnessTotal" in document or "paceTotal" in document
    return totals and isinstance(document.get("attributes"), list)


def is_save_file(document: dict[str, object]) -> bool:
    return "attribute_assignments" in document


def read_export(document: dict[str, object]) -> list[Reading]:
    """Read an export: the character, then each of its allies."""
    root = Field(document, Unread())
    allies = root["alliedExtras"].rows()
    check_count(1 + len(allies))
    followers = [_reading(Field(ally.value, Unread())) for ally in allies]
    return [_reading(root), *(replace(ally, player_character=False) for ally in followers)]


def _reading(root: Field) -> Reading:
    attributes = _dice(root["attributes"])
    for name in [name for name in attributes if name not in ATTRIBUTES]:
        root.unread.part("Attributes", f"{name} {attributes.pop(name)}")
    note_missing(attributes, root.unread)
    for total in ("paceTotal", "parryTotal", "toughnessTotal"):
        if not root[total]:
            root.unread.note(f"The export gives no {total.removesuffix('Total').title()}.")

    arms, gear = _belongings(root)
    backgrounds = root["abs"].rows()
    if len(backgrounds) > 1:
        root.unread.note("Only the first Arcane Background's skill and Power Points were kept.")
    arcane = backgrounds[0] if backgrounds else root["abs.first"]
    player = root["playerCharacter"].flag()
    sheet = Sheet(
        name=root["name"].text(),
        wild_card=root["wildcard"].flag(),
        attributes=attributes,
        skills=_dice(root["skills"]),
        pace=root["paceTotal"].number(),
        run_die=_die(root["runningDie"]),
        parry=root["parryTotal"].number(),
        toughness=root["toughnessTotal"].number(),
        armor=root["armorValue"].number() or 0,
        heavy_armor=bool(root["heavyArmor"].flag()),
        size=root["size"].number() or 0,
        charisma=(root["charisma"].number() or 0) if root["usesCharisma"].flag() else 0,
        bennies=(root["benniesMax"] or root["bennies"]).number(),
        edges=tuple(name for name, _ in root["edges"].named_rows()),
        hindrances=tuple(name for name, _ in root["hindrances"].named_rows()),
        # Descriptions are the publisher's text, so only the names are kept.
        abilities=tuple(Ability(name) for name, _ in root["abilities"].named_rows()),
        weapons=tuple(arms),
        gear=tuple(gear[:MAX_ENTRIES]),
        powers=tuple(
            _power(name, row)
            for background in backgrounds
            for name, row in background["powers"].named_rows()
        ),
        power_points=None if root["noPowerPoints"].flag() else arcane["powerPointsMax"].number(),
        arcane_skill=arcane["arcaneSkill"].text().lower(),
        bonuses_counted=True,
    )
    if len(gear) > MAX_ENTRIES:
        root.unread.note(f"Only the first {MAX_ENTRIES} pieces of gear were kept.")
    return Reading(sheet, root.unread.notes, "savaged.us export", player)


def _dice(rows: Field) -> dict[str, Die]:
    dice = {}
    for name, row in rows.named_rows():
        if is_unskilled(name) or row["value"].value == "-":
            continue
        die = _die(row["value"]) if row["value"] else _die(row["dieValue"], prefix="d")
        if die is None:
            rows.unread.note(f"{quoted(name)} has no die that could be read.")
            continue
        # A player's `value` already holds `mod`; a bestiary entry's does not.
        dice[name.lower()] = die if die.bonus else Die(die.sides, row["mod"].number() or 0)
    return dice


def _die(field: Field, prefix: str = "") -> Die | None:
    if not field:
        return None
    try:
        return Die.read(prefix + re.sub(r"\(A\)", "", field.text()))
    except Refusal:
        field.unreadable()
        return None


def _containers(holder: Field, depth: int = 0) -> Iterator[Field]:
    yield holder
    for row in holder["gear"].rows():
        if row["contains"].value and depth < _MAX_DEPTH:
            yield from _containers(row["contains"], depth + 1)
        elif row["contains"].value:
            holder.unread.note(f"Gear packed more than {_MAX_DEPTH} containers deep was left out.")


def _belongings(root: Field) -> tuple[list[Weapon], list[str]]:
    arms: list[Weapon] = []
    gear: list[str] = []
    for holder in _containers(root):
        for name, row in holder["weapons"].named_rows():
            if row["notes"].prose().startswith("Power,"):
                continue
            if len(arms) > MAX_ENTRIES:
                # `check` refuses a list this long, so the rest need not be read.
                return arms, gear
            modes = _weapons(name, row)
            arms += modes
            gear += [] if modes else [name]
        for kind in ("armor", "shields", "gear"):
            rows = (
                each for each in holder[kind].named_rows() if each[0].lower() not in _PLACEHOLDERS
            )
            gear += [_gear_entry(kind, name, row) for name, row in rows]
    return arms, gear


def _gear_entry(kind: str, name: str, row: Field) -> str:
    """Its name, with the numbers of armor or a shield that is equipped."""
    if kind == "gear" or not row["equipped"].flag():
        return name
    if kind == "shields" or row["isShield"].flag():
        parry, cover = row["parry"].number(), row["cover"].number()
        said = [f"Parry {parry:+}" if parry else "", f"Cover -{abs(cover)}" if cover else ""]
    else:
        said = [f"{row['armor'].number() or 0:+}"]
        said += [part.value for part in Part if row[f"covers{part.title()}"].flag()]
        said += ["ballistic"] * ("ballistic" in row["notes"].prose().lower())
    return entry(name, [*said, exported.least_strength(row)])


def _weapons(name: str, row: Field) -> list[Weapon]:
    """The weapon as it is held, then each of its other modes."""
    profiles = row["profiles"].rows()
    active = row["activeProfile"].number() or 0
    held = profiles[active] if 0 <= active < len(profiles) else row["profiles.first"]
    modes = [_weapon(name, row, held)]
    for number, profile in enumerate(profiles, 1):
        if profile is not held:
            label = profile["name"].text() or f"mode {number}"
            modes.append(_weapon(f"{name} ({label})", profile, profile))
    return [mode for mode in modes if mode]


def _weapon(name: str, row: Field, profile: Field) -> Weapon | None:
    notes = [row["notes"].prose().replace("Innate Attack", "")]
    if (reach := row["reach"].number()) and "reach" not in notes[0].lower():
        notes.append(f"Reach {reach}")
    if (parry := profile["parry_modifier"].number()) and "parry" not in notes[0].lower():
        notes.append(f"Parry {parry:+}")
    notes += filter(None, [exported.magazine(row, notes[0])])
    if not minimum_strength(notes[0]):
        notes += filter(None, [exported.least_strength(row)])
    weapon = exported.armed(
        name, row["damage"].text(), row["range"].text(), ", ".join(notes), row.unread
    )
    if not weapon:
        return None
    innate = bool(row["innate"].flag()) and not name.lower().startswith("unarmed")
    return replace(
        weapon,
        ap=row["ap"].number() or weapon.ap,
        rof=(row["rof"].number() or 0) if weapon.range else 0,
        to_hit=profile["toHitMod"].number() or weapon.to_hit,
        heavy=weapon.heavy or bool(profile["heavy_weapon"].flag()),
        two_hands=weapon.two_hands or bool(profile["requires_2_hands"].flag()),
        natural=weapon.natural or innate,
    )


def _power(name: str, row: Field) -> Power:
    return exported.power(
        row["customName"].text() or name,
        row["powerPoints"],
        row["duration"],
        row["damage"].text(),
        row["trappings"].opening(),
        row["bookPowerName"].text() or row["originalName"].text() or name,
    )
