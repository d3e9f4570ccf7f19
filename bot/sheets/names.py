"""Finds a stat block's name, and the mark that makes it a Wild Card or an Extra."""

import re

from bot.rules.sheet import MAX_NAME
from bot.sheets.lists import masked
from bot.sheets.pasting import EMBLEM, flowed

_MINOR_WORDS = frozenset(
    {"a", "an", "and", "at", "by", "de", "del", "der", "du", "for", "from", "in", "la", "le"}
    | {"of", "on", "or", "the", "to", "van", "von", "with"}
)
_KIND = r"(wild ?card|wc|extra)"
_MARKS = (
    re.compile(rf"[(\[{{] ?{_KIND} ?[)\]}}]", re.I),
    re.compile(rf"(?:^|[-—,:|] ?(?<=\W\W)|[—,]){_KIND}\.?$", re.I),
    re.compile(rf"^{_KIND}(?::| [-—] )", re.I),
    re.compile(r"^(WC) | (WC|Wild Card)$"),
)
_RANK = re.compile(
    r"(?:novice|seasoned|veteran|heroic|legendary) (?:(?:fe)?male\b|.{1,40},).{1,80}", re.I
)


def is_title(text: str) -> bool:
    """Whether this is short and capitalised, as a name is and prose is not."""
    if not 0 < len(text) <= MAX_NAME + 20:
        return False
    words = [word for word in masked(text).split() if word[0].isalpha()]
    if not words or words[0][0].islower() or len(words) > 8:
        return False
    return all(not word[0].islower() or word in _MINOR_WORDS for word in words)


def is_rank_line(line: str) -> bool:
    """savaged.us puts a line such as “Seasoned Female Human, Courier” under the name."""
    return bool(_RANK.fullmatch(flowed(line))) and not line.endswith(".")


def unmarked(line: str) -> tuple[str, bool | None]:
    """The line without its mark, and whether the mark says Wild Card."""
    wild_card = True if EMBLEM in line else None
    name = flowed(line)
    for mark in _MARKS:
        if found := mark.search(name):
            wild_card = next(filter(None, found.groups())).lower() != "extra"
            name = f"{name[: found.start()]} {name[found.end() :]}"
            break
    name = re.sub(r"^name: ?", "", " ".join(name.split()), flags=re.I)
    return name.strip(" -—:,|"), wild_card
