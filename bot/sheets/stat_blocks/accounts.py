"""Checks a sheet against the text that it came from, so that nothing is lost in silence.

Every word of a block must be on the sheet, in a warning, or named as passed over. The steps of
the reader name what they know that they leave out. This finds what they did not know.
"""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from bot.rules.basics.refusal import quoted
from bot.rules.basics.sheet import Sheet
from bot.sheets.parts.traits import ATTRIBUTE_NAMES
from bot.sheets.reading import Unread, tokens
from bot.sheets.stat_blocks.sections import Section
from bot.sheets.text.pasting import flowed
from bot.sheets.text.spelling import DAMAGED, WORDS
from bot.sheets.writing import stat_block

_SAID_OTHERWISE = tokens(
    f"{' '.join(ATTRIBUTE_NAMES)} none nil and plus with range rng melee damage dmg dam rof rate "
    "of fire armor armour piercing heavy weapon two hands handed requires non lethal natural "
    "power points pps cost rounds round run running die animal unskilled untrained attempt "
    "wild card counted the dice 0"
)
_RULED = (
    *("athletics", "fighting", "intimidation", "notice", "shooting", "spellcasting", "stealth"),
    *("throwing", "construct", "ethereal", "immunity", "invulnerability", "undead", "weakness"),
)
"""Names that the rules go by, so that a slip in one loses a rule."""
_MOST_COMPARED = 40
_DIE = re.compile(r"d[0-9]+")


def audit(sections: Iterable[Section], sheet: Sheet, unread: Unread) -> None:
    written = stat_block(sheet)
    known = tokens(written) | unread.named | _SAID_OTHERWISE
    for section in sections:
        for line in section.text.split("\n"):
            missing = tokens(line) - known
            if any(map(_DIE.fullmatch, missing)):
                unread.part(section.label or "Before the statistics", flowed(line))
            elif missing:
                unread.pass_over(flowed(line))
    _note_gaps(sheet, unread)


def _note_gaps(sheet: Sheet, unread: Unread) -> None:
    """Warn of signs that a part was damaged on its way here, and so taken for something else."""
    names = [sheet.name, *sheet.skills, *sheet.edges, *sheet.hindrances]
    names += [each.name for each in sheet.abilities] + [each.name for each in sheet.weapons]
    for name in dict.fromkeys(names):
        if DAMAGED in name:
            unread.note(f"Letters were lost from {quoted(name)}.")
    for name in [*sheet.skills, *(each.name for each in sheet.abilities)][:_MOST_COMPARED]:
        if DAMAGED not in name and (meant := _near_miss(name.lower().partition(" (")[0])):
            unread.note(f"{quoted(name)} was kept as written. It may be {meant.title()}.")


@lru_cache(maxsize=1024)
def _near_miss(name: str) -> str | None:
    if name in _RULED or len(name) > 20 or name.rstrip("s") in WORDS or name in WORDS:
        return None
    return next(iter(get_close_matches(name, _RULED, 1, 0.86)), None)
