"""Takes a PDF page's own text out of a paste: its number, watermark, title and captions."""

import re

from bot.sheets.stat_blocks.sections import block_starts, is_labelled
from bot.sheets.text.grids import ASIDE
from bot.sheets.text.names import is_title
from bot.sheets.text.pasting import BULLET, PICTURE, flowed, with_whole_words
from bot.sheets.text.spelling import WORDS

_STAMP = re.compile(
    r".{0,60}\(?\b(?:order|transaction) ?(?:#|no\.?|number|id):? ?#?[0-9]{4,}\)?.{0,20}"
    r"|(?:©|\(c\) [0-9]|copyright\b"
    r"|(?:licen[sc]ed|prepared|purchased) (?:\w+ )?(?:to|for|by) ).{1,100}"
    r"|[^:@]{0,80}(?:@[\w.-]{1,40}\.[a-z]{2,6}|all rights reserved)[^:]{0,60}|(?:https?://|www\.)\S+"
    r"|(?:page|pg?\.) ?[0-9]{1,4}(?: (?:of|/) [0-9]{1,4})?|[-—•] ?[0-9]{1,4} ?[-—•]"
    r"|(?:[0-9]{1,4} )?chapter \w{1,9}\b[^,]{0,50}|\(?continued(?: [a-z]{2,8}){0,3}[ 0-9.]{0,6}\)?",
    re.I,
)
_PAGE_NUMBER = re.compile(r"[0-9]{1,4}")
_NUMBERED_TITLE = re.compile(r"[0-9]{1,4} [|•—-]? ?([^0-9:,]+)|([^0-9:,]+) [|•—-] [0-9]{1,4}")
_WANTS_A_NUMBER = re.compile(
    r"(?:[(+/]|[0-9]-|\b(?:pace|parry|toughness|charisma|size|armou?r|ap|rof|reach|shots|reload|points"
    r"|pp|bennies|range|damage):?)$",
    re.I,
)
# A capital after the break marks a true hyphen, as in Two-Fisted.
_HYPHENATED = re.compile(r"(?<=[^\W\d_])-\n(?=[^\W\d_])")
_LONGEST = 140
_NEAR = 12


def without_furniture(text: str) -> tuple[str, list[str]]:
    """Tidied text with each page break closed up, and the lines that were taken out."""
    lines = text.split("\n")
    kept: list[str] = []
    removed: list[str] = []
    place = 0
    while place < len(lines):
        line = lines[place]
        end = _page_break_end(lines, place, kept)
        if end > place:
            removed += lines[place:end]
            while kept and not kept[-1]:
                kept.pop()
            if end < len(lines) and _is_a_name(lines, end) and _is_finished(kept):
                kept.append("")
        elif line.startswith(ASIDE) or (line.startswith(PICTURE) and _is_caption(lines, place)):
            removed.append(line)
        else:
            kept.append(line.replace(PICTURE, "").strip())
        place = max(end, place + 1)
    text = "\n".join(kept).strip()
    text = _HYPHENATED.sub("-", with_whole_words(text) if removed else text)
    return text, list(filter(None, map(flowed, removed)))


def _page_break_end(lines: list[str], start: int, above: list[str]) -> int:
    """The line after a page break that begins at `start`, or `start` itself if none does."""
    if not lines[start]:
        return start
    before = next((line for line in reversed(above[-3:]) if line), "")
    stands_apart = above[-1:] == [""] or any(map(_is_stamp, lines[start + 1 : start + 2]))
    if stands_apart and any(line[:1].isdigit() for line in lines[start + 1 : start + 7]):
        # The number that the line before waits for comes after the break.
        before = _WANTS_A_NUMBER.sub(".", before)
    end, marked, titled, numbered = start, False, False, False
    while end < len(lines):
        line = lines[end]
        if numbered and _PAGE_NUMBER.fullmatch(line):
            break
        if _marks_a_page(line, "" if marked or titled else before):
            marked, numbered = True, numbered or not _is_stamp(line) or "page" in line.lower()
        elif line and not titled and _is_running_title(lines, end, above, marked):
            titled = True
        elif line:
            break
        end += 1
    return end if marked else start


def _marks_a_page(line: str, before: str) -> bool:
    if not line or len(line) > _LONGEST or "Attributes" in line:
        return False
    numbered = _NUMBERED_TITLE.fullmatch(line)
    title = numbered and (numbered[1] or numbered[2])
    if _PAGE_NUMBER.fullmatch(line) or (title and " " in title and _is_plain_title(title)):
        return not _WANTS_A_NUMBER.search(before) and not (title and before[-1:] in ("", ","))
    return _is_stamp(line)


def _is_stamp(line: str) -> bool:
    return len(line) <= _LONGEST and bool(_STAMP.fullmatch(line))


def _is_plain_title(line: str) -> bool:
    """Whether a line is capitalised like a title, and holds nothing that a stat block would."""
    if not is_title(line) or line.startswith(BULLET) or re.search(r"[0-9:,(]|\.$", line):
        return False
    return not is_labelled(line) and not WORDS.issuperset(re.findall("[a-z]{4,}", line.lower()))


def _is_running_title(lines: list[str], place: int, above: list[str], after_mark: bool) -> bool:
    if not _is_plain_title(lines[place]) or not any(above[-3:]):
        return False
    if not after_mark:
        return not above[-1] and lines[place].count(" ") > 0 and len(above) > 2
    return not (_is_a_name(lines, place) and _is_finished(above))


def _is_finished(above: list[str]) -> bool:
    """Whether the text above ends a block, rather than being the description that opens one."""
    paragraph = "\n".join(above[-_NEAR:]).rstrip().rpartition("\n\n")[2]
    # A name is never left alone at the foot of a page, so a lone title is the book's.
    lone_title = len(above) < 3 and _is_plain_title(paragraph)
    return lone_title or bool(re.search(rf"(?m)^{BULLET}|^[^.\n]{{1,30}}: ", paragraph))


def _is_a_name(lines: list[str], place: int) -> bool:
    """Whether a line is the last title before a list of attributes."""
    below = [line for line in lines[place + 1 : place + 3 * _NEAR] if line]
    if not is_title(flowed(lines[place])[:80]) or ":" in lines[place]:
        return False
    if not below or below[0][0].islower() or _is_plain_title(below[0]):
        return False
    first = next((line for line in below if is_labelled(line) or line[0] == BULLET), "")
    return bool(block_starts(first[:_LONGEST]))


def _is_caption(lines: list[str], place: int) -> bool:
    """Whether a picture's line is a caption, and not a bullet or the emblem before a name."""
    return ":" not in lines[place] and not _is_a_name(lines, place)
