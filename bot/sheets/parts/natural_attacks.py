"""Finds the weapon in a special ability, whether its text opens with damage or tells of it."""

import re

from msgspec.structs import replace

from bot.rules.basics.refusal import quoted
from bot.rules.basics.sheet import Ability, Weapon
from bot.rules.content.damage_kinds import kinds_named_in
from bot.rules.content.prose.defences import is_defence
from bot.sheets.limits import MAX_PROSE
from bot.sheets.parts import weapons
from bot.sheets.parts.handling import handled
from bot.sheets.parts.weapons import CODE, HEAVY_WEAPON, RANGE, TEMPLATE
from bot.sheets.reading import Unread

OPENS_ATTACK = re.compile(
    rf"(?:damage:? ?)?(?:{CODE}|1-[2-9]d[0-9])|range\b|{RANGE}|{TEMPLATE}|reach:? [0-9]|ap [0-9]",
    re.I,
)
ATTACK_IN_NAME = re.compile(rf" \(?(?={CODE}|range |{RANGE})(?!strength\b(?! ?\+))", re.I)
_DAMAGE_IN_PROSE = re.compile(
    rf"(?P<label>\bdamage(?::| is| of)? )?(?P<code>{CODE})"
    r"(?P<after>(?: points of)?(?: [a-z-]{3,12})? (?:damage|dmg)\b)?",
    re.I,
)
_NO_ATTACK = re.compile(
    r"\b(?:extra|additional|bonus|adds?|added|adding|instead|increas\w+|plus|heals?|regains?|not"
    r"|never|(?:per|each|every|a) (?:round|turn|minute|hour|day)|(?:it|itself) (?:takes|suffers))\b"
    r"|(?<!\w)(?<!str )\+ ?[0-9]?d[0-9]+ dam",
    re.I,
)
_UNCHOSEN = re.compile(
    r"\b(?:who(?:ever)?|that|any(?:one|body|thing)|someone|those|creatures?|foes?|characters?)"
    r" (?:\w+ly )?(?:strik|hit|touch|attack|grappl|grab|bit|wound|damag|swallow|punch)\w*"
    r" (?:it|him|her|them|its|one|the|this|an?)\b|\battackers?\b|\b(?:heals?|restores?)\b"
    r"|^(?:touching|striking|hitting|grappling|destroying|killing|slaying) (?:it|him|her|the)\b"
    r"|(?:^(?:when|if)(?:ever)?|\b(?:when|if|each time)(?:ever)? it is) (?:hit|struck|touched|cut"
    r"|wounded|grappled)|\b(?:when|if|upon) (?:\w+ ){0,3}(?:slain|killed|destroyed|dies|death)\b"
    r"|\b(?:starts?|ends?|begins?) (?:of )?(?:its|their|his|her|a) turn",
    re.I,
)
"""Damage that answers a blow or comes of standing near is no attack that the creature makes."""
_TO_HIT = re.compile(
    r"\b(?:attack|fighting|shooting)(?: roll)?,? (?:made )?(?:at|with) (?:an? )?([+-][0-9])"
    r"(?: penalty| bonus)?(?=$|[,;.)]| (?:for|that|which|and|doing|dealing|causing)\b)"
    r"|(?:^|(?<=[,;(] )|(?<=at ))([+-][0-9]) to hit(?=$|[,;.)]| (?:for|and)\b)",
    re.I,
)
_CONDITIONAL = re.compile(r"\b(?:if|when|while|unless|victims?|targets? (?:must|makes?))\b", re.I)
_RIDER = re.compile(
    r"\b(?:(?:vigor|spirit|agility|smarts|strength|opposed) (?:roll|test|check)|must|rolls?|if|when"
    r"|while|unless|only|once|twice|free|raise|ignores?|against|vs|under|stun\w*|paraly\w+)\b"
    r"|(?<![\w/])[+-][0-9]|\b[0-9]*d[0-9]",
    re.I,
)
_SUFFERS = re.compile(r"\b(?:takes?|taking|suffers?|suffering)\b", re.I)
_VICTIM = re.compile(
    r"\b(?:victim|target|foe|opponent|enem|prey|anyone|everyone|anything|everything|those|all\b"
    r"|characters?|template|cone|struck|caught)",
    re.I,
)
_AFTEREFFECT = re.compile(r"(?:poison|venom|disease|infection)(?: ?\(.*)?", re.I)
_MOVEMENT = re.compile(r"fleet.footed|run(?:ning)?\b|fast$|slow$|speed$", re.I)
_STATISTICS = re.compile(
    rf"{RANGE}|\b{TEMPLATE}(?: template)?|\bnon-?lethal\b"
    r"|(?<!can )(?<!to )\breach:? [0-9](?![0-9]| ?(?:f|y|m))",
    re.I,
)
_PIERCING = re.compile(r"\bAP:? ?[0-9]{1,2}(?=[,;.)]|$)")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


def attack(ability: Ability, unread: Unread) -> Weapon | None:
    weapon = _attack(ability, unread)
    return handled(weapon) if weapon else None


def has_rider(ability: Ability) -> bool:
    """Whether an attack's text holds a rule besides the numbers that its weapon has."""
    text = _TO_HIT.sub("", ability.text, count=1) if _to_hit(ability) else ability.text
    return bool(_RIDER.search(re.sub(CODE, "", text, count=1, flags=re.I)))


def _to_hit(ability: Ability) -> int:
    weapon = _attack(ability, Unread())
    return weapon.to_hit if weapon else 0


def _attack(ability: Ability, unread: Unread) -> Weapon | None:
    name, text = ability.name, ability.text
    if is_defence(name) or _MOVEMENT.match(name):
        return None
    if inside := ATTACK_IN_NAME.search(name):
        stats = name[inside.end() :]
        stats = stats.removesuffix(")") if "(" in inside[0] else stats
        name, text = name[: inside.start()], f"{stats}. {text}".strip()
    opening = _from_opening(name, text, unread) if OPENS_ATTACK.match(text) else None
    weapon = opening or _from_prose(name, text, unread)
    if not weapon:
        return None
    return replace(weapon, natural=True, heavy=weapon.heavy or bool(HEAVY_WEAPON.search(text)))


def _from_opening(name: str, text: str, unread: Unread) -> Weapon | None:
    # Later sentences tell of exceptions: “It has AP 4 in a dive.”
    sentences = text.split(". ")
    if any(_UNCHOSEN.search(part) for part in re.split("[,;]", sentences[0]) if _has_code(part)):
        return None
    count = next((n for n, s in enumerate(sentences) if n and len(s.split()) > 4), None)
    stats = re.sub(r"\(((?:AP|RoF) ?[0-9]{1,2})\)", r", \1", ", ".join(sentences[:count]))
    prose = ". ".join(sentences[count:]) if count else ""
    weapon = weapons.weapon(name, stats, unread)
    if not weapon:
        return None
    notes = ", ".join(filter(None, (weapon.notes, prose.rstrip("."))))
    return replace(weapon, notes=notes[:MAX_PROSE])


def _has_code(text: str) -> bool:
    return bool(re.search(CODE, text, re.I))


def _from_prose(name: str, text: str, unread: Unread) -> Weapon | None:
    """The weapon that an ability's prose tells of, if any.

    Only one damage code makes a weapon, and only if it is dealt at once and by itself.
    """
    dealt = [
        (found, sentence)
        for sentence in _SENTENCE_END.split(text)
        for found in _DAMAGE_IN_PROSE.finditer(sentence)
        if _is_damage(found)
    ]
    if not dealt:
        return None
    found, sentence = dealt[0]
    lead = sentence[: found.end() + 24]
    suffered = _SUFFERS.search(sentence, 0, found.start()) and not _VICTIM.search(text)
    unchosen = _UNCHOSEN.search(sentence) or _AFTEREFFECT.fullmatch(name)
    if suffered or unchosen or _NO_ATTACK.search(lead):
        return None
    if len({each["code"].lower() for each, _ in dealt}) > 1:
        unread.note(f"{quoted(name)} was not made a weapon: it gives more than one damage.")
        return None
    stats = [f"Damage {found['code']}", *_PIERCING.findall(sentence)[:1]]
    if (aim := _TO_HIT.search(sentence)) and not _CONDITIONAL.search(sentence):
        stats.append(f"{aim[1] or aim[2]} to hit")
    stats += dict.fromkeys(each[0] for each in _STATISTICS.finditer(text))
    stats += kinds_named_in((found["after"] or "").lower())
    return weapons.weapon(name, ", ".join(stats), unread)


def _is_damage(found: re.Match[str]) -> bool:
    code = found["code"].lower()
    if code.startswith("str"):
        return "+" in code or (bool(found["after"]) and found["after"].lower() == " damage")
    return bool(found["label"] or found["after"])
