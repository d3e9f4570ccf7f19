"""The one error of the dice language."""

import unicodedata
from typing import Literal

Span = tuple[int, int]
Cause = Literal[
    "no-roll", "syntax", "ambiguous", "unsupported", "bad-value", "endless", "arithmetic", "limit"
]

_CONTEXT = 16
_QUOTED = 24


class NotationError(Exception):
    """A refusal. In `reason`, spellings stand between backticks; `span` is a part of `text`."""

    def __init__(self, cause: Cause, reason: str, span: Span | None = None) -> None:
        super().__init__(cause, reason)
        self.cause = cause
        self.reason = reason
        self.span = span
        self.text = ""

    def __str__(self) -> str:
        return self.message

    @property
    def message(self) -> str:
        """The reason as plain text, above the part at fault."""
        parts = self.reason.split("`")
        reason = "".join(f"“{part}”" if index % 2 else part for index, part in enumerate(parts))
        return "\n".join([reason, *(f"  {line}" for line in self.pointer)])

    @property
    def pointer(self) -> tuple[str, ...]:
        """The input around the fault and a line of carets under it, if it has a place."""
        if self.span is None or not self.text:
            return ()
        start, end = self.span[0], min(self.span[1], self.span[0] + _QUOTED)
        before = ("…" if start > _CONTEXT else "") + self.text[max(start - _CONTEXT, 0) : start]
        fault = self.text[start:end]
        after = self.text[end : end + _CONTEXT] + ("…" if len(self.text) > end + _CONTEXT else "")
        return before + fault + after, " " * _columns(before) + "^" * max(_columns(fault), 1)


def quoted(text: str) -> str:
    """A player's text, made fit to stand in a reason."""
    short = text if len(text) <= _QUOTED else text[:_QUOTED] + "…"
    return "`" + short.replace("`", "'") + "`"


def _columns(text: str) -> int:
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if not unicodedata.combining(character)
    )
