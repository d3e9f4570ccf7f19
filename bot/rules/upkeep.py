"""What a table remembers of a power that is still running."""

from bot.rules.value import Record


class ActivePower(Record):
    id: int
    name: str
    caster: int
