"""What a reader hands back: the sheet, and an account of what did not go onto it."""

from bot.rules.sheet import Sheet
from bot.rules.value import Value

MAX_NOTES = 20


class Reading(Value, frozen=True):
    sheet: Sheet
    unread: tuple[str, ...] = ()
    """A plain sentence for each part that could not be read."""
    source: str = "stat block"
    """Empty for a sheet that was typed into options."""
    player_character: bool | None = None
    """None where the source does not say."""


def quoted(text: str, limit: int = 60) -> str:
    """A user's words, short enough to show back to them."""
    words = " ".join("".join(c if c.isprintable() else " " for c in text[: 4 * limit]).split())
    return f"“{words}”" if len(words) <= limit else f"“{words[: limit - 1].rstrip()}…”"


class Unread:
    """Collects the notes of one reading."""

    def __init__(self) -> None:
        self._notes: dict[str, None] = {}

    def note(self, sentence: str) -> None:
        self._notes[sentence] = None

    def part(self, where: str, text: str) -> None:
        self.note(f"{where}: could not read {quoted(text)}.")

    def clipped(self, text: str, limit: int) -> str:
        if len(text) <= limit:
            return text
        self.note(f"{quoted(text, 30)} was cut to {limit:,} characters.")
        return text[:limit].rstrip()

    @property
    def notes(self) -> tuple[str, ...]:
        notes = tuple(self._notes)
        if len(notes) <= MAX_NOTES:
            return notes
        shown = notes[: MAX_NOTES - 1]
        return (*shown, f"{len(notes) - len(shown):,} more parts could not be read.")
