"""What a table remembers of a Showdown unit. Its troops are ordinary figures."""

from bot.rules.value import Record


class Unit(Record):
    id: int
    name: str
