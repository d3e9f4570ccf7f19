"""Reads the armor and the shield in a sheet's gear, once, so that no rule reads English."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from bot.rules.basics.sheet import HeldShield, Part, Sheet, Worn
from bot.sheets.limits import MAX_LABEL
from bot.sheets.parts.abilities import natural_armor
from bot.sheets.parts.weapons import minimum_strength
from bot.sheets.reading import number_in

_NOT_IN_USE = re.compile(r"\b(?:stowed|spare|packed|not (?:worn|equipped)|unequipped)\b")
_ARMOR = re.compile(
    r"(?:^|[,;] ?)(?:armou?r:? ?\+?|\+)([0-9]{1,2})(?:/\+?([0-9]{1,2}))?(\*)?(?: armou?r)?"
    r"(?= ?(?:$|[,;]|(?:vs|versus|against)\.? bullets|(?:to |on )?(?:the )?(?:head|torso|arm|leg)))"
)
_SHIELD = re.compile(r"(?:shield|buckler)$|^shield,")
_PARRY = re.compile(r"\+([0-9]) (?:to )?parry|parry:? ?\+?([0-9])|^\+([0-9])(?:$|[,;])")
_COVER = re.compile(r"-([0-9]) (?:cover|to (?:be )?hit|(?:to|vs\.?) ranged)|cover:? ?-?([0-9])")
_SHIELD_ARMOR = re.compile(r"\+([0-9]) (?:armou?r|toughness)|armou?r:? ?\+([0-9])")
_BALLISTIC = re.compile(r"kevlar|ballistic|bullet.?proof")
_EXCEPT = re.compile(r"\b(?:no|not|except|but|without|bare)\b[^;]*")
_SAID = {
    Part.HEAD: r"\bhead\b",
    Part.TORSO: r"\b(?:torso|chest)\b",
    Part.ARMS: r"\barms?\b",
    Part.LEGS: r"\blegs?\b",
}
_GARMENTS = (
    (r"helm|\b(?:hat|coif|cap|hood)\b", (Part.HEAD,)),
    (r"greave|legging|chaps|trousers|pants|boots", (Part.LEGS,)),
    (r"bracer|vambrace|gauntlet", (Part.ARMS,)),
    (r"\bvest\b|breast ?plate|corse?let|cuirass", (Part.TORSO,)),
    (r"jacket|shirt", (Part.TORSO, Part.ARMS)),
)
_SUIT = re.compile(r"(?:armou?r|mail|suit|plate) (?:with|and|&) ")


def with_worn(sheet: Sheet) -> Sheet:
    """The sheet with its `worn` and `shield` read afresh."""
    pieces, shields = [], []
    for item in sheet.gear:
        name, _, rest = item[: 2 * MAX_LABEL].partition("(")
        name, stats = name.strip()[:MAX_LABEL], re.sub("[−–]", "-", rest.lower().rstrip(")."))
        if not (name and stats) or _NOT_IN_USE.search(f"{name.lower()} {stats}"):
            continue
        if _SHIELD.search(name.lower()) or ("parry" in stats and "shield" in name.lower()):
            shields.append(_shield(name, stats))
        elif piece := _piece(name, stats):
            pieces.append(piece)
    room = sheet.armor - natural_armor(sheet.abilities)
    worn = list(_counted(pieces, room))
    if worn and room > 0 and not any(piece.counted for piece in worn):
        # A helmet replaces armor that the sheet does not name, and is not added to it.
        worn.append(Worn("other armor", room, counted=room))
    useful = (each for each in shields if each.parry or each.cover or each.armor)
    return replace(sheet, worn=tuple(worn), shield=next(useful, None))


def _shield(name: str, stats: str) -> HeldShield:
    parry, cover, armor = (
        number_in(each.search(stats)) or 0 for each in (_PARRY, _COVER, _SHIELD_ARMOR)
    )
    return HeldShield(name, parry, cover, armor, minimum_strength(stats))


def _piece(name: str, stats: str) -> Worn | None:
    found = _ARMOR.search(stats)
    if not found:
        return None
    ballistic = bool(found[3] or _BALLISTIC.search(f"{name.lower()} {stats}"))
    return Worn(
        name,
        int(found[1]),
        _parts(name.lower(), stats),
        ballistic=ballistic,
        against_bullets=int(found[2] or 0) if ballistic else 0,
        min_strength=minimum_strength(stats),
    )


def _parts(name: str, stats: str) -> tuple[Part, ...]:
    """What it is said to cover, or else what such a garment does."""
    affirmed = _EXCEPT.sub("", stats)
    if said := tuple(part for part, words in _SAID.items() if re.search(words, affirmed)):
        return said
    if left_out := [part for part, words in _SAID.items() if re.search(words, stats)]:
        return tuple(part for part in Part if part not in left_out)
    usual = {part for words, parts in _GARMENTS if re.search(words, name) for part in parts}
    return () if _SUIT.search(name) else tuple(part for part in Part if part in usual)


def _counted(pieces: Iterable[Worn], room: int) -> Iterator[Worn]:
    """Share the sheet's Armor among the layers on the torso. One that has no share is not worn."""
    for piece in sorted(pieces, key=lambda each: (each.armor != room, -each.armor)):
        if piece.parts and Part.TORSO not in piece.parts:
            yield piece
        elif (share := min(piece.armor, room)) > 0:
            room -= share
            yield replace(piece, counted=share)


def entry(name: str, statistics: Iterable[str]) -> str:
    """An export's armor or shield as a line of gear, which `with_worn` reads back."""
    said = ", ".join(filter(None, statistics))
    return f"{name.replace('(', '[').replace(')', ']')} ({said})" if said else name
