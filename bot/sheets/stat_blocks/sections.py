"""Cuts one stat block at its labels."""

import re
from typing import NamedTuple

from bot.sheets.parts.traits import ATTRIBUTE_NAMES
from bot.sheets.text.pasting import BULLET, EMBLEM, HEADING, RULE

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
    "toughness": r"toughness|tough(?=:? ?[0-9])",
    "charisma": "charisma|cha",
    "size": "size",
    "bennies": "bennies",
    "run die": r"run(?:ning)?\sdie",
    "bonuses": r"trait\sbonuses",
    "derived": r"derived(?:\s(?:stats|statistics|traits))?",
    "other": r"languages\sknown|languages?|current\swealth|wealth|personality|treasure|race"
    r"|ancestry|background|description|tactics|rank|advances|sanity|strain",
}
NOTE_LABEL = re.compile(
    rf"{_SPELLINGS['other']}|(?:gm )?notes?|habitat|environment|terrain|climate|organi[sz]ation"
    r"|alignment|type|appearance|motivation|goals?|quote|source|loot|diet|frequency|rarity|xp"
    r"|experience|(?:number|no) appearing|encounters?|behaviou?r|history|age|gender|profession",
    re.I,
)
"""Labels of fields that are known to hold no rule."""
_MONSTROUS = (
    r"(?:size|armou?r|fear) ?\(?[+-]? ?[0-9]{1,2}\)?|hardy|undead|construct|elemental|fearless"
    r"|ethereal|invulnerab[a-z]{2,7}|immunit(?:y|ies)"
    r"|(?:environmental )?(?:weakness(?:es)?|resistances?)"
    r"|(?:very )?resilient|unstoppable|infravision|low.light vision|gargantuan|heavy armou?r"
    r"|(?:fast |slow )?regeneration|aquatic"
)
NUMBERS = frozenset({"pace", "parry", "toughness", "charisma", "size", "bennies", "run die"})
_MARKS = f"{BULLET}{EMBLEM}{HEADING}"
_ATTRIBUTE = rf"(?:{'|'.join(ATTRIBUTE_NAMES)})(?:\s?\(a\))?:?\s?1?d[0-9]"
_WORD = r"[^\W\d_]{1,15}"
_KNOWN = "|".join(f"(?P<kind{n}>{words})" for n, words in enumerate(_SPELLINGS.values()))
_LABEL = re.compile(
    rf"(?:(?<!\w)(?=[^\W\d_])|(?={RULE}))(?:"
    rf"(?P<ability>(?<![\w/-])(?:{_MONSTROUS})(?: ?\([^()\n]{{1,30}}\))?(?=:| — ))"
    rf"|(?P<bare>^(?!size|armo|fear)(?:{_MONSTROUS})(?=\.?$))"
    rf"|(?P<unknown>^(?!(?:{_WORD} ){{0,3}}(?:{'|'.join(_SPELLINGS.values())})(?::| \())"
    rf"{_WORD}(?:[ /-]{_WORD}){{0,3}}(?: \([^()\n]{{1,30}}\))?:(?! ?1?d[0-9]))"
    rf"|(?<![\w/-])(?:{_KNOWN})(?![\w/])"
    r"(?P<aside> \([^()\n]{1,20}\)(?=:))?(?P<colon> ?[:=])?"
    rf"|(?P<attribute>\b(?={_ATTRIBUTE})\w+)"
    rf"|(?P<rule>{RULE}))",
    re.I | re.M,
)
_BEGINS_BLOCK = re.compile(
    rf"^[{_MARKS}]? ?attributes(?: ?:|$)"
    rf"|\b(?:attributes?|attrs?|traits|stats)(?: ?[:-])?\s(?=(?:[{_MARKS}] )?{_ATTRIBUTE})"
    rf"|\battributes:(?={_ATTRIBUTE})"
    rf"|(?P<bare>\b(?:agility|ag[il]?):?\s?d[0-9+-]{{1,5}}[,;|]?\s(?:[{_MARKS}] )?{_ATTRIBUTE})",
    re.I | re.M,
)
_NUMBER_FOLLOWS = re.compile(r"\s?[+-]?[0-9]")
_DIE_SOON = re.compile(r"[^\n:]{1,40}\bd[0-9]", re.I)
_BRACKET_CLOSES = re.compile(r"[^()]{0,120}\)")
_INTERRUPTIONS = frozenset({"powers", "power points", "other"})
_LOOK_BACK = 12
_UNDERLINED = re.compile(r"(?:abilities|skills|attributes|edges|hindrances|gear):?\n$", re.I)
_PART_OF_A_NAME = re.compile(
    r"arcane background|new powers|trademark weapon|natural (?:armo|weap|atta)", re.I
)
_ALSO_AN_ABILITY = re.compile(r"(?:armou?r|size|shield|attacks?|weapon|spells|miracles)\b", re.I)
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
    if not found or _kind(found) in ("other", "unknown", "rule", "attribute", "ability", "bare"):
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
        resumed = _resumes_abilities(found, opened, kind, seen)
        opened = "abilities" if resumed else opened
        if opened is None:
            continue
        cut.append(Section(kind, label, text[begun : found.start()].rstrip(_MARKS + " \n")))
        kind, label, begun = opened, found[0].rstrip(":= "), found.end()
        if found["attribute"]:
            label, begun = "Attributes", found.start()
        elif resumed or found["ability"] or found["bare"]:
            bulleted = text.endswith(f"{BULLET} ", 0, found.start())
            label, begun = "", found.start() - 2 * bulleted
        elif found["aside"]:
            begun = found.start("aside")
        seen.add(kind)
        depth = 0
    return [*cut, Section(kind, label, text[begun:])]


def _kind(found: re.Match[str]) -> str:
    for special in ("attribute", "ability", "bare", "unknown", "rule"):
        if found[special]:
            return special
    return next(kind for n, kind in enumerate(_SPELLINGS) if found[f"kind{n}"])


class _Place(NamedTuple):
    """Where a label word stands."""

    opens_line: bool
    ends_line: bool
    bulleted: bool
    capital: bool
    opens_section: bool
    in_list: bool
    """After a comma or inside brackets."""


def _opened(found: re.Match[str], within: str, seen: set[str], *, in_brackets: bool) -> str | None:
    """The kind of section that a label word opens, or None where it is only a word."""
    kind, text = _kind(found), found.string
    before = text[max(found.start() - _LOOK_BACK, 0) : found.start()]
    bare_before = before.rstrip(_MARKS + " ")
    place = _Place(
        opens_line=bare_before.endswith("\n") or not bare_before,
        ends_line=text[found.end() : found.end() + 1] in ("\n", ""),
        bulleted=before.rstrip().endswith((BULLET, EMBLEM)),
        capital=not found[0][0].islower(),
        opens_section=bare_before.rstrip().lower().endswith((":", "edges", "hindrances")),
        in_list=in_brackets or before.rstrip().endswith(","),
    )

    if kind == "rule":
        return None if within == "head" or _UNDERLINED.search(before) else "tail"
    if kind == "attribute":
        return "attributes" if "attributes" not in seen else None
    if in_brackets and within != "head" and _BRACKET_CLOSES.match(text, found.end()):
        return None
    if kind == "bare":
        return "abilities" if "abilities" in seen and within in _INTERRUPTIONS else None
    if kind == "ability":
        return "abilities" if _begins_abilities(within, seen, place) else None
    if kind == "unknown":
        listed = within in ("gear", "weapons") and _DIE_SOON.match(text, found.end())
        stands_out = place.capital and not (place.in_list or listed)
        if within == "abilities":
            # A “Note” here qualifies the ability above it.
            field = NOTE_LABEL.fullmatch(found[0].rstrip(":"))
            stands_out = stands_out and field is not None and "note" not in field[0].lower()
        return "other" if stands_out and within != "head" else None
    if _PART_OF_A_NAME.match(" ".join([*before.split()[-1:], found[0]])):
        return None
    if not (found["colon"] or _needs_no_colon(found, kind, within, place)):
        return None

    if within == "head":
        opens = kind == "attributes" or (place.opens_line and kind != "other")
    elif within == "abilities":
        opens = _ends_abilities(found[0], kind, seen, place)
    elif in_brackets and kind not in _ENDS_ABILITIES and kind != "powers":
        # A weapon's brackets hold labels of their own. Elsewhere a bracket was left open.
        opens = kind not in seen and within not in ("gear", "weapons", "armor", "powers")
    elif within in ("other", "tail"):
        opens = place.opens_line or (place.capital and kind not in seen)
    else:
        opens = place.opens_line or kind not in seen or kind not in (*NUMBERS, "powers")
    return kind if opens else None


def _resumes_abilities(
    found: re.Match[str], opened: str | None, within: str, seen: set[str]
) -> bool:
    """Whether a label takes up an interrupted list of abilities.

    Powers or Tactics may stand in the middle of a list of abilities, which then goes on.
    """
    if opened is None or "abilities" not in seen or within in ("abilities", "tail"):
        return False
    if found["unknown"]:
        return not NOTE_LABEL.fullmatch(found[0].rstrip(":"))
    return opened in ("armor", "size") and within in _INTERRUPTIONS


def _begins_abilities(within: str, seen: set[str], place: _Place) -> bool:
    """Whether an ability that every bestiary has opens their list here, even with no heading."""
    if within in ("head", "abilities") or place.in_list or not place.capital:
        return False
    if within in ("edges", "hindrances") and "abilities" not in seen:
        return not (place.bulleted or place.opens_section)
    return True


def _needs_no_colon(found: re.Match[str], kind: str, within: str, place: _Place) -> bool:
    """Whether a label word with no colon opens a section.

    Label words turn up in prose, so one with no colon must be a heading or a statistic.
    """
    if kind == "size" and place.bulleted and within == "toughness":
        return False
    if kind in NUMBERS:
        among_numbers = within in NUMBERS or within in ("attributes", "skills", "derived")
        fresh_line = place.opens_line and not place.in_list and within != "abilities"
        numbered = _NUMBER_FOLLOWS.match(found.string, found.end() + place.ends_line)
        return bool(numbered) and (among_numbers or fresh_line)
    own_line = place.opens_line and place.ends_line
    words = found[0].split()
    if kind == "abilities" and len(words) == 2:
        return own_line or (words[1][0].isupper() and words[0].lower() != "super")
    if kind in ("attributes", "skills") and _DIE_SOON.match(found.string, found.end()):
        return place.opens_line or (place.capital and within in ("head", "attributes"))
    heading = own_line and place.capital and not (place.bulleted or place.in_list)
    return heading and kind != "power points"


def _ends_abilities(label: str, kind: str, seen: set[str], place: _Place) -> bool:
    """Whether a label ends the list of abilities.

    Abilities have labels of their own, such as “Armor: +2” and “Magic: Powers: bolt”.
    """
    if _ALSO_AN_ABILITY.match(label):
        return False
    if kind in _ENDS_ABILITIES:
        if place.bulleted:
            return kind in ("edges", "hindrances", "gear") and kind not in seen
        return place.opens_line or (place.capital and kind not in seen and kind != "weapons")
    return place.opens_line and not place.bulleted and not (kind in NUMBERS and kind in seen)
