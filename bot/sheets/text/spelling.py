"""Mends the game's words where a PDF has broken them: “Re exes”, “FighƟng”, “Intimi- dation”."""

import re
from collections.abc import Iterator
from itertools import product

from bot.rules.content.ruleset import catalogue

_VOCABULARY = (
    "attributes agility smarts spirit strength vigor skills edges hindrances special abilities "
    "pace parry toughness charisma powers points weapons armor armour damage range heavy reach "
    "academics athletics battle boating climbing common knowledge driving electronics fighting "
    "gambling hacking healing intimidation investigation language lockpicking notice occult "
    "performance persuasion piloting psionics repair research riding science shooting "
    "spellcasting stealth streetwise survival swimming taunt thievery throwing tracking "
    "invulnerability invulnerable immunity immunities immune weakness vulnerability ethereal "
    "regeneration construct elemental undead infravision gargantuan environmental improved "
    "magic magical silver poison disease electricity lightning sunlight attacks harmed wounded "
    "counts fire flame flames flight rifle deflection affected effect suffer suffers inflicts"
)
WORDS = frozenset(
    _VOCABULARY.split()
    + [
        word
        for pack in catalogue()
        for row in pack.features
        for word in re.findall("[a-z]{4,}", row.id)
    ]
)
DAMAGED = "\ufffd"
"""Stands for letters that were lost inside a word."""

_LIGATURE = re.compile("(ffi|ffl|fi|fl|ff|ti|tt|ft)")
_STAND_IN = "[\ue000-\uf8ff\ufffd\x00-\x08\x0e-\x1f\x7f-\x9fƟƞƩ]"
_WITH_STAND_IN = re.compile(
    rf"(?<![A-Za-z])[A-Za-z]{{0,20}}(?:(?:{_STAND_IN}|(?<=[a-z])[?!](?=[a-z]))[a-z]{{1,20}}){{1,3}}"
)


def _with_gaps(word: str) -> Iterator[str]:
    """The word as it looks with each choice of its ligatures replaced by spaces."""
    parts = _LIGATURE.split(word)
    choices = [(part, " ") if place % 2 else (part,) for place, part in enumerate(parts)]
    return map("".join, product(*choices))


_WHOLE_BY_GAPS = {gapped: word for word in sorted(WORDS) for gapped in _with_gaps(word)}
# Without its first letters, a word is too like another: “ight”, “re”.
_LOST = {
    gapped.replace(" ", gap): word
    for gapped, word in _WHOLE_BY_GAPS.items()
    for gap in (" ", "")
    if " " in gapped and gapped == gapped.strip()
}
_LOST_LIGATURE = re.compile(rf"\b(?i:{'|'.join(_LOST)})\b")
_FRAGMENTS = re.compile(r"\b([A-Za-z][a-z]{0,14})(- ?| )(?=([a-z]{1,14})\b)")
_OWN_WORDS = frozenset({"a", "an", "as", "in", "is", "on", "or", "ice", "less", "able", "ability"})


def with_ligatures(text: str) -> str:
    """Puts letters back where a font had a ligature that has no meaning as text."""
    return _WITH_STAND_IN.sub(_guessed, text)


def rejoined(text: str) -> str:
    """Closes the gap in a known word, and restores a ligature that left only a gap."""
    text = _LOST_LIGATURE.sub(lambda lost: _cased(_LOST[lost[0].lower()], lost[0]), text)
    return _FRAGMENTS.sub(_joined, text)


def _guessed(found: re.Match[str]) -> str:
    pieces = re.split("[^A-Za-z]", found[0])
    if word := _WHOLE_BY_GAPS.get(" ".join(pieces).lower()):
        return _cased(word, found[0])
    # With no letter before it, the character is a bullet or an emblem.
    return re.sub(_STAND_IN, DAMAGED, found[0]) if pieces[0] else found[0]


def _joined(found: re.Match[str]) -> str:
    first, gap, second = found.groups()
    apart = gap == " " and (second in _OWN_WORDS or first.lower() in _OWN_WORDS)
    return first if (first + second).lower() in WORDS and not apart else found[0]


def _cased(word: str, like: str) -> str:
    return word.capitalize() if like[0].isupper() else word
