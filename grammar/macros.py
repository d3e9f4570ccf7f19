"""Saved rolls: what may name one, and reading one where its name is used."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from grammar import limits, words
from grammar.errors import NotationError, quoted
from grammar.scanner import Scanned, scan
from grammar.source import Source
from grammar.spelling import fold, tidy
from grammar.syntax import Saved

NAME_LENGTH = 32


def check_name(name: str) -> str:
    """Return a saved roll's name as it is stored and looked up, or refuse one that will not do."""
    word = fold(tidy(name)).strip().lower()
    if len(word) > NAME_LENGTH:
        raise limits.exceeded("That name has too many characters", NAME_LENGTH)
    if not re.fullmatch(words.NAME, word):
        reason = (
            "A name is one word that starts with a letter, and has only letters, digits and `_`, "
            "such as `sword` or `long_bow2`."
        )
        raise NotationError("syntax", reason)
    if words.is_dice_like(word) or re.fullmatch(rf"{words.CODE}|x?(?:{words.DIE}).*", word):
        reason = f"{quoted(word)} reads as dice. Choose a name such as `sword`."
        raise NotationError("ambiguous", reason)
    return word


class Macros:
    """A player's saved rolls. Each use is charged to the length of the input."""

    def __init__(self, saved: Mapping[str, str], length: int) -> None:
        self._saved = saved
        self._length = length
        self._reading: list[str] = []
        self._variables: set[str] = set()
        self.used: dict[str, str] = {}

    def scan(self, shown: str) -> Scanned:
        return scan(Source(shown, fold(shown), self._saved, self._variables))

    @contextmanager
    def opened(self, use: Saved) -> Iterator[Scanned]:
        """Open a saved roll's scanned text. Any error inside it points at the roll's name."""
        if use.name in self._reading:
            path = " → ".join([*self._reading[self._reading.index(use.name) :][-5:], use.name])
            reason = (
                f"A saved roll cannot use itself: `{path}`. If a name is only a label, quote it."
            )
            raise NotationError("endless", reason, use.span)
        if len(self._reading) >= limits.DEPTH:
            raise limits.exceeded("Saved rolls are nested too deeply", limits.DEPTH, use.span)
        self._length += len(self._saved[use.name])
        if self._length > limits.LENGTH:
            what = "Too many characters once saved rolls are written out"
            raise limits.exceeded(what, limits.LENGTH, use.span)

        self.used[use.name] = self._saved[use.name]
        self._reading.append(use.name)
        try:
            scanned = self.scan(tidy(self._saved[use.name]))
            if not scanned.rolls:
                raise NotationError("no-roll", "No roll was found.")
            for found in scanned.rolls:
                for token in found.tokens:
                    token.span = use.span
            yield scanned
        except NotationError as error:
            outermost = len(self._reading) == 1
            where = f"In the saved roll {quoted(use.name)}: " if outermost else ""
            raise NotationError(error.cause, where + error.reason, use.span) from None
        finally:
            self._reading.pop()
