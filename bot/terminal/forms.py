"""A form at the terminal, which is filled in one line at a time."""

from bot.rules.basics.refusal import Refusal
from bot.service.reply import LONGEST_ANSWER, Field, Form

BLANK = "-"
"""The answer that passes over a field."""


class OpenForm:
    def __init__(self, form: Form) -> None:
        self.form = form
        self._given: dict[int, str] = {}

    @property
    def next_field(self) -> Field | None:
        """The first field that is empty and has not been passed over."""
        return next((self.form.fields[place] for place in self._empty()), None)

    @property
    def could_be_sent(self) -> bool:
        """Whether it has been begun, and lacks nothing that it requires."""
        lacking = any(self.form.fields[place].required for place in self._empty())
        return bool(self._given) and not lacking

    def fill(self, text: str) -> None:
        """Put text in the next empty field, or in the one that it names, as in `Parry: 5`."""
        if len(text) > LONGEST_ANSWER:
            raise Refusal(f"A form holds at most {LONGEST_ANSWER} characters, not {len(text)}.")
        fields, place = self.form.fields, next(iter(self._empty()), 0)
        if len(fields) == 1 and fields[0].required:
            self._given[0] = text
            return
        name, colon, rest = text.partition(":")
        labels = [field.label.casefold() for field in fields]
        if colon and name.casefold() in labels:
            place, text = labels.index(name.casefold()), rest.strip()
        if text in (BLANK, "") and fields[place].required:
            raise Refusal(f"{fields[place].label} cannot be left empty.")
        self._given[place] = "" if text == BLANK else text

    def take(self) -> list[str]:
        """Return every field's text, and start afresh in case the form is refused."""
        given, self._given = self._given, {}
        return [given.get(place, field.filled) for place, field in enumerate(self.form.fields)]

    def _empty(self) -> list[int]:
        fields = enumerate(self.form.fields)
        return [place for place, field in fields if place not in self._given and not field.filled]
