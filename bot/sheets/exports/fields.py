"""Lenient access to other programs' JSON, where any field may be missing or of another type."""

import re
from itertools import islice

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, quoted
from bot.sheets.limits import MAX_LABEL, MAX_PROSE
from bot.sheets.reading import Unread
from bot.sheets.text.pasting import flowed, one_line, tidied

MAX_ROWS = 600

_INTEGER = re.compile(r"[+-]?[0-9]{1,6}(?:\.0+)?")


class Field:
    """A place in a JSON document. A value of the wrong type is noted and counts as missing."""

    def __init__(self, value: object, unread: Unread, path: str = "") -> None:
        self.value = value
        self.unread = unread
        self.path = path

    def __getitem__(self, path: str) -> "Field":
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Field(value, self.unread, f"{self.path}.{path}" if self.path else path)

    def __bool__(self) -> bool:
        return self.value is not None and self.value != ""

    def named(self, name: str) -> "Field":
        """The same place, called in notes by a name that its owner will know."""
        return Field(self.value, self.unread, name)

    def unreadable(self) -> None:
        if isinstance(self.value, dict | list):
            self.unread.note(f"{self.path} is not of the expected form.")
        else:
            self.unread.part(self.path, str(self.value))

    def text(self) -> str:
        if isinstance(self.value, str | int | float) and not isinstance(self.value, bool):
            return self.unread.clipped(one_line(str(self.value)[:MAX_PROSE]), MAX_LABEL)
        if self:
            self.unreadable()
        return ""

    def prose(self) -> str:
        """Text without its HTML and links."""
        if not isinstance(self.value, str):
            return self.text()
        return self.unread.clipped(flowed(tidied(self.value[: 2 * MAX_LABEL])), MAX_LABEL)

    def opening(self) -> str:
        """The first sentence of a description."""
        html = self.value if isinstance(self.value, str) else ""
        return flowed(tidied(html[:MAX_LABEL])).partition(". ")[0]

    def number(self) -> int | None:
        written = self.text().replace(" ", "")
        if _INTEGER.fullmatch(written):
            return int(written.partition(".")[0])
        if written.strip("-—"):
            self.unreadable()
        return None

    def flag(self) -> bool | None:
        if isinstance(self.value, bool):
            return self.value
        written = self.text().lower()
        if written and written not in ("true", "false", "1", "0"):
            self.unreadable()
        return {"true": True, "1": True, "false": False, "0": False}.get(written)

    def rows(self) -> list["Field"]:
        """The objects in a list."""
        if not isinstance(self.value, list):
            if self and self.value != {}:
                self.unreadable()
            return []
        if len(self.value) > MAX_ROWS:
            raise Refusal(
                f"{quoted(self.path)} lists more than {MAX_ROWS:,} entries.",
                Hint("sheet import", file="hero.json"),
            )
        rows = [
            Field(row, self.unread, f"{self.path}[{number}]")
            for number, row in enumerate(self.value)
            if isinstance(row, dict)
        ]
        if len(rows) < len(self.value):
            self.unread.note(f"{self.path} has entries that are not of the expected form.")
        return rows

    def named_rows(self) -> list[tuple[str, "Field"]]:
        named = []
        for row in self.rows():
            if name := row["name"].text():
                named.append((name, row.named(name)))
            else:
                self.unread.note(f"{row.path} has no name, so it was left out.")
        return named

    def children(self) -> list["Field"]:
        values = islice(self.value.items(), MAX_ROWS) if isinstance(self.value, dict) else ()
        return [Field(v, self.unread, f"{self.path}.{one_line(k[:30])}") for k, v in values]
