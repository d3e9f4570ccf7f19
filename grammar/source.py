"""The text that is being scanned, and which of its words are names."""

import re
from collections.abc import Container

from msgspec import Struct

from grammar import words
from grammar.words import CODE, DIE, NAME

_NAME = re.compile(NAME)
_REMARK = re.compile(r"\(([^()]*)\)")
_AFTER_VARIABLE = re.compile(rf"(?:x|[dse])(?:[0-9]|{DIE}|$)|(?:{CODE})[0-9]")


class Source(Struct, frozen=True):
    """An input as shown and as read, with the names that it may use."""

    shown: str
    folded: str
    saved: Container[str]
    variables: set[str]

    def saved_at(self, position: int) -> str:
        name = _NAME.match(self.folded, position) if self.saved else None
        return name[0] if name and name[0].lower() in self.saved else ""

    def variable_in(self, text: str) -> str:
        """The variable that opens `@nd6`: the whole word, unless a set variable has dice on it."""
        if text not in self.variables:
            for name in sorted(self.variables, key=len, reverse=True):
                if text.startswith(name) and _AFTER_VARIABLE.match(text, len(name)):
                    return name
        return text

    def is_unset(self, text: str) -> bool:
        """Whether this is a lone `@name` that holds nothing, and so is text."""
        return text[:1] == "@" and bool(_NAME.fullmatch(text, 1)) and text not in self.variables

    def remark_at(self, position: int) -> int:
        """The end of round brackets that hold only plain words, or 0."""
        found = _REMARK.match(self.folded, position)
        return found.end() if found and words.are_plain(found[1], self.saved) else 0
