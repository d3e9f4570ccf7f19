"""Finds a stat block's name, and the mark that makes it a Wild Card or an Extra."""

import re

from bot.rules.basics.sheet import MAX_NAME
from bot.sheets.text.lists import masked
from bot.sheets.text.pasting import EMBLEM, flowed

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
_EMBLEM_AS_LETTER = re.compile(r"^[Ww](?: ?(?=[A-Z][a-z])| (?=[A-Z]{2})|$)")
_STRAY_MARK = re.compile(
    r"^(?:[^\w\s\"'“‘(\[.]|[A-Za-z](?=[A-Z][a-z]{2})|[b-zB-HJ-Z] (?=[A-Z]))| W$"
)
_SECTION_NUMBER = re.compile(r"^(?:[0-9]{1,2}\.){1,3}[0-9]{0,2} ")
_OPENERS = frozenset(
    {"a", "an", "the", "these", "this", "those", "it", "its", "they", "their", "he", "his", "she"}
    | {"her", "most", "some", "many", "few", "when", "once", "also", "often", "although"}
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
    """Whether this is savaged.us's line under a name, such as “Seasoned Female Human, Courier”."""
    return bool(_RANK.fullmatch(flowed(line))) and not line.endswith(".")


def has_stray_mark(name: str) -> bool:
    """Whether a name has a letter or sign that may have been an emblem in its book."""
    return bool(_STRAY_MARK.search(name))


def opening_name(line: str) -> str:
    """The name in “Salt Wisp Salt wisps drift…”, or nothing where its end is not plain to see."""
    words = line[:600].split()
    stems = [re.sub(r"(?:['’]s|e?s|e)?\W*$", "", word.lower()) for word in words]
    run = next((n for n in range(len(words)) if n > 8 or not is_title(" ".join(words[: n + 1]))), 0)
    ends = [n for n in range(1, run) if words[n][0].isupper() and words[n - 1][-1] not in ".,:"]

    def repeats(end: int) -> bool:
        return stems[:end] in (stems[end : 2 * end], stems[end + 1 : 2 * end + 1]) and (
            stems[end] == stems[0] or words[end].lower() in _OPENERS
        )

    certain = [
        *(n for n in ends if unmarked(" ".join(words[:n]))[1] is not None and ")" in words[n - 1]),
        *filter(repeats, ends),
        *(n for n in ends[-1:] if words[n].lower() in _OPENERS),
        *(
            n
            for n in ends
            if words[n].istitle() and " ".join(words[:n]).isupper() and len(words[0]) > 1
        ),
        *(n for n in ends[-1:] if stems[n - 1] in stems[n:] or stems[n] in stems[:n]),
        *(n for n in ends if words[n].lower() in _OPENERS),
    ]
    return " ".join(words[: certain[0]]) if certain else ""


def unmarked(line: str) -> tuple[str, bool | None]:
    """The line without its mark, and whether the mark says Wild Card."""
    wild_card = True if EMBLEM in line else None
    name, letters = _EMBLEM_AS_LETTER.subn("", _SECTION_NUMBER.sub("", flowed(line)))
    wild_card = True if letters else wild_card
    for mark in _MARKS:
        if found := mark.search(name):
            wild_card = next(filter(None, found.groups())).lower() != "extra"
            name = f"{name[: found.start()]} {name[found.end() :]}"
            break
    name = re.sub(r"^name: ?", "", " ".join(name.split()), flags=re.I)
    return name.strip(" -—:,|"), wild_card
