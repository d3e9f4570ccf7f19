"""What a player has missed, cut down from the table's log to suit a phone."""

import re
from collections.abc import Iterable

from bot.render.audience import Audience
from bot.render.markup import is_small, length, shorten_line

MOST_LINES = 15
ROOM = 1200
_WIDEST = 200
_PING = re.compile(r"(?<=[*).?!>]) <@\d+>")
"""It follows a name or a sentence. Any other mention is a word of its sentence."""
_RETOLD, _PASSED_OVER = "10"


def news_marks(lines: Iterable[str], audience: Audience) -> str | None:
    """Return a mark for each line that was told, which says whether Catch up retells it.

    None stands for the usual: all but the small print.
    """
    if not audience.news:
        return None
    return "".join(
        _RETOLD if audience.news.get(line, not is_small(part)) else _PASSED_OVER
        for line in lines
        for part in line.split("\n")
    )


def _news_in(text: str, marks: str | None) -> list[str]:
    lines = text.split("\n")
    if marks is None:
        return [line for line in lines if not is_small(line)]
    return [line for line, mark in zip(lines, marks, strict=False) if mark == _RETOLD]


def digest(entries: Iterable[tuple[str, str | None]]) -> list[str]:
    """Return the news in these texts, each given with its marks. Of much, the latest is kept."""
    told = [_PING.sub("", line) for entry in entries for line in _news_in(*entry) if line]
    kept: list[str] = []
    for line in reversed(told[-MOST_LINES:]):
        short = shorten_line(line, _WIDEST)
        if sum(map(length, (short, *kept))) > ROOM:
            break
        kept.insert(0, short)
    if len(told) > len(kept):
        kept.insert(0, "-# The log has what came before this.")
    return kept
