"""Reads one weapon's statistics: “Range 12/24/48, Damage 2d6, RoF 1, AP 1”."""

import re

from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import DIE_TYPES, Damage, Die, Weapon
from bot.sheets.limits import MAX_LABEL, MAX_PROSE
from bot.sheets.reading import Unread, number_in
from bot.sheets.text.lists import masked, split

_DICE = r"(?:str(?:ength)?\b|[0-9]{0,3}d[0-9]{1,3}!{0,2})"
# In “Str+d6 +1 Parry” the 1 is not damage.
_BONUS = (
    r"(?:[+-] ?[0-9]{1,4}(?! to hit)"
    r"| [+-] ?[0-9]{1,4}(?! (?!damage|ap\b|range|rof|reach|parry [+-])[a-z]))"
)
CODE = rf"(?<![\w+]){_DICE}(?: ?\+ ?{_DICE}|{_BONUS}){{0,12}}(?![\w+])"
RANGE = r'(?<![0-9/])([0-9]{1,5})"? ?/ ?([0-9]{1,5})"? ?/ ?([0-9]{1,5})"?(?![0-9/])'
TEMPLATE = r"(?:cone|stream|[sml]bt|(?:small|medium|large) (?:burst|blast))\b"
STATISTIC = (
    r"(?:ap|rof|range|reach|parry|shots|reload|min\.? str|hw|heavy weapon|two.hand(?:s|ed)"
    r"|2.hand(?:s|ed)|non-?lethal|damage|dmg|rate of fire|[+-][0-9])(?![a-z])"
)
KIND = r"(?:silver(?:ed)?|magic(?:al)?|fire|cold|acid|water|electric(?:al|ity)?|heavy|natural)\b"
ORNAMENT = r"hilt|handle|pommel|grip|guard|inla(?:y|id)|trim|chas(?:ed|ing)|scabbard|sheath|colou?r"

_UNCONDITIONAL = r"(?![0-9])(?! (?:vs|versus|against|if|when|while|on|with|for)\b)"
_MINIMUM_STRENGTH = re.compile(
    r"\bmin(?:imum|\.)? ?str(?:ength|\.)?:? ?d([0-9]{1,2})(?:(?<=12)(\+[1-9]))?", re.I
)
_LABELLED = re.compile(rf"\b(?:damage|dmg|dam)\.?:? ?({CODE}|[0-9]{{1,3}}(?![\w/-]))", re.I)
_UNLABELLED = re.compile(rf"({CODE})( (?:damage|dmg)\b(?!:))?", re.I)
_AFTER_DAMAGE = re.compile(
    rf" ?(?:$|[,;.:\x00]|[-—] |{STATISTIC}|{KIND}|{TEMPLATE}|{RANGE}|each\b|in a\b)", re.I
)
_BY_RANGE = re.compile(
    r"\b(?:1 ?- ?([2-9]d[0-9]{1,2})|([0-9]d[0-9]{1,2})(?:/[0-9]?d[0-9]{1,2}){2})\b", re.I
)
_RANGE = re.compile(rf"(?:\b(?:range|rng):? ?)?{RANGE}", re.I)
_MELEE = re.compile(r"\brange:? ?(?:melee\b|[-—](?![0-9]))", re.I)
_AP = re.compile(
    rf"\b(?:ap|armou?r.piercing):? ?(?:\+?([0-9]{{1,3}}){_UNCONDITIONAL}|[-—](?![0-9]))"
    r"|(?:^|(?<=[,;])) ?([0-9]{1,3}) ?ap\b(?!:? ?[0-9])",
    re.I,
)
_ROF = re.compile(
    r"\b(?:rof|rate of fire):? ?(?:(?:1-)?([0-9]{1,2})(?![0-9/])|[-—](?![0-9]))", re.I
)
_TO_HIT = re.compile(rf"([+-][0-9]{{1,2}}) to hit{_UNCONDITIONAL}", re.I)
HEAVY_WEAPON = re.compile(
    r"(?:^|(?<=[,;.])|(?<=[0-9] )) ?(?:(?:this |it |which )?(?:attack )?(?:is|counts as|acts as"
    r"|(?:is )?(?:treated as|considered)) )?(?:an? )?(?:hw|heavy(?: weapons?)?)(?= ?(?:$|[,;.]))",
    re.I,
)
_TWO_HANDS = re.compile(r"\b(?:requires )?(?:two|2)[ -]?hand(?:s|ed)\b", re.I)
_NONLETHAL = re.compile(r"\bnon-? ?lethal(?: damage)?\b", re.I)
_NATURAL = re.compile(r"(?:^|(?<=[,;])) ?natural(?: weapon)?(?= ?(?:$|[,;.]))", re.I)
_BODY_PART = re.compile(
    r"\b(?:bite|claws?|talons?|fangs?|horns?|tusks?|beak|hoo(?:f|ves)|sting(?:er)?|tail"
    r"|tentacles?|pincers?|mandibles?|gore|slam|antlers?)(?: ?(?:$|[/(&])| and\b)",
    re.I,
)
_ARMED = re.compile(rf"{RANGE}|\b(?:ap|rof):? ?[0-9]|\b{TEMPLATE}", re.I)
_COUNTED = re.compile(
    rf"[\"”']| (?!{STATISTIC}|points\b)(?:(?:more |full )?[a-z]+s|round|turn|feet|ft|fatigue)\b",
    re.I,
)
_LEADS_TO_DAMAGE = re.compile(
    r"for|do(?:es|ing)?|(?:deal|inflict|suffer)(?:s|ing)?|(?:caus|tak)(?:es?|ing)|template|cone"
    r"|stream|[sml]bt|burst|blast|melee|hw|weapon|auto|range|thrown",
    re.I,
)
_DICE_OR_RANGE = re.compile(rf"\b[0-9]{{0,3}}d[0-9]|\bstr ?\+|\bdamage\b|{RANGE}", re.I)
_NOTE_SEPARATOR = re.compile(r"[,;]")


def is_body_part(name: str) -> bool:
    return bool(_BODY_PART.search(name))


def hints_at_weapon(text: str) -> bool:
    return bool(_DICE_OR_RANGE.search(_MINIMUM_STRENGTH.sub("", text)))


def minimum_strength(text: str) -> Die | None:
    found = _MINIMUM_STRENGTH.search(text)
    return Die(int(found[1]), int(found[2] or 0)) if found and int(found[1]) in DIE_TYPES else None


def has_damage(stats: str) -> bool:
    return _damage(_BY_RANGE.sub(_closest, stats[:MAX_PROSE])) is not None


def weapon(name: str, stats: str, unread: Unread) -> Weapon | None:
    """Read a weapon's statistics, or return None if they hold no damage.

    Whatever has no field goes into the notes.
    """
    stats = unread.clipped(stats, MAX_PROSE // 2)
    by_range = _BY_RANGE.search(stats)
    stats = _BY_RANGE.sub(_closest, stats)
    found = _damage(stats)
    if not found:
        return None
    try:
        damage = Damage.read(found[1])
    except Refusal:
        return None

    rest = _Rest(stats[: found.start()] + "," + stats[found.end() :])
    rest.take(_MELEE)
    reach = rest.take(_RANGE)
    ap, rof, to_hit = rest.number(_AP), rest.number(_ROF), rest.number(_TO_HIT)
    two_hands, nonlethal = rest.take(_TWO_HANDS), rest.take(_NONLETHAL)
    heavy, natural = rest.take(HEAVY_WEAPON), rest.take(_NATURAL)
    notes = rest.notes()

    if by_range:
        notes = [note for note in notes if not note.endswith(" by range")]
        notes.append(f"{by_range[0]} by range")
    for note in notes:
        if re.match(rf"(?:ap|rof|damage)\b|range(?!:? ?{TEMPLATE})|[-+*/x] ?d?[0-9]+$", note, re.I):
            unread.note(f"{quoted(name)}: {quoted(note)} was kept as a note only.")
    return Weapon(
        name=unread.clipped(name, MAX_LABEL),
        damage=damage,
        ap=ap,
        rof=rof,
        range=tuple(int(inches) for inches in reach.groups()) if reach else (),
        to_hit=to_hit,
        heavy=bool(heavy),
        two_hands=bool(two_hands),
        natural=bool(natural) or (damage.strength and is_body_part(name)),
        nonlethal=bool(nonlethal),
        notes=", ".join(notes),
    )


def _closest(by_range: re.Match[str]) -> str:
    return by_range[1] or by_range[2]


def _damage(stats: str) -> re.Match[str] | None:
    """Find the damage code, passing over dice that count something else, as in “2d6 coins”."""
    outside = _MINIMUM_STRENGTH.sub(lambda found: "\x00" * len(found[0]), masked(stats))
    labelled = _LABELLED.search(outside)
    armed = _ARMED.search(outside)
    for found in _UNLABELLED.finditer(outside):
        if labelled and not (found[2] and found.start() < labelled.start()):
            return labelled
        code = found[1].lower()
        opens_part = outside[: found.start()].rstrip()[-1:] in ("", ",", ";", ":")
        stands_alone = opens_part and _AFTER_DAMAGE.match(outside, found.end())
        if found[2] or stands_alone or (code.startswith("str") and "+" in code):
            return found
        counts = _COUNTED.match(outside, found.end()) or _in_prose(outside[: found.start()])
        if armed and not (counts or code.startswith("str")):
            return found
    return labelled


def _in_prose(before: str) -> bool:
    """Whether dice follow a word that leads to no damage, as in “lasts 2d6” or “Shooting d8”."""
    word = re.search(r"([a-z]+) $", before[-20:], re.I)
    return bool(word and not _LEADS_TO_DAMAGE.fullmatch(word[1]))


class _Rest:
    """What is left of a weapon's line as each statistic is taken out of it."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, statistic: re.Pattern[str]) -> re.Match[str] | None:
        found = statistic.search(masked(self.text))
        if found:
            self.text = self.text[: found.start()] + "," + self.text[found.end() :]
        return found

    def number(self, statistic: re.Pattern[str]) -> int:
        return number_in(self.take(statistic)) or 0

    def notes(self) -> list[str]:
        notes = (note.strip(" .:") for note in split(self.text, _NOTE_SEPARATOR))
        return [note for note in notes if any(c.isalnum() for c in note)]
