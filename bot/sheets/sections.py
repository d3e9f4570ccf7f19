"""Cuts one stat block at its labels."""

import re
from typing import NamedTuple

from bot.sheets.pasting import BULLET, EMBLEM, HEADING, RULE
from bot.sheets.traits import ATTRIBUTE_NAMES

_SPELLINGS = {
    "attributes": "attributes|attribute|attrs?",
    "skills": "skills?",
    "edges": "edges?",
    "hindrances": "hinde?rances?",
    "gear": "gear|equipment|possessions|cyberware|shields?",
    "weapons": "weapons?|attacks?",
    "armor": "armou?r",
    "powers": "powers|spells|miracles",
    "power points": r"power\spoints|pp",
    "arcane skill": r"arcane\sskill",
    "abilities": r"(?:special|racial|ancestral|monstrous)\sabilit(?:ies|y)|abilities|special"
    r"|super\spowers",
    "pace": "pace",
    "parry": "parry",
    "toughness": "toughness",
    "charisma": "charisma|cha",
    "size": "size",
    "bennies": "bennies",
    "run die": r"run(?:ning)?\sdie",
    "bonuses": r"trait\sbonuses",
    "derived": r"derived(?:\s(?:stats|statistics|traits))?",
    "other": r"languages\sknown|languages?|current\swealth|wealth|personality|treasure|race"
    r"|ancestry|background|description|tactics|rank|advances|sanity|strain",
}
NUMBERS = frozenset({"pace", "parry", "toughness", "charisma", "size", "bennies", "run die"})
_MARKS = f"{BULLET}{EMBLEM}{HEADING}"
_ATTRIBUTE = rf"(?:{'|'.join(ATTRIBUTE_NAMES)})(?:\s?\(a\))?:?\s?1?d[0-9]"
_WORD = r"[^\W\d_]{1,15}"
_KNOWN = "|".join(f"(?P<kind{n}>{words})" for n, words in enumerate(_SPELLINGS.values()))
_LABEL = re.compile(
    rf"(?P<unknown>^(?!(?:{_WORD} ){{0,3}}(?:{'|'.join(_SPELLINGS.values())}):)"
    rf"{_WORD}(?: {_WORD}){{0,3}}:(?! ?1?d[0-9]))"
    rf"|(?<![\w/-])(?:{_KNOWN})(?![\w/])"
    r"(?P<aside> \([^()\n]{1,20}\)(?=:))?(?P<colon> ?[:=])?"
    rf"|(?P<attribute>\b(?={_ATTRIBUTE})\w+)"
    rf"|(?P<rule>{RULE})",
    re.I | re.M,
)
_BEGINS_BLOCK = re.compile(
    rf"^[{_MARKS}]? ?attributes(?: ?:|$)"
    rf"|\b(?:attributes?|attrs?|traits|stats)(?: ?[:-])?\s(?=(?:[{_MARKS}] )?{_ATTRIBUTE})"
    rf"|\battributes:(?={_ATTRIBUTE})"
    rf"|(?P<bare>\b(?:agility|agi):?\s?d[0-9+-]{{1,5}}[,;|]?\s(?:[{_MARKS}] )?{_ATTRIBUTE})",
    re.I | re.M,
)
_NUMBER_FOLLOWS = re.compile(r"\s?[+-]?[0-9]")
_DIE_SOON = re.compile(r"[^\n:]{1,40}\bd[0-9]", re.I)
_ENDS_ABILITIES = frozenset({"skills", "edges", "hindrances", "gear", "weapons", "abilities"})


class Section(NamedTuple):
    kind: str
    """A key of `_SPELLINGS`; "head" before the first label, and "tail" after a rule."""
    label: str
    text: str


def block_starts(text: str) -> list[int]:
    """Where each list of attributes begins. Every stat block has one, and little else is sure."""
    starts: list[int] = []
    label_end = None
    for found in _BEGINS_BLOCK.finditer(text):
        under_label = label_end is not None and found.start() - label_end < 90
        if found["bare"] and under_label and ":" not in text[label_end : found.start()]:
            continue
        starts.append(found.start())
        label_end = None if found["bare"] else found.end()
    return starts


def is_labelled(line: str) -> bool:
    """Whether a line opens one of the sections that follow the attributes."""
    found = _LABEL.match(line.lstrip(_MARKS + " "))
    if not found or _kind(found) in ("other", "unknown", "rule"):
        return False
    return bool(found["colon"]) or found.end() == len(found.string)


def sections(text: str) -> list[Section]:
    cut: list[Section] = []
    kind, label, begun = "head", "", 0
    seen: set[str] = set()
    depth = scanned = 0
    for found in _LABEL.finditer(text):
        between = text[scanned : found.start()]
        depth = max(depth + between.count("(") - between.count(")"), 0)
        scanned = found.start()
        opened = _opened(found, kind, seen, in_brackets=depth > 0)
        if opened is None:
            continue
        cut.append(Section(kind, label, text[begun : found.start()].rstrip(_MARKS + " \n")))
        kind, label, begun = opened, found[0].rstrip(":= "), found.end()
        if found["attribute"]:
            label, begun = "Attributes", found.start()
        elif found["aside"]:
            begun = found.start("aside")
        seen.add(kind)
        depth = 0
    return [*cut, Section(kind, label, text[begun:])]


def _kind(found: re.Match[str]) -> str:
    for special in ("attribute", "unknown", "rule"):
        if found[special]:
            return special
    return next(kind for n, kind in enumerate(_SPELLINGS) if found[f"kind{n}"])


def _opened(found: re.Match[str], within: str, seen: set[str], *, in_brackets: bool) -> str | None:
    """The kind of section that a label word opens, or None where it is only a word."""
    kind, text = _kind(found), found.string
    before = text[max(found.start() - 8, 0) : found.start()]
    bare_before = before.rstrip(_MARKS + " ")
    opens_line = bare_before.endswith("\n") or (not bare_before and found.start() < 8)
    bulleted = before.rstrip().endswith((BULLET, EMBLEM))
    wrapped = before.rstrip().lower().endswith((",", "new"))
    ends_line = text[found.end() : found.end() + 1] in ("\n", "")
    capital = not found[0][0].islower()

    if kind == "rule":
        return None if within == "head" or _just_opened(before) else "tail"
    if kind == "attribute":
        return "attributes" if "attributes" not in seen else None
    if kind == "unknown":
        listed = within in ("gear", "weapons") and _DIE_SOON.match(text, found.end())
        stands_out = capital and not (in_brackets or wrapped or listed)
        return "other" if stands_out and within not in ("head", "abilities") else None

    if not found["colon"]:
        heading = opens_line and ends_line and capital and not (bulleted or wrapped or in_brackets)
        numbered = kind in NUMBERS and _NUMBER_FOLLOWS.match(text, found.end())
        among_numbers = within in NUMBERS or within in ("attributes", "skills", "derived")
        if numbered:
            fresh_line = opens_line and not wrapped and within != "abilities"
            if in_brackets or not (among_numbers or fresh_line):
                return None
        elif kind == "abilities" and len(found[0].split()) == 2:
            if not (opens_line and ends_line) and not found[0].split()[1][0].isupper():
                return None
        elif kind in ("attributes", "skills") and kind not in seen:
            listing = (opens_line or capital) and _DIE_SOON.match(text, found.end())
            if not (heading or listing):
                return None
        elif not heading or kind in NUMBERS or kind == "power points":
            return None

    if within == "head":
        return kind if kind != "other" and (opens_line or kind == "attributes") else None
    if within == "abilities":
        return kind if _ends_abilities(kind, seen, opens_line, bulleted, capital) else None
    if in_brackets and (kind not in _ENDS_ABILITIES and kind != "powers"):
        slipped = opens_line and kind not in seen and within not in ("gear", "weapons", "powers")
        return kind if slipped else None
    if within in ("other", "tail") and not (opens_line or capital):
        return None
    if kind in NUMBERS and kind in seen and not opens_line:
        return None
    return kind


def _just_opened(before: str) -> bool:
    """A rule straight under a heading underlines it."""
    return before.lower().rstrip(":\n").endswith(("ities", "skills", "butes", "edges", "gear"))


def _ends_abilities(
    kind: str, seen: set[str], opens_line: bool, bulleted: bool, capital: bool
) -> bool:
    """Abilities have labels of their own, such as “Armor: +2” and “Magic: Powers: bolt”."""
    if kind in _ENDS_ABILITIES:
        if bulleted:
            return kind in ("edges", "hindrances", "gear") and kind not in seen
        return opens_line or (capital and kind not in seen and kind != "weapons")
    if bulleted or kind in ("armor", "size"):
        return False
    return opens_line and not (kind in NUMBERS and kind in seen)
