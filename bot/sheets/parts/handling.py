"""Reads how a weapon is handled from its name and notes, once, so that no rule reads English."""

import re

from msgspec.structs import replace

from bot.rules.basics.sheet import PLAIN, Damage, Handling, Sheet, Tag, Weapon
from bot.rules.basics.templates import Template
from bot.sheets.parts.weapon_kinds import kinds_of
from bot.sheets.parts.weapons import minimum_strength
from bot.sheets.reading import number_in

_TEMPLATES = {
    Template.CONE: r"\bcone\b",
    Template.STREAM: r"\bstream\b",
    Template.SMALL: r"\bsbt\b|small (?:burst|blast)",
    Template.MEDIUM: r"\bmbt\b|medium (?:burst|blast)",
    Template.LARGE: r"\blbt\b|large (?:burst|blast)",
}
_SORTS = {
    Tag.EDGED: r"sword|axe\b|knife|knives|dagger|sab(?:re|er)|rapier|katana|cutlass|scimitar"
    r"|machete|blade|spear|halberd|\bpikes?\b|\blances?\b|bayonet|hatchet|scythe|edged",
    Tag.LANCE: r"\blance\b",
    Tag.LAUNCHED: r"(?<!\bel)(?<!rain)bow\b|\bsling|launcher",
    Tag.MISSILE: r"grenade|flash.?bang|bombs?\b|dynamite|molotov|shuriken|throwing",
    Tag.LONG_ARM: r"rifle|musket(?!eer)|carbine|(?<!hand )crossbow|launcher"
    r"|(?<!cross)(?<!\bel)(?<!rain)bow\b|(?<!sub)(?<!sub[- ])machine ?gun"
    r"|^(?!.*saw(?:ed|n)).*(?:shotgun|blunderbuss)",
    Tag.MINE: r"anti.?tank mine",
    Tag.SHOTGUN: r"shotgun|scattergun|blunderbuss",
    Tag.MACHINE_GUN: r"(?<!sub)(?<!sub[- ])machine.?gun|\b[lmh]mg\b",
    Tag.BLACK_POWDER: r"musket(?!eer)|(?:flint|match|wheel.?)lock|blunderbuss|black powder",
    Tag.NOCKED: r"(?<!cross)(?<!cross )(?<!\bel)(?<!rain)bow\b|\bsling",
    Tag.GRENADE: r"grenade|flash.?bang|dynamite",
    Tag.STUNS: r"stun grenade|flash.?bang",
    Tag.NO_BULLETS: r"laser(?! sight)|blaster|plasma|phaser|\bray\b|beam|dart|blowgun|taser"
    r"|harpoon|spear ?gun|\bwand\b|cannon|ballista|catapult",
}
"""What a weapon is, which its name tells, or a note that says nothing else."""
_NOT_THE_WEAPON = re.compile(r"\b\w++(?:['’]s\b|[- ](?:butt|stock|pommel|hilt|haft|breaker)\b)")
_BLUNT = re.compile(r"\b(?:blunt(?:ed)?|practice|training|padded|not edged)\b")
_BODY = {
    Tag.FISTS: r"(?:unarmed|fists?|punch|martial arts?)\b(?! ?(?:dagger|blade|load))",
    Tag.CLAWS: r"(?:\w+/)?claws?(?:$|/| or | and )",
    Tag.BREATH: r"(?:\w+ )?breath\b",
}
"""How a weapon's name begins if it is part of its user."""
_USES = {
    Tag.DOUBLE_TAP: r"semi.?auto|double tap",
    Tag.BURST: r"\b3rb\b|round burst",
    Tag.SETS_ALIGHT: r"set\w* (?:\w+ )?(?:alight|on fire)|catch\w* (?:on )?fire",
    Tag.OPPOSED: r"opposed by agility",
    Tag.EVADED: r"\bevad|\bevasion",
    Tag.DOUBLE_BARREL: r"double.?barrel|double shotgun|coach gun|saw(?:ed|n).?off",
    Tag.PAST_SHIELDS: r"ignores? (?:\S+ ){0,2}shield",
    Tag.GUARDS: r"(?:parry:? ?\+1|\+1 parry) (?:in both hands|(?:if|when) used(?= ?(?:,|$)))",
    Tag.SNAPFIRE: r"snap.?fire",
    Tag.BRACED: r"\b(?:bi|tri)pod|pintle|turret|(?:vehicle|swivel).mount"
    r"|\blaser (?:pistol|rifle|smg)",
}
_BUCKSHOT, _SLUG = Damage((6, 6, 6)), Damage((10, 10))
_DICE = r"[1-9]?d(?:[1-9][0-9]|[2-9])"
_EACH_BAND = re.compile(rf"\b({_DICE})/({_DICE})/({_DICE}) by range", re.I)
_FEWER_DICE = re.compile(r"\b1 ?- ?[2-9]d[0-9]+ by range", re.I)
_DENIED = re.compile(
    r"(?:\b(?:no|(?<!who do )(?<!who does )not|never|(?<!who )cannot|without|non)|n['’]t)\b"
    r"(?:[ -][\w-]+){0,4}"
)
_PART = re.compile(r"[,;()]|(?<!\bmin)(?<!\bvs)\.(?: |$)")
_SHOTS = r"shots:? ?([0-9]{1,3})(?:\+1)?|([0-9]{1,3})[- ]shots?"
_RELOAD = (
    r"reload:? ?([0-9]{1,2})(?: actions?)?"
    r"|(?:(?:takes|requires|needs) )?([0-9]{1,2}) actions? to reload"
)
_REACH = r"reach:? ?\+?([0-9]{1,2})[\"”]?"
_STATISTIC = re.compile(
    rf"(?:{_SHOTS}|{_RELOAD}|{_REACH}|parry:? ?[+-][0-9]|[+-][0-9] parry|3rb|semi.?auto|auto"
    r"|min\.? str\.?:? d[0-9]+|(?:weight|wt|cost):? \$?[0-9]+|snapfire)(?: and | |$)"
)
_SEVERAL = re.compile(r"(?:a )?(two|pair of|brace of|three|four|[2-6])\s*[x×]?\s+(.+?)s?", re.I)
_TIMES = re.compile(r"(.+?)s? [x×] ?([2-6])", re.I)
_COUNTS = {"two": 2, "pair of": 2, "brace of": 2, "three": 3, "four": 4}
_NUMBERS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_SUPPLY = re.compile(
    rf"^({_NUMBERS}|[0-9]{{1,2}}) ?[x×]? (?!mm|lb|kg|oz|pound)| [x×] ?([0-9]{{1,2}})$", re.I
)
_STICKS = re.compile("^sticks? of ", re.I)


def with_handling(sheet: Sheet) -> Sheet:
    return replace(sheet, weapons=tuple(map(handled, sheet.weapons)))


def handled(weapon: Weapon) -> Weapon:
    """The weapon with its `handling` read afresh."""
    name = weapon.name.lower()
    notes = [part.strip() for part in _PART.split(weapon.notes.lower()) if part.strip()]
    affirmed = ", ".join(_DENIED.sub("", part) for part in (name, *notes))
    tags = (*_sorts(name, notes), *(t for t, words in _USES.items() if re.search(words, affirmed)))
    tags = _as_loaded(weapon, tags)
    tags += tuple(tag for tag, words in _BODY.items() if re.match(words, name))
    usual = Template.MEDIUM if Tag.GRENADE in tags and weapon.range else None
    usual = Template.CONE if Tag.BREATH in tags and not weapon.range else usual
    shapes = (shape for shape, words in _TEMPLATES.items() if re.search(words, affirmed))
    statistics = [found for note in notes for found in _statistics(note)]
    count, each = _how_many(weapon.title)
    template = Template.MEDIUM if Tag.MINE in tags else next(shapes, usual)
    used_up = Tag.MINE in tags or (template and Tag.MISSILE in tags and Tag.LAUNCHED not in tags)
    if supply := _supply(name, count) if used_up else 0:
        each = _STICKS.sub("", each or _SUPPLY.sub("", weapon.name))
    handling = Handling(
        tags=tags,
        template=template,
        kinds=kinds_of(weapon, notes, sets_alight=Tag.SETS_ALIGHT in tags),
        reach=_number(_REACH, statistics),
        shots=_number(_SHOTS, statistics),
        reload=_number(_RELOAD, statistics),
        by_range=_by_range(weapon, shotgun=Tag.SHOTGUN in tags),
        min_strength=minimum_strength(weapon.notes),
        parry=_number(r"parry:? ?([+-][0-9])|([+-][0-9]) parry", statistics),
        charge_ap=_number(r"ap:? ?([0-9]) (?:when|if|while|[io]n a) charg", notes),
        count=count,
        each=each,
        supply=supply,
    )
    return replace(weapon, handling=PLAIN if handling == PLAIN else handling)


def _how_many(name: str) -> tuple[int, str]:
    """The number in “two Pistols” or “Pistol x2”, and the name of one."""
    if found := _SEVERAL.fullmatch(name):
        return _COUNTS.get(found[1].lower()) or int(found[1]), found[2]
    if found := _TIMES.fullmatch(name):
        return int(found[2]), found[1]
    return 1, ""


def _supply(name: str, count: int) -> int:
    """The number in “12 grenades” or “dynamite x3”."""
    if found := _SUPPLY.search(name):
        number = found[1] or found[2]
        return int(number) if number.isdigit() else _NUMBERS.split("|").index(number) + 1
    return count if count > 1 else 0


def _sorts(name: str, notes: list[str]) -> list[Tag]:
    alone = (note for note in notes if re.fullmatch(r"(?:(?:counts |used )?as an? )?\w+", note))
    told = _NOT_THE_WEAPON.sub("", ", ".join((name, *alone)))
    blunt = _BLUNT.search(name) or any(map(_BLUNT.fullmatch, notes))
    found = (tag for tag, words in _SORTS.items() if re.search(words, told))
    return [tag for tag in found if not (blunt and tag is Tag.EDGED)]


def _as_loaded(weapon: Weapon, tags: tuple[Tag, ...]) -> tuple[Tag, ...]:
    """The tags as its damage corrects them: 1-3d6 is shot by any name, and 2d10 is a slug."""
    if weapon.damage == _SLUG or weapon.damage.strength:
        return tuple(tag for tag in tags if tag is not Tag.SHOTGUN)
    shot = weapon.damage == _BUCKSHOT and _by_range(weapon, shotgun=False)
    return (*tags, Tag.SHOTGUN) if shot and Tag.SHOTGUN not in tags else tags


def _by_range(weapon: Weapon, *, shotgun: bool) -> tuple[Damage, ...]:
    """Read “1-3d6” or “3d6/2d6/1d6”. A shotgun that is printed as 3d6 means the same."""
    if listed := _EACH_BAND.search(weapon.notes):
        return tuple(map(Damage.read, listed.groups()))
    if _FEWER_DICE.search(weapon.notes) or (shotgun and weapon.damage == _BUCKSHOT):
        dice = weapon.damage.dice
        return tuple(replace(weapon.damage, dice=dice[lost:] or dice[-1:]) for lost in range(3))
    return ()


def _statistics(note: str) -> list[str]:
    """The statistics in a note that holds nothing else. “Carries 20 shots” is no magazine."""
    return [] if _STATISTIC.sub("", note) else [each[0] for each in _STATISTIC.finditer(note)]


def _number(pattern: str, statistics: list[str]) -> int:
    found = next(filter(None, (re.match(pattern, each) for each in statistics)), None)
    return number_in(found) or 0
