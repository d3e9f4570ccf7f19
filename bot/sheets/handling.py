"""Reads how a weapon is handled from its name and notes, once, so that no rule reads English."""

import re

from msgspec.structs import replace

from bot.rules.basics.sheet import PLAIN, Handling, Sheet, Tag, Weapon
from bot.rules.basics.templates import Template
from bot.rules.content.damage_kinds import kinds_in

_TEMPLATES = {
    Template.CONE: r"\bcone\b",
    Template.STREAM: r"\bstream\b",
    Template.SMALL: r"\bsbt\b|small (?:burst|blast)",
    Template.MEDIUM: r"\bmbt\b|medium (?:burst|blast)",
    Template.LARGE: r"\blbt\b|large (?:burst|blast)",
}
_TAGS = {
    Tag.EDGED: r"sword|axe\b|knife|knives|dagger|sab(?:re|er)|rapier|katana|cutlass|scimitar"
    r"|machete|blade|spear|halberd|pike|lance|bayonet|hatchet|scythe|edged",
    Tag.LANCE: r"\blance\b",
    Tag.LAUNCHED: r"bow\b|\bsling|launcher",
    Tag.MISSILE: r"grenade|bomb\b|dynamite|molotov|shuriken|throwing",
    Tag.LONG_ARM: r"rifle|musket|carbine|(?<!hand )crossbow|(?<!cross)bow\b|launcher"
    r"|(?<!sub)machine ?gun",
    Tag.MINE: r"anti.?tank mine",
    Tag.DOUBLE_TAP: r"semi.?auto|double tap",
    Tag.BURST: r"\b3rb\b|round burst",
    Tag.SETS_ALIGHT: r"set\w* (?:\w+ )?(?:alight|on fire)|catch\w* (?:on )?fire",
    Tag.OPPOSED: r"opposed by agility",
    Tag.EVADED: r"\bevad|\bevasion",
}
_SHOTS = r"\bshots:? ?([0-9]{1,3})\b|\b([0-9]{1,3}) shots\b"
_RELOAD = r"reload:? ?([0-9]{1,2})|([0-9]{1,2}) actions? to reload"
_REACH = r"\breach:? ?\+?([0-9]{1,2})\b"
_NOT_ITS_OWN = r"(?:quench|extinguish|puts? out|rate of|rapid|\bto)[^,;]*"
"""“Quenches fire” and “rate of fire” name no flame of the weapon's own."""
_CARRIED = ("poison", "disease")
"""A blade or a bite only carries these, and so still cuts one who is immune to them."""
_SEVERAL = re.compile(r"(?:a )?(two|pair of|brace of|three|four|[2-6])\s*[x×]?\s+(.+?)s?", re.I)
_COUNTS = {"two": 2, "pair of": 2, "brace of": 2, "three": 3, "four": 4}


def with_handling(sheet: Sheet) -> Sheet:
    return replace(sheet, weapons=tuple(map(handled, sheet.weapons)))


def handled(weapon: Weapon) -> Weapon:
    """The weapon with its `handling` read afresh."""
    line = f"{weapon.name}, {weapon.notes}"
    tags = tuple(tag for tag, words in _TAGS.items() if re.search(words, line, re.I))
    shapes = (shape for shape, words in _TEMPLATES.items() if re.search(words, line, re.I))
    kinds = kinds_in(re.sub(_NOT_ITS_OWN, "", line) + ", fire" * (Tag.SETS_ALIGHT in tags))
    several = _SEVERAL.fullmatch(weapon.title)
    handling = Handling(
        tags=tags,
        template=Template.MEDIUM if Tag.MINE in tags else next(shapes, None),
        kinds=tuple(kind for kind in kinds if not (weapon.damage.strength and kind in _CARRIED)),
        reach=_number(_REACH, weapon.notes),
        shots=_number(_SHOTS, weapon.notes),
        reload=_number(_RELOAD, weapon.notes),
        count=(_COUNTS.get(several[1].lower()) or int(several[1])) if several else 1,
        each=several[2] if several else "",
    )
    return replace(weapon, handling=PLAIN if handling == PLAIN else handling)


def _number(pattern: str, notes: str) -> int:
    found = re.search(pattern, notes, re.I)
    return int(next(filter(None, found.groups()))) if found else 0
