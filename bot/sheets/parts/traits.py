"""Reads lists of traits: “Agility d8, Smarts d6 (A), Knowledge (Battle) d6”."""

import re

from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import ATTRIBUTES, Die
from bot.sheets.limits import MAX_LABEL
from bot.sheets.reading import Unread
from bot.sheets.text.lists import items, masked, split

ATTRIBUTE_NAMES = {
    **{name: name for name in ATTRIBUTES},
    **{name[:3]: name for name in ATTRIBUTES},
    **{name[:2]: name for name in ATTRIBUTES},
    "agl": "agility",
    "smt": "smarts",
    "smart": "smarts",
    "spr": "spirit",
    "vigour": "vigor",
}
_UNSKILLED = {"unskilled", "unskilled attempt", "untrained"}
_ANIMAL = re.compile(
    r"(?<=[0-9]) ?[(\[] ?(?:[a-z]|animal|mindless) ?[)\]]|\(a(?:nimal)?\)|(?<=[0-9])\*", re.I
)
_DIE = re.compile(r"(?<![0-9])[0-9]{0,3}d ?[0-9]{1,3}(?: ?[+-] ?[0-9]{1,3})?(?![0-9]|d[0-9])", re.I)
_ABSENT = re.compile(rf"(?:{'|'.join(ATTRIBUTES)}):? (?:n/a|none|[-—])", re.I)
_ASIDE = re.compile(r" ?\x00+")
_PADDING = " :=.-—/"


def is_unskilled(name: str) -> bool:
    """Whether this names the roll for a missing skill, which character builders list as a skill."""
    return name.lower().strip("() ") in _UNSKILLED


def traits(text: str, where: str, unread: Unread) -> tuple[dict[str, Die], dict[str, Die]]:
    """The attributes and the skills in a list, told apart by name."""
    attributes: dict[str, Die] = {}
    skills: dict[str, Die] = {}
    for item in (piece for entry in items(_ANIMAL.sub("", text)) for piece in split(entry)):
        for name, code in _pairs(item, where, unread):
            key = name.lower()
            try:
                die = Die.read(code)
            except Refusal:
                unread.note(f"{where}: {quoted(f'{name} {code}')} is not a die from d4 to d12.")
                continue
            if is_unskilled(key):
                continue
            known = attributes if key in ATTRIBUTE_NAMES else skills
            first = known.setdefault(ATTRIBUTE_NAMES.get(key, key), die)
            if first != die:
                unread.note(f"{where}: {quoted(name)} is given as both {first} and {die}.")
    return attributes, skills


def note_missing(attributes: dict[str, Die], unread: Unread) -> None:
    if missing := [name.title() for name in ATTRIBUTES if name not in attributes]:
        unread.note(f"Attributes: no die was found for {', '.join(missing)}.")


def _pairs(item: str, where: str, unread: Unread) -> list[tuple[str, str]]:
    """Names and dice. An item holds several where commas were lost."""
    outside = masked(item)
    dice = list(_DIE.finditer(outside))
    if not dice and (wrapped := re.fullmatch(r"([^()]+)\((d[0-9+-]{1,6})\)", item, re.I)):
        named = [(wrapped[1], wrapped[2])]
    elif dice and dice[0].start() == 0:
        ends = [*(die.start() for die in dice[1:]), len(item)]
        named = [(item[die.end() : end], die[0]) for die, end in zip(dice, ends, strict=True)]
    else:
        named, done = [], 0
        for die in dice:
            named.append((item[done : die.start()], die[0]))
            aside = _ASIDE.match(outside, die.end())
            remark = item[die.end() : aside.end()] if aside else ""
            if any(map(str.isdigit, remark)):
                unread.part(f"{where}, after {quoted(named[-1][0])}", remark)
            else:
                unread.pass_over(remark)
            done = aside.end() if aside else die.end()
        if _ABSENT.fullmatch(item):
            unread.pass_over(item)
        elif item[done:].strip(_PADDING):
            unread.part(where, item[done:])

    pairs = []
    for written, code in named:
        name = written.strip(_PADDING).removeprefix("and ")
        if any(c.isalpha() for c in name) and len(name) <= MAX_LABEL // 2 and _is_short(name):
            pairs.append((name, code))
        else:
            unread.part(where, f"{written} {code}")
    return pairs


def _is_short(name: str) -> bool:
    return len(masked(name).split()) <= 5
