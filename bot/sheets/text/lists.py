"""Splitting a list where its brackets allow."""

import re

from bot.sheets.text.pasting import BULLET, EMBLEM, flowed

_BRACKET = re.compile(r"[()\[\]]")
_SEPARATOR = re.compile(r"[;|]|(?<![0-9]),|,(?![0-9]{3}\b)|\.\n|(?<=\x00)\n(?=[A-Z][a-z])")
_BULLET = re.compile(f"[{BULLET}{EMBLEM}]")
_LINE = re.compile(r"\n")
_NOTHING = re.compile(r"[-—.\s]*(?:none|n/a|nil)?[.\s]*", re.I)
_CONJUNCTION = re.compile(r"^(?:and|or|&) ", re.I)


def brackets(text: str) -> list[tuple[int, int]]:
    """The start and end of each outermost pair of brackets.

    One that is never closed ends at the next closing bracket, so that a slip in one item does
    not swallow the rest of its list.
    """
    marks = [(mark.start(), mark[0] in "([") for mark in _BRACKET.finditer(text)]
    closes: dict[int, int] = {}
    waiting: list[int] = []
    for place, opens in marks:
        if opens:
            waiting.append(place)
        elif waiting:
            closes[waiting.pop()] = place

    spans: list[tuple[int, int]] = []
    unclosed: int | None = None
    for place, opens in marks:
        if spans and place < spans[-1][1]:
            continue
        if unclosed is not None:
            if not opens:
                spans.append((unclosed, place + 1))
                unclosed = None
        elif opens and place in closes:
            spans.append((place, closes[place] + 1))
        elif opens:
            unclosed = place
    return spans if unclosed is None else [*spans, (unclosed, len(text))]


def masked(text: str) -> str:
    """The text at the same length, with each bracket and its contents blanked by NULs."""
    pieces: list[str] = []
    done = 0
    for start, end in brackets(text):
        pieces += [text[done:start], "\x00" * (end - start)]
        done = end
    return "".join(pieces) + text[done:]


def split(text: str, separator: re.Pattern[str] = _SEPARATOR) -> list[str]:
    """The pieces between separators that stand outside brackets."""
    return _cut(text, [found.span() for found in separator.finditer(masked(text))])


def _cut(text: str, gaps: list[tuple[int, int]]) -> list[str]:
    starts = [0, *(end for _, end in gaps)]
    ends = [*(start for start, _ in gaps), len(text)]
    pieces = (text[start:end].strip() for start, end in zip(starts, ends, strict=True))
    return [piece for piece in pieces if piece]


def is_nothing(text: str) -> bool:
    """Whether this is a way of writing an empty list."""
    return len(text) < 20 and bool(_NOTHING.fullmatch(text))


def is_bulleted(text: str) -> bool:
    return bool(_BULLET.match(text.lstrip()))


def _is_one_to_a_line(text: str) -> bool:
    """Whether a list has one item to a line: under a heading, with no commas to show it wrapped."""
    lines = masked(text).split("\n")
    return not lines[0] and len(lines) > 1 and all("," not in line or ":" in line for line in lines)


def items(text: str) -> list[str]:
    """The items of a list written with commas, with bullets, or one to a line."""
    if is_bulleted(text):
        pieces = _BULLET.split(text)
    elif _is_one_to_a_line(text):
        pieces = [piece for line in split(text, _LINE) for piece in split(line)]
    else:
        pieces = [piece for run in _BULLET.split(text) for piece in split(run)]
    bare = (_CONJUNCTION.sub("", flowed(piece)).rstrip(".,; ") for piece in pieces)
    return [item for item in bare if not is_nothing(item)]
