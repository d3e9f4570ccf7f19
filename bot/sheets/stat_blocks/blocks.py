"""Parts a paste into its stat blocks, each with its name."""

import re
from typing import NamedTuple

from bot.rules.basics.sheet import MAX_NAME
from bot.sheets.limits import check_count
from bot.sheets.stat_blocks.sections import block_starts, is_labelled
from bot.sheets.text.names import is_rank_line, is_title, opening_name, unmarked
from bot.sheets.text.pasting import BULLET, EMBLEM, HEADING, RULE, flowed

_NOT_A_NAME = re.compile(r"(?:background|description|stat(?:istic)?s|stat block|traits):?", re.I)
_DIE = re.compile(r"\b[0-9]?d[0-9]", re.I)
_LAST_STOP = re.compile(r".*(?:[.!?)0-9] |--- )", re.S)
_WILD_CARD_LINE = re.compile(rf"\n(?:{BULLET} )?\(?Wild ?Card\)?(?:: yes)?\.?(?=\n|$)", re.I)
_MARK_ABOVE = re.compile(rf"(?:^|(?<=\n\n))(?:wild ?card|w|{EMBLEM})\n\Z", re.I)
_CAPITALS_BELOW = re.compile(r"\n[A-Z][A-Z '’-]{1,40}(?=\n.{0,20}[a-z])")
_ABBREVIATED = re.compile(r"(?:\b[JS]r|\.[A-Z])\.$")
_SENTENCE = re.compile(r"[a-z]{4}[.!?](?: |$)")


class Block(NamedTuple):
    name: str
    """Empty if none was found."""
    wild_card: bool | None
    text: str
    """All that follows the name."""
    above: str = ""
    """What came before the first block's name."""


class _Heading(NamedTuple):
    start: int
    end: int
    line: str


def blocks(text: str) -> list[Block]:
    starts = block_starts(text) or [_first_label(text)]
    check_count(len(starts))
    numbers_first = any(map(is_labelled, text[: starts[0]].split("\n")[:-1]))
    headings = [
        _widened(text, _heading(text, previous, start, numbers_first))
        for previous, start in zip([None, *starts], starts, strict=False)
    ]
    ends = [*(heading.start for heading in headings[1:]), len(text)]

    found: list[Block] = []
    for heading, start, end in zip(headings, starts, ends, strict=True):
        name, wild_card = unmarked(heading.line)
        description = text[heading.end : start]
        # In capitals, only the description shows that “WOLD TOM” opens with an emblem.
        if name[:1] == "W" and re.search(rf"\b{re.escape(name[1:])}\b", description[:400], re.I):
            name, wild_card = (name[1:], True) if " " in name[2:] else (name, wild_card)
        for line in description.split("\n"):
            rest, mark = unmarked(line[:40])
            if wild_card is None and not rest and len(line) > 1:
                wild_card = mark
        body, marks = _WILD_CARD_LINE.subn("", f"{description}\n{text[start:end]}")
        above = "" if found else flowed(text[: heading.start])
        found.append(Block(name, True if marks else wild_card, body.rstrip(), above))
    return found


def _widened(text: str, heading: _Heading) -> _Heading:
    """Take in a mark on the line above the name, and the second line of a name in capitals."""
    start, end, line = heading
    if line and (mark := _MARK_ABOVE.search(text, max(start - 16, 0), start)):
        start, line = mark.start(), f"{line} (WC)"
    second = _CAPITALS_BELOW.match(text, end)
    if second and is_labelled(second[0].strip()):
        second = None
    if second and line.isupper() and len(line + second[0]) <= MAX_NAME and unmarked(second[0])[0]:
        end, line = second.end(), line + second[0]
    return _Heading(start, end, line)


def _first_label(text: str) -> int:
    """Where the statistics begin in a block that has no attributes."""
    found = re.search(r"\b(?:skills|pace|parry|toughness):? ?(?<=[: ])", text, re.I)
    return found.start() if found else 0


def _heading(text: str, previous: int | None, start: int, numbers_first: bool) -> _Heading:
    """The name that belongs to the attributes at `start`, looking no further back than the last."""
    lines: list[_Heading] = []
    place = previous or 0
    for line in text[place:start].split("\n"):
        lines.append(_Heading(place, place + len(line), line))
        place += len(line) + 1

    if flowed(lines[-1].line):
        return _on_the_same_line(lines[-1], first=previous is None or len(lines) > 1)
    if previous is not None:
        labelled = [n for n, h in enumerate(lines) if is_labelled(h.line)]
        own = len(lines) - 1
        while numbers_first and labelled and labelled[-1] == own - 1:
            own = labelled.pop()
        lines = lines[max(labelled, default=0) :]

    best, best_score = _Heading(start, start, ""), 0
    for number, heading in enumerate(lines[:-1]):
        if number == 0 and previous is not None:
            continue
        above = lines[number - 1].line if number else ""
        below = next((h.line for h in lines[number + 1 : number + 3] if h.line), "")
        score = _likelihood(heading.line, above, below, opens_paste=number == 0)
        if score and score >= best_score:
            best, best_score = heading, score
    if previous is None and (not best.line or best_score == 3):
        opening = _leading_words(lines[0])
        return opening if opening.line or not best.line else best
    return best


def _likelihood(line: str, above: str, below: str, *, opens_paste: bool) -> int:
    """How much a line looks like a name; 0 if it cannot be one."""
    if len(line) > 2 * MAX_NAME or (line.startswith(BULLET) and not opens_paste):
        return 0
    name, mark = unmarked(line)
    if not name or len(name) > MAX_NAME or _NOT_A_NAME.fullmatch(name) or is_labelled(line):
        return 0
    if not any(c.isalpha() for c in name) or _DIE.search(name):
        return 0
    if line.startswith(HEADING) or line.lower().startswith("name:"):
        return 5
    sentence = name.endswith(".") and not _ABBREVIATED.search(name)
    if ":" in name or (sentence and not (opens_paste and is_title(name))):
        return 0
    set_apart = above in ("", RULE) or not unmarked(above[:40])[0]
    if is_rank_line(below) and is_title(name):
        return 5
    if is_rank_line(line) and not opens_paste:
        return 1
    if is_title(name):
        return 4 if set_apart else 2
    if opens_paste:
        return 3
    set_apart = set_apart or (above.endswith(".") and name[0].isupper())
    return 1 if set_apart and len(name.split()) <= 5 and (mark or name[0].isalpha()) else 0


def _leading_words(first: _Heading) -> _Heading:
    """The name that opens a line, as in “Orc: a big brute” and “Orc - a big brute”."""
    name = re.split(r": | [-—] ", first.line, maxsplit=1)[0]
    if name == first.line or not is_title(unmarked(name)[0]):
        name = opening_name(first.line)
    if is_labelled(first.line):
        name = ""
    return _Heading(first.start, first.start + len(name), name)


def _on_the_same_line(heading: _Heading, *, first: bool) -> _Heading:
    """The name on the same line as the attributes.

    With line breaks lost, a name can only be told from a description if it stands alone.
    """
    line = heading.line
    if not first:
        trimmed = re.sub(r"\((?:wc|wild card|extra)\) ?$", "", line, flags=re.I).rstrip()
        stop = _LAST_STOP.match(trimmed)
        line = line[stop.end() :] if stop else line
    name, _ = unmarked(line[: 4 * MAX_NAME])
    if first and not is_title(name) and (opening := _leading_words(heading)).line:
        return opening
    if len(name) > MAX_NAME or ":" in name or _SENTENCE.search(name):
        mark = re.search(r"[(\[](?:wc|wild card)[)\]]", line, re.I) if first else None
        start = heading.start if first else heading.end
        return _Heading(start, start, mark[0] if mark else "")
    return _Heading(heading.end - len(line), heading.end, line)
