"""What a reader hands back: the sheet, and an account of what did not go onto it."""

import re

from bot.rules.basics.record import Value
from bot.rules.basics.refusal import quoted
from bot.rules.basics.sheet import Sheet

MAX_NOTES = 20

_TOKEN = re.compile(r"d[0-9]+|(?<![0-9])[0-9]++(?!d)|[^\W\d_]{3,}")
_MECHANICS = re.compile(
    r"\b(?:[a-z]+ d(?:4|6|8|10|12)\b|str(?:ength)? ?[+-] ?d?[0-9]|d[0-9]{1,2}(?:[+-][0-9])? damage"
    r"|[0-9]d[0-9]{1,2}(?:[+-][0-9])? damage|(?:pace|parry|toughness|armou?r|size):? ?[+-]?[0-9]"
    r"|immun(?:e|ity)|invulnerab|only be (?:harmed|hurt|wounded)|(?-i:Heavy Armo))"
    r"|(?<![\w-])[+-][0-9]{1,2} (?:to|on|pace|parry|toughness|armou?r|damage)\b",
    re.I,
)


class Reading(Value, frozen=True):
    sheet: Sheet
    unread: tuple[str, ...] = ()
    """A plain sentence for each part that could not be read."""
    source: str = "stat block"
    """Empty for a sheet that was typed into options."""
    player_character: bool | None = None
    """None where the source does not say."""
    passed_over: tuple[str, ...] = ()
    """The opening words of each part that holds no rule, such as a description."""


def tokens(text: str) -> set[str]:
    """The words, numbers and dice in a text."""
    return set(_TOKEN.findall(text.lower()))


def number_in(found: re.Match[str] | None) -> int | None:
    """The number in whichever group of a pattern matched."""
    digits = next(filter(None, found.groups()), None) if found else None
    return int(digits) if digits else None


def holds_mechanics(text: str) -> bool:
    """Whether prose gives a statistic or a defence that a sheet would be the poorer without."""
    return bool(_MECHANICS.search(text))


class Unread:
    """Collects what one reading left out: with a warning, or passed over as holding no rule."""

    def __init__(self) -> None:
        self._notes: dict[str, None] = {}
        self._passed: dict[str, None] = {}
        self.named: set[str] = set()
        """The words of all that was left out."""

    def note(self, sentence: str, about: str = "") -> None:
        self._notes[sentence] = None
        self.named |= tokens(f"{sentence} {about}")

    def pass_over(self, text: str) -> None:
        if words := tokens(text):
            self._passed[quoted(text, 30)] = None
            self.named |= words

    def prose(self, where: str, text: str) -> None:
        """Leaves out prose, with a warning only if it holds a number or a rule."""
        if found := _MECHANICS.search(text):
            start = text.rfind(" ", 0, max(found.start() - 20, 0)) + 1
            self.note(f"{where} was left out: {quoted(text[start:])}", text)
        else:
            self.pass_over(text)

    def part(self, where: str, text: str) -> None:
        self.note(f"{where}: could not read {quoted(text)}.", text)

    def clipped(self, text: str, limit: int) -> str:
        if len(text) <= limit:
            return text
        self.note(f"{quoted(text, 30)} was cut to {limit:,} characters.", text)
        return text[:limit].rstrip()

    @property
    def passed_over(self) -> tuple[str, ...]:
        return tuple(self._passed)

    @property
    def notes(self) -> tuple[str, ...]:
        notes = tuple(self._notes)
        if len(notes) <= MAX_NOTES:
            return notes
        shown = notes[: MAX_NOTES - 1]
        return (*shown, f"{len(notes) - len(shown):,} more parts could not be read.")
